//! A script's variables, which are the story's own flags and counters.

use crate::{dice::Dice, state::Story};
use rushlight_content::{Campaign, Value, ValueKind};

/// The value of a variable.
pub fn get(story: &Story, name: &str, kind: ValueKind) -> Value {
    match kind {
        ValueKind::Bool => Value::Bool(story.flags.contains(name)),
        ValueKind::Text => Value::Text(story.scripts.texts.get(name).cloned().unwrap_or_default()),
        ValueKind::Number => {
            let whole = f64::from(story.counters.get(name).copied().unwrap_or(0));
            Value::Number((whole + story.scripts.fractions.get(name).unwrap_or(&0.0)) as f32)
        }
    }
}

/// Gives a variable a value. A number that is not one, as 0 / 0 gives, becomes zero.
pub fn set(story: &mut Story, name: &str, value: Value) {
    match value {
        Value::Bool(true) => _ = story.flags.insert(name.to_owned()),
        Value::Bool(false) => _ = story.flags.remove(name),
        Value::Text(text) => _ = story.scripts.texts.insert(name.to_owned(), text),
        Value::Number(number) => {
            let number = if number.is_nan() { 0.0 } else { f64::from(number) };
            let whole = number.floor() as i32;
            story.counters.insert(name.to_owned(), whole);
            story.scripts.fractions.remove(name);
            if number != f64::from(whole) {
                story.scripts.fractions.insert(name.to_owned(), number - f64::from(whole));
            }
        }
    }
}

/// Gives each declared variable its first value, unless play has changed it. So an edit to a declaration
/// reaches a game in progress.
pub(crate) fn declare(campaign: &Campaign, story: &mut Story) {
    let scripts = campaign.dialogues().flat_map(|dialogue| &dialogue.script);
    for (name, value) in scripts.flat_map(|script| &script.declared) {
        let earlier = story.scripts.declared.insert(name.clone(), value.clone());
        let untouched = earlier.unwrap_or(value.kind().blank());
        if untouched != *value && get(story, name, untouched.kind()) == untouched {
            set(story, name, value.clone());
        }
    }
}

/// A random number from 0 up to 1. It is the same for the same `purpose`, until the story's next roll.
pub(super) fn random(story: &Story, purpose: u32) -> f32 {
    Dice::new(story.scripts.seed, &format!("roll {} {purpose}", story.scripts.rolls))
        .between(0.0..1.0)
}
