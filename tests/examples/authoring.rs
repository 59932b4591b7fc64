//! Times live reload and `check` on the demo and on much larger campaigns. `./dev bench authoring` runs it.

use rushlight_tests::{
    Campaign,
    executor::{Executor, list},
    program,
};
use serde_json::json;
use std::{
    fs, thread,
    time::{Duration, Instant},
};

const LINES_A_TREE: usize = 50;
const SAVES: usize = 15;

fn main() {
    let [demo, large] = [0, 1000].map(reload_milliseconds);
    println!(
        "A saved line is on screen in {demo:.0} ms; with 1,000 more trees and 50,000 lines in {large:.0} ms, {:.2}x that",
        large / demo
    );
    let [small, large] = [300, 3000].map(check_seconds);
    println!(
        "Checking 3,000 trees takes {:.1}x as long as 300 ({large:.2} s and {small:.2} s)",
        large / small
    );
}

/// Each has a jump to the next tree, and a flag that the next one sets.
fn add_trees(campaign: &Campaign, count: usize) {
    for tree in 0..count {
        let next = (tree + 1) % count;
        let node = |line: usize| {
            let onward = if line + 1 < LINES_A_TREE {
                format!(r#"next: "n{}""#, line + 1)
            } else {
                format!(r#"jump: "t{next}", when: Flag("f{next}"), effects: [Set("f{tree}")]"#)
            };
            format!(
                "        \"n{line}\": (text: \"Line {line} of tree {tree}, which is about as long as most are, {{hero}}.\", replies: [(text: \"Go on.\", {onward}), (text: \"Enough.\")]),\n"
            )
        };
        let nodes: String = (0..LINES_A_TREE).map(node).collect();
        campaign.write(
            &format!("data/dialogue/t{tree}.ron"),
            &format!("Dialogue(\n    start: \"n0\",\n    nodes: {{\n{nodes}    }},\n)\n"),
        );
    }
}

/// The median time from a save until the frame that shows it has been drawn.
fn reload_milliseconds(trees: usize) -> f64 {
    let campaign = Campaign::default();
    add_trees(&campaign, trees);
    let game = Executor::start(&campaign, &[]);
    game.act(json!({ "action": "converse", "npc": "chandler" }));
    let mut words = "Mind the vat".to_owned();
    let mut time = |save: usize| {
        thread::sleep(Duration::from_millis(400 + save as u64 * 7));
        let fresh = format!("Mind vat {save}.");
        let began = Instant::now();
        campaign.replace(
            "data/dialogue/chandler.ron",
            &std::mem::replace(&mut words, fresh.clone()),
            &fresh,
        );
        // The port answers once a frame is ready, with the state that it shows.
        game.state_when(|state| {
            list(&state["log"])
                .iter()
                .any(|line| line["text"].as_str().is_some_and(|text| text.contains(&fresh)))
        });
        began.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<_> = (0..SAVES).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[SAVES / 2]
}

/// The best of three, with no scene to read.
fn check_seconds(trees: usize) -> f64 {
    let campaign = Campaign::default();
    for folder in ["data", "assets"] {
        fs::remove_dir_all(campaign.root().join(folder)).expect("a writable folder");
    }
    campaign.write("data/campaign.ron", r#"Campaign(format: 1, title: "Large", start: "a")"#);
    campaign.write("data/world.ron", r#"World(regions: [(id: "a", name: "A")])"#);
    add_trees(&campaign, trees);
    let run = |_| {
        let began = Instant::now();
        let output = program("rushlight", &campaign)
            .arg("-C")
            .arg(campaign.root())
            .arg("check")
            .output()
            .expect("it runs");
        assert_eq!(String::from_utf8_lossy(&output.stdout), "0 errors, 0 warnings\n");
        began.elapsed().as_secs_f64()
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}
