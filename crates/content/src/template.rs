//! Text with variables and markup in it, as in `Well met, [i]{hero}[/i].`
//!
//! Data files, compiled scripts and translations all hold text in this one form.

use crate::Selector;

/// The variables that need no counter behind them.
pub const BUILT_IN: [&str; 6] = ["hero", "npc", "gold", "level", "time", "day"];

/// Shows a `[` that would otherwise begin a marker.
const BRACKET: &str = "{[}";

/// The markers that begin (`true`) and end emphasis.
const EMPHASIS: [(&str, bool); 6] = [
    ("[b]", true),
    ("[i]", true),
    ("[em]", true),
    ("[/b]", false),
    ("[/i]", false),
    ("[/em]", false),
];

/// One part of a parsed template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Literal text.
    Plain(&'a str),
    /// A name that was in braces.
    Variable(&'a str),
    /// A marker that begins (`true`) or ends emphasis.
    Emphasis(bool),
    /// A `[plural]`, `[ordinal]` or `[select]` marker.
    Choice(Choice<'a>),
    /// A character that begins markup which is not whole. It is shown as it is.
    Broken(&'a str, Flaw),
}

/// Several texts, of which a variable picks one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<'a> {
    /// How the variable picks.
    pub selector: Selector,
    /// The variable's name.
    pub variable: &'a str,
    /// Each text, after the name of its form.
    pub forms: Vec<(&'a str, Vec<Piece<'a>>)>,
}

/// What is wrong with a piece of markup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A brace is neither doubled nor one of a pair.
    LoneBrace,
    /// A marker that picks among texts is misspelt or unfinished.
    BadChoice,
}

impl Flaw {
    /// What to tell the author about the character `at`, and a hint.
    pub fn explain(self, at: &str) -> (String, String) {
        match self {
            Self::LoneBrace => {
                (format!("this text has a lone `{at}`"), format!("write `{at}{at}` to show one"))
            }
            Self::BadChoice => (
                "this text has a `plural`, `ordinal` or `select` marker that is not whole".to_owned(),
                r#"write it as `[plural value={count} one="a coin" other="{count} coins"/]`, with straight quotes"#
                    .to_owned(),
            ),
        }
    }
}

/// Splits `text`. A doubled brace stands for one.
pub fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let (piece, rest) = if text.starts_with('[') && begins_choice(text) {
            choice(text).unwrap_or((Piece::Broken(&text[..1], Flaw::BadChoice), &text[1..]))
        } else {
            simple_piece(text)
        };
        pieces.push(piece);
        text = rest;
    }
    pieces
}

/// Calls `visit` with each piece, and with each inside a choice.
pub fn each_piece<'a>(pieces: &[Piece<'a>], visit: &mut impl FnMut(&Piece<'a>)) {
    for piece in pieces {
        visit(piece);
        if let Piece::Choice(choice) = piece {
            for (_, form) in &choice.forms {
                each_piece(form, visit);
            }
        }
    }
}

/// The names of the variables that `text` shows or picks by, once each.
pub fn variables(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    if text.contains('{') {
        each_piece(&pieces(text), &mut |piece| match piece {
            Piece::Variable(name) | Piece::Choice(Choice { variable: name, .. }) => {
                names.push(*name)
            }
            _ => {}
        });
        names.sort_unstable();
        names.dedup();
    }
    names
}

/// `text` with the variable `old` renamed to `new`.
pub fn rename_variable(text: &str, old: &str, new: &str) -> String {
    let mut renamed = String::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (piece, after) = simple_piece(rest);
        if piece == Piece::Variable(old) {
            renamed += &format!("{{{new}}}");
        } else {
            renamed += &rest[..rest.len() - after.len()];
        }
        rest = after;
    }
    renamed
}

/// The template that shows exactly `text`.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            '{' | '}' => escaped.extend([character; 2]),
            '[' if emphasis(&text[at..]).is_some() || has_value(&text[at..]).is_some() => {
                escaped += BRACKET;
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// The text of one of a choice's forms that shows exactly `text`.
pub fn escape_in_form(text: &str) -> String {
    escape(text).replace('\\', "\\\\").replace('"', "\\\"")
}

/// The first piece of `text`, unless that is a choice, and the rest.
fn simple_piece(text: &str) -> (Piece<'_>, &str) {
    let next =
        |from: usize, ends: &[char]| text[from..].find(ends).map_or(text.len(), |at| from + at);
    let (piece, length) = match text.as_bytes() {
        [b'{', b'{', ..] | [b'}', b'}', ..] => (Piece::Plain(&text[..1]), 2),
        [b'{', b'[', b'}', ..] => (Piece::Plain("["), BRACKET.len()),
        [b'{', ..] if text[next(1, &['{', '}'])..].starts_with('}') => {
            let end = next(1, &['{', '}']);
            (Piece::Variable(&text[1..end]), end + 1)
        }
        [b'{' | b'}', ..] => (Piece::Broken(&text[..1], Flaw::LoneBrace), 1),
        [b'[' | b'"' | b'\\', ..] => match emphasis(text) {
            Some((marker, begins)) => (Piece::Emphasis(begins), marker.len()),
            None => (Piece::Plain(&text[..1]), 1),
        },
        // Quotes and backslashes are pieces of their own, since they mean something inside a form.
        _ => {
            let end = next(0, &['{', '}', '[', '"', '\\']);
            (Piece::Plain(&text[..end]), end)
        }
    };
    (piece, &text[length..])
}

fn emphasis(text: &str) -> Option<(&'static str, bool)> {
    EMPHASIS.into_iter().find(|(marker, _)| text.starts_with(marker))
}

/// If `text` begins like `[word value=`, that word and what follows the sign.
fn has_value(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(text.strip_prefix('[')?);
    Some((word, rest.trim_start().strip_prefix("value=")?))
}

/// Whether `text` begins with what is meant to be a choice, even a misspelt one.
fn begins_choice(text: &str) -> bool {
    let (word, rest) = split_word(&text[1..]);
    has_value(text).is_some() || Selector::named(word).is_some() && has_setting(rest)
}

fn has_setting(text: &str) -> bool {
    split_word(text.trim_start()).1.starts_with("={")
}

fn choice(text: &str) -> Option<(Piece<'_>, &str)> {
    let (word, rest) = has_value(text)?;
    let selector = Selector::named(word)?;
    let (Piece::Variable(variable), mut rest) = simple_piece(rest) else { return None };
    let mut forms = Vec::new();
    loop {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix("/]") {
            return Some((Piece::Choice(Choice { selector, variable, forms }), after));
        }
        let (name, after) = split_word(rest);
        let (form, after) = quoted(after.strip_prefix("=\"").filter(|_| !name.is_empty())?)?;
        forms.push((name, form));
        rest = after;
    }
}

/// The pieces up to a closing quote, and what follows that.
fn quoted(mut text: &str) -> Option<(Vec<Piece<'_>>, &str)> {
    let mut pieces = Vec::new();
    loop {
        let (piece, rest) = match text.as_bytes() {
            [] => return None,
            [b'"', ..] => return Some((pieces, &text[1..])),
            [b'\\', b'"' | b'\\', ..] => (Piece::Plain(&text[1..2]), &text[2..]),
            // Choices do not nest, so this one has lost its end.
            [b'[', ..] if begins_choice(text) => return None,
            _ => simple_piece(text),
        };
        pieces.push(piece);
        text = rest;
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let ends = |character: char| character.is_whitespace() || "=/[]\"".contains(character);
    text.split_at(text.find(ends).unwrap_or(text.len()))
}
