//! Reads names and expressions from one line of a script.

use super::{
    fault::{ScriptFault, Span, fault},
    syntax::{Expr, ExprKind, Word},
};
use crate::{Operator, Value};

/// This bounds how deep an expression can be, since everything that works on one is recursive.
const MOST_TERMS: usize = 200;

/// The operators by how they are spelt, the loosest binding first. A longer spelling comes before its start.
const LEVELS: [&[(&str, Operator)]; 5] = [
    &[
        ("&&", Operator::And),
        ("and", Operator::And),
        ("||", Operator::Or),
        ("or", Operator::Or),
        ("^", Operator::Xor),
        ("xor", Operator::Xor),
    ],
    &[
        ("==", Operator::Equal),
        ("is", Operator::Equal),
        ("eq", Operator::Equal),
        ("!=", Operator::Unequal),
        ("neq", Operator::Unequal),
    ],
    &[
        ("<=", Operator::AtMost),
        ("lte", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("gte", Operator::AtLeast),
        ("<", Operator::Less),
        ("lt", Operator::Less),
        (">", Operator::Greater),
        ("gt", Operator::Greater),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];

/// The unread part of one line.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a str,
    /// Where `rest` begins in the file.
    pub(super) at: usize,
    terms: usize,
}

/// Whether a name can hold this character. As in Yarn, that includes letters and symbols of any script.
pub(super) fn is_name_character(character: char) -> bool {
    character.is_alphanumeric()
        || character == '_'
        || character >= '\u{300}'
            && !character.is_whitespace()
            && !('\u{2010}'..='\u{206f}').contains(&character)
}

impl<'a> Cursor<'a> {
    pub(super) fn new(rest: &'a str, at: usize) -> Self {
        Self { rest, at, terms: 0 }
    }

    pub(super) fn advance(&mut self, bytes: usize) -> &'a str {
        let (read, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.at += bytes;
        read
    }

    pub(super) fn next_character(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.advance(character.len_utf8());
        Some(character)
    }

    pub(super) fn skip_spaces(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    /// Reads `token` if it is next. A keyword must not be the start of a longer name.
    pub(super) fn eat(&mut self, token: &str) -> bool {
        self.skip_spaces();
        let Some(after) = self.rest.strip_prefix(token) else { return false };
        let is_cut = token.ends_with(is_name_character) && after.starts_with(is_name_character);
        // The end of a command is not a comparison.
        if is_cut || token == ">" && after.starts_with('>') {
            return false;
        }
        self.advance(token.len());
        true
    }

    pub(super) fn expect(&mut self, token: &str) -> Result<(), ScriptFault> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    /// A fault at the next word.
    pub(super) fn expected(&self, wanted: &str) -> ScriptFault {
        let rest = self.rest.trim_start();
        let start = self.at + self.rest.len() - rest.len();
        let found = rest.split_whitespace().next().unwrap_or_default();
        let span = start..start + found.len();
        if found.is_empty() {
            return fault(&span, format!("expected {wanted}, but the line ends"));
        }
        let help = match found.chars().next() {
            Some('“' | '”' | '\'' | '‘') => {
                Some("text goes in straight double quotes".to_owned())
            }
            Some('=') => Some("two values are compared with `==`".to_owned()),
            _ => None,
        };
        fault(&span, format!("expected {wanted}, but found `{found}`")).with_help(help)
    }

    /// Checks that nothing is left but a comment.
    pub(super) fn finish(&mut self) -> Result<(), ScriptFault> {
        self.skip_spaces();
        if self.rest.is_empty() || self.rest.starts_with("//") {
            return Ok(());
        }
        Err(self.expected("the end of the line"))
    }

    pub(super) fn name(&mut self, wanted: &str) -> Result<Word, ScriptFault> {
        self.skip_spaces();
        let length = self.rest.find(|next| !is_name_character(next)).unwrap_or(self.rest.len());
        if length == 0 || self.rest.starts_with(|first: char| first.is_ascii_digit()) {
            return Err(self.expected(wanted));
        }
        let span = self.at..self.at + length;
        Ok(Word { text: self.advance(length).to_owned(), span })
    }

    pub(super) fn variable(&mut self) -> Result<Word, ScriptFault> {
        if !self.eat("$") {
            return Err(self.expected("a variable, such as `$met_ann`"));
        }
        self.name("a variable's name")
    }

    pub(super) fn expression(&mut self) -> Result<Expr, ScriptFault> {
        self.terms = 0;
        self.binary(0)
    }

    fn binary(&mut self, level: usize) -> Result<Expr, ScriptFault> {
        let Some(operators) = LEVELS.get(level) else { return self.term() };
        let mut left = self.binary(level + 1)?;
        while !self.rest.trim_start().starts_with("//")
            && let Some(&(_, operator)) = operators.iter().find(|(spelling, _)| self.eat(spelling))
        {
            let right = self.binary(level + 1)?;
            let span = left.span.start..right.span.end;
            left = Expr { kind: ExprKind::Binary(operator, Box::new([left, right])), span };
        }
        Ok(left)
    }

    fn term(&mut self) -> Result<Expr, ScriptFault> {
        self.skip_spaces();
        let start = self.at;
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return Err(fault(
                &(start..start),
                format!("an expression may have at most {MOST_TERMS} terms"),
            ));
        }
        let kind = if self.eat("(") {
            let inner = self.binary(0)?;
            self.expect(")")?;
            inner.kind
        } else if self.eat("!") || self.eat("not") {
            ExprKind::Not(Box::new(self.term()?))
        } else if self.eat("-") {
            negated(self.term()?)
        } else if self.rest.starts_with('$') {
            ExprKind::Variable(self.variable()?)
        } else if self.eat("\"") {
            ExprKind::Value(Value::Text(self.quoted(start)?))
        } else if self.rest.starts_with(|first: char| first.is_ascii_digit()) {
            self.number()?
        } else if self.eat(".") {
            ExprKind::Case(None, self.name("the name of an enum's case")?.text)
        } else {
            self.named_term()?
        };
        Ok(Expr { kind, span: start..self.at })
    }

    fn named_term(&mut self) -> Result<ExprKind, ScriptFault> {
        let name = self.name("a value")?;
        if let Ok(is_true) = name.text.parse() {
            return Ok(ExprKind::Value(Value::Bool(is_true)));
        }
        if self.rest.starts_with('.') {
            self.advance(1);
            return Ok(ExprKind::Case(Some(name.text), self.name("the name of a case")?.text));
        }
        if !self.eat("(") {
            let help = format!("a variable is written `${0}`, and text `\"{0}\"`", name.text);
            return Err(
                fault(&name.span, format!("`{}` is not a value", name.text)).with_help(help)
            );
        }
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return Err(self.expected("`,` or `)`"));
            }
            arguments.push(self.binary(0)?);
        }
        Ok(ExprKind::Call(name.text, arguments))
    }

    fn number(&mut self) -> Result<ExprKind, ScriptFault> {
        let length = self.rest.find(|next: char| !next.is_ascii_digit() && next != '.');
        let span: Span = self.at..self.at + length.unwrap_or(self.rest.len());
        match self.advance(span.len()).parse::<f32>() {
            Ok(number) if number.is_finite() => Ok(ExprKind::Value(Value::Number(number))),
            _ => Err(fault(&span, "this is not a number")),
        }
    }

    /// Reads text up to its closing quote. The opening one was at `start`.
    fn quoted(&mut self, start: usize) -> Result<String, ScriptFault> {
        let mut text = String::new();
        while let Some(character) = self.next_character() {
            match character {
                '"' => return Ok(text),
                '\\' if self.rest.starts_with(['"', '\\']) => text.extend(self.next_character()),
                _ => text.push(character),
            }
        }
        Err(fault(&(start..self.at), "this text has no closing quote"))
    }
}

fn negated(operand: Expr) -> ExprKind {
    if let ExprKind::Value(Value::Number(number)) = operand.kind {
        return ExprKind::Value(Value::Number(-number));
    }
    let zero = Expr { kind: ExprKind::Value(Value::Number(0.0)), span: operand.span.clone() };
    ExprKind::Binary(Operator::Subtract, Box::new([zero, operand]))
}
