//! Selecting, and moving in formation.

use crate::story::Story;
use rushlight_nav::Vec2;
use rushlight_sim::{ActorId, Command, Event, Refusal, Visibility};

const COMPANIONS: [&str; 5] = ["b", "c", "d", "e", "f"];

fn party_of_six() -> Story {
    let mut story = Story::new();
    for id in COMPANIONS {
        story.edit(&format!("npcs/{id}.ron"), r#"Npc(name: "N", region: "far")"#);
    }
    let settings =
        format!(r#"Campaign(format: 1, title: "T", start: "green", party: {COMPANIONS:?})"#);
    story.edit("campaign.ron", &settings);
    story
}

fn positions(story: &Story) -> Vec<Vec2> {
    story.world.scene().party().map(|member| member.position).collect()
}

fn select(story: &mut Story, ids: &[&str]) -> Result<Vec<Event>, Refusal> {
    story.world.apply(Command::Select { actors: ids.iter().map(|&id| id.into()).collect() })
}

#[test]
fn six_form_up_behind_the_hero() {
    let mut story = party_of_six();
    story.apply(Command::MoveTo { x: 200.0, y: 1000.0 });
    story.wait(8.0);
    let places = positions(&story);
    assert!(places.len() == 6 && places[0].distance(Vec2::new(200.0, 1000.0)) < 5.0, "{places:?}");
    for (index, place) in places.iter().enumerate().skip(1) {
        assert!((880.0..970.0).contains(&place.y), "{places:?}");
        assert!(places[..index].iter().all(|other| other.distance(*place) > 40.0), "{places:?}");
    }
}

#[test]
fn only_those_selected_go_and_each_sees_for_the_party() {
    let mut story = party_of_six();
    let before = positions(&story);
    select(&mut story, &["f"]).unwrap();
    story.apply(Command::MoveTo { x: 200.0, y: 1300.0 });
    story.wait(12.0);
    let after = positions(&story);
    assert!((0..5).all(|member| after[member].distance(before[member]) < 1.0), "{after:?}");
    assert!(after[5].y > 1290.0);
    for place in [after[0], after[5]] {
        assert_eq!(story.world.scene().visibility(place), Visibility::InSight);
    }
}

#[test]
fn a_selection_is_of_one_or_more_members() {
    let mut story = party_of_six();
    assert_eq!(select(&mut story, &[]), Err(Refusal::EmptySelection));
    assert_eq!(select(&mut story, &["b", "ann"]), Err(Refusal::NotInParty("ann".into())));
    assert_eq!(story.world.scene().selected().len(), 6);
}

#[test]
fn when_the_only_one_selected_leaves_the_rest_are_selected() {
    let mut story = party_of_six();
    select(&mut story, &["f"]).unwrap();
    story.edit("campaign.ron", r#"Campaign(format: 1, title: "T", start: "green", party: ["b"])"#);
    assert_eq!(story.world.scene().selected(), [ActorId::Hero, "b".into()]);
    assert!(story.npc("f").is_none());
}

#[test]
fn waypoints_are_walked_in_turn() {
    let mut story = party_of_six();
    story.apply(Command::MoveTo { x: 200.0, y: 900.0 });
    story.apply(Command::AddWaypoint { x: 800.0, y: 900.0 });
    story.wait(2.5);
    assert!(positions(&story).iter().all(|place| place.x < 350.0 && place.y > 600.0));
    let events = story.wait(6.0);
    assert_eq!(
        story
            .world
            .scene()
            .party()
            .filter(|m| events.contains(&Event::Arrived(m.id.clone())))
            .count(),
        6
    );
    assert!(positions(&story).iter().all(|place| place.x > 650.0));
}

#[test]
fn the_party_follows_the_hero_to_a_talk() {
    let mut story = party_of_six();
    assert!(story.talk_to("ann").contains(&Event::TalkStarted("ann".into())));
    let hero = story.world.hero().position;
    assert!(positions(&story).iter().all(|place| place.distance(hero) < 130.0));
}
