//! The prover's steps, played in earnest.

use super::aside;
use crate::Scenario;
use cucumber::then;
use rushlight_authoring::prove::{Answer, USUAL_BUDGET, prove, replay};
use rushlight_content::Campaign;
use rushlight_game::scene::{Library, Scenes};
use rushlight_sim::{Beginning, TICK_SECONDS, World};
use rushlight_tests::executor::Executor;
use serde_json::json;
use std::sync::Arc;

#[then(expr = "the prover's steps lead to each of {int} endings, and to {string} in the executor")]
fn endings(scenario: &mut Scenario, count: usize, shown: String) {
    let folder = &scenario.campaign;
    aside(|| walk_to_endings(folder, count, &shown));
}

fn walk_to_endings(folder: &rushlight_tests::Campaign, count: usize, shown: &str) {
    let root = folder.root();
    let loaded = Campaign::load(root);
    let layouts = Arc::new(Library::new(Scenes::open(root).expect("an engine")));
    let campaign = Arc::new(loaded.campaign.clone().expect("no errors"));
    let proof =
        prove(&campaign, &loaded, layouts.clone(), USUAL_BUDGET, |_| {}).expect("playable scenes");
    assert_eq!(proof.endings.len(), count);
    let game = Executor::start(folder, &["--paused"]);
    for ending in proof.endings {
        let Answer::Yes(steps) = ending.reached else { panic!("{} is not reached", ending.id) };
        let beginning = Beginning { seed: 1, ..Beginning::default() };
        let mut world = World::new(campaign.clone(), layouts.clone(), beginning).expect("a game");
        let script =
            replay(&mut world, &steps).unwrap_or_else(|fault| panic!("{}: {fault}", ending.id));
        assert_eq!(world.story().ending(), Some(ending.id.as_str()));
        for (ticks, command) in script.into_iter().filter(|_| ending.id == shown) {
            if ticks > 0 {
                game.step(ticks as f32 * TICK_SECONDS);
            }
            command.map(|command| game.act(json!(command)));
        }
    }
    assert_eq!(game.state()["story"]["ending"], shown);
}
