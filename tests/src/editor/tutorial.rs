//! Follows `docs/tutorial.md` in the real editor, checks where things landed, and plays the result.

use crate::{fill, pick, scroll_to};
use fyrox::gui::message::KeyCode;
use fyroxed_base::{Mode, message::Message};
use rushlight_game::scene::Scenes;
use rushlight_nav::{Rect, Vec2};
use rushlight_sim::Layout;
use rushlight_tests::{
    Campaign,
    executor::{Executor, actor, list, position},
    robot::Robot,
};
use serde_json::json;

const LINE: &str = "Something is rattling about in the crypt.";
/// Points of the town, the inn and the crypt, in map pixels.
const INN: Vec2 = Vec2::new(1500.0, 600.0);
const INN_DOOR: Vec2 = Vec2::new(1500.0, 660.0);
const TANSY: Vec2 = Vec2::new(600.0, 200.0);
const CHEST: Vec2 = Vec2::new(200.0, 900.0);
const SKELETON: Vec2 = Vec2::new(1100.0, 250.0);
const IRON_DOOR: Vec2 = Vec2::new(736.0, 320.0);

pub(crate) fn follow(robot: &Robot, campaign: &Campaign) {
    grow_the_town(robot);
    add_two_regions(robot);
    furnish_the_inn(robot);
    write_the_talk(robot);
    dig_the_crypt(robot);
    move_the_inns_exit(robot, campaign);
    follow_the_disk(robot, campaign);
    play(robot);
}

fn grow_the_town(robot: &Robot) {
    robot.find("assets/scenes/start.rgs");
    take(robot, "inn", "inn");
    robot.click(robot.on_map(INN));
    take(robot, "roads cobble", "cobble");
    robot.click(robot.on_map(INN_DOOR));
    robot.double_click(robot.on_map(INN_DOOR + Vec2::Y * 60.0));
    robot.find("* Unsaved: scenes/start.rgs");
    take(robot, "fern", "fern");
    robot.press("scatter");
    robot.drag(&[300.0, 500.0, 700.0].map(|x| robot.on_map(Vec2::new(x, 950.0))));
    robot.key(KeyCode::Escape, false);
}

fn add_two_regions(robot: &Robot) {
    robot.press("World");
    robot.press("Fit");
    let green = robot.canvas().centre();
    let regions = [("inn", "Building", Vec2::Y * 200.0), ("crypt", "Dungeon", Vec2::X * 300.0)];
    for (id, kind, offset) in regions {
        robot.double_click(green + offset);
        fill(robot, "id", id);
        fill(robot, "name", &format!("The {id}"));
        pick(robot, "kind", kind);
        robot.click(green);
        robot.drag(&[green + Vec2::X * 23.0, green + offset]);
        robot.find("0 cannot be reached");
    }
    robot.key(KeyCode::KeyZ, true);
    robot.find("1 cannot be reached");
    robot.key(KeyCode::KeyY, true);
    for (id, _, offset) in regions.into_iter().rev() {
        robot.press("World");
        robot.double_click(green + offset);
        robot.press("Make a scene");
        robot.find(&format!("Scene Preview - assets/scenes/{id}.rgs"));
    }
}

fn furnish_the_inn(robot: &Robot) {
    robot.press("Rooms");
    robot.press("Wall");
    drag(robot, [290.0, 100.0], [290.0, 540.0]);
    robot.press("Wooden door");
    robot.click(robot.on_map(Vec2::new(290.0, 300.0)));
    robot.press("Window");
    robot.click(robot.on_map(Vec2::new(480.0, 30.0)));
    for (prop, place) in [("bed", [150.0, 200.0]), ("table", [700.0, 420.0])] {
        take(robot, prop, prop);
        robot.click(robot.on_map(place.into()));
    }
    take(robot, "new", "New person");
    robot.click(robot.on_map(TANSY));
    fill(robot, "name", "Old Tansy");
    pick(robot, "miniature", "assets/models/innkeeper.glb");
    robot.find("innkeeper.glb");
    // One Undo serves the record and the scene, in the order of the edits.
    robot.key(KeyCode::KeyZ, true);
    assert!(!robot.shows("innkeeper.glb") && robot.shows("Old Tansy"));
    robot.key(KeyCode::KeyY, true);
    robot.find("innkeeper.glb");
}

