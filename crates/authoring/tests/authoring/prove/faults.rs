//! One sound campaign, and a fault of each kind planted in it.

use super::{
    Scenes, assert_every_way_plays, messages, played_proof, proof_within, way_into_dead_end,
};
use crate::Folder;
use rushlight_authoring::prove::{Answer, Proof, Verdict};

const FILES: [(&str, &str); 8] = [
    (
        "data/campaign.ron",
        r#"Campaign(format: 1, title: "T", start: "green", effects: [Earn(10)], endings: {"home": (title: "Home", text: "")})"#,
    ),
    (
        "data/world.ron",
        r#"World(regions: [(id: "green", name: "Green"), (id: "shed", name: "Shed"), (id: "isle", name: "Isle")], connections: [
            (from: "green", to: "shed", kind: Door),
            (from: "green", to: "isle", kind: Door, lock: ConsumableKey("ticket")),
        ])"#,
    ),
    (
        "data/items.ron",
        r#"{"ticket": (name: "ticket"), "gift": (name: "gift"), "cake": (name: "cake", price: 8)}"#,
    ),
    (
        "data/npcs/ferryman.ron",
        r#"Npc(name: "Ferryman", region: "green", stock: {}, stats: (hit_points: 1))"#,
    ),
    ("data/npcs/queen.ron", r#"Npc(name: "Queen", region: "isle")"#),
    (
        "data/dialogue/ferryman.ron",
        r#"Dialogue(start: [(node: "greet")], nodes: {"sulk": (text: "No."), "greet": (text: "Yes?", replies: [
            (text: "A ticket.", once: true, when: Gold(10), effects: [Pay(10), Give("ticket")]),
            (text: "A gift.", once: true, effects: [Give("gift"), Give("cake")]),
            (text: "Bye.", effects: [], next: "sulk"),
        ])})"#,
    ),
    (
        "data/dialogue/queen.ron",
        r#"Dialogue(start: "greet", nodes: {"greet": (text: "Well?", replies: [
            (text: "For you.", when: Item("gift"), effects: [End("home")]),
            (text: "Nothing."),
        ])})"#,
    ),
    ("data/quests/errand.ron", r#"Quest(title: "Errand", stages: {})"#),
];

fn planted(changes: &[(&str, &str)]) -> Folder {
    let mut files = FILES.map(|(file, text)| (file, text.to_owned()));
    for (old, new) in changes {
        let (_, text) =
            files.iter_mut().find(|(_, text)| text.contains(old)).expect("text to change");
        *text = text.replacen(old, new, 1);
    }
    Folder::with(&files.each_ref().map(|(file, text)| (*file, text.as_str())))
}

fn with(changes: &[(&str, &str)]) -> Proof {
    played_proof(&planted(changes), Scenes::new())
}

#[track_caller]
fn assert_stuck_by(changes: &[(&str, &str)], steps: &[&str]) {
    let proof = with(changes);
    assert_eq!((proof.verdict, &way_into_dead_end(&proof)[..]), (Verdict::Failed, steps));
}

const BUYING: [&str; 2] = ["Talk to Ferryman", "Say “A ticket.”"];

#[test]
fn a_sound_campaign_is_proved_and_its_steps_can_be_played() {
    let proof = with(&[]);
    assert_eq!((proof.verdict, messages(&proof)), (Verdict::Proved, vec![]));
    let Answer::Yes(steps) = &proof.endings[0].reached else { panic!("no ending") };
    assert_eq!(steps.len(), 7);
    assert_eq!(steps[6].to_string(), "Say “For you.”  (data/dialogue/queen.ron:2)");
}

