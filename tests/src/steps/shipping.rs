//! Running the programs as someone who has no checkout would.

use crate::Scenario;
use cucumber::{given, then, when};
use rushlight_tests::{as_player, executor::Executor, program, program_path};
use std::fs;

const ELSEWHERE: &str = "an empty folder";

#[when("the campaign is deleted")]
#[given("there is no campaign")]
fn delete(scenario: &mut Scenario) {
    scenario.campaign.clear();
}

#[when(expr = "I start {string} in an empty folder")]
fn start_elsewhere(scenario: &mut Scenario, name: String) {
    let root = scenario.campaign.root();
    let own = scenario.campaign.root().join(&name);
    let mut command =
        as_player(&if own.exists() { own } else { program_path(&name) }, &scenario.campaign);
    fs::create_dir(root.join(ELSEWHERE)).expect("a writable folder");
    command.env("XDG_CACHE_HOME", root.join("player")).current_dir(root.join(ELSEWHERE));
    scenario.game = Some(Executor::run(command.args(["--control", "0", "--paused"])));
}

#[when(expr = "I start the example {string}")]
fn start_example(scenario: &mut Scenario, name: String) {
    scenario.game = Some(Executor::run(
        program(&format!("examples/{name}"), &scenario.campaign)
            .arg(scenario.campaign.root())
            .arg("0"),
    ));
}

#[then("that folder is still empty, and the engine has logged nothing")]
fn untouched(scenario: &mut Scenario) {
    assert_eq!(
        fs::read_dir(scenario.campaign.root().join(ELSEWHERE)).expect("a folder").count(),
        0
    );
    assert_eq!(scenario.game().log(), [""; 0]);
}

#[when(expr = "I run {string} with {word} set to {string}")]
fn run_with(scenario: &mut Scenario, name: String, variable: String, value: String) {
    let output = program(&name, &scenario.campaign)
        .env(variable, value)
        .current_dir(scenario.campaign.root())
        .output();
    scenario.output = Some(output.expect("the program runs"));
}

#[cfg(unix)]
#[given(expr = "{string} is a link to {string}")]
fn link(scenario: &mut Scenario, name: String, target: String) {
    std::os::unix::fs::symlink(target, scenario.campaign.root().join(name))
        .expect("a writable folder");
}
