//! Changes single values in a RON file, and leaves every other byte as its author saved it.

use super::{
    outline::{Outline, string_value},
    parse::{limit_values, parse},
};
use crate::{MAX_FILE_BYTES, Place, Problem, Text, read_bytes};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    ops::Range,
    path::{Path, PathBuf},
};

/// A data file that is being edited.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    path: PathBuf,
    /// The text, with the file's own line ends.
    source: String,
    /// The encoding that the file's byte-order mark names, if it has one.
    bom_encoding: Option<&'static Encoding>,
}

/// The RON text of a document's values, looked up by place.
pub struct Values<'a> {
    source: &'a str,
    outline: Outline,
}

impl Values<'_> {
    /// The RON at `place`, if any is typed there.
    pub fn get(&self, place: &Place) -> Option<&str> {
        Some(&self.source[self.outline.find(place)?])
    }

    /// The names of the fields or entries at `place`, in order.
    pub fn keys(&self, place: &Place) -> Vec<&str> {
        self.outline.keys(place)
    }

    /// The places of the items of the list or tuple at `place`.
    pub fn items(&self, place: &Place) -> Vec<Place> {
        (0..).map(|index| place.item(index)).take_while(|item| self.get(item).is_some()).collect()
    }

    /// Whether the value at `place` is on this line, counted from 1.
    pub fn spans_line(&self, place: &Place, line: usize) -> bool {
        let line_at = |at: usize| 1 + self.source[..at].matches('\n').count();
        self.outline
            .find(place)
            .is_some_and(|span| (line_at(span.start)..=line_at(span.end)).contains(&line))
    }
}

impl Document {
    /// A file that is not on disk yet.
    pub fn new(path: &Path, source: &str) -> Self {
        Self { path: path.to_owned(), source: source.to_owned(), bom_encoding: None }
    }

    /// Reads the file at `path` under `root`.
    pub fn open(root: &Path, path: &Path) -> Result<Self, Problem> {
        let bytes = read_bytes(&root.join(path), MAX_FILE_BYTES)
            .map_err(|error| Problem::in_file(path, format!("cannot read the file: {error}")))?;
        Self::from_bytes(path, &bytes)
    }

