//! Patrols, guards and enemies.

use crate::{
    Scenario,
    executor::{actor, list, position},
};
use cucumber::{gherkin::Step, then, when};
use rushlight_nav::{Shape, Vec2};
use serde_json::{Value, json};

#[then(expr = "{int} people are on routes")]
fn on_routes(scenario: &mut Scenario, count: usize) {
    assert_eq!(
        list(&scenario.game().state()["actors"])
            .iter()
            .filter(|actor| !actor["patrol"].is_null())
            .count(),
        count
    );
}

/// Watches, and then goes back by a quicksave.
#[when(expr = "I note where {string} will be in {float} seconds")]
fn foresee(scenario: &mut Scenario, id: String, seconds: f32) {
    let game = scenario.game();
    game.post("/user_input/key", json!({ "key": "F5" }));
    let place = position(actor(&game.step(seconds), &id));
    assert!(
        position(actor(&game.post("/user_input/key", json!({ "key": "F9" })), &id)).distance(place)
            > 100.0
    );
    scenario.noted = place;
}

#[when(expr = "I note where {string} is in the spyglass")]
fn spy(scenario: &mut Scenario, id: String) {
    scenario.noted = position(actor(&scenario.game().state()["spyglass"], &id));
}

#[then(expr = "{string} is where I noted")]
fn as_noted(scenario: &mut Scenario, id: String) {
    let at = position(actor(&scenario.game().state(), &id));
    assert!(at.distance(scenario.noted) < 20.0, "{at} is not {}", scenario.noted);
}

/// Waits at each place until every guard is far from the next stretch or is walking away from it.
#[when("I sneak by way of")]
fn sneak(scenario: &mut Scenario, step: &Step) {
    let game = scenario.game();
    for row in &step.table().expect("a table").rows {
        let goal = Vec2::from([0, 1].map(|index| row[index].parse().expect("a number")));
        let stretch = Shape::capsule(position(actor(&game.state(), "hero")), goal, 0.0);
        let is_harmless = |guard: &Value| {
            let at = position(guard);
            let velocity =
                serde_json::from_value::<Vec2>(guard["velocity"].clone()).expect("a velocity");
            guard["cone"].is_null()
                || stretch.distance_to(at) > 450.0
                || stretch.distance_to(at + velocity) > stretch.distance_to(at).max(300.0)
        };
        game.state_when(|_| list(&game.step(1.0)["actors"]).iter().all(is_harmless));
        game.post("/user_input/click", json!({ "x": goal.x, "y": goal.y, "space": "map" }));
        game.state_when(|_| position(actor(&game.step(1.0), "hero")).distance(goal) < 20.0);
    }
}

#[then("no guard has been alerted")]
fn unseen(scenario: &mut Scenario) {
    assert_eq!(scenario.game().state()["story"]["anxiety"], 0.0);
}

#[when("I click on the nearest enemy")]
fn click_enemy(scenario: &mut Scenario) {
    let state = scenario.game().state();
    let gap = |enemy: &&Value| position(enemy).distance(position(actor(&state, "hero"))) as u32;
    let nearest = list(&state["actors"])
        .iter()
        .filter(|actor| actor["enemy"] == true)
        .min_by_key(gap)
        .expect("an enemy");
    scenario.game().post("/user_input/click_object", json!({ "name": nearest["id"] }));
}
