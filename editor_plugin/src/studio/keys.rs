//! Sends Undo, Redo, Save and Delete to the panel that has the focus.

use super::Studio;
use crate::workspace::Request;
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    key::HotKey,
    message::{KeyCode, UiMessage},
    text_box::TextBox,
    widget::WidgetMessage,
    window::Window,
};
use fyroxed_base::Editor;

impl Studio {
    pub(super) fn press_key(&mut self, message: &UiMessage, editor: &Editor) {
        let (Some(&WidgetMessage::KeyDown(code)), ui) =
            (message.data(), editor.engine.user_interfaces.first())
        else {
            return;
        };
        let is_scene_hidden = !ui[editor.scene_viewer.window()].is_globally_visible();
        if code == KeyCode::F6 && !is_scene_hidden {
            self.workspace.requests.extend(self.viewport.cursor(editor).map(Request::PlayFrom));
        }
        if code == KeyCode::Escape {
            self.viewport.tools.put_down();
        }
        // A tab or a list has the focus after a click on it, and is in no window.
        let focused =
            ui.find_component_up::<Window>(message.destination()).map(|(window, _)| window);
        let has_focus = |window: Handle<Window>| {
            focused.map_or(is_scene_hidden && ui[window].is_globally_visible(), |focused| {
                focused == window
            })
        };
        let Some((subject, panel)) = self
            .panels
            .iter_mut()
            .filter(|(panel, _)| has_focus(panel.window()))
            .find_map(|(panel, _)| Some((panel.subject()?, panel)))
        else {
            return;
        };
        let (key, bindings) = (
            HotKey::Some { code, modifiers: ui.keyboard_modifiers() },
            &editor.settings.key_bindings,
        );
        let is_typing = ui.try_get_of_type::<TextBox>(message.destination()).is_ok();
        let request = match key {
            _ if key == bindings.undo => Some(Request::Undo(subject)),
            _ if key == bindings.redo => Some(Request::Redo(subject)),
            _ if key == bindings.save_scene => Some(Request::Save),
            _ if key == bindings.run_game => return,
            _ => None,
        };
        if key == bindings.remove_selection && !is_typing {
            panel.delete(&mut self.workspace);
        }
        if let Some(request) = request {
            // Whatever is being typed is taken first.
            ui.send(panel.window(), WidgetMessage::Focus);
            self.workspace.ask(request);
        }
        message.set_handled(true);
    }
}
