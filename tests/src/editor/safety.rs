//! Does to the editor what loses work in a stock one.

use crate::{FIELD, fill, pick};
use fyrox::{
    graph::SceneGraph,
    gui::message::{ButtonState, KeyCode, KeyboardModifiers, OsEvent},
    scene::node::Node,
};
use fyroxed_base::{
    Mode,
    message::Message,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};
use rushlight_content::Changes;
use rushlight_game::{
    nodes::{Npc, RegionZone},
    scene::{SceneBuilder, Scenes},
};
use rushlight_nav::Vec2;
use rushlight_tests::{Campaign, program, robot::Robot};
use std::fs;

/// The exit status of the sitting that ends without closing the editor.
pub(crate) const CRASH: i32 = 9;
const SCENE: &str = "assets/scenes/start.rgs";
/// The engine's own writer cannot store this.
const AWKWARD_NAME: &str = r"C:\new\";

/// Adds a second NPC, and a zone that is drawn in the scene which opens and in a prefab which does not.
pub(crate) fn prepare(campaign: &Campaign) {
    let zone = r#"regions: [(id: "nook", name: "Nook", inside: "start", centre: (300, 0, 0)),"#;
    campaign.replace("data/world.ron", "regions: [", zone);
    campaign.write("data/npcs/stranger.ron", r#"Npc(name: "A Stranger", region: "start")"#);
    let scenes = Scenes::open(campaign.root()).expect("an engine");
    let mut changes = Changes::default();
    let open = SceneBuilder::open(&scenes, SCENE).expect("a scene");
    for mut scene in [open, SceneBuilder::new(&scenes, "assets/prefabs/nook.rgs")] {
        let mut zone = RegionZone::default();
        zone.region = "nook".to_owned().into();
        scene.add(scene.root(), "Zone", Vec2::splat(300.0), Node::new(zone));
        scene.add_to(&mut changes).expect("a scene");
    }
    changes.commit(campaign.root()).expect("a writable folder");
}

pub(crate) fn work_until_a_crash(robot: &Robot, campaign: &Campaign) {
    robot.find(SCENE);
    follow_a_rename_and_play(robot, campaign);
    save_after_a_dropdown_on_a_slow_frame(robot, campaign);
    choose_a_side(robot, campaign);
    rename_a_zone(robot, campaign);

    robot.press("Scene");
    add_marker(robot, AWKWARD_NAME);
    robot.press("Records");
    fill(robot, "name", "Unsaved Hazel");
    robot.wait_for("a copy of the unsaved work", || {
        let copies = hidden_folders(campaign)
            .into_iter()
            .map(|folder| campaign.read(&format!("{folder}/work.json")));
        copies.into_iter().find(|copy| copy.contains("Unsaved Hazel") && copy.contains(SCENE))
    });
    std::process::exit(CRASH);
}

pub(crate) fn go_on_after_the_crash(robot: &Robot, campaign: &Campaign) {
    robot.find("The editor ended with unsaved edits to npcs/hazel.ron, scenes/start.rgs");
    robot.press("Restore them");
    robot.wait_for("the marker", || find_node(robot, |node| node.name() == AWKWARD_NAME));
    robot.with(|editor| editor.message_sender.send(Message::Exit { force: false }));
    robot.find("There are unsaved edits to npcs/hazel.ron, scenes/start.rgs");
    robot.press("Cancel");

    robot.key(KeyCode::KeyS, true);
    robot.wait_for("the save", || {
        campaign.read("data/npcs/hazel.ron").contains("Unsaved Hazel").then_some(())
    });
}

pub(crate) fn check_nothing_is_left(campaign: &Campaign) {
    let scene =
        Scenes::open(campaign.root()).expect("an engine").load(SCENE.as_ref()).expect("a scene");
    assert!(scene.layout().markers.contains_key(AWKWARD_NAME), "{:?}", scene.layout().markers);
    assert_eq!(hidden_folders(campaign), [""; 0]);
    assert!(rushlight(campaign, &["check"]).contains("0 errors"));
}

fn follow_a_rename_and_play(robot: &Robot, campaign: &Campaign) {
    rushlight(campaign, &["rename", "npc", "neighbour", "hazel"]);
    let renamed = campaign.read(SCENE);
    let is_hazel = |node: &Node| node.cast::<Npc>().is_some_and(|npc| *npc.npc == "hazel");
    robot.wait_for("the reloaded scene", || find_node(robot, is_hazel));
    robot.key(KeyCode::F5, false);
    robot.wait_for("the game", || {
        robot.with(|editor| matches!(editor.mode, Mode::Play { .. }).then_some(()))
    });
    robot.with(|editor| editor.message_sender.send(Message::SwitchToEditMode));
    robot.wait_for("its end", || {
        robot.with(|editor| matches!(editor.mode, Mode::Edit).then_some(()))
    });
    assert!(campaign.read(SCENE) == renamed, "Play wrote the scene");
}

/// Each shortcut is pressed and let go within one frame, with Cmd, on a keyboard that has its letters elsewhere.
fn save_after_a_dropdown_on_a_slow_frame(robot: &Robot, campaign: &Campaign) {
    let shortcut = |place, letter: &str| {
        let key = |state| OsEvent::KeyboardInput { button: place, state, text: letter.to_owned() };
        robot.send([
            OsEvent::KeyboardModifiers(KeyboardModifiers { system: true, ..Default::default() }),
            key(ButtonState::Pressed),
            key(ButtonState::Released),
            OsEvent::KeyboardModifiers(KeyboardModifiers::default()),
        ]);
    };
    robot.press("Records");
    robot.press("hazel");
    pick(robot, "miniature", "assets/models/chandler.glb");
    robot.find("* Unsaved: npcs/hazel.ron");
    shortcut(KeyCode::KeyY, "z");
    robot.find("All saved");
    shortcut(KeyCode::KeyZ, "y");
    robot.find("* Unsaved: npcs/hazel.ron");
    robot.press_beside("name", FIELD);
    robot.type_over("Half Typed");
    shortcut(KeyCode::Semicolon, "s");
    robot.wait_for("the save", || {
        campaign.read("data/npcs/hazel.ron").contains("Half Typed").then_some(())
    });

    robot.press("Scene");
    select(robot, "Hazel");
    pick(robot, "npc", "stranger");
    shortcut(KeyCode::KeyS, "s");
    robot.wait_for("the saved scene", || {
        campaign.read(SCENE).contains("\"stranger\"").then_some(())
    });
}

fn choose_a_side(robot: &Robot, campaign: &Campaign) {
    add_marker(robot, "Lost");
    campaign.replace(SCENE, "\"Hazel\"", "\"From disk\"");
    robot.press("Take the file on disk");
    robot.wait_for("the file's node", || find_node(robot, |node| node.name() == "From disk"));
    assert!(find_node(robot, |node| node.name() == "Lost").is_none());

    add_marker(robot, "Kept");
    let conflicted = campaign.read(SCENE).replacen('\n', "\n<<<<<<< HEAD\n", 1);
    campaign.write(SCENE, &conflicted);
    robot.press("Take the file on disk");
    robot.find("The file on disk cannot be opened");
    robot.press("Close");
    robot.key(KeyCode::KeyS, true);
    robot.press("Keep my edits");
    robot.find("Nothing was saved");
    robot.press("Close");
    assert!(campaign.read(SCENE) == conflicted, "the file was replaced unasked");
    robot.key(KeyCode::KeyS, true);
    robot.wait_for("the save", || campaign.read(SCENE).contains("\"Kept\"").then_some(()));
}

fn rename_a_zone(robot: &Robot, campaign: &Campaign) {
    robot.press("World");
    robot.press("Fit");
    let canvas = robot.canvas();
    robot.wait_for("the zone", || {
        let spots = (0..30).map(|step| canvas.centre() + Vec2::X * 15.0 * step as f32);
        spots.into_iter().find(|&spot| {
            robot.click(spot);
            robot.shows("The region nook")
        })
    });
    fill(robot, "id", "corner");
    robot.key(KeyCode::KeyS, true);
    robot.find("All saved");
    for file in [SCENE, "assets/prefabs/nook.rgs", "data/world.ron"] {
        let text = campaign.read(file);
        assert!(text.contains("\"corner\"") && !text.contains("\"nook\""), "{file}");
    }
}

fn add_marker(robot: &Robot, name: &'static str) {
    robot.press("Rushlight");
    robot.press("Add Marker");
    robot.click(robot.canvas().centre() + Vec2::splat(60.0));
    robot.wait_for("the marker", || find_node(robot, |node| node.name().starts_with("Marker")));
    robot.with(move |editor| {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let nodes = editor.engine.scenes[open.expect("a scene").scene].graph.linear_iter_mut();
        nodes.filter(|node| node.name().starts_with("Marker")).for_each(|node| node.set_name(name));
    });
}

/// The tree of nodes is too long to show this one without scrolling.
fn select(robot: &Robot, name: &'static str) {
    robot.with(move |editor| {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let graph = &editor.engine.scenes[open.expect("a scene").scene].graph;
        let (node, _) = graph.find_by_name_from_root(name).expect("a node");
        let selection = Selection::new(GraphSelection::single_or_empty(node));
        editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
    });
}

fn find_node(robot: &Robot, test: fn(&Node) -> bool) -> Option<()> {
    robot.with(move |editor| {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
        editor.engine.scenes[open.scene].graph.pair_iter().any(|(_, node)| test(node)).then_some(())
    })
}

fn hidden_folders(campaign: &Campaign) -> Vec<String> {
    let entries = fs::read_dir(campaign.root()).expect("a folder").flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|name| name.starts_with(".rushlight")).collect()
}

fn rushlight(campaign: &Campaign, arguments: &[&str]) -> String {
    let output =
        program("rushlight", campaign).args(arguments).current_dir(campaign.root()).output();
    let output = output.expect("it runs");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