fn write_the_talk(robot: &Robot) {
    robot.press("Write their talk");
    robot.find("Old Tansy: Hello.");
    let corner = robot.canvas().min;
    robot.double_click(corner + Vec2::new(60.0, 58.0));
    robot.enter(LINE);
    robot.press_beside("replies", 112.0);
    fill(robot, "text", "Can I get in?");
    robot.drag(&[corner + Vec2::new(60.0, 85.0), corner + Vec2::new(500.0, 200.0)]);
    fill(robot, "text", "The key is in the chest. We never could think where else to put it.");
    robot.press("> Can I get in?");
    robot.find("Old Tansy: The key is in the chest.");
}

fn dig_the_crypt(robot: &Robot) {
    robot.press("Records");
    robot.press("Items");
    robot.press("New item");
    robot.enter("crypt-key");
    robot.press("Scene");
    robot.press("assets/scenes/crypt.rgs");
    robot.zoom_out_to(Rect::new(Vec2::ZERO, Vec2::new(1400.0, 1150.0)));
    robot.press("Rooms");
    robot.press("Room");
    drag(robot, [930.0, 100.0], [1300.0, 420.0]);
    drag(robot, [100.0, 800.0], [540.0, 1050.0]);
    robot.press("Corridor");
    drag(robot, [540.0, 220.0], [930.0, 220.0]);
    drag(robot, [290.0, 420.0], [290.0, 800.0]);
    robot.press("Torch");
    for wall in [[220.0, 30.0], [1120.0, 30.0], [160.0, 730.0]] {
        robot.click(robot.on_map(wall.into()));
    }
    robot.press("Iron door");
    robot.click(robot.on_map(Vec2::new(730.0, 230.0)));
    scroll_to(robot, "New object record", -1.0);
    robot.press("New object record");
    scroll_to(robot, "refusal", -1.0);
    pick(robot, "when", "Item");
    robot.press("apple");
    robot.enter("crypt-key");

    take(robot, "chest", "chest");
    robot.click(robot.on_map(CHEST));
    scroll_to(robot, "called", 1.0);
    pick(robot, "item", "crypt-key");
    take(robot, "new", "New creature");
    robot.click(robot.on_map(SKELETON));
    fill(robot, "name", "Skeleton");
    pick(robot, "miniature", "assets/models/skeleton.glb");
    robot.find("No problems");
}

fn move_the_inns_exit(robot: &Robot, campaign: &Campaign) {
    robot.press("assets/scenes/start.rgs");
    robot.press("Save");
    robot.find("All saved");
    let town = layout(campaign, "start");
    let [inn, crypt] = ["start-inn", "start-crypt"].map(|connection| exit(&town, connection));
    // Each is at the edge of the map that faces its region.
    assert!(
        inn.y > town.bounds.max.y - 200.0 && crypt.x > town.bounds.max.x - 200.0,
        "{inn} {crypt}"
    );
    robot.press("Select");
    robot.drag(&[inn, inn.midpoint(INN_DOOR), INN_DOOR].map(|point| robot.on_map(point)));
}

fn follow_the_disk(robot: &Robot, campaign: &Campaign) {
    robot.press("Records");
    robot.press("Save");
    robot.find("All saved");
    robot.press("NPCs");
    robot.press("person");
    campaign.replace("data/npcs/person.ron", "Old Tansy", "Older Tansy");
    robot.find("Older Tansy");
    fill(robot, "name", "Tansy");
    campaign.replace("data/npcs/person.ron", "Older Tansy", "Old Tansy");
    robot.press("Take the file on disk");
    robot.find("Old Tansy");
}

fn play(robot: &Robot) {
    robot.press("Proof");
    robot.find("Proved");
    robot.press("Balance");
    robot.press("Simulate");
    robot.find("0% lost    crypt");
    robot.press("Scene");
    robot.press("Test");
    robot.press("Play from here");
    robot.click(robot.canvas().centre());
    robot.wait_for("the game", || {
        robot.with(|editor| matches!(editor.mode, Mode::Play { .. }).then_some(()))
    });
    robot.with(|editor| editor.message_sender.send(Message::SwitchToEditMode));
    robot.wait_for("its end", || {
        robot.with(|editor| matches!(editor.mode, Mode::Edit).then_some(()))
    });
}

