//! The prover's steps, played in earnest, and a proof that is interrupted.

use super::{aside, ways::ways_to_endings};
use crate::Scenario;
use cucumber::{then, when};
use rushlight_sim::TICK_SECONDS;
use rushlight_tests::{executor::Executor, program};
use serde_json::json;
use std::{
    process::{Command, Stdio},
    thread,
    time::Duration,
};

#[then(expr = "the prover's steps lead to each of {int} endings, and to {string} in the executor")]
fn endings(scenario: &mut Scenario, count: usize, shown: String) {
    let folder = &scenario.campaign;
    let ways = aside(|| ways_to_endings(folder));
    assert_eq!(ways.len(), count);
    let way = ways.into_iter().find(|way| way.ending == shown).expect("that ending");
    let game = Executor::start_watching(folder, &["--paused", "--seed", &way.seed.to_string()]);
    for (ticks, command) in way.script {
        if ticks > 0 {
            game.step(ticks as f32 * TICK_SECONDS);
        }
        if let Some(command) = command {
            game.act(json!(command));
        }
    }
    assert_eq!(game.state()["story"]["ending"], shown);
}

#[when("I press Ctrl+C once a proof has begun to read scenes")]
fn interrupt(scenario: &mut Scenario) {
    let campaign = &scenario.campaign;
    let mut command = program("rushlight", campaign);
    command.arg("prove").current_dir(campaign.root()).stdout(Stdio::piped());
    let mut process = command.spawn().expect("it runs");
    while !campaign.cache().join("rushlight/scenes").exists() {
        assert!(process.try_wait().expect("a process").is_none(), "it ended first");
        thread::sleep(Duration::from_millis(1));
    }
    let sent = Command::new("sh").arg("-c").arg(format!("kill -INT {}", process.id())).status();
    scenario.output = Some(process.wait_with_output().expect("a process"));
    assert!(sent.expect("a shell").success());
}
