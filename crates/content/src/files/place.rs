//! Paths to values inside a data file.

use std::ops::Range;

/// The path from the top of a file to one value in it, such as `nodes.greeting.replies[0]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// A struct's field or a map's entry.
    Field(String),
    Item(usize),
    /// The key of a map's entry.
    Key(String),
    /// The first byte of a part of a script, and the byte after its last.
    Bytes(usize, usize),
}

impl Place {
    /// A field of the file's outermost value.
    pub fn top(field: &str) -> Self {
        Self::default().field(field)
    }

    /// These bytes of a script's text.
    pub fn of_span(span: &Range<usize>) -> Self {
        Self(vec![Step::Bytes(span.start, span.end)])
    }

    /// The bytes of a script that this is, if it is in a script.
    pub fn span(&self) -> Option<Range<usize>> {
        match self.0[..] {
            [Step::Bytes(start, end)] => Some(start..end),
            _ => None,
        }
    }

    /// A field of this struct, or an entry of this map.
    pub fn field(&self, name: impl AsRef<str>) -> Self {
        self.then(Step::Field(name.as_ref().to_owned()))
    }

    /// An item of this list or tuple, counted from 0.
    pub fn item(&self, index: usize) -> Self {
        self.then(Step::Item(index))
    }

    /// The key of an entry of this map.
    pub fn key(&self, name: impl AsRef<str>) -> Self {
        self.then(Step::Key(name.as_ref().to_owned()))
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.0
    }

    /// The place that holds this one and, unless this is an item of a list, its name there.
    pub(super) fn split(&self) -> Option<(Self, Option<&str>)> {
        let (last, outer) = self.0.split_last()?;
        let name = match last {
            Step::Field(name) | Step::Key(name) => Some(name.as_str()),
            Step::Item(_) | Step::Bytes(..) => None,
        };
        Some((Self(outer.to_vec()), name))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}
