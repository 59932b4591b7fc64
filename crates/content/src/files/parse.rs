//! Parses RON, and rewords the parser's errors for authors.

use super::{slips, tokens::tokens};
use crate::{Problem, Text, did_you_mean};
use ron::{Error, Options, error::SpannedError, extensions::Extensions};
use serde::de::DeserializeOwned;
use std::borrow::Cow;

/// The nesting limit as the parser counts it, where one bracket is worth up to three levels.
const MAX_NESTING: usize = 100;

/// The most commas and opening brackets in a file. Locating a problem takes a few hundred bytes of
/// memory for each. The largest generated world has 570,000.
const MAX_DELIMITERS: usize = 750_000;

/// Reads `text` as data files are read.
pub fn parse<T: DeserializeOwned>(text: &Text) -> Result<T, Problem> {
    limit_values(text)?;
    let options = Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING);
    options
        .from_str(&without_explicit_struct_names(text.as_str()))
        .map_err(|error| locate(text, error))
}

/// Turns off RON's `explicit_struct_names` extension, since the tools write structs without names.
fn without_explicit_struct_names(source: &str) -> Cow<'_, str> {
    const EXTENSION: &str = "explicit_struct_names";
    let mut attributes = tokens(source).take_while(|token| token.text != ":");
    match attributes.find(|token| token.text == EXTENSION) {
        None => source.into(),
        Some(token) => {
            // It is padded, so that every place in the file stays where it is.
            let span = token.span();
            let width = EXTENSION.len();
            format!("{}{:width$}{}", &source[..span.start], "implicit_some", &source[span.end..])
                .into()
        }
    }
}

/// Refuses a file with too many values, by a count that needs no parser.
pub(super) fn limit_values(text: &Text) -> Result<(), Problem> {
    let mut delimiters = text.as_str().match_indices([',', '(', '[', '{']);
    let Some((at, _)) = delimiters.nth(MAX_DELIMITERS) else { return Ok(()) };
    let message =
        format!("the file passes the limit of {MAX_DELIMITERS} commas and opening brackets here");
    Err(text.problem(at..at + 1, message))
}

fn locate(text: &Text, SpannedError { code, span }: SpannedError) -> Problem {
    let [start, end] = [span.start, span.end].map(|at| text.offset(at.line, at.col));
    let rest = text.as_str().get(start..end).unwrap_or_default();
    let start = end - rest.trim_start().len();
    if !matches!(code, Error::Message(_) | Error::MissingStructField { .. })
        && let Some(slip) = slips::recognise(text, start..end)
    {
        return slip;
    }
    let (message, help) = explain(&code);
    text.problem(start..end, message).with_help(help)
}

/// A message and a hint for a parser error.
fn explain(error: &Error) -> (String, Option<String>) {
    let one_of = |found: &str, known: &[&str]| {
        did_you_mean(found, known)
            .or_else(|| Some(format!("expected one of `{}`", known.join("`, `"))))
    };
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            (format!("unknown field `{found}`"), one_of(found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            (format!("unknown name `{found}`"), one_of(found, expected))
        }
        Error::MissingStructField { field, .. } => {
            (format!("the field `{field}` is missing"), None)
        }
        Error::DuplicateStructField { field, .. } => {
            (format!("the field `{field}` is given twice"), None)
        }
        Error::ExpectedComma => (
            "expected a comma".to_owned(),
            Some("look just before here for a missing `,`, `\"` or closing bracket".to_owned()),
        ),
        Error::ExpectedString => ("expected text in straight double quotes".to_owned(), None),
        Error::ExpectedStringEnd => ("this text has no closing `\"`".to_owned(), None),
        Error::InvalidEscape(_) => (
            "a backslash in text begins an escape, and this is not one".to_owned(),
            Some("type `/` in a path, or `\\\\` for a backslash".to_owned()),
        ),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
            ("expected a whole number, with no quotes".to_owned(), None)
        }
        Error::ExpectedFloat => ("expected a number, with no quotes".to_owned(), None),
        Error::IntegerOutOfBounds => ("this number is too large, or below zero".to_owned(), None),
        Error::ExpectedBoolean => ("expected `true` or `false`".to_owned(), None),
        Error::ExpectedArray => ("expected a list in square brackets".to_owned(), None),
        Error::ExpectedMap => ("expected entries in braces, each with its id".to_owned(), None),
        Error::TrailingCharacters => (
            "there is more after the file's last bracket".to_owned(),
            Some("look just before here for a closing bracket too many".to_owned()),
        ),
        Error::Eof => ("the file ends too early".to_owned(), None),
        Error::ExceededRecursionLimit => ("brackets are nested too deeply".to_owned(), None),
        other => {
            let message = other.to_string();
            let (first, rest) = message.split_at(message.ceil_char_boundary(1));
            (first.to_lowercase() + rest, None)
        }
    }
}
