//! The scene viewport: the game's picture, the signs over it, and the tools that work in it.

mod arrange;
mod camera;
mod catalogue;
mod edited_scene;
mod hand;
mod look;
mod mode;
mod nav_overlay;
mod outline;
mod pass;
mod probes;
mod signs;
mod tools;

pub(crate) use catalogue::CATALOGUE;
pub(crate) use tools::{Tool, Tools};

use crate::{
    ui::{self, Canvas, Form, Marks, PanZoom},
    workspace::Workspace,
};
use edited_scene::EditedScene;
use fyrox::{
    core::pool::Handle,
    engine::GraphicsContext,
    graph::SceneGraph,
    scene::{camera::Projection, node::Node},
};
use fyrox_ui::{message::UiMessage, widget::WidgetMessage, window::Window};
use fyroxed_base::{Editor, message::Message, scene::GameScene};
use glam::Vec2;
use hand::DragTool;
use mode::OwnMode;
use nav_overlay::NavOverlay;
use pass::{OpenScene, ScenePass};
use rushlight_game::{preview::Preview, scene::layout, units::position};
use std::{
    cell::RefCell,
    mem,
    path::{Path, PathBuf},
    rc::Rc,
};

/// A scene takes a few frames to load and turn to 2D.
const KEPT_VIEW_FRAMES: u8 = 6;

/// Tells a node that is looked for.
type NodeTest = Box<dyn Fn(&Node) -> bool>;

pub(crate) struct SceneViewport {
    pub(crate) tools: Tools,
    pub(crate) tools_window: Handle<Window>,
    form: Form<Tools>,
    canvas: Canvas,
    hand: DragTool,
    pass: Rc<RefCell<ScenePass>>,
    is_pass_installed: bool,
    wants_2d: bool,
    wants_framing: bool,
    /// Whether the view has not been moved since.
    is_framed: bool,
    /// The view to go back to after a reload, and for how many more frames.
    kept_view: Option<(PanZoom, u8)>,
    /// A node to select once its scene is up.
    sought: Option<(PathBuf, NodeTest)>,
    /// The size of body that the overlay is for, if it shows.
    overlaid: Option<f32>,
    revision: Option<u64>,
}

impl SceneViewport {
    pub(crate) const TOOLS_TITLE: &str = "Scene tools";

