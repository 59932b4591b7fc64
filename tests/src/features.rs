//! Runs the Gherkin features in `features/` against the real programs.

mod steps;

use cucumber::World;
use futures::executor::block_on;
use rushlight_tests::{
    Campaign,
    executor::{self, Executor},
    program, repository,
};
use std::{fs::File, process::Output};

/// What one scenario has set up and seen.
#[derive(Debug, Default, World)]
struct Scenario {
    /// Before `campaign`, so that the game stops before its folder goes.
    game: Option<Executor>,
    campaign: Campaign,
    /// Everywhere that the hero was seen on the last walk.
    trail: Vec<rushlight_nav::Vec2>,
    /// Where someone is expected to be.
    noted: rushlight_nav::Vec2,
    output: Option<Output>,
    /// What the game plays, as raw samples.
    speaker: Option<File>,
}

impl Scenario {
    fn game(&self) -> &Executor {
        self.game.as_ref().expect("an earlier step starts the game")
    }
}

fn main() {
    let runner = Scenario::cucumber().max_concurrent_scenarios(1).fail_on_skipped();
    block_on(runner.run_and_exit(repository().join("tests/features")));
}
