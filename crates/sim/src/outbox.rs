//! What a game reports as it goes.

use crate::{
    event::Event,
    log::{Log, LogLine, Voice},
};
use rushlight_content::Message;

/// The events that the caller has yet to be given, and the log.
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    pub(crate) events: Vec<Event>,
    pub(crate) log: Log,
}

impl Outbox {
    pub(crate) fn report(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Writes in the log, in the game's own voice.
    pub(crate) fn narrate(&mut self, message: Message) {
        self.log.add(LogLine::new(Voice::Narrator, message));
    }
}
