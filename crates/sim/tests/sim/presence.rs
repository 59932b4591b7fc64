//! The world follows the story.

use crate::story::{Story, green};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{Command, CreatureSpawn, Obstacle, PresenceGroup, SceneNode, SceneObject};

const STALL: Rect = Rect::new(Vec2::new(1000.0, 1000.0), Vec2::splat(100.0));

/// A stall with a rat in it, a chest, and a marker.
fn market() -> Story {
    let node = |id| SceneNode { id, name: String::new() };
    let mut layout = green();
    let obstacles = vec![Obstacle::new(Shape::rect(STALL), true)];
    layout.groups.push(PresenceGroup {
        node: node(1),
        record: "stall".into(),
        members: vec![2],
        obstacles,
    });
    layout.creature_spawns.push(CreatureSpawn {
        node: node(2),
        creature: "rat".into(),
        position: Vec2::splat(1200.0),
        wander: 0.0,
    });
    layout.objects.push(SceneObject {
        node: node(3),
        id: "chest".into(),
        record: Some("chest".into()),
        ..SceneObject::default()
    });
    layout.markers.insert("well".to_owned(), Vec2::new(900.0, 900.0));
    let mut story = Story::begin(layout, 1);
    story.edit("creatures.ron", r#"{"rat": (name: "Rat", peaceful: true)}"#);
    story.edit(
        "objects.ron",
        r#"{"stall": (present: Time(6, 20)), "chest": (present: Time(6, 20))}"#,
    );
    story
}

fn rats(story: &Story) -> usize {
    story.world.scene().actors().filter(|actor| actor.name.to_string() == "Rat").count()
}

#[test]
fn people_creatures_objects_and_walls_are_there_only_while_their_condition_holds() {
    let mut story = market();
    story.edit("npcs/ann.ron", r#"Npc(name: "Ann", region: "green", present: Time(6, 20))"#);
    for (hour, is_there) in [(10, true), (22, false), (7, true)] {
        story.console(&format!("wait-until {hour}"));
        for _ in 0..2 {
            let scene = story.world.scene();
            let found = [
                story.npc("ann").is_some(),
                rats(&story) == 1,
                scene.clickable_objects().count() == 1,
                scene.nav_map().is_blocked(STALL.centre()),
            ];
            assert_eq!(found, [is_there; 4], "at {hour}");
            story.load(&story.world.save().text());
        }
    }
}

#[test]
fn effects_move_remove_restore_and_spawn() {
    let mut story = market();
    for (effect, is_here, region) in [
        ("move ann far", false, "far"),
        ("move-to ann green well", true, "green"),
        ("remove ann", false, ""),
        ("restore ann", true, "green"),
    ] {
        assert_eq!(story.console(effect), "");
        story.load(&story.world.save().text());
        assert_eq!(story.npc("ann").is_some(), is_here, "{effect}");
        for asked in ["green", "far"] {
            assert_eq!(story.console(&format!("if in ann {asked}")) == "true", asked == region);
        }
        if effect.contains("well") {
            assert!(story.npc("ann").unwrap().position.distance(Vec2::splat(900.0)) < 20.0);
        }
    }
    story.console("spawn rat well");
    story.load(&story.world.save().without_cache().text());
    assert_eq!(rats(&story), 2);
    story.console("teleport far");
    assert_eq!((rats(&story), story.console("if at far").as_str()), (0, "true"));
}

#[test]
fn effects_branch_on_conditions_and_dice_and_a_load_gives_no_new_roll() {
    let mut story = Story::new();
    story.console(r#"If(Exactly(Gold(0)), [Earn(2)], [Earn(50)])"#);
    story.console(r#"If(Exactly(Gold(1)), [Earn(2)], [Earn(50)])"#);
    assert_eq!(story.world.story().gold(), 52);
    let save = story.world.save().text();
    let mut tallies = Vec::new();
    for _ in 0..2 {
        story.load(&save);
        for _ in 0..200 {
            story.console(r#"Chance(0.25, [Add("lucky", 1)], [])"#);
            story.console(r#"OneOf([[Add("heads", 1)], []])"#);
        }
        tallies.push(["lucky", "heads"].map(|name| story.world.story().counters()[name]));
    }
    assert!(
        tallies[0] == tallies[1]
            && (30..70).contains(&tallies[0][0])
            && (75..125).contains(&tallies[0][1])
    );
}

#[test]
fn an_ending_shows_the_slides_whose_conditions_hold() {
    let mut story = Story::new();
    let slides =
        r#"[(text: "Rich", when: Gold(1)), (text: "Poor", when: Not(Gold(1))), (text: "Done")]"#;
    story.edit("campaign.ron", &format!(r#"Campaign(format: 1, title: "T", start: "green", endings: {{"e": (title: "", text: "", slides: {slides})}})"#));
    story.apply(Command::Cause { effect: rushlight_content::Effect::End("e".to_owned()) });
    assert_eq!(
        Vec::from_iter(story.world.slides().iter().map(|(_, words)| words.to_string())),
        ["Poor", "Done"]
    );
}
