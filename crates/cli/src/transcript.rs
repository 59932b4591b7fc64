//! Prints a conversation for `rushlight talk`, as text or as JSON.

use crate::printable;
use rushlight_sim::{LineSource, LogLine, Voice};
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub(crate) struct Transcript {
    pub(crate) as_json: bool,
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
    /// In JSON, a reply that the hero gives is not printed back.
    pub(crate) fn line(self, line: &LogLine) -> io::Result<()> {
        match (line.speaker(), &line.source) {
            (Some(_), LineSource::Message(_))
                if self.as_json && matches!(line.voice, Voice::Hero(_)) =>
            {
                Ok(())
            }
            (Some(speaker), _) => self.print(
                &format!("{speaker}: {}", line.text),
                json!({"speaker": speaker, "text": line.text}),
            ),
            (None, LineSource::Node(_)) => {
                self.print(&line.text, json!({"speaker": null, "text": line.text}))
            }
            (None, LineSource::Message(_)) => self.note(&line.text),
        }
    }

    /// Something that the game itself says.
    pub(crate) fn note(self, text: &str) -> io::Result<()> {
        self.print(&format!("[{text}]"), json!({"speaker": null, "text": text}))
    }

    pub(crate) fn command(self, command: &str) -> io::Result<()> {
        self.print(&format!("<<{command}>>"), json!({"command": command}))
    }

    pub(crate) fn replies(self, replies: &[Listed]) -> io::Result<()> {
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

    fn print(self, text: &str, object: Value) -> io::Result<()> {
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
