//! The parts of a conversation that only a Yarn script can write.

use crate::{DialogueId, NodeId};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a script's variable holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// The value of a flag.
    Bool(bool),
    /// The value of a counter.
    Number(f32),
    /// Text.
    Text(String),
}

/// The kind of a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "each is named after its value")]
pub enum ValueKind {
    Bool,
    Number,
    Text,
}

/// A calculation whose types have been checked. `Test` is the condition type, which holds these in turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Formula<Test> {
    /// A constant.
    Value(Value),
    /// A flag, a counter or a text variable, by its name without the `$`.
    Variable(String, ValueKind),
    /// Whether one of the kit's conditions holds.
    Holds(Box<Test>),
    /// Two operands and their operator.
    Binary(Operator, Box<[Self; 2]>),
    /// A function by its name, with the kind of value that it gives.
    Call(String, Vec<Self>, ValueKind),
    /// A random number from 0 up to 1. The number tells it from others in the same node.
    Random(u32),
    /// How many times a script's node has been left.
    Visits(DialogueId, NodeId),
}

/// What a `[select]`, `[plural]` or `[ordinal]` marker chooses its text by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Selector {
    /// The value itself.
    Select,
    /// The plural form of an amount.
    Plural,
    /// The form of a place in an order.
    Ordinal,
}

impl Selector {
    const ALL: [Self; 3] = [Self::Select, Self::Plural, Self::Ordinal];

    /// The selector whose marker has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|selector| selector.name() == name)
    }

    /// The name of its marker.
    pub fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Plural => "plural",
            Self::Ordinal => "ordinal",
        }
    }
}

/// A sign between two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "each is named after its sign")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
    Xor,
}

/// A change that is worked out as the game is played.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Statement<Test> {
    /// Gives a variable a value.
    Assign(String, Formula<Test>),
    /// A command, as the values that its text is joined from.
    Command(Vec<Formula<Test>>),
    /// Calls a function, and drops its result.
    Call(Formula<Test>),
}

impl Value {
    /// The value as a condition.
    pub fn is_true(&self) -> bool {
        match self {
            Self::Bool(is_true) => *is_true,
            Self::Number(number) => *number != 0.0,
            Self::Text(text) => text.trim().eq_ignore_ascii_case("true"),
        }
    }

    /// The value as a number. Text that is not one counts as zero.
    pub fn number(&self) -> f32 {
        match self {
            Self::Bool(is_true) => u8::from(*is_true).into(),
            Self::Number(number) => *number,
            Self::Text(text) => text.trim().parse().unwrap_or(0.0),
        }
    }

    /// The kind of value that it is.
    pub fn kind(&self) -> ValueKind {
        match self {
            Self::Bool(_) => ValueKind::Bool,
            Self::Number(_) => ValueKind::Number,
            Self::Text(_) => ValueKind::Text,
        }
    }
}

impl ValueKind {
    /// The value of a variable that has not been given one.
    pub fn blank(self) -> Value {
        match self {
            Self::Bool => Value::Bool(false),
            Self::Number => Value::Number(0.0),
            Self::Text => Value::Text(String::new()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(true) => formatter.write_str("True"),
            Self::Bool(false) => formatter.write_str("False"),
            // Adding zero turns a negative zero into a plain one.
            Self::Number(number) => (number + 0.0).fmt(formatter),
            Self::Text(text) => formatter.write_str(text),
        }
    }
}
