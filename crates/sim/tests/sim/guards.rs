//! What guards see and do.

use crate::{
    life::{life, route},
    story::{Story, green},
};
use rushlight_nav::Vec2;
use rushlight_sim::{Awareness, Command, Doing, Event, NpcSpawn};

/// Ann stands north of the house and looks south at it. Bob is far away.
fn guarded(behaviour: &str) -> Story {
    let mut layout = green();
    let mut post = NpcSpawn::default();
    layout.npc_spawns[0].position = Vec2::new(590.0, 100.0);
    layout.npc_spawns[0].wander = 0.0;
    post.npc = "bob".into();
    post.position = Vec2::new(2000.0, 1000.0);
    layout.entrance = Some(Vec2::new(100.0, 1300.0));
    layout.npc_spawns.push(post);
    layout.routes.push(route("wall", false, &[(2000.0, 600.0, 0.0), (2400.0, 600.0, 0.0)]));
    let mut story = Story::begin(layout, 1);
    story.edit("campaign.ron", &format!(r#"Campaign(format: 1, title: "T", start: "green", behaviour: (sight: 400, {behaviour}))"#));
    story.edit(
        "npcs/ann.ron",
        r#"Npc(name: "Ann", region: "green", guard: (when: Not(Flag("pass"))))"#,
    );
    story.edit(
        "npcs/bob.ron",
        r#"Npc(name: "Bob", region: "green", guard: (wary_routes: ["wall"]))"#,
    );
    story
}

fn stand(story: &mut Story, x: f32, y: f32, seconds: f32) -> Awareness {
    story.apply(Command::Place { actor: "hero".into(), x, y });
    story.wait(seconds);
    life(story, "ann").state
}

#[test]
fn a_guard_sees_only_what_is_in_the_cone_and_not_behind_a_wall() {
    let mut story = guarded("spook_rate: 0");
    assert_eq!(
        [(800.0, 100.0), (560.0, 440.0), (680.0, 600.0)].map(|(x, y)| stand(&mut story, x, y, 0.2)),
        [Awareness::Calm; 3]
    );
    let cone = story.world.scene().view_cone(&"ann".into()).unwrap();
    assert!(cone[1].y > 400.0 && cone[cone.len() - 1].y < 205.0);
    story.console("set pass");
    assert_eq!(stand(&mut story, 700.0, 400.0, 0.2), Awareness::Calm);
    story.console("clear pass");
    assert_eq!(stand(&mut story, 700.0, 400.0, 0.2), Awareness::Suspicious);
}

#[test]
fn a_guard_goes_to_the_last_sighting_searches_and_goes_back() {
    let mut story = guarded("spook_rate: 0");
    assert_eq!(
        [
            stand(&mut story, 700.0, 400.0, 1.4),
            stand(&mut story, 100.0, 1300.0, 0.5),
            stand(&mut story, 100.0, 1300.0, 1.9)
        ],
        [Awareness::Alert, Awareness::Alert, Awareness::Searching]
    );
    assert!(life(&story, "ann").position.distance(Vec2::new(700.0, 400.0)) < 60.0);
    // Nobody resets because the party has stepped out.
    for (seconds, state) in [(2.0, Awareness::Searching), (60.0, Awareness::Calm)] {
        story.console("teleport far");
        story.wait(seconds);
        story.console("teleport green");
        assert_eq!(
            (life(&story, "ann").state, life(&story, "ann").position.y > 300.0),
            (state, state == Awareness::Searching)
        );
    }
}

#[test]
fn a_guard_who_catches_the_party_talks_and_anxiety_fades() {
    let mut story = guarded("spook_rate: 0");
    story.apply(Command::Place { actor: "hero".into(), x: 700.0, y: 400.0 });
    assert!(story.wait(5.0).contains(&Event::TalkStarted("ann".into())));
    let asked = |story: &mut Story| {
        ["if anxious ann 0.5", "if anxious bob 0.5", "if anxiety 0.15"]
            .map(|line| story.console(line) == "true")
    };
    assert_eq!(asked(&mut story), [true, false, true]);
    story.console("wait 6");
    assert_eq!(asked(&mut story), [false; 3]);
}

#[test]
fn shared_anxiety_changes_a_guard_who_never_met_the_party() {
    let mut story = guarded("search_rate: 600, half_life: 999");
    let reach = |story: &Story| {
        story.world.scene().view_cone(&"bob".into()).map(|cone| cone[0].distance(cone[9]).round())
    };
    story.wait(10.0);
    assert_eq!((life(&story, "bob").patrol(), reach(&story)), (None, Some(400.0)));
    story.console("alarm 0.5");
    story.wait(20.0);
    assert_eq!(
        (life(&story, "bob").patrol().unwrap().route.as_str(), reach(&story)),
        ("wall", Some(480.0))
    );
    story.console("alarm 0.5");
    story.wait(1.0);
    assert_eq!(life(&story, "bob").state, Awareness::Searching);
}

#[test]
fn a_spooked_guard_looks_aside_and_may_turn_back() {
    let mut story = guarded("spook_rate: 20, reverse_chance: 1, half_life: 999");
    story.console("alarm 0.5");
    story.wait(40.0);
    let run_until = |story: &mut Story, doing| {
        assert!((0..3000).any(|_| story.world.tick().is_empty()
            && story.world.scene().doing(&"bob".into()) == Some(doing)));
        story.npc("bob").unwrap().facing
    };
    run_until(&mut story, Doing::Walking);
    let aside = run_until(&mut story, Doing::Spooked);
    let onward = run_until(&mut story, Doing::Walking);
    assert!(aside.y.abs() > 0.5 && onward.y.abs() < 0.01);
}
