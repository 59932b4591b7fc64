//! Exporting is all or nothing.

use crate::Folder;
use rushlight_authoring::export::{ExportError, export};
use rushlight_content::{Transaction, recover};
use std::{fs, path::Path};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("a folder").flatten();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()));
    names.sort();
    names
}

#[test]
fn a_failed_export_leaves_nothing_and_a_good_one_only_the_game() {
    let settings = r#"Campaign(format: 1, title: "T", id: "mill#0badcafe", start: "green")"#;
    let folder = Folder::with(&[("data/campaign.ron", settings), ("player", "a program")]);
    let parent = tempfile::tempdir().unwrap();
    let out = parent.path().join("deep/out");
    let run =
        |program| export(folder.root(), &folder.campaign(), &folder.root().join(program), &out);
    assert!(matches!(run("missing"), Err(ExportError::Io(..))));
    assert_eq!(names(parent.path()), [""; 0]);
    assert_eq!(run("player").unwrap().file_stem().unwrap(), "mill");
    let licence = fs::read_to_string(out.join("font-licence.txt")).unwrap();
    assert!(licence.contains("Noto Sans: Copyright") && licence.contains("Open Font License"));
    assert!(licence.contains("DejaVu Serif") && licence.contains("Bitstream Vera Fonts Copyright"));
    assert_eq!(
        [names(&parent.path().join("deep")), names(folder.root())],
        [vec!["out"], vec!["data", "player"]]
    );
}

#[test]
fn the_campaigns_next_command_clears_up_after_a_killed_export() {
    let folder = Folder::with(&[]);
    let parent = tempfile::tempdir().unwrap();
    let note = Transaction::begin(folder.root()).unwrap();
    note.also_covers(parent.path()).unwrap();
    let draft = Transaction::begin(parent.path()).unwrap();
    for transaction in [note, draft] {
        // A dead program's lock is held by nobody.
        fs::remove_file(transaction.staging().with_file_name("lock")).unwrap();
        std::mem::forget(transaction);
    }
    recover(folder.root()).unwrap();
    assert_eq!([names(parent.path()), names(folder.root())], [vec![], vec!["data"]]);
}
