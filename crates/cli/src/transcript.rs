//! Prints a conversation for `rushlight talk`, as text or as JSON.

use crate::printable;
use rushlight_content::{Language, Languages, Tag};
use rushlight_sim::{LogLine, Voice};
use serde_json::{Value, json};
use std::io::{self, Write};

pub(crate) struct Transcript {
    as_json: bool,
    pub(crate) language: Language,
}

/// A reply as it is listed.
pub(crate) struct Listed {
    pub(crate) text: String,
    /// The number that picks it, if it has one.
    pub(crate) number: Option<usize>,
    /// Why it cannot be picked, if it cannot.
    pub(crate) lock: Option<String>,
}

impl Transcript {
    /// In the language that is `wanted` or, with none, in the campaign's own.
    pub(crate) fn new(
        as_json: bool,
        languages: &Languages,
        wanted: Option<Tag>,
    ) -> Result<Self, String> {
        let language = match wanted {
            Some(tag) => languages.find(&tag)?,
            None => languages.best_for([]).clone(),
        };
        Ok(Self { as_json, language })
    }

    /// In JSON, a reply that the hero gives is not printed back.
    pub(crate) fn line(&self, line: &LogLine) -> io::Result<()> {
        let text = self.language.text(&line.message);
        let is_reply = matches!(line.voice, Voice::Hero(_)) && line.quote.is_none();
        match line.speaker().map(|name| self.language.text(name)) {
            Some(_) if self.as_json && is_reply => Ok(()),
            Some(speaker) => {
                self.print(&format!("{speaker}: {text}"), json!({"speaker": speaker, "text": text}))
            }
            None if line.quote.is_some() => {
                self.print(&text, json!({"speaker": null, "text": text}))
            }
            None => self.note(&text),
        }
    }

    /// Something that the game itself says.
    pub(crate) fn note(&self, text: &str) -> io::Result<()> {
        self.print(&format!("[{text}]"), json!({"speaker": null, "text": text}))
    }

    pub(crate) fn command(&self, command: &str) -> io::Result<()> {
        self.print(&format!("<<{command}>>"), json!({"command": command}))
    }

    pub(crate) fn replies(&self, replies: &[Listed]) -> io::Result<()> {
        if self.as_json {
            let replies = replies
                .iter()
                .map(|reply| json!({"text": reply.text, "enabled": reply.lock.is_none()}));
            return self.print("", json!({"replies": Vec::from_iter(replies)}));
        }
        for Listed { text, number, lock } in replies {
            let number = number.map_or("- ".to_owned(), |number| format!("{number}."));
            let lock = lock.as_ref().map_or(String::new(), |reason| format!(" ({reason})"));
            self.print(&format!("  {number} {text}{lock}"), Value::Null)?;
        }
        Ok(())
    }

    fn print(&self, text: &str, object: Value) -> io::Result<()> {
        if self.as_json {
            writeln!(io::stdout(), "{object}")
        } else {
            writeln!(io::stdout(), "{}", printable(text))
        }
    }
}

/// The next line of standard input, without the byte-order mark that some shells put first.
pub(crate) fn read_line() -> io::Result<Option<String>> {
    let line = io::stdin().lines().next().transpose()?;
    Ok(line.map(|line| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
