//! Times work in the editor, in a small campaign and a large one. `./dev bench editor` runs it.

use fyrox::gui::message::KeyCode;
use fyroxed_base::message::Message;
use rushlight_authoring::{
    blockout::{Blockout, RoomSet, ground},
    rooms::{RoomGrid, Stroke, WallStyle},
};
use rushlight_content::Changes;
use rushlight_game::scene::{SceneBuilder, Scenes};
use rushlight_nav::{Cell, Vec2};
use rushlight_tests::{
    Campaign,
    robot::{Robot, drive},
};
use std::time::Instant;

const FRAMES: u16 = 150;
const EDITS: u16 = 10;

fn main() {
    let campaign = Campaign::made_by(&["new", "."]);
    for rooms in [10, 100] {
        write_dungeon(&campaign, rooms);
    }
    drive(&campaign, |robot| {
        robot.find("assets/scenes/start.rgs");
        let report = |what: &str, [small, large]: [f64; 2]| {
            println!("{what}: {:.2}x ({large:.0} ms and {small:.0} ms)", large / small);
        };
        report(
            "Painting a wall among 100 rooms, against 10",
            [10, 100].map(|rooms| painting(robot, rooms)),
        );
        robot.press("Records");
        report(
            "An edit among 30,000 lines, against 3,000",
            [3_000, 30_000].map(|lines| editing(robot, &campaign, lines)),
        );
        robot.press("World");
        report(
            "A frame of dragging among 1,000 regions, against 10",
            [10, 1000].map(|regions| dragging(robot, &campaign, regions)),
        );
    });
}

/// Rooms of six cells by five in rows of ten, each with a corridor to the next.
fn write_dungeon(campaign: &Campaign, rooms: i32) {
    let mut grid = RoomGrid::default();
    for room in 0..rooms {
        let corner = Cell::new(room % 10 * 10 + 1, room / 10 * 9 + 1);
        Stroke::Room(0).draw(&mut grid, corner, corner + Cell::new(5, 4)).expect("room");
        Stroke::Corridor(0).draw(&mut grid, corner + 1, corner + Cell::new(10, 1)).expect("room");
    }
    let set = RoomSet { grid, style: WallStyle::Crypt, floors: vec![ground("flagstone")] };
    let blockout =
        Blockout { rooms: vec![set], entrance: Vec2::splat(200.0), ..Blockout::default() };
    let scenes = Scenes::open(campaign.root()).expect("an engine");
    let mut builder = SceneBuilder::new(&scenes, format!("assets/scenes/rooms-{rooms}.rgs"));
    builder.block_out(&blockout).expect("a scene");
    let mut changes = Changes::default();
    builder.add_to(&mut changes).expect("a scene");
    changes.commit(campaign.root()).expect("a writable folder");
}

/// The milliseconds from a click with the wall tool until it has been drawn. The whole dungeon is in view.
fn painting(robot: &Robot, rooms: i32) -> f64 {
    let scene = format!("assets/scenes/rooms-{rooms}.rgs");
    let path = scene.clone().into();
    robot.with(|editor| editor.message_sender.send(Message::LoadScene(path)));
    robot.find(&format!("Scene Preview - {scene}"));
    robot.press("Rooms");
    robot.press("Wall");
    let cells = Vec::from_iter(
        (0..EDITS).map(|room| robot.on_map(Vec2::new(f32::from(room) * 640.0 + 300.0, 350.0))),
    );
    let began = Instant::now();
    cells.into_iter().for_each(|cell| robot.click(cell));
    let elapsed = began.elapsed();
    robot.find("* Unsaved");
    robot.press("Save");
    elapsed.as_secs_f64() * 1e3 / f64::from(EDITS)
}

/// The milliseconds from Enter in a form until the edit has been drawn. Each NPC has a tree of 100 lines.
fn editing(robot: &Robot, campaign: &Campaign, lines: usize) -> f64 {
    let last = lines / 100 - 1;
    for npc in 0..=last {
        let node = |node| {
            format!(
                "\"n{node}\": (\n  text: \"Line {node}.\",\n  replies: [(text: \"Go on.\", next: \"n{}\")],\n),\n",
                node + 1
            )
        };
        let nodes = String::from_iter((0..24).map(node));
        campaign.write(
            &format!("data/dialogue/p{npc}.ron"),
            &format!("Dialogue(\nstart: \"n0\",\nnodes: {{\n{nodes}\"n24\": (text: \"Bye.\")}})"),
        );
        campaign.write(
            &format!("data/npcs/p{npc}.ron"),
            &format!("Npc(name: \"Person {npc}\", region: \"start\")"),
        );
    }
    robot.find("No problems");
    robot.press("NPCs");
    robot.press("Search");
    robot.enter(&format!("Person {last}"));
    robot.press(&format!("p{last}"));
    robot.wait_until_idle(|| {
        campaign.write("data/npcs/p0.ron", &format!("Npc(name: \"{lines}\", region: \"start\")"))
    });
    let mut total = 0.0;
    for edit in 0..EDITS {
        robot.press_beside("name", 160.0);
        robot.type_over(&format!("Person {last}, edit {edit}"));
        let began = Instant::now();
        robot.key(KeyCode::Enter, false);
        total += began.elapsed().as_secs_f64();
    }
    robot.press("Save");
    robot.find("All saved");
    total * 1e3 / f64::from(EDITS)
}

/// All of the regions are in view, in rings round the one that is dragged.
fn dragging(robot: &Robot, campaign: &Campaign, count: u16) -> f64 {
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
