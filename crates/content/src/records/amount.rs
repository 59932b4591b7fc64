//! Formulas of dice, levels and attributes, as people type them.

use super::text_schema::typed_as_text;
use crate::{AttributeId, Roll};
use serde::Deserialize;
use std::{fmt, iter::Peekable, ops::RangeInclusive, vec};

/// This also bounds how deeply a formula can nest.
const LONGEST_FORMULA: usize = 200;
/// The words of a formula that cannot be an attribute's id.
const RESERVED: [&str; 3] = ["level", "min", "max"];
/// No result is further from zero than this, so that no sum of results overflows.
const LARGEST: i64 = 1_000_000;

/// A whole number that is worked out in play, typed as `"2d6 + wits + level / 2"`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Amount {
    text: String,
    term: Term,
}

typed_as_text!(Amount, "x-new": "\"1d6\"");

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Number(i64),
    Dice(Roll),
    Level,
    Attribute(AttributeId),
    Pair(Sign, Box<[Term; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Plus,
    Minus,
    Times,
    Over,
    Min,
    Max,
}

/// The values that a formula can name.
pub trait Scores {
    /// The level of whoever it is worked out for.
    fn level(&self) -> u32;
    /// One of their attributes.
    fn attribute(&self, id: &AttributeId) -> i32;
}

impl Amount {
    /// Works it out, throwing its dice with `roll`.
    pub fn value(&self, scores: &dyn Scores, roll: &mut dyn FnMut(Roll) -> i32) -> i32 {
        self.term.value(scores, roll) as i32
    }

    /// The least and the most that it can come to.
    pub fn range(&self, scores: &dyn Scores) -> RangeInclusive<i32> {
        let (least, most) = self.term.bounds(Some(scores));
        least as i32..=most as i32
    }

    /// The attributes that it names.
    pub(crate) fn attributes(&self) -> impl Iterator<Item = &str> {
        tokens(&self.text).into_iter().filter(|token| Self::can_name(token))
    }

    /// Whether a formula would read `word` as an attribute.
    pub fn can_name(word: &str) -> bool {
        word.chars().all(is_letter)
            && word.starts_with(|first: char| !first.is_ascii_digit())
            && !RESERVED.contains(&word)
            && !is_dice(word)
    }

    /// The text of a formula, with one attribute under another id.
    pub fn rename_attribute(text: &str, old: &str, new: &str) -> String {
        let mut renamed = String::new();
        for piece in text.split_inclusive(|letter| !is_letter(letter)) {
            let word = piece.trim_end_matches(|letter| !is_letter(letter));
            renamed += if word == old { new } else { word };
            renamed += &piece[word.len()..];
        }
        renamed
    }
}

impl From<Roll> for Amount {
    fn from(roll: Roll) -> Self {
        Self { text: roll.into(), term: Term::Dice(roll) }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

impl TryFrom<String> for Amount {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.chars().count() > LONGEST_FORMULA {
            return Err(format!("a formula can have {LONGEST_FORMULA} characters at most"));
        }
        let mut parser = Parser(tokens(&text).into_iter().peekable());
        let term = parser.whole().map_err(|cause| format!("the formula `{text}` {cause}"))?;
        Ok(Self { text, term })
    }
}

impl Term {
    fn value(&self, scores: &dyn Scores, roll: &mut dyn FnMut(Roll) -> i32) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Dice(dice) => roll(*dice).into(),
            Self::Level => scores.level().into(),
            Self::Attribute(id) => scores.attribute(id).into(),
            Self::Pair(sign, pair) => {
                sign.apply(pair[0].value(scores, roll), pair[1].value(scores, roll))
            }
        }
    }

    /// The least and the most that it can be for these scores or, with none, for anyone.
    fn bounds(&self, scores: Option<&dyn Scores>) -> (i64, i64) {
        match (self, scores) {
            (Self::Number(number), _) => (*number, *number),
            (Self::Dice(Roll { count, sides, bonus }), _) => {
                let [count, sides] = [count, sides].map(|number| i64::from(*number));
                (count + i64::from(*bonus), count * sides + i64::from(*bonus))
            }
            (Self::Level, None) => (1, LARGEST),
            (Self::Attribute(_), None) => (-LARGEST, LARGEST),
            (Self::Level | Self::Attribute(_), Some(scores)) => {
                let known = self.value(scores, &mut |_| 0);
                (known, known)
            }
            (Self::Pair(sign, pair), _) => {
                let (a, b) = pair[0].bounds(scores);
                let (c, d) = pair[1].bounds(scores);
                // Each sign is monotonic in each operand, so the extremes are at the corners.
                let mut corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| sign.apply(x, y));
                corners.sort_unstable();
                (corners[0], corners[3])
            }
        }
    }
}

