//! The player's options file.

use crate::folder::Folder;
use rushlight_content::Options;

#[test]
fn options_default_persist_and_are_checked() {
    let folder = Folder::new();
    let path = folder.path("config/options.ron");
    let mut options = Options::read(&path).unwrap();
    assert_eq!((options.fog, options.sight), (true, 425.0));
    (options.fog, options.sight) = (false, 640.0);
    options.write(&path).unwrap();
    assert_eq!(Options::read(&path), Ok(options));
    folder.write("config/options.ron", "\u{feff}Options(\r\n  sight: 9000)");
    let problem = Options::read(&path).unwrap_err();
    assert_eq!((problem.line, problem.message.as_str()), (2, "sight must be from 200 to 800"));
}
