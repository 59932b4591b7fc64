//! Mistakes in how conversations run, and in the names that they use.

use crate::folder::{Folder, TALK};

/// The messages for a tree that starts at `a` and has these nodes.
fn problems(nodes: &str, other_files: &[(&str, &str)]) -> Vec<String> {
    let folder = Folder::new();
    folder.write(TALK, format!("Dialogue(start: \"a\", nodes: {{\n{nodes}}})"));
    other_files.iter().for_each(|(file, content)| folder.write(&format!("data/{file}"), content));
    folder
        .problems()
        .iter()
        .map(|line| line.split_once(": ").expect("a place").1.to_owned())
        .collect()
}

#[test]
fn a_loop_with_no_way_out_is_named_once() {
    let nodes = r#""a": (text: "", replies: [(text: "", next: "b")]), "b": (text: "", replies: [(text: "", next: "c")]),
        "c": (text: "", replies: [(text: "", next: "b")])"#;
    assert_eq!(
        problems(nodes, &[]),
        [
            "the player cannot leave the loop `b` -> `c` -> `b`; give one of its nodes a reply with no `next`"
        ]
    );
}

#[test]
fn jumps_count_as_ways_in_and_ways_round() {
    let nodes = r#""a": (text: "", replies: [(text: "", jump: "bob")]), "side": (text: ""), "lost": (text: "")"#;
    let bob = |next| {
        format!(
            r#"Dialogue(start: "x", nodes: {{"x": (text: "", replies: [(text: "", jump: "ann", next: "{next}")])}})"#
        )
    };
    assert_eq!(
        problems(nodes, &[("dialogue/bob.ron", &bob("side"))]),
        ["nothing leads to the node `lost`"]
    );
    assert!(
        problems(nodes, &[("dialogue/bob.ron", &bob("a"))])[0].contains("loop `a` -> `x` -> `a`")
    );
}

#[test]
fn replies_that_are_all_once_only_get_a_warning() {
    let found = problems(r#""a": (text: "", replies: [(text: "", next: "a", once: true)])"#, &[]);
    assert_eq!(found, ["every reply here is once-only, so in the end the player can only leave"]);
}

#[test]
fn every_kind_of_name_is_checked_at_once() {
    let nodes = r#""a": (text: "{hreo} {", effects: [Set("met-ann"), Give("rpoe"), Quest("lamp", "dne"), End("sad")],
        replies: [(text: "", when: All([Not(Flag("met-an")), Time(3, 25)]))])"#;
    let files = [
        ("items.ron", r#"{"rope": (name: "Rope")}"#),
        ("quests/lamp.ron", r#"Quest(title: "", stages: {"done": (text: "")})"#),
    ];
    assert_eq!(
        problems(nodes, &files),
        [
            "this text has a lone `{`; write `{{` to show one",
            "the counter `hreo` is read, but nothing sets it; did you mean `hero`?",
            "unknown item `rpoe`; did you mean `rope`?",
            "unknown stage `dne`; did you mean `done`?",
            "unknown ending `sad`",
            "the flag `met-an` is read, but nothing sets it; did you mean `met-ann`?",
            "this must be from 0 to 24, but is 25",
        ]
    );
}

#[test]
fn a_tree_that_hides_another_gets_a_warning() {
    let tree = r#"Dialogue(start: "x", nodes: {"x": (text: "")})"#;
    let files = [
        ("npcs/npc-id-bob.ron", r#"Npc(name: "", region: "green", dialogue: "ann")"#),
        ("dialogue/dialogue-bob.ron", tree),
    ];
    assert_eq!(
        problems(r#""a": (text: "")"#, &files),
        ["`npc-id-bob` talks from the dialogue `dialogue-bob`, which hides `ann`"]
    );
}
