//! What `rushlight simulate` reports.

use crate::{Scenario, executor::list, program};
use cucumber::then;
use serde_json::Value;

fn simulate(scenario: &Scenario, arguments: &str, cores: &str) -> Value {
    let mut command = program("rushlight", &scenario.campaign);
    command.args(arguments.split_whitespace()).env("RAYON_NUM_THREADS", cores);
    let output = command.current_dir(scenario.campaign.root()).output().expect("it runs");
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn percent_won(fight: &Value) -> u64 {
    100 * fight["wins"].as_u64().expect("wins") / fight["runs"].as_u64().expect("runs")
}

#[then(
    expr = "of {int} or more fights, the AI wins {int}% of each, and an idle party loses half, {string} among them"
)]
fn fights_need_tactics(scenario: &mut Scenario, least: usize, percent: u64, boss: String) {
    let with_ai = simulate(scenario, "simulate --runs 20 --json", "2");
    assert!(list(&with_ai).len() >= least);
    for fight in list(&with_ai) {
        assert!(percent_won(fight) >= percent, "{fight}");
    }
    let idle = simulate(scenario, "simulate --runs 20 --json --idle", "2");
    let lost = Vec::from_iter(list(&idle).iter().filter(|fight| percent_won(fight) < 50));
    assert!(2 * lost.len() >= list(&idle).len(), "{idle}");
    assert!(lost.iter().any(|fight| list(&fight["foes"]).contains(&boss.as_str().into())));
}

#[then(expr = "{string} prints the same on one core as on four, and not with another seed")]
fn a_seed_decides(scenario: &mut Scenario, arguments: String) {
    let first = simulate(scenario, &arguments, "1");
    assert_eq!(first, simulate(scenario, &arguments, "4"));
    assert_ne!(first, simulate(scenario, &format!("{arguments} --seed 2"), "4"));
}
