//! Commands that change a campaign, tried on every kind and stopped midway.

use super::aside;
use crate::Scenario;
use cucumber::{given, then, when};
use rushlight_content::{Campaign, Changes, Kind};
use rushlight_game::{
    nodes::Npc,
    scene::{SceneBuilder, Scenes},
};
use rushlight_tests::program;
use std::{fs, process::Stdio, thread, time::Duration};
use walkdir::WalkDir;

#[when("I rename one id of every kind, choosing one that a scene names where there is one")]
fn rename_every_kind(scenario: &mut Scenario) {
    let scenes =
        fs::read_dir(scenario.campaign.root().join("assets/scenes")).expect("a folder").flatten();
    let scenes = String::from_iter(scenes.flat_map(|scene| fs::read_to_string(scene.path())));
    for kind in Kind::RENAMABLE {
        let loaded = Campaign::load(scenario.campaign.root());
        let uses = loaded.uses().filter(|(_, found)| {
            found.is_definition || !kind.needs_record() || kind.owner().is_some()
        });
        let names = uses.map(|(name, _)| name).filter(|name| name.kind == kind);
        let name = names.max_by_key(|name| scenes.contains(&format!("Value<str:\"{}\">", name.id)));
        let name = name.unwrap_or_else(|| panic!("the campaign has no {kind}"));
        let old = if kind.owner().is_some() {
            format!("{}/{}", name.owner, name.id)
        } else {
            name.id.clone()
        };
        let kind = kind.to_string().replace(' ', "-");
        let new = format!("other_{kind}").replace('-', "_");
        rename(scenario, kind, old, new);
    }
}

#[when(regex = r"^I rename the (\w+) (\S+) to (\S+)$")]
fn rename(scenario: &mut Scenario, kind: String, old: String, new: String) {
    let mut command = program("rushlight", &scenario.campaign);
    let output =
        command.args(["rename", &kind, &old, &new]).current_dir(scenario.campaign.root()).output();
    let output = output.expect("it runs");
    assert!(output.status.success(), "{output:?}");
}

#[given(expr = "the NPC node of the scene says {string}")]
fn say(scenario: &mut Scenario, text: String) {
    let root = scenario.campaign.root();
    aside(|| {
        let scenes = Scenes::open(root).expect("an engine");
        let mut scene = SceneBuilder::open(&scenes, "assets/scenes/start.rgs").expect("a scene");
        let npc = scene.graph().pair_iter_mut().find_map(|(_, node)| node.cast_mut::<Npc>());
        npc.expect("an NPC node").text.set_value_and_mark_modified(text);
        let mut changes = Changes::default();
        scene.add_to(&mut changes).and_then(|()| changes.commit(root)).expect("a writable folder");
    });
}

#[when(expr = "I kill {string} once it has begun to write {string}")]
fn kill(scenario: &mut Scenario, line: String, ending: String) {
    let root = scenario.campaign.root();
    let mut command = program("rushlight", &scenario.campaign);
    let command =
        command.args(line.split_whitespace().skip(1)).current_dir(root).stderr(Stdio::null());
    let mut process = command.spawn().expect("it runs");
    let has_begun = || {
        let mut files =
            WalkDir::new(root).into_iter().flatten().map(|file| file.path().display().to_string());
        files.any(|file| file.contains(".rushlight-writing") && file.ends_with(&ending))
    };
    while !has_begun() {
        assert!(process.try_wait().expect("a process").is_none(), "it ended first");
        thread::sleep(Duration::from_millis(1));
    }
    process.kill().expect("a process");
    process.wait().expect("a process");
}

#[then(expr = "the folder {string} holds only {string}")]
fn holds_only(scenario: &mut Scenario, folder: String, expected: String) {
    let entries = fs::read_dir(scenario.campaign.root().join(folder)).expect("a folder").flatten();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()));
    names.sort();
    assert_eq!(names.join(" "), expected);
}
