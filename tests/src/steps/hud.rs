//! The HUD's buttons, labels and maps, worked as a player would.

use crate::{
    Scenario,
    executor::{Executor, list, position},
    repository,
};
use cucumber::{given, then, when};
use rushlight_content::{Campaign, Options};
use rushlight_nav::Vec2;
use serde_json::json;
use std::{fs, thread, time::Duration};
use walkdir::WalkDir;

/// The name and the middle of each button.
fn buttons(game: &Executor) -> Vec<(String, Vec2)> {
    let screen = game.labels();
    let named = |button: &serde_json::Value| {
        (button["name"].as_str().expect("a name").to_owned(), position(button))
    };
    list(&screen["buttons"]).iter().map(named).collect()
}

fn middle(game: &Executor, name: &str) -> Option<Vec2> {
    buttons(game).into_iter().find(|(own, _)| own == name).map(|(_, middle)| middle)
}

#[given(expr = "the text size is {float}")]
fn text_size(scenario: &mut Scenario, size: f32) {
    let mut options = scenario.game().state()["options"].take();
    options["text_size"] = json!(size);
    scenario.game().act(json!({ "action": "set_options", "options": options }));
}

#[then(expr = "the buttons that begin with {string} are {string}")]
fn buttons_are(scenario: &mut Scenario, start: String, expected: String) {
    let buttons = buttons(scenario.game());
    assert_eq!(
        Vec::from_iter(buttons.iter().filter_map(|(name, _)| name.strip_prefix(&start))).join(" "),
        expected
    );
}

#[when(expr = "I drag {string} to {string}")]
fn drag(scenario: &mut Scenario, from: String, to: String) {
    let [from, to] = [from, to].map(|name| middle(scenario.game(), &name).expect(&name));
    scenario.game().post("/user_input/drag", json!({ "from": from, "to": to }));
}

#[when(regex = r#"^I (hold|let go of) "(.+)"$"#)]
fn hold(scenario: &mut Scenario, verb: String, key: String) {
    scenario.game().post("/user_input/key", json!({ "key": key, "down": verb == "hold" }));
}

#[when(expr = "I press {string} until {string} has the keyboard")]
fn press_until(scenario: &mut Scenario, key: String, name: String) {
    let game = scenario.game();
    let arrives = |_| {
        game.post("/user_input/key", json!({ "key": key }));
        game.labels()["focus"] == name
    };
    assert!((0..20).any(arrives));
}

#[then("the sight is one step under its default")]
fn sight(scenario: &mut Scenario) {
    let step = (Options::SIGHT.end() - Options::SIGHT.start()) / 24.0;
    let sight = scenario.game().state()["options"]["sight"].as_f64().expect("a number") as f32;
    assert!((Options::default().sight - step - sight).abs() <= step / 2.0, "{sight}");
}

#[then(expr = "the screen does not show {string}")]
fn does_not_show(scenario: &mut Scenario, words: String) {
    assert!(!scenario.game().labels()["labels"].to_string().contains(&words));
}

#[then(expr = "the game comes to play {string}")]
fn plays(scenario: &mut Scenario, sound: String) {
    scenario.game().state_when(|state| list(&state["sounds"]).contains(&json!(sound)));
}

#[when(expr = "time passes until the pack has {string}")]
fn wait_for(scenario: &mut Scenario, item: String) {
    assert!((0..40).any(|_| !scenario.game().step(0.5)["story"]["pack"][&item].is_null()));
}

#[then(expr = "the save {string} has a picture")]
fn save_picture(scenario: &mut Scenario, name: String) {
    let mut files = WalkDir::new(scenario.campaign.root().join("player")).into_iter().flatten();
    let file = files.find(|file| file.path().ends_with(format!("{name}.png"))).expect("a picture");
    let picture = image::open(file.path()).expect("a PNG").into_rgb8();
    assert_eq!(picture.dimensions(), (256, 144));
    assert!(picture.pixels().filter(|pixel| pixel.0[0] > 60).count() > 1000);
}

#[given("every region is known")]
fn know_all(scenario: &mut Scenario) {
    let world =
        fs::read_to_string(scenario.campaign.root().join("data/world.ron")).expect("a world");
    scenario.campaign.write(
        "data/world.ron",
        &world.replace("known: true,", "").replace("centre:", "known: true, centre:"),
    );
}

#[then("panning and zooming bring the furthest region within reach")]
fn reach_furthest(scenario: &mut Scenario) {
    let campaign = Campaign::load(scenario.campaign.root()).campaign.expect("a sound campaign");
    let game = scenario.game();
    let start = campaign.region(&campaign.settings().start).expect("a start").centre;
    let goal = campaign
        .regions()
        .max_by(|a, b| a.centre.distance(start).total_cmp(&b.centre.distance(start)))
        .expect("a region");
    let name = format!("region-{}", goal.id);
    assert_eq!(middle(game, &name), None);
    let sheet = middle(game, "chart").expect("a map");
    game.post("/user_input/wheel", json!({ "x": sheet.x, "y": sheet.y, "notches": -2 }));
    let scale = {
        let shown = Vec::from_iter(buttons(game).into_iter().filter_map(|(name, at)| {
            Some((campaign.region(&name.strip_prefix("region-")?.into())?.centre.with_y(0.0), at))
        }));
        shown[0].1.distance(shown[1].1) / shown[0].0.distance(shown[1].0)
    };
    let way = Vec2::new(goal.centre.x - start.x, goal.centre.z - start.z) * scale;
    let drags = (way.length() / 200.0).ceil();
    for _ in 0..drags as u32 {
        game.post(
            "/user_input/drag",
            json!({ "from": sheet, "to": sheet - way / drags, "button": "right" }),
        );
    }
    game.post("/user_input/click_object", json!({ "name": name }));
    assert!(game.labels()["labels"].to_string().contains(&format!("{}:", goal.name)));
}

#[given(expr = "the theme {string} is copied in")]
fn copy_theme(scenario: &mut Scenario, name: String) {
    let theme = repository().join("themes").join(name);
    for file in WalkDir::new(&theme)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.path().is_file())
    {
        let copy = scenario
            .campaign
            .root()
            .join(file.path().strip_prefix(&theme).expect("a part of the theme"));
        fs::create_dir_all(copy.parent().expect("a folder"))
            .and_then(|()| fs::copy(file.path(), copy))
            .expect("a copy");
    }
}

#[then("it draws no frames while it is left alone")]
fn dozes(scenario: &mut Scenario) {
    let game = scenario.game();
    let is_still = |_| {
        let before = game.processor_ticks();
        thread::sleep(Duration::from_millis(700));
        game.processor_ticks() - before < 10
    };
    assert!((0..30).any(is_still));
    let asleep = game.state()["frames"].as_u64().expect("a count");
    game.state_when(|state| state["frames"].as_u64() > Some(asleep + 3));
}
