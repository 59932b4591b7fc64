//! Goes through every entry that adds a node, every section of Records, and a designer's own art.

use crate::{
    FIELD, fill, pick, scroll_to,
    tutorial::{layout, take},
};
use fyrox::{graph::SceneGraph, gui::message::KeyCode};
use fyroxed_base::scene::GameScene;
use image::{Rgba, RgbaImage};
use rushlight_content::schema::{SCHEMA, Shape};
use rushlight_game::{
    nodes::{NodeKind, one_of_each},
    units::{placement, position},
};
use rushlight_nav::{Rect, Vec2};
use rushlight_tests::{Campaign, robot::Robot};
use std::{fs, path::Path};

/// Open ground of the starter's scene.
const LAWN: Vec2 = Vec2::new(1300.0, 950.0);
const HAZEL: Vec2 = Vec2::new(1060.0, 640.0);

/// What the robot can tell of a node.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    id: u128,
    name: String,
    kind: Option<&'static str>,
    parent: String,
    at: Vec2,
    is_flipped: bool,
}

pub(crate) fn go_round(robot: &Robot, campaign: &Campaign) {
    robot.find("assets/scenes/start.rgs");
    add_every_kind_of_node(robot);
    snap_flip_and_duplicate(robot);
    use_own_art(robot, campaign);
    open_every_section(robot, campaign);
    reword_a_script(robot, campaign);
    robot.press("Scene");
    robot.wait_until_idle(|| campaign.replace("data/campaign.ron", "Robin", "Wren"));
}

fn add_every_kind_of_node(robot: &Robot) {
    for kind in one_of_each().iter().map(|node| node.name_owned()) {
        let before = nodes(robot);
        let added = || {
            let is_new = |node: &Seen| before.iter().all(|old| old.id != node.id);
            nodes(robot).into_iter().find(|node| is_new(node) && node.kind == Some(&kind))
        };
        robot.press("Create");
        robot.hover("Rushlight");
        robot.press(&kind);
        let first = if kind == "Nav Agent" { HAZEL } else { LAWN };
        let points = [Vec2::ZERO, Vec2::splat(100.0), Vec2::Y * 100.0].map(|step| first + step);
        for point in points.into_iter().take_while(|_| added().is_none()) {
            robot.click(robot.on_map(point));
        }
        robot.key(KeyCode::Enter, false);
        let node = robot.wait_for(&kind, added);
        // Rooms are measured from the map's corner.
        let area = Rect::around(points).expect("points").grown(4.0);
        assert!(area.contains(node.at) || kind == "Rooms", "{node:?}");
        robot.find("called");
        robot.key(KeyCode::KeyZ, true);
        robot.wait_for("the undo", || (nodes(robot) == before).then_some(()));
    }
}

fn snap_flip_and_duplicate(robot: &Robot) {
    robot.press("snap");
    take(robot, "cart", "cart");
    robot.click(robot.on_map(LAWN));
    robot.key(KeyCode::Escape, false);
    robot.press("Flip");
    robot.key(KeyCode::KeyD, true);
    let carts = robot.wait_for("two carts", || {
        Some(Vec::from_iter(nodes(robot).into_iter().filter(|node| node.name == "cart")))
            .filter(|carts| carts.len() == 2)
    });
    assert!(
        carts
            .iter()
            .all(|cart| cart.is_flipped && cart.parent == "Props" && cart.at % 32.0 == Vec2::ZERO),
        "{carts:?}"
    );
    assert!(carts[0].id != carts[1].id && carts[0].at != carts[1].at);
    robot.press("snap");
}

