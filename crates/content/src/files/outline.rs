//! Finds where a value is written, so that records themselves can be plain data.
//!
//! It follows only brackets, commas and colons. So it reads every file that the parser does, however
//! its numbers and names are spelt, and as much of a broken file as it can.

use super::{
    place::{Place, Step},
    tokens::{Token, tokens},
};
use std::{collections::HashMap, iter::Peekable, ops::Range};

/// Deeper than the parser goes, and shallow enough for the stack.
const MAX_DEPTH: usize = 128;

/// The byte range of every value in one file. It holds `None` if the file has no value.
#[derive(Debug)]
pub(crate) struct Outline(Option<Value>);

#[derive(Debug, Default)]
pub(super) struct Value {
    /// Its bytes, without any `Some(...)` round it.
    pub(super) span: Range<usize>,
    /// Whether it ends in a closing bracket, and so can take entries.
    pub(super) is_container: bool,
    pub(super) entries: Vec<OutlineEntry>,
    /// The index of each entry of a map, by its key. A struct is small enough to search.
    map_keys: HashMap<String, usize>,
}

/// An item of a list, a field of a struct or an entry of a map.
#[derive(Debug)]
pub(super) struct OutlineEntry {
    /// The name and byte range of a field's or map entry's key.
    key: Option<(String, Range<usize>)>,
    pub(super) value: Value,
    /// The value's bytes, with any `Some(...)` round it.
    pub(super) wrapped: Range<usize>,
    /// Where the comma after it is, which may be past a comment.
    pub(super) comma: Option<usize>,
}

impl Outline {
    pub(crate) fn new(source: &str) -> Self {
        let mut reader = OutlineReader { tokens: tokens(source).peekable(), end: 0 };
        // Each attribute, such as `#![enable(...)]`, comes before the file's value.
        while reader.tokens.peek().is_some_and(|token| token.text.starts_with('#')) {
            while reader.take().is_some_and(|token| token.text != "]") {}
        }
        Self(reader.value(0).map(|(value, _)| value))
    }

    /// The bytes to blame for `place`. A value that was left out is blamed on whatever should have held it.
    pub(crate) fn span(&self, place: &Place) -> Range<usize> {
        let steps = place.steps();
        (0..=steps.len()).rev().find_map(|count| self.span_at(&steps[..count])).unwrap_or_default()
    }

    pub(super) fn find(&self, place: &Place) -> Option<Range<usize>> {
        self.span_at(place.steps())
    }

    pub(super) fn value(&self, place: &Place) -> Option<&Value> {
        self.value_at(place.steps())
    }

    pub(super) fn entry(&self, place: &Place) -> Option<&OutlineEntry> {
        let (last, outer) = place.steps().split_last()?;
        self.value_at(outer)?.entry(last)
    }

    /// The names of the fields or entries at `place`, as they are ordered in the file.
    pub(super) fn keys(&self, place: &Place) -> Vec<&str> {
        let entries = self.value(place).into_iter().flat_map(|value| &value.entries);
        entries.filter_map(OutlineEntry::name).collect()
    }

    fn value_at(&self, steps: &[Step]) -> Option<&Value> {
        steps.iter().try_fold(self.0.as_ref()?, |value, step| Some(&value.entry(step)?.value))
    }

    fn span_at(&self, steps: &[Step]) -> Option<Range<usize>> {
        if let Some((key @ Step::Key(_), outer)) = steps.split_last() {
            let (_, span) = self.value_at(outer)?.entry(key)?.key.as_ref()?;
            return Some(span.clone());
        }
        Some(self.value_at(steps)?.span.clone())
    }
}

impl Value {
    fn entry(&self, step: &Step) -> Option<&OutlineEntry> {
        match step {
            Step::Bytes(..) => None,
            Step::Item(index) => self.entries.get(*index).filter(|entry| entry.key.is_none()),
            Step::Field(name) | Step::Key(name) if self.map_keys.is_empty() => {
                self.entries.iter().find(|entry| entry.name() == Some(name))
            }
            Step::Field(name) | Step::Key(name) => Some(&self.entries[*self.map_keys.get(name)?]),
        }
    }
}

impl OutlineEntry {
    /// Where its key begins, or else its value.
    pub(super) fn start(&self) -> usize {
        self.key.as_ref().map_or(self.wrapped.start, |(_, span)| span.start)
    }

    fn name(&self) -> Option<&str> {
        self.key.as_ref().map(|(name, _)| name.as_str())
    }
}

struct OutlineReader<'a, Tokens: Iterator<Item = Token<'a>>> {
    tokens: Peekable<Tokens>,
    /// Where the last token that was taken ends.
    end: usize,
}

impl<'a, Tokens: Iterator<Item = Token<'a>>> OutlineReader<'a, Tokens> {
    fn take(&mut self) -> Option<Token<'a>> {
        let token = self.tokens.next()?;
        self.end = token.span().end;
        Some(token)
    }

    fn take_one_of(&mut self, wanted: &[&str]) -> Option<Token<'a>> {
        if wanted.contains(&self.tokens.peek()?.text) { self.take() } else { None }
    }

    /// The next value, and its bytes with any `Some(...)` round it.
    fn value(&mut self, depth: usize) -> Option<(Value, Range<usize>)> {
        let first = self.take()?;
        let mut value = Value::default();
        let is_opened = ["(", "[", "{"].contains(&first.text) || self.take_one_of(&["("]).is_some();
        if is_opened && depth < MAX_DEPTH {
            self.read_entries(&mut value, depth);
        }
        if first.text == "{" {
            let names = value.entries.iter().map(|entry| entry.name().unwrap_or_default());
            value.map_keys = names.map(str::to_owned).zip(0..).collect();
        }
        let wrapped = first.start..self.end;
        value.span = wrapped.clone();
        if first.text == "Some" && matches!(value.entries[..], [OutlineEntry { key: None, .. }]) {
            value = value.entries.remove(0).value;
        }
        Some((value, wrapped))
    }

    fn read_entries(&mut self, container: &mut Value, depth: usize) {
        while self.take_one_of(&[")", "]", "}"]).is_none() {
            let Some(entry) = self.entry(depth + 1) else { return };
            container.entries.push(entry);
        }
        container.is_container = true;
        container.entries.shrink_to_fit();
    }

    fn entry(&mut self, depth: usize) -> Option<OutlineEntry> {
        let first = *self.tokens.peek()?;
        let (mut value, mut wrapped) = self.value(depth)?;
        let mut key = None;
        if self.take_one_of(&[":"]).is_some() {
            key = Some((key_name(first), wrapped));
            (value, wrapped) = self.value(depth)?;
        }
        let comma = self.take_one_of(&[","]).map(|comma| comma.start);
        Some(OutlineEntry { key, value, wrapped, comma })
    }
}

fn key_name(key: Token) -> String {
    if key.is_string() {
        return string_value(key.text).unwrap_or_default();
    }
    key.text.strip_prefix("r#").unwrap_or(key.text).to_owned()
}

/// The value of a RON string literal, as loading would read it.
pub(super) fn string_value(typed: &str) -> Option<String> {
    ron::from_str(&typed.replace("\r\n", "\n")).ok()
}
