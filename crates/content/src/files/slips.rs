//! Recognises common typing mistakes in RON, which the parser can only report as unexpected input.

use super::tokens::{Token, tokens};
use crate::{Problem, Text};
use std::ops::Range;

/// The mistake that made the parser stop at the bytes `stop`, if it is a known one.
pub(super) fn recognise(text: &Text, stop: Range<usize>) -> Option<Problem> {
    let source = text.as_str();
    if tokens(source).next().is_none() {
        let help = "type its content, or delete the file".to_owned();
        return Some(text.problem(0..0, "the file is empty").with_help(help));
    }
    // The parser may stop just before the token that it cannot take.
    let mut nearby = tokens(source)
        .skip_while(|token| token.span().end < stop.start)
        .take_while(|token| token.start <= stop.end + 1);
    nearby.find_map(|token| {
        if token.is_string() {
            return None;
        }
        odd_character(text, token)
            .or_else(|| decimal_comma(text, token))
            .or_else(|| other_language(text, token))
    })
}

/// What word processors and other keyboards put in place of a space, a quote or a comma.
fn odd_character(text: &Text, token: Token) -> Option<Problem> {
    token.text.char_indices().find_map(|(at, character)| {
        let (name, help) = match character {
            '\u{a0}' | '\u{202f}' => ("a no-break space", "type an ordinary space in its place"),
            '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {
                ("an invisible character", "delete it")
            }
            _ if character.is_whitespace() => {
                ("a special space", "type an ordinary space in its place")
            }
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '「' | '」' | '＂' => {
                ("a curly quote", "put text in straight double quotes: \"")
            }
            '，' | '、' | '：' | '（' | '）' | '［' | '］' | '｛' | '｝' | '،' => {
                ("another script's punctuation", "outside quotes, type only , : ( ) [ ] { }")
            }
            '−' | '–' | '—' => ("a dash", "a minus sign is typed as -"),
            _ => return None,
        };
        let message = format!("there is {name} here (U+{:04X})", u32::from(character));
        let start = token.start + at;
        Some(text.problem(start..start + character.len_utf8(), message).with_help(help.to_owned()))
    })
}

/// Finds a decimal comma just before `token`, which is then the `5` of `0,5`.
fn decimal_comma(text: &Text, token: Token) -> Option<Problem> {
    let before = text.as_str()[..token.start].strip_suffix(',')?;
    let before_number = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let whole = &before[before_number.len()..];
    if whole.is_empty()
        || before_number.ends_with('.')
        || !token.text.bytes().all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let message = format!("`{whole},{}` is read as two numbers", token.text);
    let help = format!("a fraction takes a point, as in `{whole}.{}`", token.text);
    Some(text.problem(before_number.len()..token.span().end, message).with_help(help))
}

/// Habits from JSON, Python, YAML and the like.
fn other_language(text: &Text, token: Token) -> Option<Problem> {
    let message = match token.text {
        word if word.starts_with('\'') => "text takes double quotes, not single ones",
        word if word.starts_with('#') && !word.starts_with("#!") => {
            "a comment begins with `//`, and a colour goes in quotes"
        }
        word if word.contains('=') => "a field takes a colon, not `=`",
        word if word.contains(';') => "values are separated by commas, not `;`",
        "True" | "False" | "TRUE" | "FALSE" | "yes" | "no" => {
            "this is typed as `true` or `false`, or goes in quotes if it is text"
        }
        _ => return None,
    };
    Some(text.problem(token.span(), message))
}
