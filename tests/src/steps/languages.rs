//! Translations, and the text on the screen.

use crate::{
    Scenario,
    executor::{Executor, list},
    program,
};
use cucumber::{given, then, when};
use rushlight_content::{
    Text,
    language::{MAX_TRANSLATION_BYTES, po, pseudo_translation},
};

/// Unlike the built-in pseudo-language, this leaves out any text that `translate` does not list.
#[given(expr = "every entry of {string} is filled in with the pseudo-language")]
fn fill_in(scenario: &mut Scenario, file: String) {
    let text = Text::read(scenario.campaign.root(), file.as_ref(), MAX_TRANSLATION_BYTES);
    let mut entries = po::read(&text.expect("a file")).expect("PO");
    for entry in entries.iter_mut().filter(|entry| !entry.is_header()) {
        entry.translation = pseudo_translation(&entry.source);
    }
    scenario.campaign.write(&file, &po::write(&entries));
}

#[when(expr = "the game is started on a system whose language is {string}")]
fn start_in(scenario: &mut Scenario, language: String) {
    scenario.game = None;
    let mut command = program("executor", &scenario.campaign);
    command.env("LANGUAGE", language).arg("-C").arg(scenario.campaign.root());
    scenario.game = Some(Executor::run(command.args(["--control", "0", "--paused"])));
}

#[then(expr = "the screen comes to show {string}")]
fn shows(scenario: &mut Scenario, words: String) {
    let has_it = |_: &u32| {
        let labels = scenario.game().labels();
        list(&labels["labels"])
            .iter()
            .any(|label| label["text"].as_str().is_some_and(|text| text.contains(&words)))
    };
    assert!((0..300).any(|attempt| has_it(&attempt)), "{:#}", scenario.game().labels());
}

#[when(expr = "I translate {string} as {string} in {string}")]
fn translate(scenario: &mut Scenario, source: String, translation: String, file: String) {
    let entry = |translation: &str| format!("msgid \"{source}\"\nmsgstr \"{translation}\"");
    scenario.campaign.replace(&file, &entry(""), &entry(&translation));
}

#[then(expr = "it says that {string} are whole")]
fn are_whole(scenario: &mut Scenario, languages: String) {
    let said =
        String::from_utf8_lossy(&scenario.output.as_ref().expect("a program has run").stdout);
    let whole = said.lines().filter(|line| line.ends_with("(100%), 0 fuzzy, 0 missing"));
    assert_eq!(Vec::from_iter(whole.map(|line| &line[..2])).join(" "), languages, "{said}");
}
