//! Text with variables in it, as in `Well met, {hero}.`

/// The variables that need no counter behind them.
pub const BUILT_IN: [&str; 6] = ["hero", "npc", "gold", "level", "time", "day"];

/// One part of a parsed template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Literal text.
    Plain(&'a str),
    /// A name that was in braces.
    Variable(&'a str),
    /// A brace that is neither doubled nor one of a pair.
    Stray(&'a str),
}

/// Splits `text`. A doubled brace stands for one.
pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let next_brace =
            |from: usize| text[from..].find(['{', '}']).map_or(text.len(), |at| from + at);
        let (piece, length) = match text.as_bytes() {
            [] => return None,
            [b'{', b'{', ..] | [b'}', b'}', ..] => (Piece::Plain(&text[..1]), 2),
            [b'{', ..] if text[next_brace(1)..].starts_with('}') => {
                (Piece::Variable(&text[1..next_brace(1)]), next_brace(1) + 1)
            }
            [b'{' | b'}', ..] => (Piece::Stray(&text[..1]), 1),
            _ => (Piece::Plain(&text[..next_brace(0)]), next_brace(0)),
        };
        text = &text[length..];
        Some(piece)
    })
}

/// `text` with each variable replaced by its value. Values are never read as templates themselves.
pub fn fill(text: &str, value_of: impl Fn(&str) -> String) -> String {
    let shown = |piece| match piece {
        Piece::Plain(words) | Piece::Stray(words) => words.to_owned(),
        Piece::Variable(name) => value_of(name),
    };
    pieces(text).map(shown).collect()
}

/// `text` with the variable `old` renamed to `new`.
pub fn rename_variable(text: &str, old: &str, new: &str) -> String {
    let typed = |piece| match piece {
        Piece::Variable(name) => format!("{{{}}}", if name == old { new } else { name }),
        Piece::Plain(words) => escape(words),
        Piece::Stray(brace) => brace.to_owned(),
    };
    pieces(text).map(typed).collect()
}

/// The template that shows exactly `text`.
pub fn escape(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_are_filled_once_and_escaped_text_comes_back_whole() {
        assert_eq!(fill("{hero}, {{é}} {", |name| format!("{{{name}}}!")), "{hero}!, {é} {");
        for text in ["{hero}", "{{", "}{", "a{{b}}}c"] {
            assert_eq!(fill(&escape(text), |_| String::new()), text);
        }
    }
}
