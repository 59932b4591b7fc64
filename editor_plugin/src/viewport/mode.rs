//! The kit's interaction mode in the editor's toolbar.

use fyrox::{
    core::{algebra::Vector2, pool::Handle, uuid, uuid::Uuid},
    engine::Engine,
};
use fyrox_ui::{BuildContext, button::Button};
use fyroxed_base::{
    Editor,
    interaction::{InteractionMode, make_interaction_mode_button},
    scene::{Selection, controller::SceneController},
    settings::Settings,
};

/// An interaction mode that ignores the mouse, leaving the left button to the kit's tools.
pub(super) struct OwnMode;

impl OwnMode {
    pub(super) const ID: Uuid = uuid!("7b3d90e2-5c41-4a8f-b6d7-0e92f4a1c358");

    /// Adds this mode to the current scene, unless it has it already.
    pub(super) fn offer(editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        if entry.interaction_modes.get(&Self::ID).is_none() {
            entry.interaction_modes.add(Self);
            editor
                .scene_viewer
                .sync_interaction_modes(entry, editor.engine.user_interfaces.first_mut());
        }
    }
}

impl InteractionMode for OwnMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn make_button(&mut self, context: &mut BuildContext, is_selected: bool) -> Handle<Button> {
        let tooltip = "Rushlight: click to select, drag to move, and pull at an outline's handles";
        make_interaction_mode_button(context, include_bytes!("flame.png"), tooltip, is_selected)
    }

    fn uuid(&self) -> Uuid {
        Self::ID
    }
}
