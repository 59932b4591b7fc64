//! What belongs at a place in a file.

use rushlight_content::{
    Kind,
    schema::{Field, SCHEMA, Shape, Variant},
};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) wanted: Wanted,
    /// The word that is typed there so far, without its quotes.
    pub(crate) word: Range<usize>,
    /// Whether an id that is put there must bring its own quotes.
    pub(crate) needs_quotes: bool,
    /// The dialogue or the quest that a node or a stage there is in. It is blank if any will do.
    pub(crate) owner: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wanted {
    /// One of a record's fields. Those that it has already are left out.
    Field(Vec<&'static Field>),
    Variant(&'static [Variant]),
    Switch,
    Id(Kind),
    /// The path of a file with one of these extensions.
    Asset(&'static [String]),
    /// In a script: the first word of a command, a function, or a name after `$`.
    Command,
    Function,
    Variable,
}

impl Wanted {
    /// What can be offered for a value of this shape, if anything.
    pub(crate) fn of_shape(shape: &'static Shape) -> Option<Self> {
        match SCHEMA.resolve(shape) {
            Shape::Switch => Some(Self::Switch),
            Shape::Id(kind) => Some(Self::Id(*kind)),
            Shape::Asset(extensions) => Some(Self::Asset(extensions)),
            Shape::Choice(variants) => Some(Self::Variant(variants)),
            Shape::Text
            | Shape::Numbers
            | Shape::List(_)
            | Shape::Table(..)
            | Shape::Record(_)
            | Shape::Named(_) => None,
        }
    }
}

/// The shape of a variant's argument. The schema has flags and the like as plain text, since any name will do.
pub(crate) fn argument(variant: &'static Variant, index: usize) -> Option<&'static Shape> {
    match (variant.name.as_str(), variant.arguments.get(index)?) {
        ("Flag" | "Set" | "Clear", Shape::Text) => Some(&Shape::Id(Kind::Flag)),
        ("Counter" | "Add" | "SetCounter", Shape::Text) => Some(&Shape::Id(Kind::Counter)),
        ("Reputation", Shape::Text) => Some(&Shape::Id(Kind::Faction)),
        ("Ability" | "Learn" | "Forget", Shape::Text) => Some(&Shape::Id(Kind::Ability)),
        (_, shape) => Some(shape),
    }
}
