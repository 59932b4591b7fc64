//! The hooks by which the editor drives the plugin.

use crate::{play, studio::Studio, waker::Waker};
use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext},
};
use fyrox_ui::message::UiMessage;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use rushlight_content::Watcher;
use rushlight_game::DisplayError;
use std::{path::PathBuf, sync::mpsc::Sender};

pub(crate) struct RushlightPlugin {
    /// What the studio is made from, once the editor has started.
    parts: Option<(PathBuf, Watcher, Waker)>,
    studio: Option<Studio>,
    /// Carries a display error out of the event loop, which returns nothing.
    failure: Sender<DisplayError>,
}

impl RushlightPlugin {
    pub(crate) fn new(
        root: PathBuf,
        watcher: Watcher,
        waker: Waker,
        failure: Sender<DisplayError>,
    ) -> Self {
        Self { parts: Some((root, watcher, waker)), studio: None, failure }
    }
}

impl EditorPlugin for RushlightPlugin {
    fn on_start(&mut self, editor: &mut Editor) {
        // As the window opens, the engine counts it an error to have no sound device.
        Log::set_log_error(false);
        self.studio = self
            .parts
            .take()
            .map(|(root, watcher, waker)| Studio::new(editor, &root, watcher, waker));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(studio) = &mut self.studio {
            studio.on_ui_message(message, editor);
        }
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        if let Some(studio) = &mut self.studio {
            studio.on_message(message);
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        if let Some(studio) = &mut self.studio {
            studio.close();
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        if let Some(studio) = &mut self.studio {
            studio.scenes_have_changed(editor);
        }
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        play::follow_mode(editor);
    }

    fn on_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        Log::set_log_error(editor.settings.log.log_error);
        // Without a graphics context the editor would run for ever with no window, so exit.
        if matches!(editor.engine.graphics_context, GraphicsContext::Uninitialized(_))
            && self.failure.send(DisplayError::NoOpenGl).is_ok()
        {
            controller.exit();
        }
        if let Some(studio) = &mut self.studio {
            studio.pass_messages_on();
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(studio) = &mut self.studio {
            studio.update(editor);
        }
    }
}
