//! Editing the campaign, and what the running game makes of it.

use crate::{
    Scenario,
    executor::{actor, list},
};
use cucumber::{gherkin::Step, given, then, when};
use rushlight_tests::Campaign;

#[given(expr = "{string} is changed to {string} in {string}")]
#[when(expr = "I change {string} to {string} in {string}")]
fn change(scenario: &mut Scenario, old: String, new: String, file: String) {
    scenario.campaign.replace(&file, &old, &new);
}

#[given(expr = "the file {string} holds")]
#[when(expr = "I save {string} as")]
fn save(scenario: &mut Scenario, file: String, step: &Step) {
    scenario.campaign.write(&file, step.docstring().expect("the file's text"));
}

#[then(expr = "{int} reload(s) has/have been applied")]
fn revision(scenario: &mut Scenario, count: u64) {
    scenario.game().state_when(|state| state["content"]["revision"] == count);
}

#[then(expr = "the game reports {string} in {string} on line {int}")]
fn reports(scenario: &mut Scenario, cause: String, file: String, line: u64) {
    let state = scenario.game().state_when(|state| !list(&state["content"]["problems"]).is_empty());
    let problem = &state["content"]["problems"][0];
    assert!(
        problem["file"] == file && problem["line"] == line && problem["message"] == cause,
        "{problem}"
    );
}

#[then("the game reports no problems")]
fn no_problems(scenario: &mut Scenario) {
    scenario.game().state_when(|state| list(&state["content"]["problems"]).is_empty());
}

#[then(expr = "{string} is called {string}")]
fn called(scenario: &mut Scenario, id: String, name: String) {
    let is_there = |state: &_| list(state).iter().any(|actor| actor["name"] == *name);
    let state = scenario.game().state_when(|state| is_there(&state["actors"]));
    assert_eq!(actor(&state, &id)["name"], name);
}

#[when(expr = "I copy {string} to {string}")]
fn copy(scenario: &mut Scenario, from: String, to: String) {
    let root = scenario.campaign.root();
    std::fs::copy(root.join(from), root.join(to)).expect("a writable file");
}

#[given(expr = "a campaign made by {string}")]
fn fresh(scenario: &mut Scenario, line: String) {
    scenario.campaign = Campaign::made_by(&Vec::from_iter(line.split_whitespace().skip(1)));
}

#[then(expr = "{string} contains {string}")]
fn contains(scenario: &mut Scenario, file: String, words: String) {
    let text = scenario.campaign.read(&file);
    assert!(text.contains(&words));
}

#[when(expr = "I move {string} to {string}")]
fn move_file(scenario: &mut Scenario, from: String, to: String) {
    scenario.campaign.write(&to, "");
    let root = scenario.campaign.root();
    std::fs::rename(root.join(from), root.join(to)).expect("a writable folder");
}

#[given(expr = "line {int} of {string} is a conflict marker")]
fn conflict(scenario: &mut Scenario, line: usize, file: String) {
    let text = scenario.campaign.read(&file);
    let mut lines = Vec::from_iter(text.lines());
    lines.insert(line - 1, "<<<<<<< HEAD");
    scenario.campaign.write(&file, &lines.join("\n"));
}

#[given(expr = "{string} is a Git LFS pointer")]
fn pointer(scenario: &mut Scenario, file: String) {
    scenario
        .campaign
        .write(&file, "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n");
}

#[given(expr = "the demo's {string} is copied to {string}")]
fn copy_from_the_demo(scenario: &mut Scenario, from: String, to: String) {
    scenario.campaign.write(&to, "");
    let original = crate::repository().join(from);
    std::fs::copy(original, scenario.campaign.root().join(to)).expect("a writable file");
}
