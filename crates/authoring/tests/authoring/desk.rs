//! Editing data as the editor does, without a window.

use crate::Folder;
use glam::Vec2;
use rushlight_authoring::{
    desk::{Control, Desk, Edit, Keep, Subject},
    rehearsal::Rehearsal,
};
use rushlight_content::{Changes, Effect, Kind, Name, Place};
use std::{collections::HashSet, fs, path::Path};

const FILE: &str = "data/world.ron";
const WORLD: &str = "// The world.\r\nWorld(regions: [\r\n    (id: \"green\", name: \"G\", centre: (1, 7, 2)), // home\r\n    (id: \"far\", name: \"F\"),\r\n])\r\n";

fn open() -> (Folder, Desk) {
    let folder =
        Folder::with(&[(FILE, WORLD), ("data/npcs/ann.ron", r#"Npc(name: "Ann", region: "far")"#)]);
    let desk = Desk::open(folder.root());
    (folder, desk)
}

#[test]
fn moving_a_region_changes_only_that_value_and_no_edit_changes_no_byte() {
    let (folder, mut desk) = open();
    desk.save(Changes::default()).unwrap();
    assert_eq!(folder.read(FILE), WORLD);
    desk.move_region(&"green".into(), Vec2::new(30.2, -4.0)).unwrap();
    assert_eq!((folder.read(FILE).as_str(), desk.unsaved().count()), (WORLD, 1));
    desk.save(Changes::default()).unwrap();
    assert_eq!(folder.read(FILE), WORLD.replace("(1, 7, 2)", "(30, 7, -4)"));
}

#[test]
fn a_first_connection_is_laid_out_as_the_regions_are() {
    let world =
        "World(\n    regions: [(id: \"green\", name: \"G\"), (id: \"far\", name: \"F\")],\n)\n";
    let folder = Folder::with(&[(FILE, world)]);
    let mut desk = Desk::open(folder.root());
    desk.connect(&"green".into(), &"far".into()).unwrap();
    desk.save(Changes::default()).unwrap();
    assert!(
        folder.read(FILE).ends_with(
            "\n    connections: [\n        (from: \"green\", to: \"far\"),\n    ],\n)\n"
        )
    );
}

#[test]
fn a_file_that_cannot_be_read_is_mended_by_its_line() {
    let folder = Folder::with(&[("data/items.ron", "{\n\"a\": (nam: \"a\"),\n}")]);
    let mut desk = Desk::open(folder.root());
    desk.rewrite_line(Path::new("data/items.ron"), desk.problems()[0].line, r#""a": (name: "a"),"#);
    assert_eq!((desk.problems(), desk.search(Kind::Item, "")), (&[][..], vec!["a".to_owned()]));
}

#[test]
fn every_step_can_be_undone_and_redone_in_its_own_subject() {
    let (folder, mut desk) = open();
    let new = desk.add_region(Vec2::ONE).unwrap();
    desk.connect(&"far".into(), &new).unwrap();
    desk.rename_region(&"far".into(), "moor").unwrap();
    desk.add(&Name::new(Kind::Item, "key")).unwrap();
    desk.delete(&Name::new(Kind::Region, &new)).unwrap();
    assert_eq!(
        (desk.world().regions.len(), desk.world().connections.len(), desk.problems()),
        (2, 0, &[][..])
    );
    (0..9).for_each(|_| desk.undo(Subject::World).unwrap());
    assert_eq!(Vec::from_iter(desk.unsaved()), [Path::new("data/items.ron")]);
    (0..3).for_each(|_| desk.redo(Subject::World).unwrap());
    desk.save(Changes::default()).unwrap();
    assert!(
        folder.read("data/npcs/ann.ron").contains("moor")
            && folder.campaign().connections().count() == 1
    );
}

#[test]
fn a_clean_file_reloads_and_a_dirty_one_asks_and_loses_neither_side() {
    let (folder, mut desk) = open();
    let rename = |desk: &mut Desk, name: &str| {
        fs::write(folder.root().join(FILE), WORLD.replace("\"G\"", name)).unwrap();
        desk.refresh();
    };
    let seen = |desk: &Desk| {
        (desk.world().regions[0].name.clone(), desk.world().regions.len(), desk.clashes().count())
    };
    rename(&mut desk, "\"One\"");
    desk.add_region(Vec2::ONE).unwrap();
    rename(&mut desk, "\"Two\"");
    assert!(desk.save(Changes::default()).is_err() && seen(&desk) == ("One".to_owned(), 3, 1));
    desk.settle(Path::new(FILE), Keep::Disk);
    assert_eq!(seen(&desk), ("Two".to_owned(), 2, 0));
    desk.undo(Subject::World).unwrap();
    assert_eq!(seen(&desk), ("One".to_owned(), 3, 0));
}

#[test]
fn what_cannot_be_read_is_refused_and_a_line_leads_to_its_record() {
    let (_folder, mut desk) = open();
    assert!(
        desk.edit(
            Path::new(FILE),
            &[Edit::Set(Place::top("regions").item(0).field("level"), "high".to_owned())]
        )
        .is_err()
    );
    assert_eq!(
        (desk.unsaved().count(), desk.record_at(Path::new(FILE), 4)),
        (0, Some(Name::new(Kind::Region, "far")))
    );
    assert_eq!(
        (desk.search(Kind::Npc, "FAR"), desk.search(Kind::Npc, "bob")),
        (vec!["ann".to_owned()], vec![])
    );
}

/// This is what keeps the forms true to the records.
#[test]
fn every_control_of_every_form_makes_an_edit_that_can_be_read() {
    let (_folder, mut desk) = open();
    let way = desk.connect(&"green".into(), &"far".into()).unwrap();
    let added =
        [Kind::Item, Kind::Quest, Kind::Creature, Kind::Dialogue].map(|kind| Name::new(kind, "a"));
    added.iter().for_each(|name| desk.add(name).unwrap());
    let others = [
        Name::new(Kind::Region, "far"),
        Name::new(Kind::Connection, way),
        Name::new(Kind::Npc, "ann"),
        Name::within(Kind::Node, "a", "greet"),
    ];
    for name in added.iter().chain(&others) {
        let record = desk.record(name).unwrap();
        let mut opened = HashSet::new();
        // Opens each list and group once, so that the fields inside are tried too.
        while let Some((place, edit)) =
            desk.form(&record).into_iter().filter(|row| !opened.contains(&row.place)).find_map(
                |row| match row.controls.into_iter().next()? {
                    Control::Button("+", edit) => Some((row.place, edit)),
                    _ => None,
                },
            )
        {
            desk.edit(&record.file, &[edit]).unwrap();
            opened.insert(place);
        }
        for control in desk.form(&record).into_iter().flat_map(|row| row.controls) {
            let edits = match &control {
                Control::Pick { options, .. } => {
                    options.iter().map(|(_, edit)| edit.clone()).collect()
                }
                Control::Switch(_, edit) | Control::Button(_, edit) => vec![edit.clone()],
                _ => Vec::from_iter(
                    ["1", "#112233", "(1, 2)", "(1, 2, 3)"]
                        .iter()
                        .filter_map(|text| control.typed(text)),
                ),
            };
            let mut attempt = |edit: &Edit| {
                let before = desk.document(&record.file);
                let outcome = desk.edit(&record.file, std::slice::from_ref(edit));
                if desk.document(&record.file) != before {
                    desk.undo(Subject::of(&record.file)).unwrap();
                }
                outcome.is_ok()
            };
            let is_sound = if matches!(control, Control::Entry { .. }) {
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
