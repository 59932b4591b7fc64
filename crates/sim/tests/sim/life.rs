//! Routes, schedules, and what goes on while the party is away.

use crate::story::{Story, green};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_nav::Vec2;
use rushlight_sim::{Command, Layout, Life, NpcSpawn, PatrolRoute};
use std::collections::BTreeSet;

pub(crate) fn route(name: &str, is_loop: bool, points: &[(f32, f32, f32)]) -> PatrolRoute {
    let mut route = PatrolRoute::default();
    route.node.name = name.to_owned();
    route.is_loop = is_loop;
    route.points = points.iter().map(|&(x, y, wait)| (Vec2::new(x, y), wait)).collect();
    route
}

pub(crate) fn life<'a>(story: &'a Story, id: &str) -> &'a Life {
    story.world.scene().life(&id.into()).expect("someone who has been seen")
}

/// A ring and a lane that crosses it twice, far from the party.
fn streets() -> Layout {
    let mut layout = green();
    layout.routes = vec![
        route(
            "ring",
            true,
            &[
                (1400.0, 500.0, 2.0),
                (1900.0, 500.0, 0.0),
                (1900.0, 900.0, 5.0),
                (1400.0, 900.0, 0.0),
            ],
        ),
        route("lane", false, &[(1200.0, 700.0, 3.0), (2200.0, 700.0, 1.0)]),
    ];
    for id in ["bob", "cy", "di"] {
        let post = NpcSpawn {
            npc: id.into(),
            routes: vec!["ring".to_owned(), "lane".to_owned()],
            ..NpcSpawn::default()
        };
        layout.npc_spawns.push(post);
    }
    layout
}

fn town(seed: u64) -> Story {
    let mut story = Story::begin(streets(), seed);
    story.edit("npcs/bob.ron", r#"Npc(name: "Bob", region: "green")"#);
    story.edit("npcs/cy.ron", r#"Npc(name: "Cy", region: "green", guard: ())"#);
    story.edit("npcs/di.ron", r#"Npc(name: "Di", region: "green", schedule: [(hour: 9), (hour: 10, region: "far", wander: 99), (hour: 11)])"#);
    story
}

#[test]
fn unseen_people_are_within_a_cell_of_where_they_would_have_been() {
    let mut dice = ChaCha8Rng::seed_from_u64(7);
    for seed in 0..12 {
        let mut watched = town(seed);
        let mut left = town(seed);
        let hour = if seed % 3 == 0 { "wait-until 3" } else { "wait 0" };
        [&mut watched, &mut left].into_iter().for_each(|story| _ = story.console(hour));
        for _ in 0..3 {
            let stay = dice.random_range(0.1..10.0);
            let away = dice.random_range(0.1..90.0);
            left.wait(stay);
            left.console("teleport far");
            left.wait(away);
            left.console("teleport green");
            [stay, away].into_iter().for_each(|seconds| _ = watched.wait(seconds));
            for id in ["ann", "bob", "cy", "di"] {
                let [seen, unseen] = [&watched, &left]
                    .map(|story| story.npc(id).map_or(Vec2::MAX, |npc| npc.position));
                assert!(
                    seen.distance(unseen) < 16.0,
                    "seed {seed}: {id} is at {unseen} and not {seen}"
                );
            }
        }
    }
}

#[test]
fn a_first_appearance_is_anywhere_on_any_route_in_either_direction() {
    let patrols = (0..16).map(|seed| {
        life(&town(seed), "bob").patrol().map(|patrol| (patrol.route.clone(), patrol.is_forward))
    });
    assert_eq!(BTreeSet::from_iter(patrols).len(), 4);
}

#[test]
fn the_chance_to_switch_grows_with_each_crossing_not_taken() {
    let mut story = town(1);
    story.edit("campaign.ron", r#"Campaign(format: 1, title: "T", start: "green", behaviour: (switch_chance: 0, switch_growth: 0.5, walk_speed: 400))"#);
    let mut last = life(&story, "bob").patrol().cloned().unwrap();
    let mut passed_before_switching = BTreeSet::new();
    for tick in 0..18_000 {
        story.world.tick();
        let now = life(&story, "bob").patrol().cloned().unwrap();
        passed_before_switching
            .extend((now.route != last.route && tick > 2000).then_some(last.crossings_passed));
        last = now;
    }
    assert_eq!(passed_before_switching, [1, 2].into());
}

#[test]
fn a_schedule_walks_someone_out_of_the_door_and_into_another_region() {
    let mut story = town(1);
    story.edit("world.ron", r#"World(regions: [(id: "green", name: "G"), (id: "far", name: "F", centre: (9, 0, 0))], connections: [(from: "green", to: "far")])"#);
    let mut last = story.npc("di").unwrap().position;
    let door = story.world.scene().exits().next().unwrap().0.position;
    while let Some(di) = story.npc("di") {
        assert!(
            di.position.distance(std::mem::replace(&mut last, di.position)) < 8.0,
            "she jumped to {last}"
        );
        story.world.tick();
    }
    assert!(last.distance(door) < 20.0 && (story.world.story().hour() - 10.0).abs() < 0.01);
    story.console("teleport far");
    assert!(story.npc("di").unwrap().position.x < 200.0);
    story.console("wait 720");
    story.wait(0.1);
    assert!(story.npc("di").is_some());
}

#[test]
fn a_walker_steps_round_the_party_and_back_onto_the_line() {
    let mut layout = green();
    layout.routes = vec![route("lane", false, &[(100.0, 700.0, 0.0), (700.0, 700.0, 0.0)])];
    layout.npc_spawns[0].routes = vec!["lane".to_owned()];
    let mut story = Story::begin(layout, 1);
    story.apply(Command::Place { actor: "hero".into(), x: 400.0, y: 700.0 });
    story.wait(3.0);
    for _ in 0..1500 {
        story.world.tick();
        let ann = story.npc("ann").unwrap().position;
        assert!(
            ann.distance(story.world.hero().position) > 28.0
                && ((ann.x - 400.0).abs() < 130.0 || (ann.y - 700.0).abs() < 0.01),
            "{ann}"
        );
    }
}

#[test]
fn a_guard_seen_through_a_spyglass_is_there_on_crossing() {
    let mut story = town(2);
    story.edit("world.ron", r#"World(regions: [(id: "green", name: "G"), (id: "far", name: "F", centre: (900, 0, 0))], connections: [(from: "green", to: "far", spyglass: true, on_spying: [Set("seen")])])"#);
    story.apply(Command::Teleport { region: "far".into(), at: Some(Vec2::new(120.0, 720.0)) });
    assert!(story.world.story().flags().is_empty());
    story.apply(Command::Spy { connection: "green-far".into() });
    assert!(story.world.story().flags().contains("seen"));
    let through_glass = |story: &Story| story.world.shown().actor(&"cy".into()).unwrap().position;
    let first = through_glass(&story);
    story.wait(9.0);
    story.load(&story.world.save().text());
    let last = through_glass(&story);
    assert!(
        first != last
            && story.world.region().as_str() == "far"
            && story.world.shown().party().count() == 0
    );
    story.apply(Command::Travel { connection: "green-far".into() });
    assert!(
        story.world.spying().is_none() && story.npc("cy").unwrap().position.distance(last) < 16.0
    );
}
