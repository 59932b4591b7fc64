//! The player's options file.

use crate::folder::Folder;
use rushlight_content::{Action, Disk, Options};

#[test]
fn options_default_persist_and_are_checked() {
    let folder = Folder::new();
    let path = folder.path("config/options.ron");
    let mut options = Options::read(&Disk, &path).unwrap();
    assert_eq!((options.fog, options.sight), (true, 425.0));
    options.fog = false;
    options.sight = 640.0;
    options.write(&Disk, &path).unwrap();
    assert_eq!(Options::read(&Disk, &path), Ok(options));
    folder.write("config/options.ron", "\u{feff}Options(\r\n  sight: 9000)");
    let problem = Options::read(&Disk, &path).unwrap_err();
    assert_eq!((problem.line, problem.message.as_str()), (2, "sight must be from 200 to 800"));
}

#[test]
fn a_key_that_is_taken_is_swapped_and_no_key_has_two_jobs() {
    let folder = Folder::new();
    let mut options = Options::default();
    assert!(options.bind(Action::Journal, "I") && !options.bind(Action::Map, "Escape"));
    assert_eq!(
        [Action::Journal, Action::Inventory, Action::Map].map(|action| options.key(action)),
        ["I", "J", "M"]
    );
    options.write(&Disk, &folder.path("options.ron")).unwrap();
    assert_eq!(
        Options::read(&Disk, &folder.path("options.ron")).unwrap().action("J"),
        Some(Action::Inventory)
    );
    // A later release may give a new action a key that the player already uses.
    folder.write("options.ron", r#"Options(keys: {Map: "R"})"#);
    let options = Options::read(&Disk, &folder.path("options.ron")).unwrap();
    assert_eq!((options.action("R"), options.key(Action::Rest)), (Some(Action::Map), ""));
    for (fields, cause) in [
        (r#"keys: {Map: "I", Journal: "I"}"#, "the key `I` has two jobs"),
        (r#"keys: {Map: "Enter"}"#, "`Enter` is not a key that can be given a job"),
        ("volume: NaN", "volume must be from 0 to 1"),
    ] {
        folder.write("options.ron", format!("Options({fields})"));
        assert_eq!(Options::read(&Disk, &folder.path("options.ron")).unwrap_err().message, cause);
    }
}
