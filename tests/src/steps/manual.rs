//! The examples in `docs/`.

use crate::{Scenario, repository};
use cucumber::given;
use std::fs;

/// Each names its file in its first line.
#[given(expr = "the examples in {string} are saved")]
fn examples(scenario: &mut Scenario, pages: String) {
    for page in pages.split_whitespace() {
        let text = fs::read_to_string(repository().join("docs").join(page)).expect("a page");
        let blocks = Vec::from_iter(
            text.split("```ron")
                .skip(1)
                .chain(text.split("```yarn").skip(1))
                .filter_map(|block| Some(block.split_once("```")?.0.trim_start())),
        );
        assert!(!blocks.is_empty(), "{page} has no example");
        for block in blocks {
            let file = block.lines().next().and_then(|line| line.strip_prefix("// "));
            scenario.campaign.write(
                file.unwrap_or_else(|| panic!("{page}: no file is named in {block}")),
                block,
            );
        }
    }
}
