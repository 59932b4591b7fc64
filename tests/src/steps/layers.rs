//! The direction of imports between crates.

use crate::{Scenario, executor::list, repository};
use cucumber::{gherkin::Step, then};
use serde_json::Value;
use std::process::Command;

#[then("each package imports, of the engine and the workspace, only")]
fn imports(_: &mut Scenario, step: &Step) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version", "1"]).current_dir(repository());
    let metadata: Value =
        serde_json::from_slice(&cargo.output().expect("cargo runs").stdout).expect("JSON");
    let rows = &step.table().expect("a table").rows;
    for package in list(&metadata["packages"]) {
        let row = rows.iter().find(|row| package["name"] == row[0]);
        let allowed = &row.unwrap_or_else(|| panic!("{} has no row", package["name"]))[1];
        let names =
            list(&package["dependencies"]).iter().filter_map(|import| import["name"].as_str());
        for name in names {
            let layer =
                name.strip_prefix("rushlight-").or(name.starts_with("fyrox").then_some("fyrox"));
            assert!(
                layer.is_none_or(|layer| allowed.contains(layer)),
                "{} imports {name}",
                package["name"]
            );
        }
    }
}