    /// Reads `bytes` as the file at `path`.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let text = Text::decode(path, bytes)?;
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
            limit_values(&text)?;
        }
        let bom_encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        Ok(Self { path: path.to_owned(), source: UTF_8.decode(bytes).0.into_owned(), bom_encoding })
    }

    /// `value` as RON, on one line. Any text in it stays text.
    pub fn quote(value: &(impl Serialize + ?Sized)) -> String {
        // The library escapes apostrophes, which people do not.
        let written = ron::to_string(value).expect("plain data can be written");
        let parts = written.split("\\\\").map(|part| part.replace("\\'", "'"));
        Vec::from_iter(parts).join("\\\\")
    }

    /// The value of the RON string `typed`, however it is quoted and escaped.
    pub fn unquote(typed: &str) -> Option<String> {
        string_value(typed)
    }

    /// Its text, with the file's own line ends.
    pub fn text(&self) -> &str {
        &self.source
    }

    /// Replaces the text, and keeps the path and the encoding.
    pub fn with_text(self, source: String) -> Self {
        Self { source, ..self }
    }

    /// Parses the current text.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        parse(&Text::new(&self.path, self.source.replace("\r\n", "\n")))
    }

    /// Rewrites the values at `places`, given each one's index in `places` and its RON as it is typed.
    pub fn rewrite(&mut self, places: &[Place], change: impl Fn(usize, &str) -> String) {
        let outline = Outline::new(&self.source);
        let spans = places
            .iter()
            .enumerate()
            .filter_map(|(index, place)| Some((outline.find(place)?, index)));
        let mut spans: Vec<_> = spans.collect();
        spans.sort_by_key(|(span, _)| span.start);
        spans.dedup_by_key(|(span, _)| span.start);
        let mut rewritten = String::new();
        let mut done = 0;
        for (span, index) in spans {
            rewritten += &self.source[done..span.start];
            rewritten += &change(index, &self.source[span.clone()]);
            done = span.end;
        }
        self.source = rewritten + &self.source[done..];
    }

    /// Replaces parts of a script. They must not overlap, and are counted in its text with LF line ends.
    pub fn splice(&mut self, mut edits: Vec<(Range<usize>, String)>) {
        let line_ends = self.source.match_indices("\r\n").enumerate();
        let line_ends = Vec::from_iter(line_ends.map(|(earlier, (at, _))| at - earlier));
        let in_source = |at: usize| at + line_ends.partition_point(|&line_end| line_end < at);
        edits.sort_by_key(|(span, _)| span.start);
        edits.dedup();
        let mut spliced = String::new();
        let mut done = 0;
        for (span, text) in edits {
            spliced += &self.source[done..in_source(span.start)];
            spliced += &text;
            done = in_source(span.end);
        }
        self.source = spliced + &self.source[done..];
    }

    /// Indexes the current text, for looking up many values.
    pub fn values(&self) -> Values<'_> {
        Values { source: &self.source, outline: Outline::new(&self.source) }
    }

    /// Takes out the item, field or entry at `place`, and its line if that leaves it blank.
    pub fn remove(&mut self, place: &Place) {
        let outline = Outline::new(&self.source);
        let Some(entry) = outline.entry(place) else { return };
        let before = &self.source[..entry.start()];
        let after = match entry.comma {
            // A comment before the comma stays.
            Some(comma) => {
                let between = entry.wrapped.end..comma;
                let rest = comma + 1..;
                let kept = [self.source[between].trim_start(), &self.source[rest]].concat();
                kept.trim_start_matches(' ').to_owned()
            }
            None => self.source[entry.wrapped.end..].to_owned(),
        };
        let trimmed = before.trim_end_matches([' ', '\t']);
        let next_line = after.strip_prefix("\r\n").or(after.strip_prefix('\n'));
        self.source = match next_line {
            Some(next_line) if trimmed.ends_with('\n') => [trimmed, next_line].concat(),
            _ if entry.comma.is_none() => [trimmed.trim_end_matches(','), &after].concat(),
            Some(_) => [trimmed, &after].concat(),
            None => [before, &after].concat(),
        };
    }

    /// Whether a value is typed at `place`.
    pub fn has(&self, place: &Place) -> bool {
        Outline::new(&self.source).find(place).is_some()
    }

    /// Gives the struct at `place` this field, in place of any that it has. `value` is RON.
    pub fn set_field(&mut self, place: &Place, name: &str, value: &str) {
        self.set(&place.field(name), value);
    }

    /// A line, counted from 1, without its ending.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.source.lines().nth(number.checked_sub(1)?)
    }

    /// Replaces the line `number`, counted from 1, with `text`.
    pub fn set_line(&mut self, number: usize, text: &str) {
        let Some(length) = self.line(number).map(str::len) else { return };
        let start: usize = self.source.split_inclusive('\n').take(number - 1).map(str::len).sum();
        self.source.replace_range(start..start + length, text);
    }

    /// Puts `value`, which is RON, at `place`. Structs on the way that were left out are added.
    pub fn set(&mut self, place: &Place, value: &str) {
        let outline = Outline::new(&self.source);
        if let Some(entry) = outline.entry(place)
            && value == "None"
        {
            self.put(entry.wrapped.clone(), value);
            return;
        }
        if let Some(span) = outline.find(place) {
            self.put(span, value);
            return;
        }
        let Some((outer, Some(name))) = place.split() else { return };
        match outline.find(&outer).map(|span| &self.source[span]) {
            Some(typed) if typed.starts_with('{') => {
                self.push(&outer, &format!("{}: {value}", Self::quote(name)))
            }
            Some(typed) if typed != "None" => self.push(&outer, &format!("{name}: {value}")),
            _ => self.set(&outer, &format!("({name}: {value})")),
        }
    }

    /// Adds `entry`, which is RON, at the end of the list, map or struct at `place`, laid out as the others are.
    pub fn push(&mut self, place: &Place, entry: &str) {
        self.extend(place, &[entry.to_owned()]);
    }

    /// Adds `entries`, which are RON, as [`push`](Self::push) does, in one pass over the file.
    pub fn extend(&mut self, place: &Place, entries: &[String]) {
        let outline = Outline::new(&self.source);
        let Some(container) = outline.value(place) else { return };
        if entries.is_empty() || !container.is_container {
            return;
        }
        let close = container.span.end - 1;
        let last = container.entries.last();
        let line_start = |at: usize| self.source[..at].rfind('\n').map_or(0, |end| end + 1);
        // If the closing bracket shares its line with other text, the entries join that line.
        if !self.source[line_start(close)..close].trim().is_empty() {
            let entries = entries.join(", ");
            let added = match last {
                None => entries,
                Some(last) if last.comma.is_some() => format!(" {entries},"),
                Some(_) => format!(", {entries}"),
            };
            let at = self.source[..close].trim_end_matches([' ', '\t']).len();
            self.put(at..at, &added);
            return;
        }
        // Otherwise each entry gets a line of its own, indented like the last one.
        let indent_at = |at: usize| {
            let line = &self.source[line_start(at)..];
            line[..line.len() - line.trim_start_matches([' ', '\t']).len()].to_owned()
        };
        let indent = last.map_or_else(|| indent_at(close) + "    ", |last| indent_at(last.start()));
        let lines: String = entries
            .iter()
            .map(|entry| format!("{indent}{},\n", entry.replace('\n', &format!("\n{indent}"))))
            .collect();
        let at = line_start(close);
        self.put(at..at, &lines);
        if let Some(last) = last
            && last.comma.is_none()
        {
            self.source.insert(last.wrapped.end, ',');
        }
    }

    /// Puts `text` in place of the bytes `span`, with the file's own line ends.
    fn put(&mut self, span: Range<usize>, text: &str) {
        if self.source.contains("\r\n") {
            self.source.replace_range(span, &text.replace("\r\n", "\n").replace('\n', "\r\n"));
        } else {
            self.source.replace_range(span, text);
        }
    }

    /// The file's content, in the encoding that it had.
    pub fn to_bytes(&self) -> Vec<u8> {
        let marked = || format!("\u{feff}{}", self.source);
        match self.bom_encoding {
            None => self.source.clone().into_bytes(),
            Some(encoding) if encoding == UTF_16LE => {
                marked().encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(encoding) if encoding == UTF_16BE => {
                marked().encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Some(_) => marked().into_bytes(),
        }
    }
}