#[test]
fn a_key_spent_on_the_wrong_door() {
    let changes =
        [(r#""shed", kind: Door"#, r#""shed", kind: Door, lock: ConsumableKey("ticket")"#)];
    assert_stuck_by(
        &changes,
        &[BUYING[0], BUYING[1], "Go to Shed, which the first time uses up the ticket"],
    );
    let problem = &with(&changes).problems[0];
    assert_eq!((problem.file.as_str(), problem.line), ("data/world.ron", 2));
}

#[test]
fn a_reply_that_offends_the_only_ferryman() {
    let changes = [
        ("effects: [], next", r#"effects: [Set("rude")], next"#),
        ("start: [(node", r#"start: [(when: Flag("rude"), node: "sulk"), (node"#),
    ];
    assert_stuck_by(&changes, &["Talk to Ferryman", "Say “Bye.”"]);
}

#[test]
fn a_one_way_portal_taken_too_early() {
    let changes = [("kind: Door, lock", "kind: Portal, one_way: true, lock")];
    assert_stuck_by(
        &changes,
        &[BUYING[0], BUYING[1], "Go to Isle, which the first time uses up the ticket"],
    );
}

#[test]
fn the_fare_spent_in_a_shop() {
    let changes = [
        ("stock: {}", r#"stock: {"cake": 1}"#),
        (r#", Give("cake")"#, ""),
        (r#"effects: [], next: "sulk""#, r#"effects: [Shop("ferryman")]"#),
    ];
    assert_stuck_by(&changes, &["Talk to Ferryman", "Say “Bye.”", "Buy the cake"]);
}

#[test]
fn what_the_ending_needs_is_eaten() {
    let changes = [(r#"name: "gift""#, r#"name: "gift", consumable: true, effects: [Say("Mm.")]"#)];
    assert_stuck_by(&changes, &["Talk to Ferryman", "Say “A gift.”", "Use the gift"]);
}

#[test]
fn the_only_ferryman_is_turned_against_the_party() {
    let changes = [("effects: [], next", r#"effects: [Fight("ferryman")], next"#)];
    assert_stuck_by(&changes, &["Talk to Ferryman", "Say “Bye.”"]);
}

#[test]
fn walking_away_before_a_once_only_gift() {
    let changes = [
        (r#"effects: [Give("gift"), Give("cake")]"#, r#"next: "offer""#),
        (
            r#""sulk": ("#,
            r#""offer": (text: "This?", replies: [(text: "Please.", effects: [Give("gift"), Give("cake")])]), "sulk": ("#,
        ),
    ];
    assert_stuck_by(&changes, &["Talk to Ferryman", "Say “A gift.”", "Walk away"]);
}

#[test]
fn a_quest_that_is_put_back_to_an_earlier_stage() {
    let changes = [
        ("stages: {}", r#"stages: {"asked": (text: ""), "done": (text: "")}"#),
        (r#"Give("gift"), "#, r#"Give("gift"), Quest("errand", "done"), "#),
        ("effects: [], next", r#"effects: [SetQuest("errand", "asked")], next"#),
        (r#"when: Item("gift")"#, r#"when: Quest("errand", "done")"#),
    ];
    assert_stuck_by(
        &changes,
        &["Talk to Ferryman", "Say “A gift.”", "Talk to Ferryman", "Say “Bye.”"],
    );
}

#[test]
fn a_bridge_that_is_destroyed() {
    assert_stuck_by(
        &[("effects: [], next", r#"effects: [Disconnect("green-isle")], next"#)],
        &["Talk to Ferryman", "Say “Bye.”"],
    );
}

#[test]
fn a_key_behind_its_own_lock() {
    let proof = with(&[(r#""Ferryman", region: "green""#, r#""Ferryman", region: "isle""#)]);
    let errors = Vec::from_iter(
        proof.problems.iter().filter(|problem| problem.is_error()).map(|problem| &problem.message),
    );
    assert_eq!(
        errors,
        ["the region `isle` can never be reached", "the ending `home` can never be reached"]
    );
    assert!(
        messages(&proof).contains(&"the item `ticket` can never be had")
            && proof.dead_end == Answer::No
    );
}

#[test]
fn a_level_that_there_is_no_experience_for() {
    let gate = (r#"name: "Shed""#, r#"name: "Shed", level: 2"#);
    assert_eq!(
        messages(&with(&[gate, (r#"Give("cake")"#, r#"Give("cake"), Experience(99)"#)])),
        ["the region `shed` can never be reached"]
    );
    assert_eq!(
        with(&[gate, (r#"Give("cake")"#, r#"Give("cake"), Experience(100)"#)]).verdict,
        Verdict::Proved
    );
}

#[test]
fn hours_that_never_meet() {
    let schedule = (
        r#""Queen", region: "isle""#,
        r#""Queen", region: "isle", schedule: [(hour: 8), (hour: 20, region: "shed")]"#,
    );
    let shut_shed =
        (r#""shed", kind: Door"#, r#""shed", kind: Door, lock: Time(9, 10), when: Time(11, 12)"#);
    let at_night = (r#"start: "greet""#, r#"start: [(when: Time(22, 23), node: "greet")]"#);
    assert_eq!(with(&[schedule, shut_shed, at_night]).endings[0].reached, Answer::No);
    let Answer::Yes(steps) = &with(&[schedule, at_night]).endings[0].reached else {
        panic!("no ending")
    };
    assert_eq!(steps[steps.len() - 2].words, "Talk to Queen, between 22:00 and 23:00");
}

#[test]
fn lines_and_stages_that_cannot_be_reached_are_only_warnings() {
    let proof = with(&[
        ("stages: {}", r#"stages: {"rich": (text: "")}"#),
        (
            r#"(text: "Nothing."),"#,
            r#"(text: "Keep the fare.", when: Gold(10), effects: [Quest("errand", "rich")]), (text: "Nothing."),"#,
        ),
    ]);
    let expected = vec![
        "the stage `rich` of `errand` can never be reached",
        "the reply “Keep the fare.” can never be given",
    ];
    assert_eq!((proof.verdict, messages(&proof)), (Verdict::Proved, expected));
    assert_eq!(
        (proof.problems[1].file.as_str(), proof.problems[1].line),
        ("data/dialogue/queen.ron", 3)
    );
}

#[test]
fn a_verdict_that_hangs_on_a_custom_condition_is_not_decided() {
    let proof = with(&[
        (r#"when: Item("gift")"#, r#"when: Custom("moon")"#),
        (r#""Nothing.""#, r#""Nothing.", when: Not(Custom("moon"))"#),
    ]);
    assert_eq!(proof.verdict, Verdict::NotDecided);
    let question =
        "whether the ending `home` can be reached: it hangs on the custom condition `moon`";
    assert!(proof.undecided.iter().any(|open| open == question), "{:?}", proof.undecided);
}

#[test]
fn with_no_ending_only_the_regions_count() {
    let open_ended = [
        (r#", endings: {"home": (title: "Home", text: "")}"#, ""),
        (r#"End("home")"#, ""),
        ("kind: Door, lock", "one_way: true, lock"),
    ];
    assert_eq!(with(&open_ended).verdict, Verdict::Proved);
    assert_eq!(
        with(&[&open_ended[..], &[("Earn(10)", "Earn(9)")]].concat()).verdict,
        Verdict::Failed
    );
}

#[test]
fn out_of_budget_it_is_not_decided() {
    let folder = planted(&[]);
    let proof = proof_within(1, &folder, Scenes::new());
    assert_eq!(proof.verdict, Verdict::NotDecided);
    let question = "whether the player can get stuck: the budget ran out";
    assert!(proof.undecided.iter().any(|open| open == question), "{:?}", proof.undecided);
    assert_every_way_plays(&proof, &folder, Scenes::new());
}
