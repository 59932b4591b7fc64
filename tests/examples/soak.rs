//! Plays an hour by random input, with 500 reloads and 100 scene changes. `./dev bench soak` runs it.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_tests::{
    Campaign,
    executor::{Executor, list},
};
use serde_json::{Value, json};

const ROUNDS: u32 = 500;
const TRIES: u32 = 30;
const SECONDS: f32 = 3600.0;
const REGIONS: [&str; 7] = ["village", "inn", "forest", "catacombs", "marsh", "keep", "lamp"];
const KEYS: [&str; 14] =
    ["1", "2", "3", "Tab", "Escape", "Space", "E", "I", "J", "M", "T", "F", "F5", "L"];

fn main() {
    let campaign = Campaign::default();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let game = Executor::start(&campaign, &["--paused"]);
    let mut sizes = Vec::new();
    let talk = campaign.read("data/dialogue/chandler.ron");
    for round in 1..=ROUNDS {
        for _ in 0..3 {
            let x = dice.random_range(0..1000);
            let y = dice.random_range(0..720);
            let (route, body) = match dice.random_range(0..6) {
                0 | 1 => ("key", json!({ "key": KEYS[dice.random_range(0..KEYS.len())] })),
                2 => ("wheel", json!({ "x": x, "y": y, "notches": dice.random_range(-3..=3) })),
                _ => ("click", json!({ "x": x, "y": y, "shift": dice.random_bool(0.2) })),
            };
            keep_playing(&game, &game.post(&format!("/user_input/{route}"), body));
        }
        if round % 5 == 0 {
            let teleport = json!({ "action": "teleport", "region": REGIONS[(round / 5) as usize % REGIONS.len()] });
            // A race must be over first.
            let arrives = |_| {
                game.try_post("/action", &teleport, &[]).0 == 200 || {
                    keep_playing(&game, &game.step(5.0));
                    false
                }
            };
            assert!((0..TRIES).any(arrives), "round {round}: the party cannot leave");
        }
        campaign.write(
            "data/dialogue/chandler.ron",
            &talk.replacen("text: \"", &format!("text: \"{round} "), 1),
        );
        game.state_when(|state| state["content"]["revision"] == round);
        let state = game.step(SECONDS / ROUNDS as f32);
        let stuck = list(&state["actors"]).iter().find(|actor| actor["in_wall"] != false);
        assert_eq!(stuck, None, "round {round}, in {}", state["region"]);
        keep_playing(&game, &state);
        sizes.push(game.megabytes());
    }
    assert_eq!(game.log(), [""; 0]);
    let peaks = Vec::from_iter(
        sizes.chunks(sizes.len() / 5).map(|fifth| fifth.iter().copied().fold(0.0, f64::max)),
    );
    println!(
        "No panic, and nobody in a wall. Peak MB in each fifth: {peaks:.0?}; the last is {:.2}x the second",
        peaks[4] / peaks[1]
    );
}

/// Begins again if the party has fallen, and keeps the next click off the Quit button.
fn keep_playing(game: &Executor, state: &Value) {
    if state["title"] == true || state["fallen"] == true {
        let press = |name: &str| {
            game.try_post("/user_input/click_object", &json!({ "name": name }), &[]).0 == 200
        };
        for _ in 0..TRIES {
            if press("new") || press("again") {
                return;
            }
            game.post("/user_input/key", json!({ "key": "Escape" }));
        }
        panic!("the game cannot be begun again");
    }
}
