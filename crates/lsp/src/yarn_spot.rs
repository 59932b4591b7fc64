//! Finds what belongs at a place in a Yarn script, from that line alone.

use crate::spot::{Spot, Wanted, argument};
use rushlight_content::{
    Kind,
    yarn::vocabulary::{self, DIRECTIONS, EFFECTS, FUNCTIONS},
};

/// `line` begins at the byte `start` of its file.
pub(crate) fn find(line: &str, start: usize, offset: usize) -> Option<Spot> {
    let (before, after) = line.split_at(offset - start);
    let unclosed = |opener: &str, closer: &str| {
        before
            .rsplit_once(opener)
            .map(|(_, inside)| inside)
            .filter(|inside| !inside.contains(closer))
    };
    if before.contains("//") {
        return None;
    }
    let header = before.trim_start().strip_prefix("when:");
    let (wanted, owner, is_in_expression) =
        match (unclosed("{", "}").or(header), unclosed("<<", ">>")) {
            (Some(expression), _) => in_expression(expression)?,
            (None, Some(command)) => in_command(command)?,
            (None, None) => return None,
        };
    // An id can have dashes, and a function or a variable cannot.
    let is_id = !matches!(wanted, Wanted::Function | Wanted::Variable);
    let is_of_word =
        |letter: char| letter.is_alphanumeric() || letter == '_' || is_id && "-/.".contains(letter);
    let stem = before.trim_end_matches(is_of_word);
    let word = start + stem.len()..start + line.len() - after.trim_start_matches(is_of_word).len();
    Some(Spot {
        wanted,
        word,
        needs_quotes: is_in_expression && is_id && !stem.ends_with('"'),
        owner,
    })
}

/// What is wanted, its owner, and whether it is within an expression.
type Finding = (Wanted, String, bool);

fn in_command(command: &str) -> Option<Finding> {
    let Some((name, rest)) = command.trim_start().split_once(char::is_whitespace) else {
        return Some((Wanted::Command, String::new(), false));
    };
    match name {
        "if" | "elseif" | "set" | "declare" | "once" | "call" => in_expression(rest),
        "jump" | "detour" => Some((Wanted::Id(Kind::Node), String::new(), false)),
        _ => {
            let variant = EFFECTS.get(name).or(DIRECTIONS.get(name))?;
            let mut words = vocabulary::split(rest);
            // The last word is the one that is being typed.
            words.pop_if(|(_, span)| span.end == rest.len());
            let owner = words.last().map(|(word, _)| word.clone()).unwrap_or_default();
            Some((Wanted::of_shape(argument(variant, words.len())?)?, owner, false))
        }
    }
}

fn in_expression(expression: &str) -> Option<Finding> {
    let stem =
        expression.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    if stem.ends_with('$') {
        return Some((Wanted::Variable, String::new(), true));
    }
    let is_in_string = expression.matches('"').count() % 2 == 1;
    let call = expression.rsplit_once('(').filter(|(_, arguments)| !arguments.contains(')'));
    let id = call.and_then(|(head, arguments)| {
        let name = head.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
        let arguments = Vec::from_iter(arguments.split(','));
        let owner = arguments.iter().rev().nth(1).map(|owner| owner.trim().trim_matches('"'));
        Some((parameter(name, arguments.len() - 1)?, owner.unwrap_or_default().to_owned(), true))
    });
    if is_in_string { id } else { id.or(Some((Wanted::Function, String::new(), true))) }
}

fn parameter(function: &str, index: usize) -> Option<Wanted> {
    match (function, index) {
        ("visited" | "visited_count" | "has_any_content", 0) => Some(Wanted::Id(Kind::Node)),
        _ => Wanted::of_shape(argument(FUNCTIONS.get(function)?, index)?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(marked: &str) -> Option<(Wanted, String, String)> {
        let line = marked.replace('|', "");
        let spot = find(&line, 0, marked.find('|').unwrap())?;
        Some((spot.wanted, line[spot.word].to_owned(), spot.owner))
    }

    #[test]
    fn each_part_of_a_line_wants_its_own_kind_of_word() {
        let cases = [
            ("  <<gi|v", Wanted::Command, "giv", ""),
            ("<<give crypt-k|ey>>", Wanted::Id(Kind::Item), "crypt-key", ""),
            ("<<quest salt |", Wanted::Id(Kind::Stage), "", "salt"),
            ("<<jump St|>>", Wanted::Id(Kind::Node), "St", ""),
            ("-> Да. <<if gold() > 1 and in_p|", Wanted::Function, "in_p", ""),
            ("<<if reached(\"salt\", \"wi|", Wanted::Id(Kind::Stage), "wi", "salt"),
            ("Ann: I have {$app|les}.", Wanted::Variable, "apples", ""),
            ("when: flag(\"|", Wanted::Id(Kind::Flag), "", ""),
        ];
        for (line, wanted, word, owner) in cases {
            assert_eq!(at(line), Some((wanted, word.to_owned(), owner.to_owned())), "{line}");
        }
        for line in ["Ann: give |", "<<give apple>> |", "// <<gi|", "<<earn |"] {
            assert_eq!(at(line), None, "{line}");
        }
    }

    #[test]
    fn every_argument_of_every_command_has_the_shape_that_the_schema_gives_it() {
        for (name, variant) in EFFECTS.iter().chain(DIRECTIONS.iter()) {
            for index in 0..variant.arguments.len() {
                let line = format!("<<{name} {}|", "\"a b\" ".repeat(index));
                let wanted = at(&line).map(|(wanted, ..)| wanted);
                assert_eq!(wanted, argument(variant, index).and_then(Wanted::of_shape), "{line}");
            }
        }
    }
}
