//! Draws rows from the tables, and fills their gaps.

use super::tables::{ADDING, CONDITIONS, EFFECTS, LOCKS, PLOTS, Row, Topic};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_content::yarn::vocabulary::{self, Vocabulary};
use std::collections::BTreeSet;

/// How often an effect can happen where it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Times {
    Once,
    Many,
}

/// The dice of one campaign, the ids that it has, and what has been written so far.
pub(super) struct Writer {
    dice: ChaCha8Rng,
    pub(super) topics: Vec<Topic>,
    /// The regions that have scenes.
    pub(super) regions: Vec<&'static str>,
    /// Those regions, and the zone if there is one.
    pub(super) places: Vec<&'static str>,
    pub(super) people: Vec<&'static str>,
    pub(super) ways: Vec<&'static str>,
    pub(super) items: Vec<&'static str>,
    /// The rows that have been used, such as `Effect::Give`.
    pub(super) used: BTreeSet<String>,
}

impl Writer {
    pub(super) fn new(seed: u64) -> Self {
        let mut writer = Self {
            dice: ChaCha8Rng::seed_from_u64(seed),
            topics: Vec::new(),
            regions: vec!["a", "b"],
            places: Vec::new(),
            people: vec!["p", "q"],
            ways: vec!["w1"],
            items: vec!["key", "key", "gem"],
            used: BTreeSet::new(),
        };
        for _ in 0..writer.pick(&[2, 2, 3]) {
            let index = writer.below(PLOTS.len());
            writer.topics.push(PLOTS[index].topic);
        }
        if writer.chance(0.25) {
            writer.regions.push("c");
        }
        if writer.regions.len() > 2 || writer.chance(0.15) {
            writer.ways.push("w2");
        }
        if writer.chance(0.2) {
            writer.people.push("r");
        }
        writer.places = writer.regions.clone();
        writer
    }

    pub(super) fn chance(&mut self, chance: f64) -> bool {
        self.dice.random_bool(chance)
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.dice.random_range(0..limit)
    }

    pub(super) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub(super) fn has(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    pub(super) fn note(&mut self, table: &str, name: &str) {
        self.used.insert(format!("{table}::{name}"));
    }

    /// Decides whether the campaign has one of the `FEATURES`.
    pub(super) fn feature(&mut self, name: &str, chance: f64) -> bool {
        let has_it = self.chance(chance);
        if has_it {
            self.note("Feature", name);
        }
        has_it
    }

    /// Decides on a feature that only a campaign with `topic` can have.
    pub(super) fn feature_of(&mut self, topic: Topic, name: &str, chance: f64) -> bool {
        self.has(topic) && self.feature(name, chance)
    }

    pub(super) fn effect(&mut self, times: Times) -> String {
        self.effect_among(times, |_| true)
    }

    pub(super) fn condition(&mut self) -> String {
        self.write("Condition", CONDITIONS, |_| true)
    }

    /// A condition with this chance, and otherwise `None`.
    pub(super) fn condition_or_none(&mut self, chance: f64) -> String {
        if self.chance(chance) { self.condition() } else { "None".to_owned() }
    }

    pub(super) fn lock(&mut self) -> String {
        self.write("Lock", LOCKS, |_| true)
    }

    /// Replaces each gap in `form`.
    pub(super) fn fill(&mut self, form: &str) -> String {
        let mut pieces = form.split('@');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let end = piece.find(|letter: char| !letter.is_alphabetic()).unwrap_or(piece.len());
            let (gap, rest) = piece.split_at(end);
            text += &self.filling(gap);
            text += rest;
        }
        text
    }

    fn filling(&mut self, gap: &str) -> String {
        let options = match gap {
            "when" => return self.condition(),
            // What is inside another row holds no more rows, so that the writing ends.
            "condition" => return self.write("Condition", CONDITIONS, is_flat),
            "effect" => return self.effect_among(Times::Many, is_flat),
            "gain" => return self.effect(Times::Once),
            "test" => return self.script_test(),
            "command" => return self.script_command(Times::Many),
            "reward" => return self.script_command(Times::Once),
            "flag" => vec!["f", "f", "g"],
            "few" => vec!["1", "2"],
            "stage" => vec!["on", "far", "done"],
            "onward" => vec!["None", "None", r#""m""#],
            "region" => self.regions.clone(),
            "place" => self.places.clone(),
            "npc" => self.people.clone(),
            "way" => self.ways.clone(),
            "item" => self.items.clone(),
            _ => panic!("`@{gap}` is not a gap"),
        };
        self.pick(&options).to_owned()
    }

    fn effect_among(&mut self, times: Times, is_wanted: impl Fn(&Row) -> bool) -> String {
        let fits = |row: &Row| is_wanted(row) && (times == Times::Once || !ADDING.contains(&row.0));
        let effect = self.write("Effect", EFFECTS, fits);
        if effect.starts_with("Chance") && effect.contains("Pay(") {
            self.note("Feature", "FallibleDice");
        }
        effect
    }

    fn script_test(&mut self) -> String {
        let functions = &*vocabulary::FUNCTIONS;
        let condition =
            self.write("Condition", CONDITIONS, |row| word_for(functions, row.0).is_some());
        let (word, arguments) = in_words(functions, &condition);
        format!("{word}({arguments})")
    }

    fn script_command(&mut self, times: Times) -> String {
        let commands = &*vocabulary::EFFECTS;
        let effect = self.effect_among(times, |row| word_for(commands, row.0).is_some());
        let (word, arguments) = in_words(commands, &effect);
        format!("<<{word} {}>>", arguments.replace(',', ""))
    }

    /// Writes one of the wanted rows, which is most often about one of the campaign's own topics.
    fn write(&mut self, table: &str, rows: &[Row], is_wanted: impl Fn(&Row) -> bool) -> String {
        let wanted = Vec::from_iter(rows.iter().copied().filter(is_wanted));
        let mut options = Vec::from_iter(wanted.iter().copied().filter(|row| self.has(row.1)));
        if options.is_empty() || self.chance(0.3) {
            options = Vec::from_iter(wanted.into_iter().filter(|row| row.1 == Topic::Flags));
        }
        let (name, _, forms) = self.pick(&options);
        self.note(table, name);
        let form = self.pick(forms);
        self.fill(form)
    }
}

/// The variant that an effect or a condition in RON is.
pub(super) fn variant_of(ron: &str) -> &str {
    ron.split('(').next().unwrap_or(ron)
}

fn is_flat(row: &Row) -> bool {
    row.2.iter().all(|form| !form.contains("@condition"))
}

/// What scripts call a variant, if they have a word for it.
fn word_for<'a>(words: &'a Vocabulary, variant: &str) -> Option<&'a str> {
    words.iter().find(|(_, known)| known.name == variant).map(|(word, _)| word.as_str())
}

/// A script's word for an effect or a condition in RON, and its arguments.
fn in_words<'a>(words: &'a Vocabulary, ron: &'a str) -> (&'a str, &'a str) {
    let variant = variant_of(ron);
    let word = word_for(words, variant).expect("only rows that have a word are drawn");
    (word, ron[variant.len()..].trim_matches(['(', ')']))
}
