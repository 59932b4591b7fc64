//! The playtest console: a typed line becomes a command or an answer.

use crate::{
    command::Command,
    rules::{Rulebook, conditions, wording},
    state::Story,
};
use rushlight_content::{Condition, Document, Effect, Text, parse};
use rushlight_nav::Vec2;
use serde::de::DeserializeOwned;
use std::path::Path;

const HELP: &str = "Any effect, as in data or as words: Give(\"rope\"), give rope, set met-maud, quest cold-lamp done, earn 50
teleport REGION [X Y]    flags    if CONDITION";

/// What a line of the console asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum ConsoleRequest {
    /// A change, for the caller to apply.
    Do(Command),
    /// Something to show, which may be why the line was not understood.
    Show(String),
}

/// Understands `line`, and changes nothing.
pub(crate) fn interpret(rules: Rulebook, story: &Story, line: &str) -> ConsoleRequest {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let request = match (word, &Vec::from_iter(rest.split_whitespace())[..]) {
        ("" | "help" | "?", _) => Ok(ConsoleRequest::Show(HELP.to_owned())),
        ("flags", []) => Ok(ConsoleRequest::Show(summary(story))),
        ("if", _) => {
            read(rest).map(|condition| ConsoleRequest::Show(judge(rules, story, &condition)))
        }
        ("teleport", [region, x, y]) => match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => Ok(ConsoleRequest::Do(Command::Teleport {
                region: (*region).into(),
                at: Some(Vec2::new(x, y)),
            })),
            _ => Err("expected teleport REGION X Y".to_owned()),
        },
        _ => read(line).map(|effect| ConsoleRequest::Do(Command::Cause { effect })),
    };
    request.unwrap_or_else(ConsoleRequest::Show)
}

fn judge(rules: Rulebook, story: &Story, condition: &Condition) -> String {
    if conditions::holds(rules, story, condition) {
        return "true".to_owned();
    }
    format!("false: needs {}", wording::lack(rules, story, condition))
}

fn summary(story: &Story) -> String {
    let numbers = story.counters().iter().chain(story.reputation());
    let quests = story.quests().iter().filter_map(|(quest, stages)| Some((quest, stages.last()?)));
    let lists = [
        ("Flags", Vec::from_iter(story.flags().iter().cloned())),
        ("Numbers", numbers.map(|(name, value)| format!("{name} = {value}")).collect()),
        ("Abilities", story.abilities().iter().cloned().collect()),
        ("Quests", quests.map(|(quest, stage)| format!("{quest} at {stage}")).collect()),
    ];
    let line = |(label, list): (&str, Vec<String>)| {
        if list.is_empty() {
            format!("{label}: none")
        } else {
            format!("{label}: {}", list.join(", "))
        }
    };
    lists.map(line).join("\n")
}

/// An effect as the console takes it, or why it cannot be read.
pub fn read_effect(line: &str) -> Result<Effect, String> {
    read(line)
}

/// RON as it is, or words such as `give-items rope 2`.
fn read<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    let mut words = line.split_whitespace();
    let capitalised = |part: &str| {
        String::from_iter(
            part.chars().take(1).flat_map(char::to_uppercase).chain(part.chars().skip(1)),
        )
    };
    let name: String =
        words.next().unwrap_or_default().split(['-', '_']).map(capitalised).collect();
    let arguments: Vec<_> = words
        .map(|word| {
            if word.parse::<f32>().is_ok_and(f32::is_finite) {
                word.to_owned()
            } else {
                Document::quote(word)
            }
        })
        .collect();
    let source = if line.contains('(') {
        line.to_owned()
    } else if arguments.is_empty() {
        name
    } else {
        format!("{name}({})", arguments.join(", "))
    };
    let read = Text::decode(Path::new(""), source.as_bytes()).and_then(|text| parse(&text));
    read.map_err(|problem| {
        problem
            .help
            .iter()
            .fold(problem.message.clone(), |message, help| format!("{message}; {help}"))
    })
}