fn use_own_art(robot: &Robot, campaign: &Campaign) {
    let outside = tempfile::tempdir().expect("a folder");
    let [notes, picture, model] =
        ["notes.txt", "menhir.png", "ogre.glb"].map(|name| outside.path().join(name));
    fs::write(&notes, "words").expect("a file");
    RgbaImage::from_pixel(800, 1200, Rgba([90, 90, 120, 255])).save(&picture).expect("a file");
    fs::copy(campaign.root().join("assets/models/minotaur.glb"), &model).expect("a file");

    offer(robot, &notes);
    robot.find(&format!("{} cannot be used: a scene takes pictures", notes.display()));
    robot.press("Close");

    offer(robot, &picture);
    robot.press("Make a prop");
    robot.press("Set its foot");
    let foot = named(robot, "menhir").at - Vec2::Y * 40.0;
    robot.click(robot.on_map(foot));
    robot.press("Draw what blocks");
    robot.click(robot.on_map(foot + Vec2::new(-80.0, 0.0)));
    robot.click(robot.on_map(foot + Vec2::new(80.0, 0.0)));
    robot.double_click(robot.on_map(foot + Vec2::new(0.0, -120.0)));
    assert!(named(robot, "menhir").at.distance(foot) < 4.0);
    assert_eq!(named(robot, "Blocker 1").parent, "menhir");
    robot.press("List");
    robot.press("Search the scene");
    robot.enter("MENHIR");
    robot.press("menhir (Prop)");
    robot.press("Keep in the palette");
    take(robot, "your own", "menhir");
    robot.click(robot.on_map(Vec2::new(400.0, 1000.0)));
    robot.key(KeyCode::Escape, false);

    offer(robot, &model);
    robot.press("Turn");
    robot.press("Make a creature");
    robot.find("The creature ogre");
    robot.press("Save");
    robot.find("All saved");
    let town = layout(campaign, "start");
    for blocked in [foot, Vec2::new(400.0, 1000.0)].map(|foot| foot - Vec2::Y * 40.0) {
        assert!(
            town.obstacles.iter().any(|obstacle| obstacle.shape.distance_to(blocked) <= 0.0),
            "{blocked}"
        );
    }
    assert!(campaign.read("data/creatures.ron").contains("assets/models/ogre.glb"));
    assert!(campaign.read("data/miniatures.ron").contains("turn: (0, 90, 0)"));

    robot.press("Asset Browser");
    robot.press("Search for an asset");
    robot.enter("flagstone");
    let file = robot.asset("flagstone.png").min + 20.0;
    let lawn = robot.on_map(LAWN);
    robot.drag(&[file, file - Vec2::Y * 20.0, file.midpoint(lawn), lawn]);
    robot.press("Make a ground");
    assert!(named(robot, "flagstone 1").at.distance(LAWN) < 4.0);
    robot.press("Problems");

    offer(robot, &picture);
    robot.press("Make a background");
    robot.find("Picture");
    robot.press("Save");
    robot.find("All saved");
    assert_eq!(layout(campaign, "start").bounds, Rect::new(Vec2::ZERO, Vec2::new(800.0, 1200.0)));
    robot.press("Undo");
}

fn open_every_section(robot: &Robot, campaign: &Campaign) {
    robot.press("Records");
    for (section, shown) in [
        ("Hero", "Robin"),
        ("Miniatures", "keywords"),
        ("Flags", "No flag"),
        ("Campaign", "A New Campaign"),
    ] {
        robot.press(section);
        robot.find(shown);
    }
    let Some(Shape::Choice(effects)) = SCHEMA.0.get("Effect") else { panic!("no effects") };
    let last = &effects[effects.len() - 1].name;
    scroll_to(robot, "Earn", -1.0);
    robot.press("Earn");
    let list = robot.find("Type to narrow the list").centre() + Vec2::Y * 100.0;
    robot.scroll_until(list, -3.0, last);
    robot.press(last);
    robot.find("* Unsaved");
    robot.press("Undo");

    robot.press("NPCs");
    robot.press("neighbour");
    robot.find("scenes/start.rgs: Hazel");
    fill(robot, "id", "hazel");
    pick(robot, "miniature", "assets/models/wizard.glb");
    robot.press("Save");
    robot.find("All saved");
    assert_eq!(layout(campaign, "start").npc_spawns[0].npc.as_str(), "hazel");
    assert!(campaign.read("data/npcs/hazel.ron").contains("wizard.glb"));
}

fn reword_a_script(robot: &Robot, campaign: &Campaign) {
    robot.press("Dialogue");
    robot.press("Search all that is said");
    robot.enter("ONLY ONE in the world");
    robot.press("hazel: It's the only one");
    robot.press_beside("line", FIELD);
    robot.enter("Hazel: Apple #1, // and the last.");
    robot.press("Save");
    robot.find("All saved");
    assert!(
        campaign.read("data/dialogue/hazel.yarn").contains(r"Hazel: Apple \#1, \// and the last.")
    );
    robot.find("No problems");
}

/// Picks a file in the window that "Add a picture or model..." opens.
fn offer(robot: &Robot, file: &Path) {
    robot.press("Add a picture or model");
    fill(robot, "File Name", &file.to_string_lossy());
    robot.press("Open");
}

fn named(robot: &Robot, name: &str) -> Seen {
    robot.wait_for(name, || {
        nodes(robot).into_iter().find(|node| node.name == name && node.parent != name)
    })
}

fn nodes(robot: &Robot) -> Vec<Seen> {
    robot.with(|editor| {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let open = open.expect("a scene");
        let graph = &editor.engine.scenes[open.scene].graph;
        let seen = graph.traverse_iter(open.scene_content_root).map(|(_, node)| Seen {
            id: node.instance_id().0.as_u128(),
            name: node.name_owned(),
            kind: NodeKind::of(node).label(),
            parent: graph[node.parent()].name_owned(),
            at: position(node).round(),
            is_flipped: placement(node).matrix2.determinant() < 0.0,
        });
        seen.collect()
    })
}
