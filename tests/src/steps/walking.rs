//! Clicking the ground, and where everyone ends up.

use crate::{
    Scenario,
    executor::{actor, list, position, view},
};
use cucumber::{then, when};
use rushlight_nav::{Rect, Shape, Vec2};
use serde_json::json;

#[when(expr = "I click the map at {float},{float}")]
fn click(scenario: &mut Scenario, x: f32, y: f32) {
    scenario.game().post("/user_input/click", json!({ "x": x, "y": y, "space": "map" }));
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
