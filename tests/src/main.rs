//! Runs the Gherkin features in `features/` against the real programs.

mod campaign;
mod executor;
mod steps;

use campaign::Campaign;
use cucumber::World;
use executor::Executor;
use futures::executor::block_on;
use std::{
    env,
    path::PathBuf,
    process::{Command, Output},
};

/// What one scenario has set up and seen.
#[derive(Debug, Default, World)]
struct Scenario {
    /// Before `campaign`, so that the game stops before its folder goes.
    game: Option<Executor>,
    campaign: Campaign,
    /// Everywhere that the hero was seen on the last walk.
    trail: Vec<rushlight_nav::Vec2>,
    output: Option<Output>,
}

impl Scenario {
    fn game(&self) -> &Executor {
        self.game.as_ref().expect("an earlier step starts the game")
    }
}

/// One of the workspace's programs, which cargo puts in the folder above this test.
fn program(name: &str) -> Command {
    let this = env::current_exe().expect("the test knows its own path");
    let path = this.with_file_name(format!("../{name}{}", env::consts::EXE_SUFFIX));
    assert!(path.exists(), "{name} is not built: run `cargo build` first");
    Command::new(path)
}

fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn main() {
    let runner = Scenario::cucumber().max_concurrent_scenarios(1).fail_on_skipped();
    block_on(runner.run_and_exit(repository().join("tests/features")));
}
