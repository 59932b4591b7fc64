//! The manual's table of the control port's actions.

use rushlight_sim::Command;
use std::collections::BTreeSet;

#[test]
fn every_action_has_a_row_with_an_example_that_is_understood() {
    let page = include_str!("../../../../docs/programs.md");
    let (_, table) = page.split_once("| Action | Example of its fields |").unwrap();
    let mut documented = BTreeSet::from(["cast"]);
    for row in table.lines().filter(|line| line.starts_with("| `")) {
        let cells = Vec::from_iter(row.split('|').map(|cell| cell.trim().trim_matches('`')));
        let (action, fields) = (cells[1], cells[2]);
        let comma = if fields.is_empty() { "" } else { "," };
        let body = format!(r#"{{"action": "{action}"{comma} {fields}}}"#);
        serde_json::from_str::<Command>(&body).expect(&body);
        documented.insert(action);
    }

    let refusal = serde_json::from_str::<Command>(r#"{"action": ""}"#).unwrap_err().to_string();
    let (_, known) = refusal.split_once("expected one of").unwrap();
    assert_eq!(documented, known.split('`').skip(1).step_by(2).collect());
}
