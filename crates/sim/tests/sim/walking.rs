//! The hero and the townsfolk on foot.

use crate::story::{HOUSE, Story, green};
use rushlight_nav::{Shape, Vec2};
use rushlight_sim::{ActorId, Command, Event, Refusal};

#[test]
fn the_hero_goes_round_the_house_and_arrives_once() {
    let mut story = Story::new();
    story.apply(Command::MoveTo { x: 700.0, y: 300.0 });
    let mut arrivals = 0;
    for _ in 0..600 {
        arrivals += story
            .world
            .tick()
            .iter()
            .filter(|event| **event == Event::Arrived(ActorId::Hero))
            .count();
        assert!(Shape::rect(HOUSE).distance_to(story.world.hero().position) > 13.9);
    }
    assert!(story.world.hero().position.distance(Vec2::new(700.0, 300.0)) <= 4.0);
    assert_eq!(arrivals, 1);
}

#[test]
fn nowhere_is_refused() {
    let refusal = Story::new().world.apply(Command::MoveTo { x: f32::NAN, y: 0.0 });
    assert_eq!(refusal, Err(Refusal::NotAPlace));
}

#[test]
fn a_seed_replays_exactly_and_another_differs() {
    let stroll = |seed| {
        let mut story = Story::begin(green(), seed);
        story.wait(30.0);
        story.npc("ann").map(|ann| ann.position)
    };
    assert_eq!(stroll(7), stroll(7));
    assert_ne!(stroll(7), stroll(8));
}

#[test]
fn npcs_appear_change_and_leave_as_their_records_do() {
    let mut story = Story::new();
    story.edit("npcs/bob.ron", r#"Npc(name: "Bob", region: "green")"#);
    let gap = story.npc("bob").unwrap().position.distance(story.world.hero().position);
    assert!((40.0..150.0).contains(&gap));
    story.edit("npcs/bob.ron", r#"Npc(name: "Robert", region: "green")"#);
    assert_eq!(story.npc("bob").unwrap().name.to_string(), "Robert");
    story.edit("npcs/bob.ron", r#"Npc(name: "Robert", region: "far")"#);
    assert!(story.npc("bob").is_none());
}
