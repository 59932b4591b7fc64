//! Editing data as the editor does, without a window.

use crate::Folder;
use glam::Vec2;
use rushlight_authoring::{
    rehearsal::Rehearsal,
    session::{Edit, EditSession, FormControl, Keep, Subject, adding, form, renaming, world},
};
use rushlight_content::{Changes, Effect, Kind, Name, Place};
use std::{collections::HashSet, fs, path::Path};

const FILE: &str = "data/world.ron";
const WORLD: &str = "// The world.\r\nWorld(regions: [\r\n    (id: \"green\", name: \"G\", centre: (1, 7, 2)), // home\r\n    (id: \"far\", name: \"F\"),\r\n])\r\n";

fn open() -> (Folder, EditSession) {
    let folder =
        Folder::with(&[(FILE, WORLD), ("data/npcs/ann.ron", r#"Npc(name: "Ann", region: "far")"#)]);
    let session = EditSession::open(folder.root());
    (folder, session)
}

#[test]
fn moving_a_region_changes_only_that_value_and_no_edit_changes_no_byte() {
    let (folder, mut session) = open();
    session.save(Changes::default()).unwrap();
    assert_eq!(folder.read(FILE), WORLD);
    world::move_region(&mut session, &"green".into(), Vec2::new(30.2, -4.0)).unwrap();
    assert_eq!((folder.read(FILE).as_str(), session.unsaved().count()), (WORLD, 1));
    session.save(Changes::default()).unwrap();
    assert_eq!(folder.read(FILE), WORLD.replace("(1, 7, 2)", "(30, 7, -4)"));
}

#[test]
fn a_first_connection_is_laid_out_as_the_regions_are() {
    let world =
        "World(\n    regions: [(id: \"green\", name: \"G\"), (id: \"far\", name: \"F\")],\n)\n";
    let folder = Folder::with(&[(FILE, world)]);
    let mut session = EditSession::open(folder.root());
    world::connect(&mut session, &"green".into(), &"far".into()).unwrap();
    session.save(Changes::default()).unwrap();
    assert!(
        folder.read(FILE).ends_with(
            "\n    connections: [\n        (from: \"green\", to: \"far\"),\n    ],\n)\n"
        )
    );
}

#[test]
fn a_file_that_cannot_be_read_is_mended_by_its_line() {
    let folder = Folder::with(&[("data/items.ron", "{\n\"a\": (nam: \"a\"),\n}")]);
    let mut session = EditSession::open(folder.root());
    session.rewrite_line(
        Path::new("data/items.ron"),
        session.problems()[0].line,
        r#""a": (name: "a"),"#,
    );
    assert_eq!(
        (session.problems(), session.records().search(Kind::Item, "")),
        (&[][..], vec!["a".to_owned()])
    );
}

#[test]
fn every_step_can_be_undone_and_redone_in_its_own_subject() {
    let (folder, mut session) = open();
    let new = world::add_region(&mut session, Vec2::ONE).unwrap();
    world::connect(&mut session, &"far".into(), &new).unwrap();
    renaming::rename(&mut session, &Name::new(Kind::Region, "far"), "moor", Subject::World)
        .unwrap();
    adding::add(&mut session, &Name::new(Kind::Item, "key")).unwrap();
    world::delete(&mut session, &Name::new(Kind::Region, &new)).unwrap();
    assert_eq!(
        (session.world().regions.len(), session.world().connections.len(), session.problems()),
        (2, 0, &[][..])
    );
    (0..9).for_each(|_| session.undo(Subject::World).unwrap());
    assert_eq!(Vec::from_iter(session.unsaved()), [Path::new("data/items.ron")]);
    (0..3).for_each(|_| session.redo(Subject::World).unwrap());
    session.save(Changes::default()).unwrap();
    assert!(
        folder.read("data/npcs/ann.ron").contains("moor")
            && folder.campaign().connections().count() == 1
    );
}

#[test]
fn a_clean_file_reloads_and_a_dirty_one_asks_and_loses_neither_side() {
    let (folder, mut session) = open();
    let rename = |session: &mut EditSession, name: &str| {
        fs::write(folder.root().join(FILE), WORLD.replace("\"G\"", name)).unwrap();
        session.refresh();
    };
    let seen = |session: &EditSession| {
        (
            session.world().regions[0].name.clone(),
            session.world().regions.len(),
            session.clashes().count(),
        )
    };
    rename(&mut session, "\"One\"");
    world::add_region(&mut session, Vec2::ONE).unwrap();
    rename(&mut session, "\"Two\"");
    assert!(
        session.save(Changes::default()).is_err() && seen(&session) == ("One".to_owned(), 3, 1)
    );
    session.settle(Path::new(FILE), Keep::Disk);
    assert_eq!(seen(&session), ("Two".to_owned(), 2, 0));
    session.undo(Subject::World).unwrap();
    assert_eq!(seen(&session), ("One".to_owned(), 3, 0));
}

#[test]
fn what_cannot_be_read_is_refused_and_a_line_leads_to_its_record() {
    let (_folder, mut session) = open();
    assert!(
        session
            .edit(
                Path::new(FILE),
                &[Edit::Set(Place::top("regions").item(0).field("level"), "high".to_owned())]
            )
            .is_err()
    );
    assert_eq!(
        (session.unsaved().count(), session.records().record_at(Path::new(FILE), 4)),
        (0, Some(Name::new(Kind::Region, "far")))
    );
    assert_eq!(
        (session.records().search(Kind::Npc, "FAR"), session.records().search(Kind::Npc, "bob")),
        (vec!["ann".to_owned()], vec![])
    );
}

/// This is what keeps the forms true to the records.
#[test]
fn every_control_of_every_form_makes_an_edit_that_can_be_read() {
    let (_folder, mut session) = open();
    let way = world::connect(&mut session, &"green".into(), &"far".into()).unwrap();
    let added =
        [Kind::Item, Kind::Quest, Kind::Creature, Kind::Dialogue].map(|kind| Name::new(kind, "a"));
    added.iter().for_each(|name| adding::add(&mut session, name).unwrap());
    let others = [
        Name::new(Kind::Region, "far"),
        Name::new(Kind::Connection, way),
        Name::new(Kind::Npc, "ann"),
        Name::within(Kind::Node, "a", "greet"),
    ];
    for name in added.iter().chain(&others) {
        let record = session.records().record(name).unwrap();
        let mut opened = HashSet::new();
        // Opens each list and group once, so that the fields inside are tried too.
        while let Some((place, edit)) = form::of_record(&session, &record)
            .into_iter()
            .filter(|row| !opened.contains(&row.place))
            .find_map(|row| match row.controls.into_iter().next()? {
                FormControl::Button("+", edit) => Some((row.place, edit)),
                _ => None,
            })
        {
            session.edit(&record.file, &[edit]).unwrap();
            opened.insert(place);
        }
        for control in form::of_record(&session, &record).into_iter().flat_map(|row| row.controls) {
            let edits = match &control {
                FormControl::Pick { options, .. } => {
                    options.iter().map(|option| option.edit.clone()).collect()
                }
                FormControl::Switch(_, edit) | FormControl::Button(_, edit) => vec![edit.clone()],
                _ => Vec::from_iter(
                    ["1", "#112233", "(1, 2)", "(1, 2, 3)"]
                        .iter()
                        .filter_map(|text| control.typed(text)),
                ),
            };
            let mut attempt = |edit: &Edit| {
                let before = session.document(&record.file);
                let outcome = session.edit(&record.file, std::slice::from_ref(edit));
                if session.document(&record.file) != before {
                    session.undo(Subject::of(&record.file)).unwrap();
                }
                outcome.is_ok()
            };
            let is_sound = if matches!(control, FormControl::Entry { .. }) {
                edits.iter().any(&mut attempt)
            } else {
                edits.iter().all(&mut attempt)
            };
            assert!(is_sound, "{control:?}");
        }
    }
}

#[test]
fn a_rehearsal_names_the_part_that_failed_and_is_replayed_after_an_edit() {
    let tree = r#"Dialogue(start: "a", nodes: {"a": (text: "A", replies: [(text: "Go", next: "b", effects: [Set("f")])]),
        "b": (text: "B", replies: [(text: "Buy", when: All([Flag("f"), Gold(5)]))])})"#;
    let mut rehearsal = Rehearsal::default();
    let id = "t".into();
    let campaign = |tree: &str| Folder::with(&[("data/dialogue/t.ron", tree)]).campaign();
    rehearsal.choices.push(rehearsal.play(&campaign(tree), &id).replies.remove(0).1.unwrap());
    let edited = campaign(&tree.replace("[(text: \"Go\"", "[(text: \"New\"), (text: \"Go\""));
    assert_eq!(
        rehearsal.play(&edited, &id).replies,
        [("Buy".to_owned(), Err("Gold(5) is false".to_owned()))]
    );
    rehearsal.set_up.push(Effect::Earn(5));
    assert!(rehearsal.play(&edited, &id).replies[0].1.is_ok());
}
