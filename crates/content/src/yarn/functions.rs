//! What each function takes and gives.

use super::vocabulary::FUNCTIONS;
use crate::{
    ValueKind::{self, Bool, Number, Text},
    schema::Shape,
};

/// The kinds of value that a function takes and gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    /// A parameter with no kind takes any value.
    pub parameters: Vec<Option<ValueKind>>,
    /// The kind of its result.
    pub result: ValueKind,
}

type Row = (&'static str, &'static [Option<ValueKind>], ValueKind);

const NUMBER: Option<ValueKind> = Some(Number);
const TEXT: Option<ValueKind> = Some(Text);

/// Yarn's own functions.
const STANDARD: [Row; 21] = [
    ("visited", &[TEXT], Bool),
    ("visited_count", &[TEXT], Number),
    ("has_any_content", &[TEXT], Bool),
    ("random", &[], Number),
    ("random_range", &[NUMBER, NUMBER], Number),
    ("random_range_float", &[NUMBER, NUMBER], Number),
    ("dice", &[NUMBER], Number),
    ("min", &[NUMBER, NUMBER], Number),
    ("max", &[NUMBER, NUMBER], Number),
    ("round", &[NUMBER], Number),
    ("round_places", &[NUMBER, NUMBER], Number),
    ("floor", &[NUMBER], Number),
    ("ceil", &[NUMBER], Number),
    ("inc", &[NUMBER], Number),
    ("dec", &[NUMBER], Number),
    ("decimal", &[NUMBER], Number),
    ("int", &[NUMBER], Number),
    ("string", &[None], Text),
    ("number", &[None], Number),
    ("bool", &[None], Bool),
    ("format_invariant", &[NUMBER], Text),
];

/// The kit's functions that give an amount or a name, each with its help.
pub(super) const AMOUNTS: [(Row, &str); 11] = [
    (("gold", &[], Number), "The party's gold."),
    (("level", &[], Number), "The hero's level."),
    (("hour", &[], Number), "The time of day, from 0 up to 24."),
    (("day", &[], Number), "The day, from 1."),
    (("items", &[TEXT], Number), "How many of an item the party carries or wears."),
    (("counter", &[TEXT], Number), "The value of a counter whose name cannot be a variable's."),
    (("reputation", &[TEXT], Number), "The party's standing with a faction."),
    (("approval", &[TEXT], Number), "An NPC's approval of the hero."),
    (("attribute", &[TEXT], Number), "The hero's score in an attribute."),
    (("hero", &[], Text), "The hero's name."),
    (("format", &[TEXT, None], Text), "The text, with the value in place of {0}."),
];

/// The signature of one of Yarn's functions or the kit's. Where an amount and a condition share a name,
/// as `gold()` and `gold(20)` do, the number of arguments decides.
pub(super) fn signature(name: &str, arguments: usize) -> Option<Signature> {
    let row = STANDARD.iter().chain(AMOUNTS.iter().map(|(row, _)| row)).find(|row| row.0 == name);
    match row {
        Some((_, parameters, result))
            if parameters.len() == arguments || !FUNCTIONS.contains_key(name) =>
        {
            Some(Signature { parameters: parameters.to_vec(), result: *result })
        }
        _ => {
            let kind = |shape: &Shape| if *shape == Shape::Numbers { NUMBER } else { TEXT };
            Some(Signature {
                parameters: FUNCTIONS.get(name)?.arguments.iter().map(kind).collect(),
                result: Bool,
            })
        }
    }
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    let rows = STANDARD.iter().chain(AMOUNTS.iter().map(|(row, _)| row));
    rows.map(|row| row.0).chain(FUNCTIONS.keys().map(String::as_str))
}

/// The name and the help of each function that is not one of the kit's conditions.
pub fn plain_functions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let standard = STANDARD.iter().map(|row| (row.0, "One of Yarn's own functions."));
    AMOUNTS.iter().map(|(row, help)| (row.0, *help)).chain(standard)
}
