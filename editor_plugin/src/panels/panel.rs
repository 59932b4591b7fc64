//! What the plugin needs of a panel.

use crate::workspace::Workspace;
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use rushlight_authoring::session::Subject;
use rushlight_content::Name;

pub(crate) trait Panel {
    fn window(&self) -> Handle<Window>;

    /// The undo history that Undo and Redo use while this panel has the focus.
    fn subject(&self) -> Option<Subject> {
        None
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    );

    /// Called each frame while the panel is visible. `is_stale` is whether the workspace has
    /// changed since the last call.
    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool);

    /// Selects `name`, if it is of a kind that this panel edits.
    fn select(&mut self, _: &Name) -> bool {
        false
    }

    /// Deletes the selection, when the Delete key is pressed.
    fn delete(&mut self, _: &mut Workspace) {}
}
