//! What the player can see.

use crate::story::Story;
use rushlight_nav::Vec2;
use rushlight_sim::{
    Command,
    Visibility::{InSight, Remembered, Unexplored},
};

#[test]
fn ground_is_unexplored_then_in_sight_then_remembered() {
    let mut story = Story::new();
    let well = Vec2::new(200.0, 1000.0);
    assert_eq!(story.world.fog().visibility(well), Unexplored);
    for (y, expected) in [(900.0, InSight), (300.0, Remembered)] {
        story.apply(Command::MoveTo { x: 200.0, y });
        story.wait(5.0);
        assert_eq!(story.world.fog().visibility(well), expected);
    }
}

#[test]
fn turning_the_fog_off_shows_everything_and_explores_nothing() {
    let mut story = Story::new();
    for expected in [InSight, Unexplored] {
        story.apply(Command::ToggleFog);
        story.wait(1.0);
        assert_eq!(story.world.fog().visibility(Vec2::new(2000.0, 1000.0)), expected);
    }
}

#[test]
fn standing_still_recomputes_nothing() {
    let mut story = Story::new();
    let before = story.world.fog().revision();
    story.wait(2.0);
    assert_eq!(story.world.fog().revision(), before);
}
