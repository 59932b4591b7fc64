//! A tour of every screen of the demo, which looks at each one's text.

use crate::{
    Scenario,
    executor::{Executor, list},
};
use cucumber::then;
use serde_json::json;
use std::collections::BTreeSet;

/// Each stop's name, and the keys, buttons and console lines that lead to it from the last.
const TOUR: &[(&str, &[&str])] = &[
    ("title", &[]),
    ("creation", &["click create"]),
    ("credits", &["key Escape", "click credits"]),
    ("options", &["key Escape", "click options"]),
    ("controls", &["click controls"]),
    ("rebinding", &["click bind-Pause"]),
    ("opening", &["key Escape", "key Escape", "click new", "wait 8"]),
    ("village", &["skip"]),
    ("conversation", &["talk reeve"]),
    ("inventory", &["leave", "console give kettle-helm", "console give salve", "key I"]),
    ("an item", &["click pack-kettle-helm"]),
    ("journal", &["key J", "click track-cold-lamp"]),
    ("scene map", &["key U"]),
    ("world map", &["key M"]),
    ("a far region", &["click region-inn"]),
    ("sheet", &["key K"]),
    ("new level", &["key Escape", "console level 2", "click level-up-hero"]),
    ("shop", &["key Escape", "console shop pedlar"]),
    ("news", &["click close"]),
    ("menu", &["key Escape"]),
    ("save", &["click save"]),
    ("saved", &["key Escape", "key F5"]),
    ("load", &["key Escape", "click load"]),
    ("a journey", &["key Escape", "console teleport forest"]),
    ("fight", &["console teleport catacombs", "place 1930 690", "wait 4"]),
    ("aiming", &["key X"]),
    (
        "fallen",
        &[
            "key Escape",
            "console hurt 50d20",
            "key 2",
            "console hurt 50d20",
            "key 3",
            "console hurt 50d20",
            "wait 1",
        ],
    ),
    ("slide", &["click again", "skip", "console end relit"]),
    ("ending", &["slides"]),
];

/// The only words that stay as they are: keys, dice, the name being typed for the hero, and those of languages
/// and in the credits.
fn may_stay(word: &str) -> bool {
    word.chars().count() == 1
        || ["Wren", "Pseudo", "Italiano"].contains(&word)
        || "The Rushlight authors Fyrox Noto Sans DejaVu Serif".split(' ').any(|name| name == word)
}

#[then(regex = "^no screen has text that is cut off(, or untranslated)?$")]
fn tour(scenario: &mut Scenario, or_untranslated: String) {
    let game = scenario.game();
    let mut faults = Vec::new();
    let mut pages = BTreeSet::new();
    for (screen, steps) in TOUR {
        steps.iter().for_each(|step| take(game, step));
        let report = game.labels();
        pages.extend(report["page"].as_str().map(str::to_owned));
        assert!(!list(&report["labels"]).is_empty(), "{screen} has no text");
        if let Some(folder) = std::env::var_os("RUSHLIGHT_PICTURES") {
            game.frame()
                .save(std::path::Path::new(&folder).join(format!("{screen}.png")))
                .expect("a folder");
        }
        for label in list(&report["labels"]) {
            let text = label["text"].as_str().expect("text");
            // The pseudo-language leaves no letter without an accent.
            let mut words = text
                .split(|letter: char| !letter.is_ascii_alphabetic())
                .filter(|word| !word.is_empty());
            if !or_untranslated.is_empty() && !words.all(may_stay) {
                faults.push(format!("{screen}: untranslated: {text}"));
            }
            if label["cut"] == true {
                faults.push(format!("{screen}: cut off: {text}"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(
        json!(pages),
        json!(BTreeSet::from_iter(list(&game.labels()["pages"]).iter().map(|page| page.as_str())))
    );
}

fn take(game: &Executor, step: &str) {
    let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
    let press = |key: &str| game.post("/user_input/key", json!({ "key": key }));
    match verb {
        "click" => game.post("/user_input/click_object", json!({ "name": rest })),
        "key" => press(rest),
        "wait" => game.step(rest.parse().expect("seconds")),
        "skip" => game.act(json!({ "action": "skip" })),
        "talk" => game.act(json!({ "action": "converse", "npc": rest })),
        "leave" => game.act(json!({ "action": "end_talk" })),
        "place" => {
            let at = Vec::from_iter(
                rest.split(' ').map(|number| number.parse::<f32>().expect("a number")),
            );
            game.act(json!({ "action": "place", "actor": "hero", "x": at[0], "y": at[1] }))
        }
        "console" => {
            press("Backquote");
            game.post("/user_input/text", json!({ "text": rest }));
            press("Enter");
            press("Escape")
        }
        "slides" => {
            while game.try_post("/user_input/click_object", &json!({ "name": "next" }), &[]).0
                == 200
            {}
            game.state()
        }
        _ => panic!("there is no step {step}"),
    };
}