/// Searches the palette, and clicks a tile.
pub(crate) fn take(robot: &Robot, search: &str, tile: &str) {
    robot.press("Palette");
    let search_box = robot.find("Palette").centre() + Vec2::new(180.0, 25.0);
    robot.click(search_box);
    // Capitals keep the robot from taking what it has typed for the tile.
    robot.type_over(&search.to_uppercase());
    let sidebar = Rect::new(Vec2::ZERO, Vec2::new(256.0, 900.0));
    robot.click(robot.find_within(sidebar, tile).centre());
}

fn drag(robot: &Robot, from: [f32; 2], to: [f32; 2]) {
    robot.drag(&[from, to].map(|point| robot.on_map(point.into())));
}

pub(crate) fn layout(campaign: &Campaign, scene: &str) -> Layout {
    let scenes = Scenes::open(campaign.root()).expect("an engine");
    scenes.load(format!("assets/scenes/{scene}.rgs").as_ref()).expect("a scene").layout().clone()
}

fn exit(layout: &Layout, connection: &str) -> Vec2 {
    layout.exits.iter().find(|(_, id, _)| id.as_str() == connection).expect("an exit").2
}

pub(crate) fn check_where_things_are(campaign: &Campaign) {
    let is_near = |found: Vec2, meant: Vec2| found.distance(meant) < 6.0;
    let blocks = |layout: &Layout, x, y| {
        layout.obstacles.iter().any(|obstacle| obstacle.shape.distance_to(Vec2::new(x, y)) <= 0.0)
    };
    let town = layout(campaign, "start");
    assert!(is_near(exit(&town, "start-inn"), INN_DOOR) && blocks(&town, INN.x, INN.y - 60.0));
    assert!(campaign.read("assets/scenes/start.rgs").matches("\"fern\"").count() >= 3);

    assert!(!campaign.read("data/world.ron").contains("fog"));
    let inn = layout(campaign, "inn");
    assert!(is_near(inn.npc_spawns[0].position, TANSY) && inn.is_roofed(TANSY));
    assert_eq!([150.0, 300.0, 450.0].map(|y| blocks(&inn, 290.0, y)), [true, false, true]);
    assert!(inn.objects[0].footprint.contains(Vec2::new(290.0, 300.0)));

    let crypt = layout(campaign, "crypt");
    assert!(is_near(crypt.creature_spawns[0].position, SKELETON));
    let at = |point| crypt.objects.iter().any(|object| object.footprint.grown(6.0).contains(point));
    assert!(at(CHEST) && at(IRON_DOOR));
    assert_eq!([150.0, 250.0, 350.0].map(|y| blocks(&crypt, 800.0, y)), [true, false, true]);
}

pub(crate) fn play_it_through(campaign: &Campaign) {
    let game = Executor::start(campaign, &["--paused"]);
    assert!(list(&game.state()["content"]["problems"]).is_empty());
    game.act(json!({ "action": "travel", "connection": "start-inn" }));
    game.step(20.0);
    game.act(json!({ "action": "talk_to", "npc": "person" }));
    let state = game.step(20.0);
    assert!(list(&state["log"]).iter().any(|line| line["text"] == LINE), "{}", state["log"]);
    assert_eq!(state["talk"]["replies"], json!(["Can I get in?"]));
    game.act(json!({ "action": "abandon_talk" }));
    for connection in ["start-inn", "start-crypt"] {
        game.act(json!({ "action": "travel", "connection": connection }));
        game.step(30.0);
    }

    let go_for_the_skeleton = || {
        game.act(json!({ "action": "use", "object": "door-iron-side" }));
        game.step(15.0);
        game.act(json!({ "action": "move_to", "x": SKELETON.x - 100.0, "y": SKELETON.y }));
        game.step(30.0)
    };
    let state = go_for_the_skeleton();
    assert!(
        state["region"] == "crypt" && position(actor(&state, "hero")).x < IRON_DOOR.x,
        "{state}"
    );
    game.act(json!({ "action": "use", "object": "chest" }));
    game.step(20.0);
    let state = go_for_the_skeleton();
    assert!(
        list(&state["log"]).iter().any(|line| line["text"].to_string().contains("Skeleton")),
        "{}",
        state["log"]
    );
}
