//! Times the editor's frames while a region is dragged, in a small world and a large one. `./dev bench editor` runs it.

use rushlight_nav::Vec2;
use rushlight_tests::{
    Campaign,
    robot::{Robot, drive},
};
use std::time::Instant;

const FRAMES: u16 = 150;

fn main() {
    let campaign = Campaign::made_by(&["new", "."]);
    drive(&campaign, |robot| {
        robot.find("assets/scenes/start.rgs");
        robot.press("Scene");
        robot.press("World");
        let [small, large] = [10, 1000].map(|regions| milliseconds(robot, &campaign, regions));
        println!(
            "A frame of dragging among 1,000 regions takes {:.2}x that among 10 ({large:.1} ms and {small:.1} ms)",
            large / small
        );
    });
}

/// All of the regions are in view, in rings round the one that is dragged.
fn milliseconds(robot: &Robot, campaign: &Campaign, count: u16) -> f64 {
    let id = |index: u16| if index == 0 { "start".to_owned() } else { format!("r{index}") };
    let region = |index: u16| {
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let pair = f32::from(index.div_ceil(2));
        let at = (Vec2::from_angle(pair * 2.4) * pair.sqrt() * 70.0 * side).round();
        format!(
            "(id: {:?}, name: \"Region {index}\", centre: ({}, 0, {})),\n",
            id(index),
            at.x,
            at.y
        )
    };
    // One is left unconnected, so that the panel's count of those shows when the file has been read.
    let ways = (1..count - 1)
        .map(|index| format!("(from: {:?}, to: {:?}),\n", id(index.saturating_sub(26)), id(index)));
    let world = format!(
        "World(regions: [\n{}], connections: [\n{}])",
        String::from_iter((0..count).map(region)),
        String::from_iter(ways)
    );
    campaign.write("data/world.ron", "World(regions: [(id: \"start\", name: \"\")])");
    robot.find("0 cannot be reached");
    campaign.write("data/world.ron", &world);
    robot.find("1 cannot be reached");
    robot.press("Fit");
    let middle = robot.canvas().centre();
    let path = Vec::from_iter(
        (0..FRAMES)
            .map(|frame| middle + Vec2::from_angle(f32::from(frame) / 9.0) * f32::from(frame)),
    );
    let began = Instant::now();
    robot.drag(&path);
    let elapsed = began.elapsed();
    robot.find("* Unsaved");
    robot.press("Undo");
    elapsed.as_secs_f64() * 1e3 / f64::from(FRAMES)
}