impl Sign {
    fn apply(self, first: i64, second: i64) -> i64 {
        let result = match self {
            Self::Plus => first + second,
            Self::Minus => first - second,
            Self::Times => first * second,
            // Reading a formula refuses any divisor that can be zero.
            Self::Over => first.checked_div(second).unwrap_or(0),
            Self::Min => first.min(second),
            Self::Max => first.max(second),
        };
        result.clamp(-LARGEST, LARGEST)
    }

    fn join(self, first: Term, second: Term) -> Term {
        Term::Pair(self, Box::new([first, second]))
    }
}

/// Each error completes the sentence "the formula ...".
struct Parser<'a>(Peekable<vec::IntoIter<&'a str>>);

impl Parser<'_> {
    fn whole(&mut self) -> Result<Term, String> {
        let term = self.sum()?;
        match self.0.next() {
            Some(token) => Err(format!("has `{token}` where `+`, `-`, `*` or `/` should be")),
            None => Ok(term),
        }
    }

    fn sum(&mut self) -> Result<Term, String> {
        let mut term = self.product()?;
        while let Some(token) = self.0.next_if(|token| ["+", "-"].contains(token)) {
            let sign = if token == "+" { Sign::Plus } else { Sign::Minus };
            term = sign.join(term, self.product()?);
        }
        Ok(term)
    }

    fn product(&mut self) -> Result<Term, String> {
        let mut term = self.factor()?;
        while let Some(token) = self.0.next_if(|token| ["*", "/"].contains(token)) {
            let sign = if token == "*" { Sign::Times } else { Sign::Over };
            let operand = self.factor()?;
            match operand.bounds(None) {
                (0, 0) if sign == Sign::Over => return Err("divides by zero".to_owned()),
                (..=0, 0..) if sign == Sign::Over => {
                    return Err("can divide by zero; divide by `max(1, ...)`".to_owned());
                }
                _ => term = sign.join(term, operand),
            }
        }
        Ok(term)
    }

    fn factor(&mut self) -> Result<Term, String> {
        match self.0.next().ok_or("ends too soon")? {
            "-" => Ok(Sign::Minus.join(Term::Number(0), self.factor()?)),
            "(" => self.sum_before(")"),
            "level" => Ok(Term::Level),
            name @ ("min" | "max") => {
                self.expect("(")?;
                let sign = if name == "min" { Sign::Min } else { Sign::Max };
                Ok(sign.join(self.sum_before(",")?, self.sum_before(")")?))
            }
            word if is_dice(word) => match Roll::try_from(word.to_owned()) {
                Ok(dice) => Ok(Term::Dice(dice)),
                Err(_) => Err(format!("has `{word}`, but dice are 255 at most, of 1 to 255 sides")),
            },
            word if Amount::can_name(word) => Ok(Term::Attribute(word.into())),
            word => match word.parse() {
                Ok(number @ 0..=LARGEST) => Ok(Term::Number(number)),
                _ => Err(format!(
                    "has `{word}` where a whole number up to {LARGEST}, dice, `level` or an attribute should be"
                )),
            },
        }
    }

    fn sum_before(&mut self, end: &str) -> Result<Term, String> {
        let term = self.sum()?;
        self.expect(end)?;
        Ok(term)
    }

    fn expect(&mut self, wanted: &str) -> Result<(), String> {
        if self.0.next() == Some(wanted) { Ok(()) } else { Err(format!("lacks a `{wanted}`")) }
    }
}

/// Whole words, and each other character but spaces by itself.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// Whatever is beyond ASCII counts, so that a word with combining marks stays whole.
fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !letter.is_ascii() && !letter.is_whitespace()
}

fn is_dice(word: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    word.split_once(['d', 'D'])
        .is_some_and(|(count, sides)| are_digits(count) && are_digits(sides) && !sides.is_empty())
}