    pub(crate) fn new(editor: &mut Editor, root: &Path) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let form = Form::scrolling(ui);
        Self {
            tools: Tools::default(),
            tools_window: ui::window(ui, Self::TOOLS_TITLE, form.root),
            form,
            canvas: Canvas::over(ui, editor.scene_viewer.frame().to_base()),
            hand: DragTool::default(),
            pass: Rc::new(RefCell::new(ScenePass::new(Preview::new(root)))),
            is_pass_installed: false,
            wants_2d: false,
            wants_framing: false,
            is_framed: false,
            kept_view: None,
            sought: None,
            overlaid: None,
            revision: None,
        }
    }

    /// Opens a scene and, if it has a node that passes `test`, selects that and brings it into view.
    pub(crate) fn show(
        &mut self,
        editor: &Editor,
        scene: &Path,
        test: impl Fn(&Node) -> bool + 'static,
    ) {
        ui::bring_to_front(editor.engine.user_interfaces.first(), editor.scene_viewer.window());
        editor.message_sender.send(Message::LoadScene(scene.to_owned()));
        self.sought = Some((scene.to_owned(), Box::new(test)));
    }

    /// Where the cursor is on the map, if it is in the viewport.
    pub(crate) fn cursor(&self, editor: &Editor) -> Option<Vec2> {
        self.canvas.cursor(editor.engine.user_interfaces.first())
    }

    pub(crate) fn forget_models(&self, has_changed: impl Fn(&Path) -> bool) {
        self.pass.borrow_mut().preview.models().forget(has_changed);
    }

    /// Has the scene that is being reloaded come up as it is seen now.
    pub(crate) fn keep_view(&mut self) {
        self.kept_view = Some((self.canvas.pan_zoom, KEPT_VIEW_FRAMES));
    }

    pub(crate) fn on_message(&mut self, message: &Message) {
        match message {
            Message::AddScene { .. } | Message::NewScene => self.wants_2d = true,
            Message::SetEditorCameraProjection(Projection::Orthographic(_)) => {
                self.wants_framing = true
            }
            Message::SetInteractionMode(mode) if *mode != OwnMode::ID => {
                self.tools.tool = Tool::Arrange
            }
            _ => {}
        }
    }

    pub(crate) fn hear(
        &mut self,
        message: &mut UiMessage,
        editor: &mut Editor,
        workspace: &mut Workspace,
    ) {
        self.form.hear(
            message,
            editor.engine.user_interfaces.first_mut(),
            &mut self.tools,
            workspace,
        );
        if message.destination() != editor.scene_viewer.frame() || !self.read_camera(editor) {
            return;
        }
        let is_own_mode =
            editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(OwnMode::ID);
        let ui = editor.engine.user_interfaces.first_mut();
        let before = self.canvas.pan_zoom;
        let pointer = self.canvas.hear(message, ui);
        let modifiers = ui.keyboard_modifiers();
        if let Some(mut edited_scene) = EditedScene::of(editor).filter(|_| is_own_mode) {
            let hand = &mut self.hand;
            let tools = &mut self.tools;
            if let Some(pointer) = pointer {
                hand.point(
                    pointer,
                    modifiers.shift,
                    tools,
                    &mut self.canvas,
                    &mut edited_scene,
                    workspace,
                )
            }
            if let Some(&WidgetMessage::KeyDown(key)) = message.data() {
                hand.press(key, tools, &mut edited_scene, workspace);
            }
        }
        if self.canvas.pan_zoom != before {
            self.write_camera(editor);
        }
        // The editor's own zoom is linear, and its pan slips sideways.
        if pointer.is_some_and(|pointer| is_own_mode || pointer == ui::Pointer::Look) {
            message.destination = Handle::NONE;
        }
    }

    pub(crate) fn update(&mut self, editor: &mut Editor, workspace: &Workspace) {
        self.install_pass(editor);
        if self.revision.replace(workspace.revision()) != self.revision {
            self.form.show(editor.engine.user_interfaces.first_mut(), self.tools.lines(workspace));
        }
        if mem::take(&mut self.wants_2d) {
            camera::choose_2d(editor);
            self.tools.choose(Tool::Arrange);
        }
        if mem::take(&mut self.tools.is_fresh) {
            OwnMode::offer(editor);
            editor.message_sender.send(Message::SetInteractionMode(OwnMode::ID));
            editor
                .engine
                .user_interfaces
                .first()
                .send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
        self.follow_scene(editor, workspace);
        // The windows take a few frames to find their sizes.
        self.wants_framing |=
            self.canvas.measure(editor.engine.user_interfaces.first()) && self.is_framed;
        let is_flat = self.read_camera(editor);
        if is_flat && mem::take(&mut self.wants_framing) {
            self.canvas.pan_zoom.fit(self.pass.borrow().layout.bounds, 1.0);
            self.write_camera(editor);
            self.is_framed = true;
        }
        if let Some((pan_zoom, frames_left @ 1..)) = self.kept_view.take() {
            self.kept_view = Some((pan_zoom, frames_left - 1));
            if is_flat {
                self.canvas.pan_zoom = pan_zoom;
                self.write_camera(editor);
            }
        }
        if is_flat {
            self.seek(editor);
        }
        let mut marks = Marks::new(self.canvas.pan_zoom);
        if let Some(mut edited_scene) = EditedScene::of(editor).filter(|_| is_flat) {
            edited_scene.name_props();
            self.hand.draw(&self.tools, &self.pass.borrow().layout, &mut marks);
            signs::draw(&edited_scene, workspace, &mut marks);
        }
        self.canvas.show(editor.engine.user_interfaces.first_mut(), marks);
    }

    fn follow_scene(&mut self, editor: &mut Editor, workspace: &Workspace) {
        let mut pass = self.pass.borrow_mut();
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        pass.campaign = workspace.session.campaign().cloned();
        pass.open = open.map(|open| OpenScene {
            scene: open.scene,
            content: open.scene_content_root,
            gizmos: open.editor_objects_root.to_base(),
        });
        let fresh = open
            .map(|open| layout(&editor.engine.scenes[open.scene].graph, open.scene_content_root))
            .unwrap_or_default();
        let body = (!self.tools.hides_grid).then_some(self.tools.body);
        if fresh != pass.layout || body != self.overlaid {
            pass.overlay = body.map(|body| NavOverlay::new(&fresh, body)).unwrap_or_default();
            pass.layout = fresh;
            self.overlaid = body;
            self.hand.forget_reading();
        }
    }

    fn seek(&mut self, editor: &mut Editor) -> Option<()> {
        let current = editor.scenes.current_scene_entry_ref().path.as_ref();
        let (_, test) = self.sought.take_if(|(scene, _)| Some(&*scene) == current)?;
        let edited_scene = EditedScene::of(editor)?;
        let (handle, node) = edited_scene
            .scene
            .graph
            .traverse_iter(edited_scene.root)
            .find(|(_, node)| test(node))?;
        self.canvas.pan_zoom.centre = position(node);
        self.canvas.pan_zoom.scale = self.canvas.pan_zoom.scale.max(0.7);
        edited_scene.select(vec![handle]);
        self.write_camera(editor);
        Some(())
    }

    /// Takes the lens from the camera, and says whether that is in 2D.
    fn read_camera(&mut self, editor: &Editor) -> bool {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let pan_zoom = open.and_then(|open| {
            camera::pan_zoom(
                &open.camera_controller,
                &editor.engine.scenes[open.scene].graph,
                self.canvas.pan_zoom.size,
            )
        });
        pan_zoom.map(|pan_zoom| self.canvas.pan_zoom = pan_zoom).is_some()
    }

    fn write_camera(&mut self, editor: &mut Editor) {
        self.is_framed = false;
        if let Some(open) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()
        {
            camera::aim(
                &mut open.camera_controller,
                &mut editor.engine.scenes[open.scene].graph,
                self.canvas.pan_zoom,
            );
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
