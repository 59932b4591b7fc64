//! Times a change of language against loading a save, in a game of 30,000 lines. `./dev bench languages` runs it.

use rushlight_content::{
    Text,
    language::{MAX_TRANSLATION_BYTES, po, pseudo_translation},
};
use rushlight_tests::{Campaign, executor::Executor, program};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

const FILES: usize = 300;
const LINES: usize = 100;
const RUNS: usize = 11;

fn main() {
    let campaign = Campaign::made_by(&["new", "."]);
    for file in 0..FILES {
        let line = |line| {
            format!("Hazel: Line {line} of script {file}, {{hero()}}, is about this long.\n")
        };
        let script = format!("title: Start\n---\n{}===\n", String::from_iter((0..LINES).map(line)));
        campaign.write(&format!("data/dialogue/p{file}.yarn"), &script);
    }
    let began = Instant::now();
    for language in ["de", "fr"] {
        translate(&campaign, language);
    }
    println!(
        "Writing and filling in two files of {} lines: {:.1?}",
        FILES * LINES,
        began.elapsed()
    );

    let game = Executor::start(&campaign, &["--paused"]);
    game.act(json!({ "action": "converse", "npc": "neighbour" }));
    game.post("/user_input/key", json!({ "key": "F5" }));
    // Each is timed until a frame has been drawn with its result.
    let load = median(|_| game.post("/user_input/key", json!({ "key": "F9" })));
    let switch = median(|run| {
        let language = ["de", "fr"][run % 2];
        game.act(json!({ "action": "set_options", "options": { "language": language } }));
        let state = game.state();
        assert_eq!(state["language"], language);
        state
    });
    let ratio = switch.div_duration_f64(load);
    println!(
        "A change of language: {ratio:.2}x the time of loading a save ({switch:.0?} and {load:.0?})"
    );
}

fn translate(campaign: &Campaign, language: &str) {
    let mut command = program("rushlight", campaign);
    let output = command.args(["translate", language]).current_dir(campaign.root()).output();
    assert!(output.expect("it runs").status.success());
    let file = format!("data/locale/{language}.po");
    let text = Text::read(campaign.root(), file.as_ref(), MAX_TRANSLATION_BYTES).expect("a file");
    let mut entries = po::read(&text).expect("PO");
    for entry in entries.iter_mut().filter(|entry| entry.translation.is_empty()) {
        entry.translation = pseudo_translation(&entry.source);
    }
    campaign.write(&file, &po::write(&entries));
}

fn median(mut act: impl FnMut(usize) -> Value) -> Duration {
    let time = |run| {
        let began = Instant::now();
        act(run);
        began.elapsed()
    };
    let mut times = Vec::from_iter((0..RUNS).map(time));
    times.sort();
    times[RUNS / 2]
}
