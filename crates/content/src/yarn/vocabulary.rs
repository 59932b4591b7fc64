//! The kit's conditions, effects and directions under the names that scripts use.
//!
//! Each is its variant's name in snake case, with the same arguments. So a new variant is a new
//! function or command, with no change here.

use crate::{
    Direction, Document, Effect, did_you_mean,
    schema::{SCHEMA, Shape, Variant},
};
use serde::de::DeserializeOwned;
use std::{collections::BTreeMap, ops::Range, sync::LazyLock};

/// The variants whose own names Yarn has taken.
const OTHER_NAMES: [(&str, &str, &str); 4] = [
    ("Effect", "Set", "set_flag"),
    ("Effect", "Clear", "clear_flag"),
    ("Effect", "Wait", "wait_hours"),
    ("Condition", "Visited", "visited_region"),
];

/// Variants by their names in a script.
pub type Vocabulary = BTreeMap<String, &'static Variant>;

/// The conditions that are functions. Those that combine others are written with operators.
pub static FUNCTIONS: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary("Condition"));
/// The effects that are commands. Those that hold others are written as blocks.
pub static EFFECTS: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary("Effect"));
/// The commands of cutscenes.
pub static DIRECTIONS: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary("Direction"));

/// What one of the kit's commands stands for.
pub enum KitCommand {
    /// A change to the story.
    Effect(Effect),
    /// A step of a cutscene.
    Direction(Direction),
}

fn vocabulary(choice: &str) -> Vocabulary {
    let holds_others = |shape: &Shape| match shape {
        Shape::Named(name) => name == "Condition",
        _ => matches!(shape, Shape::List(_)),
    };
    let mut vocabulary = Vocabulary::new();
    for variant in SCHEMA.variants(choice) {
        if variant.arguments.iter().any(holds_others) {
            continue;
        }
        let other = OTHER_NAMES.iter().find(|(of, name, _)| *of == choice && *name == variant.name);
        vocabulary.insert(
            other.map_or(snake_case(&variant.name), |(.., name)| (*name).to_owned()),
            variant,
        );
    }
    vocabulary
}

fn snake_case(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.push('_');
        }
        words.extend(letter.to_lowercase());
    }
    words
}

/// What an argument is called in a hint.
pub fn describe(shape: &Shape) -> String {
    match SCHEMA.resolve(shape) {
        _ if matches!(shape, Shape::Named(name) if name == "Condition") => "condition".to_owned(),
        Shape::Id(kind) => kind.to_string().to_lowercase(),
        Shape::Numbers => "number".to_owned(),
        Shape::Asset(_) => "file".to_owned(),
        Shape::Choice(names) => {
            Vec::from_iter(names.iter().map(|name| snake_case(&name.name))).join("|")
        }
        Shape::List(_) => "list".to_owned(),
        _ => "text".to_owned(),
    }
}

/// The value of `variant` with these arguments, or why there is none.
pub fn build<T: DeserializeOwned>(variant: &Variant, arguments: &[String]) -> Result<T, String> {
    if arguments.len() != variant.arguments.len() {
        let wanted = Vec::from_iter(variant.arguments.iter().map(describe));
        return Err(if wanted.is_empty() {
            "it takes nothing".to_owned()
        } else {
            format!("it takes: {}", wanted.join(", "))
        });
    }
    let mut typed = Vec::new();
    for (shape, word) in variant.arguments.iter().zip(arguments) {
        typed.push(match SCHEMA.resolve(shape) {
            Shape::Numbers if word.parse::<f32>().is_ok_and(f32::is_finite) => word.clone(),
            Shape::Numbers => return Err(format!("`{word}` is not a number")),
            Shape::Choice(names) => {
                match names.iter().find(|name| name.name.eq_ignore_ascii_case(word)) {
                    Some(name) => name.name.clone(),
                    None => return Err(format!("`{word}` is not one of {}", describe(shape))),
                }
            }
            _ => Document::quote(word),
        });
    }
    let source = if typed.is_empty() {
        variant.name.clone()
    } else {
        format!("{}({})", variant.name, typed.join(","))
    };
    ron::from_str(&source).map_err(|error| match error.code {
        ron::Error::Message(cause) => cause,
        _ => "a number here must be whole, and within its range".to_owned(),
    })
}

/// The words of a command, each with where it is. Double quotes keep several together.
pub fn split(text: &str) -> Vec<(String, Range<usize>)> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let quoted = rest.strip_prefix('"').and_then(|inside| Some(&inside[..inside.find('"')?]));
        let word = quoted.unwrap_or_else(|| rest.split(char::is_whitespace).next().unwrap_or(rest));
        let length = if quoted.is_some() { word.len() + 2 } else { word.len() };
        let start = text.len() - rest.len();
        words.push((word.to_owned(), start..start + length));
        rest = rest[length..].trim_start();
    }
    words
}

/// The variant that a command's first word names, or a hint if there is none.
pub(super) fn find_command(name: &str) -> Result<&'static Variant, Option<String>> {
    let found = EFFECTS.get(name).or(DIRECTIONS.get(name)).copied();
    let keywords = ["if", "set", "jump", "detour", "declare", "once", "endif", "stop", "together"];
    let names = EFFECTS.keys().chain(DIRECTIONS.keys()).map(String::as_str).chain(keywords);
    found.ok_or_else(|| did_you_mean(name, names))
}

/// Reads the text of a command. The last argument may be several words, if it is text.
pub fn command(text: &str) -> Result<KitCommand, String> {
    let mut words = Vec::from_iter(split(text).into_iter().map(|(word, _)| word));
    let name = if words.is_empty() { String::new() } else { words.remove(0) };
    let variant = find_command(&name).map_err(|_| format!("unknown command `{name}`"))?;
    if variant.arguments.last() == Some(&Shape::Text) && words.len() > variant.arguments.len() {
        let last = words.split_off(variant.arguments.len() - 1).join(" ");
        words.push(last);
    }
    let built = if EFFECTS.contains_key(&name) {
        build(variant, &words).map(KitCommand::Effect)
    } else {
        build(variant, &words).map(KitCommand::Direction)
    };
    built.map_err(|cause| format!("`{name}` cannot be used so: {cause}"))
}
