//! The activity log: what has been said and what has happened.

use rushlight_content::{Campaign, DialogueId, NodeId};
use std::collections::VecDeque;

const MOST_LINES: usize = 200;

/// Whose words a line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Who speaks.
    pub voice: Voice,
    /// The words.
    pub text: String,
    /// Where the words came from, so that they follow the writer's edits.
    quoting: Option<(DialogueId, NodeId)>,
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
#[derive(Clone, Debug, Default)]
pub struct Log {
    lines: VecDeque<Line>,
}

impl Log {
    /// Every line kept.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + ExactSizeIterator {
        self.lines.iter()
    }

    pub(crate) fn narrate(&mut self, text: String) {
        self.add(Voice::Narrator, text, None);
    }

    pub(crate) fn add(
        &mut self,
        voice: Voice,
        text: String,
        quoting: Option<(DialogueId, NodeId)>,
    ) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { voice, text, quoting });
    }

    pub(crate) fn requote(&mut self, campaign: &Campaign) {
        for line in &mut self.lines {
            if let Some((dialogue, node)) = &line.quoting
                && let Some(node) =
                    campaign.dialogue(dialogue).and_then(|tree| tree.nodes.get(node))
            {
                line.text.clone_from(&node.text);
            }
        }
    }

    /// Drops the last line, which is about to be said again.
    pub(crate) fn retract(&mut self) {
        self.lines.pop_back();
    }
}
