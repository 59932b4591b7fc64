//! A script as it is written.

use super::fault::Span;
use crate::{Operator, Selector, Value};

#[derive(Debug, Default)]
pub(crate) struct Script {
    /// The hashtags above the first node, without their `#`.
    pub(super) tags: Vec<Word>,
    pub(super) passages: Vec<Passage>,
    pub(super) declarations: Vec<Declaration>,
    pub(super) enums: Vec<EnumDeclaration>,
}

/// A name or a word, with where it is.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) span: Span,
}

/// What Yarn calls a node. It compiles to many of a dialogue's nodes.
#[derive(Debug)]
pub(super) struct Passage {
    pub(super) title: Word,
    pub(super) subtitle: Option<Word>,
    /// One for each `when` header. With any, it belongs to a node group.
    pub(super) when: Vec<Gate>,
    pub(super) is_tracked: bool,
    pub(super) body: Block,
}

/// The `if` and the `once` of a line, an option, a block or a header.
#[derive(Debug, Default)]
pub(super) struct Gate {
    pub(super) once: bool,
    pub(super) condition: Option<Expr>,
}

pub(super) type Block = Vec<Step>;

#[derive(Debug)]
pub(super) struct Step {
    pub(super) kind: StepKind,
    pub(super) span: Span,
    /// Counted from 1.
    pub(super) line_number: usize,
}

#[derive(Debug)]
pub(super) enum StepKind {
    Line(Line),
    Options(Vec<(Line, Block)>),
    LineGroup(Vec<(Line, Block)>),
    /// The clauses of an `if` or a `once`. The first that is open is taken.
    Clauses(Vec<(Gate, Block)>),
    Set(Word, Expr),
    Jump(Destination),
    Detour(Destination),
    Return,
    Stop,
    Call(Expr),
    Command(Vec<Part>),
    Together(Block),
}

#[derive(Debug)]
pub(super) enum Destination {
    Title(Word),
    Computed(Expr),
}

#[derive(Debug)]
pub(super) struct Line {
    /// What comes before the first colon and space, if there is such a colon.
    pub(super) speaker: Option<Vec<Part>>,
    pub(super) parts: Vec<Part>,
    pub(super) gate: Gate,
    pub(super) tags: Vec<Word>,
    /// The text as it is typed, with its speaker.
    pub(super) span: Span,
    /// Where a new tag would go.
    pub(super) end: usize,
    pub(super) line_number: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Text(String),
    /// Emphasis begins (`true`) or ends.
    Emphasis(bool),
    Value(Expr),
    Select(Selector, Expr, Vec<(String, Vec<Part>)>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Expr {
    pub(super) kind: ExprKind,
    pub(super) span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ExprKind {
    Value(Value),
    /// Its name has no `$`.
    Variable(Word),
    /// An enum's case, with the enum's name unless that is left to be inferred.
    Case(Option<String>, String),
    Not(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Call(String, Vec<Expr>),
}

#[derive(Debug)]
pub(super) struct Declaration {
    pub(super) name: Word,
    pub(super) value: Expr,
    pub(super) type_name: Option<Word>,
}

#[derive(Debug)]
pub(super) struct EnumDeclaration {
    pub(super) name: Word,
    pub(super) cases: Vec<(Word, Option<Expr>)>,
}

impl Line {
    /// The value of a tag such as `#line:abc`.
    pub(super) fn tag(&self, key: &str) -> Option<&str> {
        self.tags.iter().find_map(|tag| tag.text.strip_prefix(key)?.strip_prefix(':'))
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.text == name)
    }
}

impl Script {
    /// Calls `visit` with every step, at any depth.
    pub(super) fn each_step<'a>(&'a self, mut visit: impl FnMut(&'a Step)) {
        let mut pending =
            Vec::from_iter(self.passages.iter().rev().map(|passage| passage.body.iter()));
        while let Some(steps) = pending.last_mut() {
            let Some(step) = steps.next() else {
                pending.pop();
                continue;
            };
            visit(step);
            match &step.kind {
                StepKind::Options(items) | StepKind::LineGroup(items) => {
                    pending.extend(items.iter().rev().map(|(_, block)| block.iter()));
                }
                StepKind::Clauses(clauses) => {
                    pending.extend(clauses.iter().rev().map(|(_, block)| block.iter()));
                }
                StepKind::Together(block) => pending.push(block.iter()),
                _ => {}
            }
        }
    }
}

impl Step {
    /// The lines and options that it holds itself.
    pub(super) fn lines(&self) -> Vec<&Line> {
        match &self.kind {
            StepKind::Line(line) => vec![line],
            StepKind::Options(items) | StepKind::LineGroup(items) => {
                items.iter().map(|(line, _)| line).collect()
            }
            _ => Vec::new(),
        }
    }
}
