//! Reads the text of a line: its speaker, values, markup, condition and hashtags.

use super::{
    expression::Cursor,
    fault::{ScriptFault, fault},
    syntax::{Expr, ExprKind, Gate, Line, Part, Word},
};
use crate::{Selector, Value};

const ESCAPABLE: [char; 10] = ['\\', '<', '>', '{', '}', '#', '/', '[', ']', ':'];
/// The markers that the game shows. Any other is dropped.
const EMPHASIS: [&str; 3] = ["b", "i", "em"];

/// Reads what follows an arrow, or a whole line. An option's text is never split at a colon.
pub(super) fn line(
    mut cursor: Cursor,
    line_number: usize,
    has_speaker: bool,
) -> Result<Line, ScriptFault> {
    cursor.skip_spaces();
    let start = cursor.at;
    let typed = cursor.rest;
    let mut reader = TextReader { cursor, parts: Vec::new(), open: Vec::new(), is_plain: false };
    let speaker = reader.read(has_speaker)?;
    let TextReader { mut cursor, mut parts, .. } = reader;
    let span = start..start + typed[..cursor.at - start].trim_end().len();
    if span.is_empty() {
        return Err(cursor.expected("some text"));
    }
    if let Some(Part::Text(last)) = parts.last_mut() {
        last.truncate(last.trim_end().len());
    }
    let mut end = span.end;
    let mut gate = Gate::default();
    if cursor.eat("<<") {
        gate = self::gate(&mut cursor)?.ok_or_else(|| {
            cursor
                .expected("`if` or `once`")
                .with_help("a command goes on a line of its own".to_owned())
        })?;
        cursor.expect(">>")?;
        end = cursor.at;
    }
    let tags = hashtags(&mut cursor)?;
    end = tags.last().map_or(end, |tag| tag.span.end);
    Ok(Line { speaker, parts, gate, tags, span, end, line_number })
}

/// Reads `if CONDITION`, `once` or `once if CONDITION`, if one is next.
pub(super) fn gate(cursor: &mut Cursor) -> Result<Option<Gate>, ScriptFault> {
    let once = cursor.eat("once");
    let condition = if cursor.eat("if") { Some(cursor.expression()?) } else { None };
    Ok(if once || condition.is_some() { Some(Gate { once, condition }) } else { None })
}

/// Reads hashtags up to the end of the line.
pub(super) fn hashtags(cursor: &mut Cursor) -> Result<Vec<Word>, ScriptFault> {
    let mut tags = Vec::new();
    while cursor.eat("#") {
        let word = cursor.rest.split(|next: char| next.is_whitespace() || next == '#').next();
        let length = word.and_then(|word| word.split("//").next()).map_or(0, str::len);
        let span = cursor.at..cursor.at + length;
        tags.push(Word { text: cursor.advance(length).to_owned(), span });
    }
    let help = "write `\\#` to show a `#`";
    cursor
        .finish()
        .map_err(|fault| if tags.is_empty() { fault } else { fault.with_help(help.to_owned()) })?;
    Ok(tags)
}

/// Reads the text of a command, and the `>>` that ends it.
pub(super) fn command(cursor: &mut Cursor) -> Result<Vec<Part>, ScriptFault> {
    let mut parts = Vec::new();
    while !cursor.rest.starts_with(">>") {
        match cursor.next_character() {
            Some('{') => parts.push(Part::Value(braced(cursor)?)),
            Some(character) => push(&mut parts, character),
            None => return Err(cursor.expected("`>>`")),
        }
    }
    cursor.advance(2);
    Ok(parts)
}

fn braced(cursor: &mut Cursor) -> Result<Expr, ScriptFault> {
    let value = cursor.expression()?;
    cursor.expect("}")?;
    Ok(value)
}

fn push(parts: &mut Vec<Part>, character: char) {
    match parts.last_mut() {
        Some(Part::Text(text)) => text.push(character),
        _ => parts.push(Part::Text(character.into())),
    }
}

struct TextReader<'a> {
    cursor: Cursor<'a>,
    parts: Vec<Part>,
    /// The markers that have yet to be closed.
    open: Vec<Word>,
    /// Whether it is inside `[nomarkup]`.
    is_plain: bool,
}

