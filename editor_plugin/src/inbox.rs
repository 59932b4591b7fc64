//! Intercepts the editor's messages, so that the plugin can handle some of them instead.
//!
//! The stock editor writes a scene straight over its file, whatever is there, and a plugin hears of a
//! message too late to stop it. So every message comes here first. Order is kept: one that the plugin
//! takes holds back those behind it.

use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, message::Message};
use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
};

pub(crate) struct Inbox {
    sent: Receiver<Message>,
    to_editor: Sender<Message>,
    waiting: VecDeque<Message>,
    /// Whether the front of `waiting` is for the plugin, and every earlier message has been passed on.
    is_first_due: bool,
    has_passed_on: bool,
}

impl Inbox {
    pub(crate) fn install(editor: &mut Editor) -> Self {
        let (to_editor, receiver) = mpsc::channel();
        Self {
            sent: std::mem::replace(&mut editor.message_receiver, receiver),
            to_editor,
            waiting: VecDeque::new(),
            is_first_due: false,
            has_passed_on: false,
        }
    }

    /// Passes messages on to the editor, up to the first that is the plugin's.
    pub(crate) fn pass_on(&mut self) {
        self.waiting.extend(self.sent.try_iter());
        while let Some(message) = self.waiting.pop_front_if(|message| !is_for_plugin(message)) {
            self.send(message);
        }
        if let Some(first) = self.waiting.front()
            && !self.is_first_due
        {
            self.is_first_due = true;
            if !matches!(first, Message::LoadScene(_) | Message::Exit { .. }) {
                // Asked to save a scene that it does not have, the editor only ends its previews,
                // which would otherwise be saved as part of the real one.
                self.send(Message::SaveScene { id: Uuid::max(), path: "assets".into() });
            }
        }
    }

    /// The plugin's next message. Call it only when the editor has dealt with all that was passed on.
    pub(crate) fn take(&mut self) -> Option<Message> {
        if !self.is_first_due {
            return None;
        }
        self.is_first_due = false;
        self.waiting.pop_front()
    }

    /// Sends a message that the editor is to deal with itself, ahead of those that are waiting.
    pub(crate) fn send(&mut self, message: Message) {
        self.has_passed_on = true;
        // The editor holds the other end for as long as it runs.
        let _ = self.to_editor.send(message);
    }

    /// Drops the close and exit messages queued behind a failed save, since they would lose the work.
    pub(crate) fn cancel_closing(&mut self) {
        self.waiting.extend(self.sent.try_iter());
        self.waiting
            .retain(|message| !matches!(message, Message::CloseScene(_) | Message::Exit { .. }));
    }

    /// Whether the editor needs another frame: a message was passed on since the last call, or is waiting.
    pub(crate) fn take_need_for_frame(&mut self) -> bool {
        std::mem::take(&mut self.has_passed_on) || !self.waiting.is_empty()
    }
}

fn is_for_plugin(message: &Message) -> bool {
    match message {
        Message::LoadScene(path) => path.extension().is_some_and(|extension| extension == "rgs"),
        Message::SaveScene { .. }
        | Message::SaveAllScenes
        | Message::SaveSelectionAsPrefab(_)
        | Message::SwitchToBuildMode { .. }
        | Message::SwitchMode
        | Message::Exit { force: false } => true,
        _ => false,
    }
}
