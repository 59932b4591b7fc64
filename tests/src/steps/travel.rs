//! Races and long journeys.

use crate::{Scenario, executor::list};
use cucumber::{then, when};
use rushlight_nav::Vec2;
use serde_json::json;

#[when("I steer past the rocks with the mouse")]
fn steer(scenario: &mut Scenario) {
    let game = scenario.game();
    let mut race = game.state()["world"]["race"].take();
    while !race.is_null() {
        let [boat, rocks] = [json!([race["boat"]]), race["rocks"].take()]
            .map(|points| serde_json::from_value::<Vec<Vec2>>(points).expect("points"));
        let ahead = || rocks.iter().filter(|rock| rock.x > boat[0].x - 70.0);
        let row = ahead().map(|rock| rock.x).fold(f32::MAX, f32::min);
        let room = |y: f32| {
            ahead()
                .filter(|rock| rock.x < row + 60.0)
                .map(|rock| (rock.y - y).abs())
                .fold(90.0, f32::min)
                - (y - boat[0].y).abs() * 0.2
        };
        let aim = (-20..=20i8)
            .map(|step| f32::from(step) * 10.0)
            .max_by(|&a, &b| room(a).total_cmp(&room(b)))
            .unwrap_or_default();
        game.post("/user_input/wheel", json!({ "x": 640, "y": 360.0 + aim, "notches": 0 }));
        race = game.step(0.25)["world"]["race"].take();
    }
}

/// Always takes the exit to the region that it has been in least often.
#[then(expr = "the party can walk to {int} regions")]
fn tour(scenario: &mut Scenario, count: usize) {
    let game = scenario.game();
    for _ in 0..count * 4 {
        let world = game.state()["world"].take();
        if world["visits"].as_object().is_some_and(|visits| visits.len() == count) {
            return;
        }
        let exit = list(&world["exits"])
            .iter()
            .min_by_key(|exit| world["visits"][exit["to"].as_str().expect("an id")].as_u64())
            .expect("an exit");
        // A fight stops the party, and it has to be sent on.
        game.state_when(|_| {
            game.act(json!({ "action": "travel", "connection": exit["id"] }))["region"]
                == exit["to"]
                || game.step(2.0)["region"] == exit["to"]
        });
    }
    panic!("some regions were never reached");
}
