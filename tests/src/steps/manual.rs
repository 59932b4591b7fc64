//! The examples in `docs/`.

use crate::{Scenario, repository};
use cucumber::given;
use std::fs;

/// Each names its file in its first line. A `ron-entry` goes inside the braces of a table that is there already.
#[given(expr = "the examples in {string} are saved")]
fn examples(scenario: &mut Scenario, pages: String) {
    for page in pages.split_whitespace() {
        let text = fs::read_to_string(repository().join("docs").join(page)).expect("a page");
        let fenced =
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        let blocks =
            Vec::from_iter(fenced.filter(|(kind, _)| ["ron", "ron-entry", "yarn"].contains(kind)));
        assert!(!blocks.is_empty(), "{page} has no example");
        for (kind, block) in blocks {
            let file = block.lines().next().and_then(|line| line.strip_prefix("// "));
            let file = file.unwrap_or_else(|| panic!("{page}: no file is named in {block}"));
            if kind == "ron-entry" {
                let table =
                    fs::read_to_string(scenario.campaign.root().join(file)).expect("a table");
                let (entries, _) = table.rsplit_once('}').expect("a closing brace");
                scenario.campaign.write(file, &format!("{entries}{block}}}"));
            } else {
                scenario.campaign.write(file, block);
            }
        }
    }
}
