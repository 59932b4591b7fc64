//! Clicking the ground, and where everyone ends up.

use crate::{
    Scenario,
    executor::{actor, list, position, view},
};
use cucumber::{then, when};
use rushlight_nav::{Rect, Shape, Vec2};
use serde_json::json;

#[when(regex = r"^I (shift-)?click the map at (\d+),(\d+)$")]
fn click(scenario: &mut Scenario, shift: String, x: f32, y: f32) {
    scenario.game().post(
        "/user_input/click",
        json!({ "x": x, "y": y, "space": "map", "shift": !shift.is_empty() }),
    );
}

#[when(expr = "I drag with the {word} button from {float},{float} to {float},{float}")]
fn drag(scenario: &mut Scenario, button: String, x0: f32, y0: f32, x1: f32, y1: f32) {
    scenario
        .game()
        .post("/user_input/drag", json!({ "from": [x0, y0], "to": [x1, y1], "button": button }));
}

#[when(expr = "I turn the wheel by {float} notches")]
fn wheel(scenario: &mut Scenario, notches: f32) {
    scenario.game().post("/user_input/wheel", json!({ "x": 640, "y": 360, "notches": notches }));
}

#[then(expr = "the party stands apart, within {float} px of {float},{float}")]
fn gathered(scenario: &mut Scenario, reach: f32, x: f32, y: f32) {
    let state = scenario.game().state();
    let members = list(&state["party"]).iter().filter_map(|id| id.as_str());
    let places: Vec<_> = members.map(|id| position(actor(&state, id))).collect();
    for (index, place) in places.iter().enumerate() {
        let is_apart = places[..index].iter().all(|other| other.distance(*place) > 30.0);
        assert!(is_apart && place.distance(Vec2::new(x, y)) <= reach, "they stand at {places:?}");
    }
}

#[when("the hero walks until it stops")]
fn walk(scenario: &mut Scenario) {
    scenario.trail.clear();
    for _ in 0..200 {
        let state = scenario.game().step(0.2);
        let hero = actor(&state, "hero");
        scenario.trail.push(position(hero));
        if list(&hero["route"]).is_empty() {
            return;
        }
    }
    panic!("the hero is still walking after 40 seconds");
}

#[then(expr = "{string} stands at {float},{float}")]
fn stands(scenario: &mut Scenario, id: String, x: f32, y: f32) {
    let at = position(actor(&scenario.game().state(), &id));
    assert!(at.distance(Vec2::new(x, y)) <= 4.0, "it stands at {at}");
}

#[then(expr = "the hero kept {float} px from the box between {float},{float} and {float},{float}")]
fn kept_clear(scenario: &mut Scenario, gap: f32, left: f32, top: f32, right: f32, bottom: f32) {
    let house = Shape::rect(Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) });
    let gaps = scenario.trail.iter().map(|&point| house.distance_to(point));
    let least = gaps.fold(f32::INFINITY, f32::min);
    assert!((gap..gap + 40.0).contains(&least), "its nearest was {least} px");
}

#[then(expr = "the hero's route has at most {int} legs")]
fn legs(scenario: &mut Scenario, most: usize) {
    let count = list(&actor(&scenario.game().state(), "hero")["route"]).len();
    assert!((1..=most).contains(&count), "it has {count}");
}

#[then(expr = "the view's top left corner is at {float},{float}")]
fn corner(scenario: &mut Scenario, x: f32, y: f32) {
    scenario.game().state_when(|state| view(state).min.distance(Vec2::new(x, y)) <= 4.0);
}

#[then(regex = r#"^"(.+)" is (in|out of) sight$"#)]
fn sight(scenario: &mut Scenario, id: String, side: String) {
    assert_eq!(actor(&scenario.game().state(), &id)["in_sight"], side == "in");
}

#[then(expr = "the hero passed {float},{float}")]
fn passed(scenario: &mut Scenario, x: f32, y: f32) {
    assert!(
        scenario.trail.iter().any(|point| point.distance(Vec2::new(x, y)) < 24.0),
        "{:?}",
        scenario.trail
    );
}
