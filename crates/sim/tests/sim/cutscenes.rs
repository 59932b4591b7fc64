//! Directions, and what begins a cutscene.

use crate::{
    story::{Story, green},
    travel::{cross, joined},
};
use rushlight_content::schema::SCHEMA;
use rushlight_nav::Vec2;
use rushlight_sim::{Command, Event};

const SCENE: &str = "title: Start
---
<<fade_out 0.5>>
<<picture assets/p.png>>
<<fade_in 0.5>>
<<hide_picture>>
<<together>>
    <<walk ann well>>
    <<walk hero ann>>
    <<camera well>>
<<endtogether>>
Ann: Here.
<<set $gift to 3>>
<<face ann hero>>
<<gesture ann fall>>
<<sound assets/s.ogg>>
<<music assets/s.ogg>>
<<wait 1>>
<<set $luck to dice(1000)>>
<<move_to ann green well>>
The end.
===";

fn staged() -> Story {
    let mut layout = green();
    layout.markers.insert("well".to_owned(), Vec2::new(300.0, 600.0));
    let mut story = Story::begin(layout, 1);
    story.edit("../assets/p.png", "");
    story.edit("../assets/s.ogg", "");
    story.script(SCENE);
    story.wait(3.0);
    story.apply(Command::Converse { npc: "ann".into() });
    story
}

fn watch(story: &mut Story) -> Vec<Event> {
    let mut events = Vec::new();
    while story.world.cutscene().is_some() {
        events.extend(story.world.tick());
    }
    events
}

#[test]
fn the_scene_has_every_direction() {
    let commands = SCENE.replace('_', "");
    for direction in SCHEMA.variants("Direction") {
        assert!(
            commands.contains(&format!("<<{}", direction.name.to_lowercase())),
            "{}",
            direction.name
        );
    }
}

#[test]
fn skipping_or_saving_at_any_moment_ends_in_the_same_state_as_watching() {
    let mut watched = staged();
    let events = watch(&mut watched);
    assert!(events.iter().any(|event| matches!(event, Event::Sounded(_))));
    assert!(watched.npc("ann").unwrap().position.distance(Vec2::new(300.0, 600.0)) < 1.0);
    assert!(watched.world.scene().music().is_some() && watched.world.hero().position.x > 600.0);
    for seconds in [0.0, 0.7, 2.0, 4.0, 8.0, 11.0] {
        let mut skipped = staged();
        skipped.wait(seconds);
        assert!(skipped.world.cutscene().is_some());
        let mut loaded = staged();
        loaded.load(&skipped.world.save().text());
        watch(&mut loaded);
        skipped.apply(Command::Skip);
        assert_eq!(
            skipped.world.save().text(),
            watched.world.save().text(),
            "skipped at {seconds}"
        );
        assert_eq!(
            (loaded.world.story(), loaded.world.hero().position),
            (watched.world.story(), watched.world.hero().position)
        );
    }
}

#[test]
fn the_fade_the_picture_and_the_camera_are_shown_as_they_go() {
    let mut story = staged();
    story.wait(0.26);
    assert!((story.world.cutscene().unwrap().darkness - 0.5).abs() < 0.05);
    story.wait(0.5);
    assert!(story.world.cutscene().unwrap().picture.is_some());
    story.wait(0.5);
    assert_eq!((story.world.focus(), story.world.prompt()), (Vec2::new(300.0, 600.0), None));
}

#[test]
fn a_scene_begins_on_arrival_and_after_a_fight() {
    let mut story = joined("", "");
    story.edit("dialogue/scene.yarn", "title: Start\n---\n<<wait 1>>\nA scene.\n===");
    let regions = r#"[(id: "green", name: "G", on_victory: [Talk("scene")]), (id: "far", name: "F", centre: (300, 0, 0), on_arrival: [Talk("scene")])]"#;
    story.edit(
        "world.ron",
        &format!(r#"World(regions: {regions}, connections: [(from: "green", to: "far")])"#),
    );
    story.edit(
        "npcs/ann.ron",
        r#"Npc(name: "Ann", region: "green", stats: (hit_points: 1, damage: "0"))"#,
    );
    story.console("fight ann");
    let began = Event::TalkStarted("scene".into());
    let events = story.wait(40.0);
    assert!(
        events.iter().position(|event| *event == began)
            > events.iter().position(|event| *event == Event::FightEnded)
    );
    assert!(cross(&mut story).contains(&began));
}

#[test]
fn a_cutscene_loads_though_its_partner_is_due_elsewhere() {
    let mut story = joined("", "");
    let schedule = r#"schedule: [(hour: 6), (hour: 18, region: "far")]"#;
    story.edit("npcs/ann.ron", &format!(r#"Npc(name: "Ann", region: "green", {schedule})"#));
    let vigil = r#"(text: "Wait.", directions: [Wait(0.1)], next: "ask")"#;
    let ask = r#"(text: "Well?", effects: [Wait(12)], replies: [(text: "Yes."), (text: "No.")])"#;
    let nodes = format!(r#"{{"vigil": {vigil}, "ask": {ask}}}"#);
    story.edit("dialogue/ann.ron", &format!(r#"Dialogue(start: "vigil", nodes: {nodes})"#));
    story.apply(Command::Converse { npc: "ann".into() });
    story.apply(Command::Skip);
    story.load(&story.world.save().text());
    assert_eq!(story.world.prompt().map(|prompt| prompt.node), Some("ask".into()));
}
