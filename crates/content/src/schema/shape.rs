//! What a value in a data file may be.

use crate::Kind;
use indexmap::IndexMap;

/// The records and the choices that data files hold, by the names of their types.
#[derive(Debug)]
pub struct Schema(pub IndexMap<String, Shape>);

/// What a value may be.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Any text in quotes.
    Text,
    /// A number, or a point or another group of them.
    Numbers,
    /// `true` or `false`.
    Switch,
    /// The id of something of this kind.
    Id(Kind),
    /// The path of a file with one of these extensions.
    Asset(Vec<String>),
    /// A list of values in square brackets.
    List(Box<Shape>),
    /// Keys and their values, in braces.
    Table(Box<Shape>, Box<Shape>),
    /// Named fields, in round brackets.
    Record(Vec<Field>),
    /// One of several names, each with its own arguments.
    Choice(Vec<Variant>),
    /// A record or a choice, which [`Schema::resolve`] finds by this name.
    Named(String),
}

/// One field of a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its name, as it is typed.
    pub name: String,
    /// The field's doc comment, with its default if that is a number.
    pub help: String,
    /// What its value may be.
    pub shape: Shape,
    /// Whether the record cannot be read without it.
    pub is_required: bool,
    /// Whether the field is an `Option`, so that leaving it out differs from every value.
    pub is_nullable: bool,
    /// The RON that a new value begins as, where its shape alone cannot say.
    pub new: Option<String>,
    /// What stands for it when it is left out, unless that is nothing or an empty list. Text has no quotes.
    pub default: Option<String>,
}

/// One name of a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Its name, as it is typed.
    pub name: String,
    /// The variant's doc comment.
    pub help: String,
    /// What goes in its brackets.
    pub arguments: Vec<Shape>,
    /// The RON that a new one begins as, where its arguments' shapes alone cannot say.
    pub new: Option<String>,
}

impl Shape {
    /// The name of the type of the record that defines an id of this kind.
    pub(super) fn type_of(kind: Kind) -> String {
        match kind {
            Kind::Object => "ObjectRecord".to_owned(),
            Kind::Resource => "ResourcePool".to_owned(),
            Kind::DamageType | Kind::Slot => "Label".to_owned(),
            _ => format!("{kind:?}"),
        }
    }
}

impl Schema {
    /// The record or the choice that `shape` names, or else `shape` itself.
    pub fn resolve<'a>(&'a self, shape: &'a Shape) -> &'a Shape {
        match shape {
            Shape::Named(name) => &self.0[name],
            _ => shape,
        }
    }

    /// The fields of the record that defines an id of this kind, if a record does.
    pub fn record(&self, kind: Kind) -> &[Field] {
        self.fields(&Shape::type_of(kind))
    }

    /// The fields of the record whose type has this name.
    pub fn fields(&self, record: &str) -> &[Field] {
        match self.0.get(record) {
            Some(Shape::Record(fields)) => fields,
            _ => &[],
        }
    }

    /// The names of the choice whose type has this name.
    pub fn variants(&self, choice: &str) -> &[Variant] {
        match self.0.get(choice) {
            Some(Shape::Choice(variants)) => variants,
            _ => &[],
        }
    }
}
