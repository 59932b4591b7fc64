//! The activity log and its replies.

use crate::{Scenario, executor::list};
use cucumber::then;

#[then(expr = "{string} has just said {string}")]
fn said(scenario: &mut Scenario, speaker: String, words: String) {
    scenario.game().state_when(|state| {
        let says = |line: &serde_json::Value| {
            line["text"].as_str().is_some_and(|text| text.contains(&words))
        };
        list(&state["log"])
            .iter()
            .rfind(|line| !line["speaker"].is_null())
            .is_some_and(|line| line["speaker"] == *speaker && says(line))
    });
}

#[then(expr = "there are {int} replies")]
fn replies(scenario: &mut Scenario, count: usize) {
    assert_eq!(list(&scenario.game().state()["talk"]["replies"]).len(), count);
}

#[then("the talk is over")]
fn over(scenario: &mut Scenario) {
    assert!(scenario.game().state()["talk"].is_null());
}

#[then(expr = "the log says {string}")]
fn narrated(scenario: &mut Scenario, words: String) {
    scenario.game().state_when(|state| {
        list(&state["log"])
            .iter()
            .any(|line| line["text"].as_str().is_some_and(|text| text.contains(&words)))
    });
}
