//! Conversations, and edits made in the middle of them.

use crate::story::{Story, TALK, green};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{Command, Event, Obstacle, Refusal};

#[test]
fn the_hero_walks_over_and_talks_to_the_end() {
    let mut story = Story::new();
    assert_eq!(story.talk_to("ann").last(), Some(&Event::TalkStarted("ann".into())));
    let (hero, ann) = (story.world.hero(), story.npc("ann").unwrap());
    assert!(hero.position.distance(ann.position) <= 64.0 && hero.facing.dot(ann.facing) < -0.99);
    assert_eq!(story.world.prompt().unwrap().replies, ["News?", "Bye."]);

    story.apply(Command::Reply { number: 1 });
    assert_eq!(story.apply(Command::Reply { number: 1 }), [Event::TalkEnded("ann".into())]);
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
    assert_eq!(story.world.prompt().unwrap().replies, ["Go on."]);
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
