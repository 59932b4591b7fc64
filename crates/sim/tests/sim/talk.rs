//! Conversations, and edits made in the middle of them.

use crate::story::{Story, TALK, green};
use rushlight_content::Dialogue;
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{Command, Event, Obstacle, Refusal};

#[test]
fn the_hero_walks_over_and_talks_to_the_end() {
    let mut story = Story::new();
    assert!(story.talk_to("ann").contains(&Event::TalkStarted("ann".into())));
    let hero = story.world.hero();
    let ann = story.npc("ann").unwrap();
    assert!(hero.position.distance(ann.position) <= 64.0 && hero.facing.dot(ann.facing) < -0.99);
    assert_eq!(story.offers(), ["1 News?", "2 Bye."]);

    story.apply(Command::Reply { number: 1 });
    let last = [Event::Spoke("ann.end".to_owned()), Event::TalkEnded("ann".into())];
    assert_eq!(story.apply(Command::Reply { number: 1 }), last);
    assert_eq!(
        story.log(),
        ["Ann: Hello.", "Hero: News?", "Ann: None.", "Hero: Oh.", "Cat: Miaow."]
    );
}

#[test]
fn a_reply_that_is_not_offered_changes_nothing() {
    let mut story = Story::new();
    assert_eq!(story.world.apply(Command::Reply { number: 1 }), Err(Refusal::NotTalking));
    story.talk_to("ann");
    for number in [0, 3] {
        assert_eq!(story.world.apply(Command::Reply { number }), Err(Refusal::NoSuchReply(number)));
    }
    assert_eq!(story.log(), ["Ann: Hello."]);
}

#[test]
fn walking_off_ends_the_talk() {
    let mut story = Story::new();
    story.talk_to("ann");
    assert_eq!(story.apply(Command::MoveTo { x: 0.0, y: 0.0 }), [Event::TalkEnded("ann".into())]);
}

#[test]
fn someone_across_a_river_cannot_be_talked_to() {
    let mut layout = green();
    layout.obstacles.push(Obstacle::new(
        Shape::rect(Rect::new(Vec2::new(500.0, 0.0), Vec2::new(100.0, 1440.0))),
        false,
    ));
    let mut story = Story::begin(layout, 1);
    story.talk_to("ann");
    assert_eq!(story.log(), ["*: There is no way to Ann from here."]);
}

#[test]
fn an_edit_changes_the_line_being_heard() {
    let mut story = Story::new();
    story.talk_to("ann");
    story.apply(Command::Reply { number: 1 });
    story.edit("dialogue/ann.ron", &TALK.replace("None.", "Plenty.").replace("Oh.", "Go on."));
    assert_eq!(story.log(), ["Ann: Hello.", "Hero: News?", "Ann: Plenty."]);
    assert_eq!(story.offers(), ["1 Go on."]);
}

#[test]
fn a_deleted_node_falls_back_to_the_last_one_heard() {
    let mut story = Story::new();
    story.talk_to("ann");
    story.apply(Command::Reply { number: 1 });
    story.edit("dialogue/ann.ron", &TALK.replace("\"news\"", "\"gossip\""));
    assert_eq!(story.world.prompt().unwrap().node.as_str(), "greet");
}

