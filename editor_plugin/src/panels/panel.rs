//! What the plugin needs of a panel.

use crate::workspace::Workspace;
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use rushlight_authoring::session::Subject;
use rushlight_content::Name;

pub(crate) trait Panel {
    fn window(&self) -> Handle<Window>;

    /// Whose history Undo and Redo go through while it has the focus.
    fn subject(&self) -> Option<Subject> {
        None
    }

    fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface, workspace: &mut Workspace);

    /// Called each frame while it shows. `is_stale` is whether the workspace has changed since the last.
    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool);

    /// Selects `name`, if it is of a kind that this panel edits.
    fn select(&mut self, _: &Name) -> bool {
        false
    }

    /// The Delete key.
    fn delete(&mut self, _: &mut Workspace) {}
}
