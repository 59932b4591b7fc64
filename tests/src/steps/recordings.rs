//! Recorded games of the demo, and saves from an earlier release.

use super::{
    aside,
    ways::{FIRST_SEED, Script, ways_to_endings},
};
use crate::{Scenario, repository};
use cucumber::{given, then};
use rushlight_content::Campaign;
use rushlight_game::scene::{Library, Scenes};
use rushlight_sim::{Beginning, Event, World};
use rushlight_tests::executor::list;
use serde_json::{Value, json};
use std::{env, fs, sync::Arc};

/// Set this to record the games anew, after a change that is meant to alter how they play.
const RECORD: &str = "RUSHLIGHT_RECORD";

#[then(expr = "the recorded game that ends in {string} plays as it did")]
fn recorded_game(scenario: &mut Scenario, ending: String) {
    let folder = &scenario.campaign;
    aside(|| compare_with_recording(folder, &ending));
}

#[given(expr = "the player has the stored save {string}")]
fn stored_save(scenario: &mut Scenario, name: String) {
    let text = fs::read_to_string(repository().join(format!("tests/saves/{name}.save")));
    let slot = "player/rushlight/saves/the-cold-lamp/stored.save";
    scenario.campaign.write(slot, &text.expect("a stored save"));
}

#[then(expr = "the state is the one that is stored beside {string}")]
fn stored_state(scenario: &mut Scenario, name: String) {
    let text = fs::read_to_string(repository().join(format!("tests/saves/{name}.json")));
    let stored: Value = serde_json::from_str(&text.expect("a stored state")).expect("JSON");
    assert_contains(&scenario.game().state(), &stored, "");
}

/// `actual` may have fields that `expected` lacks.
fn assert_contains(actual: &Value, expected: &Value, path: &str) {
    match expected {
        Value::Object(fields) if !fields.is_empty() => {
            for (name, value) in fields {
                assert_contains(&actual[name], value, &format!("{path}/{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(list(actual).len(), items.len(), "the length of {path}");
            for (index, item) in items.iter().enumerate() {
                assert_contains(&actual[index], item, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(actual, expected, "{path}"),
    }
}

fn compare_with_recording(folder: &rushlight_tests::Campaign, ending: &str) {
    let campaign = Arc::new(Campaign::load(folder.root()).campaign.expect("no errors"));
    let layouts = Arc::new(Library::new(Scenes::open(folder.root()).expect("an engine")));
    let new_game = |seed| {
        let beginning = Beginning { seed, ..Beginning::default() };
        World::new(campaign.clone(), layouts.clone(), beginning).expect("a game")
    };
    let file = repository().join(format!("tests/recordings/{ending}.jsonl"));
    if env::var_os(RECORD).is_some() {
        let way = ways_to_endings(folder).into_iter().find(|way| way.ending == ending);
        let way = way.expect("an ending");
        let lines = record(&mut new_game(way.seed), way.seed, way.script);
        fs::write(&file, lines.join("\n") + "\n").expect("a file");
    }

    let text = fs::read_to_string(&file).expect("a recording");
    let (seed, script) = read_recording(&text);
    let mut world = new_game(seed);
    let played = record(&mut world, seed, script);
    for (number, (now, before)) in (1..).zip(played.iter().zip(text.lines())) {
        assert_eq!(
            now,
            before,
            "line {number} of {}; set {RECORD} if that is meant",
            file.display()
        );
    }
    assert_eq!((played.len(), world.story().ending()), (text.lines().count(), Some(ending)));
}

/// A line for each command, event and line of the log: `[tick, what, value]`. The seed that `world`
/// began with comes first, unless it is [`FIRST_SEED`].
fn record(world: &mut World, seed: u64, script: Script) -> Vec<String> {
    let mut recorder = Recorder::default();
    if seed != FIRST_SEED {
        recorder.add("seed", json!(seed));
    }
    for (ticks, command) in script {
        for _ in 0..ticks {
            recorder.tick += 1;
            let events = world.tick();
            recorder.add_outcome(world, events);
        }
        recorder.add("command", json!(command));
        if let Some(command) = command {
            let events = world.apply(command).unwrap_or_default();
            recorder.add_outcome(world, events);
        }
    }
    recorder.lines
}

/// The seed and the commands that play a recorded game again.
fn read_recording(recording: &str) -> (u64, Script) {
    let mut seed = FIRST_SEED;
    let mut script = Vec::new();
    let mut last_tick = 0;
    for line in recording.lines() {
        let (tick, what, value): (u32, String, Value) = serde_json::from_str(line).expect("JSON");
        if what == "seed" {
            seed = value.as_u64().expect("a seed");
        } else if what == "command" {
            script.push((tick - last_tick, serde_json::from_value(value).expect("a command")));
            last_tick = tick;
        }
    }
    (seed, script)
}

#[derive(Default)]
struct Recorder {
    lines: Vec<String>,
    tick: u32,
    log_lines_seen: usize,
}

impl Recorder {
    fn add(&mut self, what: &str, mut value: Value) {
        value.sort_all_objects();
        self.lines.push(json!([self.tick, what, value]).to_string());
    }

    fn add_outcome(&mut self, world: &World, events: Vec<Event>) {
        for event in events {
            self.add("event", json!(event));
        }
        let log = world.log();
        let fresh = log.written() - self.log_lines_seen;
        self.log_lines_seen = log.written();
        for line in log.lines().skip(log.lines().len() - fresh) {
            self.add("log", json!(line.message));
        }
    }
}
