//! The activity log: what has been said and what has happened.

use crate::actor::ActorId;
use rushlight_content::{DialogueId, Message, NodeId};
use std::collections::VecDeque;

const MOST_LINES: usize = 200;

/// Whose words a line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The game itself speaks.
    Narrator,
    /// The player's character speaks, under this name.
    Hero(Message),
    /// Someone else speaks, under this name.
    Other(Message),
}

/// One entry of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// Who speaks.
    pub voice: Voice,
    /// The character whom a node's `speaker` means, if it means one.
    pub actor: Option<ActorId>,
    /// What is said.
    pub message: Message,
    /// The dialogue node that the line is from, if it is from one. The line follows the writer's edits to it.
    pub quote: Option<Quote>,
}

/// A dialogue node as it was when it was said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// The node's dialogue. It is blank for one that is typed on a scene node.
    pub dialogue: DialogueId,
    /// The node that was said.
    pub node: NodeId,
    /// Which of the node's texts it was: 0 for the first, and then its `later` ones.
    pub variant: usize,
    /// The node's text, before its variables were filled in.
    pub template: String,
    /// The name of whoever was being talked to.
    pub partner: Message,
}

impl LogLine {
    pub(crate) fn new(voice: Voice, message: Message) -> Self {
        Self { voice, actor: None, message, quote: None }
    }

    /// The name to show before the words.
    pub fn speaker(&self) -> Option<&Message> {
        match &self.voice {
            Voice::Narrator => None,
            Voice::Hero(name) | Voice::Other(name) => Some(name),
        }
    }
}

/// The most recent lines, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Log {
    lines: VecDeque<LogLine>,
    written: usize,
}

impl Log {
    /// A log that has had `written` lines in all, of which these are the latest.
    pub(crate) fn resume(lines: VecDeque<LogLine>, written: usize) -> Self {
        Self { lines, written }
    }

    /// Every line kept.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &LogLine> + ExactSizeIterator {
        self.lines.iter()
    }

    /// How many lines there have ever been.
    pub fn written(&self) -> usize {
        self.written
    }

    /// The latest line that came from a dialogue's node.
    pub(crate) fn last_quote(&self) -> Option<&LogLine> {
        self.lines.iter().rfind(|line| line.quote.is_some())
    }

    pub(crate) fn quotes(&self) -> impl Iterator<Item = &Quote> {
        self.lines.iter().filter_map(|line| line.quote.as_ref())
    }

    pub(crate) fn quotes_mut(&mut self) -> impl Iterator<Item = &mut Quote> {
        self.lines.iter_mut().filter_map(|line| line.quote.as_mut())
    }

    pub(crate) fn add(&mut self, line: LogLine) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.written += 1;
        self.lines.push_back(line);
    }

    /// Brings quoted lines up to date. `say_again` gives the line that a quoted node would be now.
    pub(crate) fn requote(&mut self, say_again: impl Fn(&Quote) -> Option<LogLine>) {
        let last_quote = self.lines.iter().rposition(|line| line.quote.is_some());
        for (index, line) in self.lines.iter_mut().enumerate() {
            let Some(quote) = &line.quote else { continue };
            // Dialogues on scene nodes have no id, so only the latest can be told from the rest.
            if quote.dialogue.as_str().is_empty() && Some(index) != last_quote {
                continue;
            }
            match say_again(quote) {
                // An unchanged text keeps the values that its variables had when it was said.
                Some(fresh)
                    if fresh.quote.as_ref().is_some_and(|now| now.template == quote.template)
                        && fresh.message.to_string() != line.message.to_string() =>
                {
                    line.voice = fresh.voice;
                    line.actor = fresh.actor;
                }
                Some(fresh) => *line = fresh,
                None => {}
            }
        }
    }
}
