//! The hooks by which the editor drives the plugin.

use crate::{
    camera,
    play::OutputReaders,
    scene_pass::{OpenScene, ScenePass},
};
use fyrox::{
    core::pool::Handle,
    engine::{ApplicationLoopController, GraphicsContext},
    scene::camera::Projection,
};
use fyrox_ui::{
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
};
use fyroxed_base::{
    Editor, menu::create_menu_item, message::Message, plugin::EditorPlugin, scene::GameScene,
};
use rushlight_content::LiveCampaign;
use rushlight_game::{preview::Preview, scene::layout};
use rushlight_nav::Vec2;
use std::{cell::RefCell, mem, rc::Rc};

/// Shows scenes as the game draws them, under their nav grid.
pub struct RushlightPlugin {
    live: LiveCampaign,
    pass: Rc<RefCell<ScenePass>>,
    is_pass_installed: bool,
    grid_toggle: Handle<MenuItem>,
    wants_2d: bool,
    wants_framing: bool,
    output_readers: OutputReaders,
}

impl RushlightPlugin {
    /// For the campaign that the editor is working in.
    pub fn new(live: LiveCampaign) -> Self {
        Self {
            pass: Rc::new(RefCell::new(ScenePass::new(Preview::new(live.root())))),
            live,
            is_pass_installed: false,
            grid_toggle: Handle::NONE,
            wants_2d: false,
            wants_framing: false,
            output_readers: OutputReaders::default(),
        }
    }

    /// Ahead of the editor's own passes, so that their icons and outlines stay on top.
    fn install_pass(&mut self, editor: &mut Editor) {
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context
            && !mem::replace(&mut self.is_pass_installed, true)
        {
            let stock = graphics.renderer.render_passes().to_vec();
            graphics.renderer.clear_render_passes();
            graphics.renderer.add_render_pass(self.pass.clone());
            stock.into_iter().for_each(|pass| graphics.renderer.add_render_pass(pass));
        }
    }
}

impl EditorPlugin for RushlightPlugin {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let id = fyrox::core::uuid!("48c0f6d1-2b7e-4d95-a3c4-9e15b87f02a6");
        self.grid_toggle = create_menu_item("Toggle Nav Grid", id, vec![], &mut ui.build_ctx());
        ui.send(editor.menu.utils_menu.menu, MenuItemMessage::AddItem(self.grid_toggle));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        if let Some(MenuItemMessage::Click) = message.data_from(self.grid_toggle) {
            self.pass.borrow_mut().shows_grid ^= true;
        }
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        match message {
            Message::AddScene { .. } | Message::NewScene => self.wants_2d = true,
            Message::SetEditorCameraProjection(Projection::Orthographic(_)) => {
                self.wants_framing = true
            }
            _ => {}
        }
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.output_readers.follow(&editor.mode);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.install_pass(editor);
        self.live.poll();
        if mem::take(&mut self.wants_2d) {
            camera::choose_2d(editor);
        }
        let viewport = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
        let open = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>();
        let mut pass = self.pass.borrow_mut();
        pass.preview.workshop().forget(|model| self.live.has_changed(model.as_ref()));
        pass.campaign = self.live.campaign().cloned();
        pass.open = open.as_ref().map(|open| OpenScene {
            scene: open.scene,
            content: open.scene_content_root,
            gizmos: open.editor_objects_root.to_base(),
        });
        if let Some(open) = open.filter(|_| mem::take(&mut self.wants_framing)) {
            let graph = &mut editor.engine.scenes[open.scene].graph;
            let map = layout(graph, open.scene_content_root).bounds;
            camera::frame(
                &mut open.camera_controller,
                graph,
                map,
                Vec2::new(viewport.x, viewport.y),
            );
        }
    }
}
