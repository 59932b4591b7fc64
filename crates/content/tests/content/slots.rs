//! Whose saves are whose.

use crate::folder::Folder;
use rushlight_content::{Slots, is_device_name};
use std::{collections::BTreeSet, fs};

fn write(slots: &Slots, slot: &str, content: &str) {
    slots.write(slot, content, |_| true).expect("a writable folder");
}

fn read(slots: &Slots, slot: &str) -> String {
    slots.read(slot, |text| Ok(text.as_str().to_owned())).expect("a save").0
}

const NAMES: [&str; 10] =
    ["Boss?", "Boss!", "Boss-", "Boss%3F", "../up", "a\\b", "con", "dots...", "灯 🕯", "a.save"];

#[test]
fn every_name_has_a_slot_of_its_own_that_any_system_can_hold() {
    let folder = Folder::new();
    let slots = Slots::new(&folder.path("saves"), "c");
    for name in NAMES {
        assert!(!slots.is_taken(name), "{name}");
        write(&slots, name, name);
    }
    assert_eq!(NAMES.map(|name| read(&slots, name)), NAMES);
    assert_eq!(BTreeSet::from_iter(slots.list()), NAMES.map(str::to_owned).into());
    for file in fs::read_dir(folder.path("saves/c")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let stem = name.strip_suffix(".save").unwrap();
        assert!(!stem.contains(['?', '\\', '.']) && !is_device_name(stem), "{name}");
    }
}

#[test]
fn every_campaign_writes_to_a_folder_of_its_own() {
    let folder = Folder::new();
    let long = "x".repeat(300);
    let ids = Vec::from_iter(
        NAMES.map(str::to_owned).into_iter().chain([long.clone() + "1", long + "2"]),
    );
    let slots = |id| Slots::new(&folder.path("saves"), id);
    ids.iter().for_each(|id| write(&slots(id), "Autosave", id));
    ids.iter().for_each(|id| assert_eq!(&read(&slots(id), "Autosave"), id));
}

#[test]
fn a_save_of_the_first_release_is_found_by_its_old_folder_and_name() {
    let folder = Folder::new();
    folder.write("saves/Who- Me-/Boss-.save", "old");
    let slots = Slots::new(&folder.path("saves"), "Who? Me!");
    assert_eq!(slots.list(), ["Boss-"]);
    assert_eq!([read(&slots, "Boss-"), read(&slots, "Boss?")], ["old"; 2]);
}

#[test]
fn a_playtest_loads_the_players_saves_and_never_replaces_them() {
    let folder = Folder::new();
    let player = Slots::new(&folder.path("saves"), "c");
    let playtest = player.clone().for_playtest();
    write(&player, "Autosave", "played");
    assert_eq!(read(&playtest, "Autosave"), "played");
    write(&playtest, "Autosave", "tested");
    write(&playtest, "Quicksave", "tested");
    assert_eq!([read(&player, "Autosave"), read(&playtest, "Autosave")], ["played", "tested"]);
    assert_eq!(player.list(), ["Autosave"]);
}
