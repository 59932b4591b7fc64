//! The screen that the editor shows while it has no campaign.

mod choices;
pub(crate) mod recent;

use crate::{
    thumbnails::Thumbnails,
    ui::{FilePicker, Form},
    waker::Waker,
    workspace::Workspace,
};
use choices::{Browse, StartChoices};
use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext},
};
use fyrox_ui::{
    HorizontalAlignment, Thickness, file_browser::PathFilter, message::UiMessage,
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use rushlight_authoring::session::EditSession;
use rushlight_game::DisplayError;
use std::{
    path::{Path, PathBuf},
    sync::mpsc::Sender,
};

/// The editor's window, with all of its own parts hidden and one form in their place.
pub(crate) struct StartScreen {
    form: Option<Form<StartChoices>>,
    choices: StartChoices,
    /// An empty one, which carries the form's notices.
    workspace: Workspace,
    shown: Option<u64>,
    picker: Option<(FilePicker, Browse)>,
    waker: Waker,
    /// Carries the chosen campaign's folder out of the event loop, which returns nothing.
    outcome: Sender<Result<PathBuf, DisplayError>>,
}

impl StartScreen {
    pub(crate) fn new(
        scratch: &Path,
        waker: Waker,
        outcome: Sender<Result<PathBuf, DisplayError>>,
    ) -> Self {
        Self {
            form: None,
            choices: StartChoices::new(recent::list()),
            workspace: Workspace::new(EditSession::open(scratch), Thumbnails::default()),
            shown: None,
            picker: None,
            waker,
            outcome,
        }
    }
}

impl EditorPlugin for StartScreen {
    fn on_start(&mut self, editor: &mut Editor) {
        // As the window opens, the engine counts it an error to have no sound device.
        Log::set_log_error(false);
        let ui = editor.engine.user_interfaces.first_mut();
        for &part in ui[editor.root_grid].children() {
            ui.send(part, WidgetMessage::Visibility(false));
        }
        let form = Form::bar(ui);
        let placing = [
            WidgetMessage::Row(1),
            WidgetMessage::Width(600.0),
            WidgetMessage::Margin(Thickness::top(40.0)),
            WidgetMessage::HorizontalAlignment(HorizontalAlignment::Center),
            WidgetMessage::LinkWith(editor.root_grid.to_base()),
        ];
        ui.send_many(form.root, placing);
        self.form = Some(form);
        // The window may open without the focus, and would then stay blank.
        self.waker.wake();
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(form) = &mut self.form {
            form.on_ui_message(message, ui, &mut self.choices, &mut self.workspace);
        }
        if let Some((picker, purpose)) = &self.picker
            && let Some(folder) = picker.picked(message)
        {
            self.choices.take_folder(*purpose, &folder, &mut self.workspace);
        }
        if let Some(purpose) = self.choices.browse.take() {
            self.picker =
                Some((FilePicker::open(ui, "Pick a folder", PathFilter::folder()), purpose));
        }
        // The editor's shortcuts would work on parts that are hidden.
        if let Some(WidgetMessage::KeyDown(_)) = message.data() {
            message.set_handled(true);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context else {
            _ = self.outcome.send(Err(DisplayError::NoOpenGl));
            return controller.exit();
        };
        if let Some(folder) = self.choices.chosen.take() {
            _ = self.outcome.send(Ok(folder));
            editor.message_sender.send(Message::Exit { force: true });
        }
        if self.shown != Some(self.workspace.revision())
            && let Some(form) = &mut self.form
        {
            graphics.window.set_title("Rushlight");
            self.shown = Some(self.workspace.revision());
            form.show(
                editor.engine.user_interfaces.first_mut(),
                self.choices.lines(&self.workspace),
            );
            self.waker.wake();
        }
        self.waker.count_frame(editor);
    }
}
