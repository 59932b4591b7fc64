//! The playtest console: a typed line becomes a command or an answer.

use crate::{Command, World};
use rushlight_content::{Condition, Document, Effect, Text, parse};
use rushlight_nav::Vec2;
use serde::de::DeserializeOwned;
use std::path::Path;

const HELP: &str = "Any effect, as in data or as words: Give(\"rope\"), give rope, set met-maud, quest cold-lamp done, earn 50
teleport REGION [X Y]    flags    if CONDITION";

/// What a line of the console asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A change, for the caller to apply.
    Do(Command),
    /// Something to show, which may be why the line was not understood.
    Show(String),
}

impl World {
    /// Understands `line`, and changes nothing.
    pub fn console(&self, line: &str) -> Request {
        let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let request = match (word, &rest.split_whitespace().collect::<Vec<_>>()[..]) {
            ("" | "help" | "?", _) => Ok(Request::Show(HELP.to_owned())),
            ("flags", []) => Ok(Request::Show(self.summary())),
            ("if", _) => read(rest).map(|condition: Condition| {
                let lack = self.demand(&Some(condition)).err();
                Request::Show(lack.map_or("true".to_owned(), |lack| format!("false: {lack}")))
            }),
            ("teleport", [region, x, y]) => (x.parse().and_then(|x| Ok(Vec2::new(x, y.parse()?))))
                .map(|at| Request::Do(Command::Teleport { region: (*region).into(), at: Some(at) }))
                .map_err(|_| "expected teleport REGION X Y".to_owned()),
            _ => read(line).map(|effect: Effect| Request::Do(Command::Cause { effect })),
        };
        request.unwrap_or_else(Request::Show)
    }

    fn summary(&self) -> String {
        let story = self.story();
        let numbers = story
            .counters()
            .iter()
            .chain(story.reputation())
            .map(|(name, value)| format!("{name} = {value}"));
        let quests = story
            .quests()
            .iter()
            .filter_map(|(quest, stages)| Some(format!("{quest} at {}", stages.last()?)));
        let lists = [
            ("Flags", Vec::from_iter(story.flags().iter().cloned())),
            ("Numbers", numbers.collect()),
            ("Abilities", story.abilities().iter().cloned().collect()),
            ("Quests", quests.collect()),
        ];
        let line = |(label, list): (&str, Vec<String>)| {
            format!(
                "{label}: {}",
                if list.is_empty() { "none".to_owned() } else { list.join(", ") }
            )
        };
        lists.map(line).join("\n")
    }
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
