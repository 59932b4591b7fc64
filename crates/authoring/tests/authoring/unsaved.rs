//! Unsaved work outlasts the editor.

use crate::Folder;
use rushlight_authoring::{
    session::{EditSession, Subject, adding, renaming},
    unsaved::{Backup, UnsavedWork},
};
use rushlight_content::{Changes, Kind, Name, Rename};
use std::{fs, path::Path};

/// Leaves the backup of an editor that has added an NPC and renamed a region.
fn crash(folder: &Folder) {
    let mut session = EditSession::open(folder.root());
    adding::add(&mut session, &Name::new(Kind::Npc, "ann")).expect("an NPC");
    renaming::rename(&mut session, &Name::new(Kind::Region, "green"), "moor", Subject::World)
        .expect("a rename");
    let mut backup = Backup::new(folder.root());
    backup.keep(session.unsaved_work()).expect("a writable folder");
    assert!(Backup::abandoned(folder.root()).is_empty(), "a running editor's work is its own");
}

fn restore(folder: &Folder) -> EditSession {
    let mut session = EditSession::open(folder.root());
    for mut backup in Backup::abandoned(folder.root()) {
        session.restore(backup.work());
        backup.keep(UnsavedWork::default()).expect("a writable folder");
    }
    session
}

#[test]
fn it_is_offered_once_and_can_then_be_saved() {
    let folder = Folder::with(&[]);
    crash(&folder);
    let mut session = restore(&folder);
    assert_eq!(Rename::follow(session.renames(), Kind::Region, "green"), "moor");
    session.save(Changes::default()).unwrap();
    assert_eq!(folder.campaign().npc(&"ann".into()).unwrap().region.as_str(), "moor");
    assert_eq!(fs::read_dir(folder.root()).unwrap().count(), 1);
}

#[test]
fn a_file_that_has_changed_since_is_not_replaced_unasked() {
    let folder = Folder::with(&[]);
    crash(&folder);
    fs::write(
        folder.root().join("data/world.ron"),
        r#"World(regions: [(id: "green", name: "New")])"#,
    )
    .unwrap();
    let mut session = restore(&folder);
    assert_eq!(Vec::from_iter(session.clashes()), [Path::new("data/world.ron")]);
    assert!(session.save(Changes::default()).is_err());
}

#[test]
fn scenes_are_told_of_a_rename_and_of_its_undoing() {
    let folder = Folder::with(&[]);
    let mut session = EditSession::open(folder.root());
    renaming::rename(&mut session, &Name::new(Kind::Region, "green"), "moor", Subject::World)
        .unwrap();
    session.undo(Subject::World).unwrap();
    let told = Vec::from_iter(
        session.renames().iter().map(|Rename { from, to, .. }| format!("{from}>{to}")),
    );
    assert_eq!(told, ["green>moor", "moor>green"]);
}

#[test]
fn a_file_that_cannot_be_read_is_not_written_over() {
    let folder = Folder::with(&[("data/items.ron", "{\n<<<<<<< mine\n=======\n>>>>>>> theirs\n}")]);
    let problem =
        adding::add(&mut EditSession::open(folder.root()), &Name::new(Kind::Item, "rope"))
            .unwrap_err();
    assert!(problem.message.contains("merge conflict"), "{problem}");
}
