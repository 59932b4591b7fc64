//! The tools, on Yarn scripts.

use crate::{Folder, prove::played_proof};
use rushlight_authoring::{
    graph,
    prove::{Answer, PlayerAction},
    rehearsal::Rehearsal,
    rename::plan,
    voice,
};
use rushlight_content::{Campaign, Kind, Name, write_atomically};
use std::collections::BTreeMap;

const ANN: &str = "data/dialogue/ann.yarn";
const SCRIPT: &str = r#"title: Start
---
<<once>>
    Ann: =1+1, and "hello".
    Ann: Take this.
    <<give key>>
<<endonce>>
<<detour Aside>>
-> Unlock it. <<if item("key") and visited("Aside")>>
    <<face ann hero>>
    Ann: At last.
    <<end won>>
-> Bye.
===
title: Aside
---
=> Ann: Well?
===
"#;

fn folder(script: &str) -> Folder {
    Folder::with(&[
        (
            "data/campaign.ron",
            r#"Campaign(format: 1, title: "T", start: "green", endings: {"won": (title: "", text: "")})"#,
        ),
        ("data/items.ron", r#"{"key": (name: "key")}"#),
        ("data/npcs/ann.ron", r#"Npc(name: "Ann", region: "green")"#),
        (ANN, script),
    ])
}

#[test]
fn the_prover_finds_that_walking_away_between_lines_loses_a_gift() {
    for (tags, can_get_stuck) in [("", true), ("#cannot_leave\n", false)] {
        let folder = folder(&format!("{tags}{SCRIPT}"));
        let proof = played_proof(&folder, BTreeMap::new());
        match &proof.dead_end {
            Answer::Yes(steps) => {
                assert!(can_get_stuck && steps.last().unwrap().action == PlayerAction::Leave)
            }
            other => assert!(!can_get_stuck && *other == Answer::No),
        }
        assert!(matches!(proof.endings[0].reached, Answer::Yes(_)), "{:?}", proof.problems);
    }
}

#[test]
fn a_script_is_tried_out_and_drawn() {
    let campaign = folder(SCRIPT).campaign();
    let mut rehearsal = Rehearsal::default();
    let first = rehearsal.play(&campaign, &"ann".into());
    rehearsal.choices.push(first.replies[0].1.clone().unwrap());
    let lines = rehearsal.play(&campaign, &"ann".into()).lines;
    let texts = Vec::from_iter(lines.iter().skip(3).map(|(_, text)| text.as_str()));
    assert_eq!(
        texts,
        ["Well?", "Unlock it.", r#"Face("ann","hero")"#, "At last.", r#"End("won")"#]
    );
    let svg = graph::dialogue(campaign.dialogue(&"ann".into()).unwrap());
    assert!(svg.contains("Ann: At last.") && svg.contains(">detour<"));
}

#[test]
fn a_script_and_its_titles_are_renamed_or_the_name_is_refused() {
    let folder = folder(SCRIPT);
    let aside = Name::within(Kind::Node, "ann", "Aside");
    let refusal = plan(folder.root(), &aside, "two words").unwrap_err();
    assert!(format!("{refusal:?}").contains("only letters, digits"), "{refusal:?}");
    plan(folder.root(), &aside, "Chat").unwrap().commit(folder.root()).unwrap();
    plan(folder.root(), &Name::new(Kind::Npc, "ann"), "bea")
        .unwrap()
        .commit(folder.root())
        .unwrap();
    let expected =
        SCRIPT.replace("Aside", "Chat").replace("Ann:", "bea:").replace("face ann", "face bea");
    assert_eq!(
        (folder.read(ANN), folder.read("data/dialogue/bea.yarn")),
        (String::new(), expected)
    );
}

#[test]
fn a_recording_is_listed_once_its_line_changes_and_until_it_is_made_again() {
    let folder = folder(SCRIPT);
    let root = folder.root();
    let write_scripts = || voice::plan(root, &folder.campaign()).unwrap().commit(root).unwrap();
    let stale = || {
        Vec::from_iter(voice::check(root, &Campaign::load(root)).iter().map(|problem| problem.line))
    };
    write_scripts();
    assert!(folder.read("voice/ann.csv").contains(r#""'=1+1, and ""hello"".","","to record""#));
    let script = folder.read(ANN);
    let id = script.split("Take this. #line:").nth(1).unwrap().lines().next().unwrap();
    let recording = root.join(format!("assets/voice/{id}.ogg"));
    write_atomically(&recording, "first take").unwrap();
    assert_eq!(stale(), [0; 0]);
    write_atomically(&root.join(ANN), script.replace("Take this.", "Have this.")).unwrap();
    assert_eq!(stale(), [5]);
    write_scripts();
    assert_eq!(stale(), [5]);
    write_atomically(&recording, "second take").unwrap();
    assert_eq!(stale(), [0; 0]);
}