impl TextReader<'_> {
    /// Reads up to a condition, a hashtag or a comment. Returns the speaker.
    fn read(&mut self, mut awaits_speaker: bool) -> Result<Option<Vec<Part>>, ScriptFault> {
        let mut speaker = None;
        while !["#", "//", "<<"].iter().any(|end| self.cursor.rest.starts_with(end)) {
            let start = self.cursor.at;
            let Some(character) = self.cursor.next_character() else { break };
            match character {
                '\\' => push(&mut self.parts, escaped(&mut self.cursor)?),
                '{' => self.parts.push(Part::Value(braced(&mut self.cursor)?)),
                '[' if !self.is_plain || self.cursor.rest.starts_with("/nomarkup]") => {
                    self.marker(start)?
                }
                ':' if awaits_speaker
                    && !self.parts.is_empty()
                    && self.cursor.rest.starts_with(' ') =>
                {
                    awaits_speaker = false;
                    self.cursor.advance(1);
                    speaker = Some(std::mem::take(&mut self.parts));
                    if self.is_emphatic() {
                        self.parts.push(Part::Emphasis(true));
                    }
                }
                _ => push(&mut self.parts, character),
            }
        }
        match self.open.first() {
            Some(Word { text, span }) => {
                Err(fault(span, format!("the marker `[{text}]` is never closed")).with_help(
                    format!("end it with `[/{text}]`, or write `\\[{text}\\]` to show it"),
                ))
            }
            None => Ok(speaker),
        }
    }

    fn is_emphatic(&self) -> bool {
        self.open.iter().any(|marker| EMPHASIS.contains(&marker.text.as_str()))
    }

    /// Reads a marker whose `[` was at `start`.
    fn marker(&mut self, start: usize) -> Result<(), ScriptFault> {
        let was_emphatic = self.is_emphatic();
        let read =
            if self.cursor.eat("/") { self.closing_marker() } else { self.opening_marker(start) };
        read.map_err(|fault| fault.with_help("write `\\[` to show a bracket".to_owned()))?;
        self.is_plain = self.open.iter().any(|marker| marker.text == "nomarkup");
        if self.is_emphatic() != was_emphatic {
            self.parts.push(Part::Emphasis(!was_emphatic));
        }
        Ok(())
    }

    fn closing_marker(&mut self) -> Result<(), ScriptFault> {
        if self.cursor.eat("]") {
            self.open.clear();
            return Ok(());
        }
        let name = self.cursor.name("a marker's name")?;
        let Some(index) = self.open.iter().rposition(|marker| marker.text == name.text) else {
            return Err(fault(&name.span, format!("no `[{}]` is open here", name.text)));
        };
        self.open.remove(index);
        self.cursor.expect("]")
    }

    fn opening_marker(&mut self, start: usize) -> Result<(), ScriptFault> {
        let name = self.cursor.name("a marker's name")?;
        let mut properties = Vec::new();
        if self.cursor.eat("=") {
            properties.push((name.text.clone(), self.property_value()?));
        }
        let mut closes_itself = false;
        while !self.cursor.eat("]") {
            if self.cursor.eat("/") {
                closes_itself = true;
                continue;
            }
            self.cursor.skip_spaces();
            let key = self.bare_word();
            if key.is_empty() {
                return Err(self.cursor.expected("a property or `]`"));
            }
            self.cursor.expect("=")?;
            properties.push((key, self.property_value()?));
        }
        let span = start..self.cursor.at;
        let Some(selector) = Selector::named(&name.text) else {
            if closes_itself {
                self.trim_after_marker(&properties);
            } else {
                self.open.push(Word { span, ..name });
            }
            return Ok(());
        };
        let Some(index) = properties.iter().position(|(key, _)| key == "value") else {
            return Err(fault(&span, format!("`[{}]` needs a `value`", name.text)));
        };
        let value = match properties.remove(index).1.pop() {
            Some(Part::Value(value)) => value,
            Some(Part::Text(text)) => Expr { kind: ExprKind::Value(Value::Text(text)), span },
            _ => return Err(fault(&span, "this marker's `value` is empty")),
        };
        self.parts.push(Part::Select(selector, value, properties));
        Ok(())
    }

    /// A marker that stands between two spaces would otherwise leave both.
    fn trim_after_marker(&mut self, properties: &[(String, Vec<Part>)]) {
        let follows_space = match self.parts.last() {
            Some(Part::Text(text)) => text.ends_with(' '),
            last => last.is_none(),
        };
        let keeps_space = properties.iter().any(|(key, value)| {
            key == "trimwhitespace" && matches!(&value[..], [Part::Text(text)] if text == "false")
        });
        if follows_space && !keeps_space && self.cursor.rest.starts_with(' ') {
            self.cursor.advance(1);
        }
    }

    fn property_value(&mut self) -> Result<Vec<Part>, ScriptFault> {
        if self.cursor.eat("{") {
            return Ok(vec![Part::Value(braced(&mut self.cursor)?)]);
        }
        if !self.cursor.eat("\"") {
            return Ok(vec![Part::Text(self.bare_word())]);
        }
        let mut parts = Vec::new();
        loop {
            match self.cursor.next_character() {
                Some('"') => return Ok(parts),
                Some('{') => parts.push(Part::Value(braced(&mut self.cursor)?)),
                Some('\\') => {
                    parts.extend(self.cursor.next_character().map(|next| Part::Text(next.into())))
                }
                Some(character) => push(&mut parts, character),
                None => return Err(self.cursor.expected("a closing quote")),
            }
        }
    }

    fn bare_word(&mut self) -> String {
        let ends = |next: char| next.is_whitespace() || "=/]".contains(next);
        let length = self.cursor.rest.find(ends).unwrap_or(self.cursor.rest.len());
        self.cursor.advance(length).to_owned()
    }
}

/// Reads the character after a backslash.
fn escaped(cursor: &mut Cursor) -> Result<char, ScriptFault> {
    let start = cursor.at - 1;
    match cursor.next_character() {
        Some(character) if ESCAPABLE.contains(&character) => Ok(character),
        _ => Err(fault(&(start..cursor.at), "this is not an escape")
            .with_help("write `\\\\` to show a backslash".to_owned())),
    }
}
