//! Follows `docs/tutorial.md` in the real editor, and then meets its NPC in the real game.

use crate::{fill, pick};
use fyrox::gui::message::KeyCode;
use fyroxed_base::{Mode, message::Message};
use rushlight_nav::Vec2;
use rushlight_tests::{
    Campaign,
    executor::{Executor, actor, list},
    robot::Robot,
};
use serde_json::json;

const LINE: &str = "You brought your own apple? To an orchard?";

pub(crate) fn follow(robot: &Robot, campaign: &Campaign) {
    add_a_locked_region(robot);
    add_an_npc(robot);
    dress_the_scene(robot);
    write_the_talk(robot);
    follow_the_disk(robot, campaign);
    play(robot);
}

fn add_a_locked_region(robot: &Robot) {
    robot.find("assets/scenes/start.rgs");
    robot.press("Scene");
    robot.press("World");
    robot.press("Fit");
    let green = robot.canvas().centre();
    let orchard = green + Vec2::X * 250.0;
    robot.double_click(orchard);
    fill(robot, "id", "orchard");
    fill(robot, "name", "The Orchard");
    robot.click(green);
    robot.drag(&[green + Vec2::X * 23.0, orchard]);
    robot.find("0 cannot be reached");
    robot.key(KeyCode::KeyZ, true);
    robot.find("1 cannot be reached");
    robot.key(KeyCode::KeyY, true);
    pick(robot, "lock", "Key");
    robot.find("apple");
    robot.double_click(orchard);
    robot.press("Make a scene");
    robot.find("Scene Preview - assets/scenes/orchard.rgs");
}

fn add_an_npc(robot: &Robot) {
    robot.press("Records");
    robot.press("New NPC");
    robot.enter("picker");
    fill(robot, "name", "Old Tansy");
    pick(robot, "region", "orchard");
    pick(robot, "miniature", "assets/models/chandler.glb");
}

fn dress_the_scene(robot: &Robot) {
    robot.press("Scene");
    let middle = robot.canvas().centre();
    let add = |entry: &str, points: &[[f32; 2]]| {
        robot.press("Rushlight");
        robot.press(entry);
        points.iter().for_each(|&point| robot.click(middle + Vec2::from(point)));
        if points.len() > 1 {
            robot.key(KeyCode::Enter, false);
        }
    };
    robot.press("Search for an asset");
    robot.enter("oak.rgs");
    let oak = robot.find("oak.rgs").centre() - Vec2::Y * 40.0;
    for place in
        [[-170.0, -80.0], [170.0, -90.0], [190.0, 150.0]].map(|offset| middle + Vec2::from(offset))
    {
        robot.drag(&[oak, oak - Vec2::Y * 20.0, middle, middle.midpoint(place), place]);
    }
    robot.find("oak (");
    add("Add Road", &[[-440.0, -15.0], [-200.0, 10.0], [0.0, 10.0], [260.0, 50.0]]);
    add("Add Route", &[[-70.0, -50.0], [70.0, -50.0], [70.0, 70.0], [-70.0, 70.0]]);
    add("Add NPC", &[[70.0, 0.0]]);
    robot.find("Errors: 1");
    robot.key(KeyCode::KeyZ, true);
    robot.find("No problems");
    robot.key(KeyCode::KeyY, true);
    pick(robot, "Npc", "picker");
    let routes = robot.find("Routes").centre();
    robot.click(routes.with_x(352.0));
    robot.click(routes + Vec2::new(100.0, 23.0));
    robot.press("Route 1");
    robot.find("No problems");
}

fn write_the_talk(robot: &Robot) {
    robot.press("Records");
    robot.press("Write their talk");
    robot.find("Old Tansy: Hello.");
    let corner = robot.canvas().min;
    robot.double_click(corner + Vec2::new(60.0, 58.0));
    robot.enter(LINE);
    robot.press_beside("replies", 112.0);
    fill(robot, "text", "It was the only way in.");
    robot.drag(&[corner + Vec2::new(60.0, 85.0), corner + Vec2::new(500.0, 200.0)]);
    fill(robot, "text", "So it is. I keep meaning to change that lock.");
    robot.press("> It was the only way in.");
    robot.find("Old Tansy: So it is.");
}

fn play(robot: &Robot) {
    robot.press("Proof");
    robot.find("Proved");
    robot.press("Balance");
    robot.press("Simulate");
    robot.find("The campaign has no fights.");
    robot.press("Scene");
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

fn follow_the_disk(robot: &Robot, campaign: &Campaign) {
    robot.press("Records");
    robot.press("Save");
    robot.find("All saved");
    campaign.replace("data/npcs/picker.ron", "Old Tansy", "Older Tansy");
    robot.find("Older Tansy");
    fill(robot, "name", "Tansy");
    campaign.replace("data/npcs/picker.ron", "Older Tansy", "Old Tansy");
    robot.press("Take the file on disk");
    robot.find("Old Tansy");
}

pub(crate) fn meet_the_npc(campaign: &Campaign) {
    let game = Executor::start(campaign, &["--paused"]);
    let state = game.state();
    assert!(
        list(&state["content"]["problems"]).is_empty()
            && state["world"]["exits"][0]["locked"].is_string()
    );
    assert!(["start", "orchard"].iter().all(|scene| {
        campaign.read(&format!("assets/scenes/{scene}.rgs")).contains("start-orchard")
    }));
    game.act(json!({ "action": "converse", "npc": "neighbour" }));
    game.act(json!({ "action": "reply", "number": 1 }));
    game.act(json!({ "action": "travel", "connection": "start-orchard" }));
    assert!(!actor(&game.step(20.0), "picker")["patrol"].is_null());
    game.act(json!({ "action": "talk_to", "npc": "picker" }));
    let state = game.step(20.0);
    assert!(list(&state["log"]).iter().any(|line| line["text"] == LINE), "{}", state["log"]);
    assert_eq!(state["talk"]["replies"], json!(["It was the only way in."]));
}
