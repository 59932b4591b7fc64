//! Splits RON into tokens, without validating them.
//!
//! The `ron` parser decides what a file means, but cannot say where a value is written. All that is
//! needed for that is to tell brackets and commas from those inside strings and comments.

use std::ops::Range;

const PUNCTUATION: [char; 8] = ['(', ')', '[', ']', '{', '}', ',', ':'];

/// A bracket, a comma, a colon, a string with its quotes, or a run of anything else.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Its text, as it is typed.
    pub text: &'a str,
    /// Its first byte in the file.
    pub start: usize,
}

impl Token<'_> {
    /// Its bytes in the file.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(super) fn is_string(&self) -> bool {
        self.text.starts_with('"') || raw_string_length(self.text).is_some()
    }
}

/// The tokens of `source`, without its spaces and comments.
pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source;
    std::iter::from_fn(move || {
        rest = skip_spaces_and_comments(rest);
        if rest.is_empty() {
            return None;
        }
        let start = source.len() - rest.len();
        let (text, after) = rest.split_at(token_length(rest));
        rest = after;
        Some(Token { text, start })
    })
}

/// The spaces that RON allows between tokens. A no-break space is not one.
fn is_space(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t'..='\r' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}'
    )
}

fn skip_spaces_and_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        if text.starts_with("//") {
            text = &text[text.find('\n').unwrap_or(text.len())..];
        } else if text.starts_with("/*") {
            text = &text[block_comment_length(text)..];
        } else {
            return text;
        }
    }
}

/// The length in bytes of the block comment that `text` begins with. Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let mut depth = 0;
    let mut at = 0;
    while at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => {
                depth += 1;
                at += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                at += 2;
                if depth == 0 {
                    break;
                }
            }
            _ => at += 1,
        }
    }
    at
}

fn token_length(text: &str) -> usize {
    if text.starts_with(PUNCTUATION) {
        return 1;
    }
    if text.starts_with('"') {
        return string_length(text);
    }
    if let Some(length) = raw_string_length(text) {
        return length;
    }
    let ends_word = |c: char| is_space(c) || PUNCTUATION.contains(&c) || c == '"' || c == '/';
    let first = text.ceil_char_boundary(1);
    text[first..].find(ends_word).map_or(text.len(), |end| first + end)
}

fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => return at + 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    text.len()
}

/// The length in bytes of the raw string, such as `r#"..."#`, that `text` begins with, if it does.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let after_hashes = after_r.trim_start_matches('#');
    let body = after_hashes.strip_prefix('"')?;
    let closer = format!("\"{}", &after_r[..after_r.len() - after_hashes.len()]);
    let body_length = body.find(&closer).map_or(body.len(), |end| end + closer.len());
    Some(text.len() - body.len() + body_length)
}