#[test]
fn the_talk_ends_when_its_npc_moves_away() {
    let mut story = Story::new();
    story.talk_to("ann");
    let events = story.edit("npcs/ann.ron", r#"Npc(name: "Ann", region: "far")"#);
    assert_eq!(events, [Event::TalkEnded("ann".into())]);
}

fn talking(nodes: &str) -> Story {
    let mut story = Story::new();
    story.edit("dialogue/ann.ron", &format!(r#"Dialogue(start: "a", nodes: {{{nodes}}})"#));
    story.apply(Command::Converse { npc: "ann".into() });
    story
}

#[test]
fn hidden_and_greyed_replies_take_no_number() {
    let mut story = talking(
        r#""a": (text: "{hero} meets {npc} {{at}} {time}.", replies: [(text: "Hidden", when: Gold(1)), (text: "One"),
            (text: "Bribe", when: All([Gold(20), Level(1), Any([Level(3), Ability("sweet-talk")])]), locked: Greyed),
            (text: "Beg", when: Gold(1), locked: Because("You have {gold}")), (text: "Two", effects: [Earn(2)])])"#,
    );
    assert_eq!(
        story.offers(),
        [
            "1 One",
            "- Bribe (Needs 20 gold and level 3 or Sweet talk)",
            "- Beg (You have 0)",
            "2 Two"
        ]
    );
    story.apply(Command::Reply { number: 2 });
    assert_eq!(story.log(), ["Ann: Hero meets Ann {at} 08:00.", "Hero: Two", "*: Gained 2 gold."]);
}

#[test]
fn when_every_reply_is_spent_or_locked_the_talk_can_still_be_left() {
    let mut story = talking(
        r#""a": (text: "", replies: [(text: "Once", next: "a", once: true), (text: "Never", when: Gold(1))])"#,
    );
    story.apply(Command::Reply { number: 1 });
    assert_eq!(story.offers(), ["1 (Leave.)"]);
    assert_eq!(story.apply(Command::Reply { number: 1 }), [Event::TalkEnded("ann".into())]);
}

#[test]
fn a_jump_opens_another_tree_at_the_greeting_that_holds() {
    let mut story = Story::new();
    let other = r#"Dialogue(start: [(when: Heard("ann", "a"), node: "known"), (node: "new")], nodes: {"known": (text: "Again?"), "new": (text: "Who?")})"#;
    story.edit("dialogue/ann.ron", r#"Dialogue(start: "a", nodes: {"a": (text: "")})"#);
    story.edit("dialogue/other.ron", other);
    story.edit(
        "dialogue/ann.ron",
        r#"Dialogue(start: "a", nodes: {"a": (text: "", replies: [(text: "", jump: "other")])})"#,
    );
    story.apply(Command::Converse { npc: "ann".into() });
    story.apply(Command::Reply { number: 1 });
    assert_eq!(story.log()[1], "Ann: Again?");
}

#[test]
fn a_reload_does_not_repeat_a_nodes_effects() {
    let nodes = r#""a": (text: "Take it.", effects: [Earn(5)], replies: [(text: "Thanks.")])"#;
    let mut story = talking(nodes);
    story.edit(
        "dialogue/ann.ron",
        &format!(r#"Dialogue(start: "a", nodes: {{{}}})"#, nodes.replace("Take it", "Here")),
    );
    assert_eq!(
        (story.world.story().gold(), story.log()),
        (5, vec!["Ann: Here.".to_owned(), "*: Gained 5 gold.".to_owned()])
    );
}

#[test]
fn an_npcs_tree_is_the_first_of_four() {
    let mut layout = green();
    layout.npc_spawns[0].npc = "npc-id-bob".into();
    layout.npc_spawns[0].words = Some(Dialogue::of_one_node("node", &[]));
    let mut story = Story::begin(layout, 1);
    let tree = |text: &str| format!(r#"Dialogue(start: "a", nodes: {{"a": (text: "{text}")}})"#);
    story.edit("dialogue/named.ron", &tree("record"));
    for (file, content, expected) in [
        ("npcs/npc-id-bob.ron", r#"Npc(name: "B", region: "green")"#.to_owned(), "B: node"),
        (
            "npcs/npc-id-bob.ron",
            r#"Npc(name: "B", region: "green", dialogue: "named")"#.to_owned(),
            "B: record",
        ),
        ("dialogue/dialogue-bob.ron", tree("prefixed"), "B: prefixed"),
        ("dialogue/npc-id-bob.ron", tree("own"), "B: own"),
    ] {
        story.edit(file, &content);
        story.apply(Command::Converse { npc: "npc-id-bob".into() });
        assert_eq!(story.log().last().unwrap(), expected);
    }
}

#[test]
fn an_npc_stops_for_a_talk_and_goes_on_afterwards() {
    let mut story = Story::new();
    let start = story.npc("ann").unwrap().position;
    story.apply(Command::Send { actor: "ann".into(), x: 800.0, y: 500.0 });
    story.talk_to("ann");
    assert_eq!(story.npc("ann").unwrap().position, start);
    story.apply(Command::EndTalk);
    assert!(story.wait(6.0).contains(&Event::Arrived("ann".into())));
}
