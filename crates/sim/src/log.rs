//! The activity log: what has been said and what has happened.

use rushlight_content::{DialogueId, NodeId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const MOST_LINES: usize = 200;

/// Whose words a line holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Voice {
    /// The game's own.
    Narrator,
    /// The player's character, with its name.
    Hero(String),
    /// Anyone else, with their name.
    Other(String),
}

/// One entry of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// Who speaks.
    pub voice: Voice,
    /// The words.
    pub text: String,
    /// Where the words came from, so that they follow the writer's edits.
    quoting: Option<Quote>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Quote {
    pub(crate) tree: DialogueId,
    pub(crate) node: NodeId,
    /// The node's text as it was typed.
    pub(crate) template: String,
    pub(crate) partner: String,
}

impl Line {
    /// The name to show before the words.
    pub fn speaker(&self) -> Option<&str> {
        match &self.voice {
            Voice::Narrator => None,
            Voice::Hero(name) | Voice::Other(name) => Some(name),
        }
    }
}

/// The most recent lines, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log {
    lines: VecDeque<Line>,
    written: usize,
}

impl Log {
    /// Every line kept.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + ExactSizeIterator {
        self.lines.iter()
    }

    /// How many lines there have ever been.
    pub fn written(&self) -> usize {
        self.written
    }

    pub(crate) fn narrate(&mut self, text: String) {
        self.add(Voice::Narrator, text, None);
    }

    pub(crate) fn add(&mut self, voice: Voice, text: String, quoting: Option<Quote>) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.written += 1;
        self.lines.push_back(Line { voice, text, quoting });
    }

    /// A line whose node is unchanged keeps the values that its variables had when it was said.
    pub(crate) fn requote(&mut self, say_again: impl Fn(&Quote) -> Option<(Voice, String, Quote)>) {
        let last_quoted = self.lines.iter().rposition(|line| line.quoting.is_some());
        for (index, line) in self.lines.iter_mut().enumerate() {
            // Trees on scene nodes have no id, so only the latest of those can be told from the rest.
            let is_known =
                |quote: &&Quote| !quote.tree.as_str().is_empty() || Some(index) == last_quoted;
            if let Some((voice, text, quote)) =
                line.quoting.as_ref().filter(is_known).and_then(&say_again)
            {
                if line.quoting.as_ref() != Some(&quote) {
                    (line.text, line.quoting) = (text, Some(quote));
                }
                line.voice = voice;
            }
        }
    }
}
