//! What the player can see.

use crate::story::{HOUSE, Story, green};
use rushlight_content::Options;
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{
    Command, Event, Layout, Obstacle, SceneObject,
    Visibility::{InSight, Remembered, Unexplored},
};

#[test]
fn ground_is_unexplored_then_in_sight_then_remembered() {
    let mut story = Story::new();
    let well = Vec2::new(200.0, 1000.0);
    assert_eq!(story.world.scene().visibility(well), Unexplored);
    for (y, expected) in [(900.0, InSight), (300.0, Remembered)] {
        story.apply(Command::MoveTo { x: 200.0, y });
        story.wait(5.0);
        assert_eq!(story.world.scene().visibility(well), expected);
    }
}

#[test]
fn turning_the_fog_off_shows_everything_and_explores_nothing() {
    let mut story = Story::new();
    for expected in [InSight, Unexplored] {
        story.apply(Command::ToggleFog);
        story.wait(1.0);
        assert_eq!(story.world.scene().visibility(Vec2::new(2000.0, 1000.0)), expected);
    }
}

#[test]
fn standing_still_recomputes_nothing() {
    let mut story = Story::new();
    let before = story.world.scene().fog().revision();
    story.wait(2.0);
    assert_eq!(story.world.scene().fog().revision(), before);
}

#[test]
fn sight_is_clear_to_300_and_gone_at_425_and_the_slider_scales_both() {
    let mut story = Story::new();
    let strength = |story: &Story, south: f32| {
        story.world.scene().fog().best_in(Rect::new(Vec2::new(200.0, 300.0 + south), Vec2::ZERO))[1]
    };
    assert_eq!([296.0, 362.0, 428.0].map(|south| strength(&story, south) / 32), [7, 4, 0]);
    let mut options = Options::default();
    options.sight = 800.0;
    story.apply(Command::SetOptions { options: options.clone() });
    assert_eq!([560.0, 680.0, 804.0].map(|south| strength(&story, south) / 32), [7, 4, 0]);
    options.fog = false;
    story.apply(Command::SetOptions { options });
    assert_eq!(story.world.scene().visibility(Vec2::new(2000.0, 1000.0)), InSight);
}

#[test]
fn a_house_is_lit_and_hides_what_is_behind_it_unless_sight_is_plain_circles() {
    for (is_plain, behind) in [(false, Unexplored), (true, InSight)] {
        let mut layout = green();
        layout.entrance = Some(Vec2::new(350.0, 300.0));
        layout.fog_options.sees_through_walls = is_plain;
        let world = Story::begin(layout, 1).world;
        assert_eq!(world.scene().visibility(HOUSE.centre()), InSight);
        assert_eq!(world.scene().visibility(Vec2::new(630.0, 300.0)), behind);
    }
}

#[test]
fn nothing_is_seen_outside_a_closed_diamond() {
    for step in 0..16 {
        let middle = Vec2::new(600.0 + step as f32 * 0.5, 600.0);
        let corners =
            [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::X].map(|out| middle + out * 200.0);
        let mut layout = Layout::default();
        layout.obstacles.extend(
            Shape::outline(&corners, false, 0.0).into_iter().map(|wall| Obstacle::new(wall, true)),
        );
        layout.entrance = Some(middle + Vec2::new(-60.0, step as f32 * 3.0));
        let world = Story::begin(layout, 1).world;
        let fog = world.scene().fog();
        for (index, [explored, _]) in (0..).zip(fog.cells()) {
            let centre = (Vec2::new((index % fog.size().x) as f32, (index / fog.size().x) as f32)
                + 0.5)
                * 8.0;
            match (centre - middle).abs().element_sum() {
                ..180.0 => assert!(*explored > 240, "{centre}"),
                206.0.. => assert_eq!(*explored, 0, "{centre}"),
                _ => {}
            }
        }
    }
}

/// A wall across the map at y = 500, with a door south of the hero.
fn walled(is_opaque: bool) -> Story {
    let wall = |x, width| {
        Obstacle::new(
            Shape::rect(Rect::new(Vec2::new(x, 500.0), Vec2::new(width, 16.0))),
            is_opaque,
        )
    };
    let mut layout = green();
    let door = SceneObject {
        id: "door".into(),
        footprint: wall(140.0, 120.0).shape.bounds(),
        while_shut: vec![wall(140.0, 120.0)],
        ..SceneObject::default()
    };
    layout.obstacles.extend([wall(0.0, 140.0), wall(260.0, 2300.0)]);
    layout.objects.push(door);
    Story::begin(layout, 1)
}

const BEYOND: Vec2 = Vec2::new(200.0, 570.0);

#[test]
fn a_fence_blocks_feet_only() {
    let mut story = walled(false);
    assert_eq!(story.world.scene().visibility(BEYOND), InSight);
    story.apply(Command::MoveTo { x: BEYOND.x, y: BEYOND.y });
    assert!(story.wait(0.1).contains(&Event::PathFailed("hero".into())));
}

#[test]
fn a_door_lets_sight_in_at_once_while_the_party_stands_still() {
    let mut story = walled(true);
    assert_eq!(story.world.scene().visibility(BEYOND), Unexplored);
    for (open, expected) in [(true, InSight), (false, Remembered)] {
        story.apply(Command::SetOpen { object: "door".into(), open });
        assert_eq!(story.world.scene().visibility(BEYOND), expected);
    }
}

#[test]
fn exploration_and_doors_are_kept_for_each_scene() {
    let mut story = walled(true);
    story.apply(Command::Use { object: "door".into() });
    assert!(story.wait(2.0).contains(&Event::Opened("door".into())));
    assert_eq!(
        story.apply(Command::Teleport { region: "far".into(), at: Some(Vec2::new(2000.0, 200.0)) }),
        [Event::RegionDiscovered("far".into()), Event::RegionChanged("far".into())]
    );
    assert_eq!(
        (story.world.scene().visibility(BEYOND), story.npc("ann").is_none()),
        (Unexplored, true)
    );
    story.apply(Command::ToggleFog);
    story.apply(Command::Teleport { region: "green".into(), at: Some(Vec2::new(2000.0, 200.0)) });
    assert_eq!(story.world.scene().visibility(BEYOND), Remembered);
    assert!(story.world.scene().is_open(&story.world.scene().layout().objects[0]));
}

#[test]
fn the_land_round_a_first_arrival_is_made_out_but_not_that_round_the_start() {
    let mut story = walled(true);
    story.apply(Command::Teleport { region: "far".into(), at: None });
    let out_of_sight = story.world.leader().position + Vec2::X * 700.0;
    assert_eq!(story.world.scene().visibility(out_of_sight), Remembered);
    story.apply(Command::Teleport { region: "green".into(), at: None });
    assert_eq!(story.world.scene().visibility(BEYOND), Unexplored);
}
