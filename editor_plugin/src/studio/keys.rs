//! Saves wherever the focus is, and sends Undo, Redo and Delete to the panel that has it.

use super::Studio;
use crate::workspace::EditorRequest;
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    key::HotKey,
    message::{KeyCode, UiMessage},
    text_box::TextBox,
    widget::WidgetMessage,
    window::Window,
};
use fyroxed_base::{Editor, SaveSceneConfirmationDialogAction, message::Message};

impl Studio {
    pub(super) fn press_key(&mut self, message: &UiMessage, editor: &Editor) {
        let Some(&WidgetMessage::KeyDown(code)) = message.data() else { return };
        let ui = editor.engine.user_interfaces.first();
        let key = HotKey::Some { code, modifiers: ui.keyboard_modifiers() };
        let bindings = &editor.settings.key_bindings;
        let is_typing = ui.try_get_of_type::<TextBox>(message.destination()).is_ok();
        if key == bindings.save_scene {
            if is_typing {
                // A box hands over what is typed in it when it loses the focus.
                ui.send(message.destination(), WidgetMessage::Unfocus);
            }
            self.workspace.ask(EditorRequest::Save);
            message.set_handled(true);
            return;
        }
        let scene = editor.scenes.current_scene_entry_ref();
        if key == bindings.close_scene && scene.has_unsaved_changes {
            // The stock shortcut does not ask.
            let action = SaveSceneConfirmationDialogAction::CloseScene(scene.id);
            editor
                .message_sender
                .send(Message::OpenSaveSceneConfirmationDialog { id: scene.id, action });
            message.set_handled(true);
            return;
        }
        let is_scene_hidden = !ui[editor.scene_viewer.window()].is_globally_visible();
        if code == KeyCode::F6
            && !is_scene_hidden
            && let Some(at) = self.viewport.cursor(editor)
        {
            self.workspace.ask(EditorRequest::PlayFrom(at));
        }
        if code == KeyCode::Escape {
            self.sidebars.state.tools.cancel();
            self.workspace.touch();
        }
        // A tab or a list has the focus after a click on it, and is in no window.
        let focused =
            ui.find_component_up::<Window>(message.destination()).map(|(window, _)| window);
        let has_focus = |window: Handle<Window>| match focused {
            Some(focused) => focused == window,
            None => is_scene_hidden && ui[window].is_globally_visible(),
        };
        let scene_window = editor.scene_viewer.window();
        let is_in_scene = focused.map_or(!is_scene_hidden, |focused| focused == scene_window);
        if is_in_scene && key == HotKey::ctrl_key(KeyCode::KeyD) {
            self.sidebars.state.tools.edit(|scene| scene.duplicate_selection());
        }
        if is_in_scene && (key == bindings.undo || key == bindings.redo) {
            // Moving the focus commits any text that is being typed, before the undo or redo.
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
            let is_undo = key == bindings.undo;
            self.workspace.ask(if is_undo {
                EditorRequest::Undo(None)
            } else {
                EditorRequest::Redo(None)
            });
            message.set_handled(true);
        }
        let Some((subject, panel)) = self
            .panels
            .iter_mut()
            .filter(|(panel, _)| has_focus(panel.window()))
            .find_map(|(panel, _)| Some((panel.subject()?, panel)))
        else {
            return;
        };
        let request = match key {
            _ if key == bindings.undo => Some(EditorRequest::Undo(Some(subject))),
            _ if key == bindings.redo => Some(EditorRequest::Redo(Some(subject))),
            _ if key == bindings.run_game => return,
            _ => None,
        };
        if key == bindings.remove_selection && !is_typing {
            panel.delete(&mut self.workspace);
        }
        if let Some(request) = request {
            // Moving the focus commits any text that is being typed, before the undo or redo.
            ui.send(panel.window(), WidgetMessage::Focus);
            self.workspace.ask(request);
        }
        message.set_handled(true);
    }
}
