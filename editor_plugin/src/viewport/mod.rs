//! The scene viewport: the game's picture, the signs over it, and the tools that work in it.

mod arrange;
mod camera;
mod catalogue;
mod drag_tool;
mod edited_scene;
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
use drag_tool::DragTool;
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

/// Recognises the node to select.
type NodeTest = Box<dyn Fn(&Node) -> bool>;

pub(crate) struct SceneViewport {
    pub(crate) tools: Tools,
    pub(crate) tools_window: Handle<Window>,
    form: Form<Tools>,
    canvas: Canvas,
    drag_tool: DragTool,
    pass: Rc<RefCell<ScenePass>>,
    is_pass_installed: bool,
    wants_2d: bool,
    wants_framing: bool,
    /// Whether the view was fitted to the scene and has not been moved since.
    is_framed: bool,
    /// The view to go back to after a reload, and for how many more frames.
    kept_view: Option<(PanZoom, u8)>,
    /// A node to select once its scene is up.
    pending_selection: Option<(PathBuf, NodeTest)>,
    /// The body radius that the nav overlay was built for, or `None` while it is hidden.
    overlay_radius: Option<f32>,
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
            drag_tool: DragTool::default(),
            pass: Rc::new(RefCell::new(ScenePass::new(Preview::new(root)))),
            is_pass_installed: false,
            wants_2d: false,
            wants_framing: false,
            is_framed: false,
            kept_view: None,
            pending_selection: None,
            overlay_radius: None,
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
        self.pending_selection = Some((scene.to_owned(), Box::new(test)));
    }

    /// Where the cursor is on the map, if it is in the viewport.
    pub(crate) fn cursor(&self, editor: &Editor) -> Option<Vec2> {
        self.canvas.cursor(editor.engine.user_interfaces.first())
    }

    pub(crate) fn forget_models(&self, has_changed: impl Fn(&Path) -> bool) {
        self.pass.borrow_mut().preview.models().forget(has_changed);
    }

    /// Keeps the current pan and zoom across a reload of the scene.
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

    pub(crate) fn on_ui_message(
        &mut self,
        message: &mut UiMessage,
        editor: &mut Editor,
        workspace: &mut Workspace,
    ) {
        self.form.on_ui_message(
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
        let pointer = self.canvas.on_ui_message(message, ui);
        let modifiers = ui.keyboard_modifiers();
        if is_own_mode && let Some(mut edited_scene) = EditedScene::of(editor) {
            let drag_tool = &mut self.drag_tool;
            let tools = &mut self.tools;
            if let Some(pointer) = pointer {
                drag_tool.point(
                    pointer,
                    modifiers.shift,
                    tools,
                    &mut self.canvas,
                    &mut edited_scene,
                    workspace,
                )
            }
            if let Some(&WidgetMessage::KeyDown(key)) = message.data() {
                drag_tool.press(key, tools, &mut edited_scene, workspace);
            }
        }
        if self.canvas.pan_zoom != before {
            self.write_camera(editor);
        }
        // Hide the message from the editor, whose own zoom is linear and whose pan slips sideways.
        if pointer.is_some_and(|pointer| is_own_mode || pointer == ui::Pointer::ViewChanged) {
            message.destination = Handle::NONE;
        }
    }

    pub(crate) fn update(&mut self, editor: &mut Editor, workspace: &Workspace) {
        self.install_pass(editor);
        if self.revision != Some(workspace.revision()) {
            self.revision = Some(workspace.revision());
            self.form.show(editor.engine.user_interfaces.first_mut(), self.tools.lines(workspace));
        }
        if mem::take(&mut self.wants_2d) {
            camera::choose_2d(editor);
            self.tools.choose(Tool::Arrange);
        }
        if mem::take(&mut self.tools.is_fresh) {
            OwnMode::offer(editor);
            editor.message_sender.send(Message::SetInteractionMode(OwnMode::ID));
            let ui = editor.engine.user_interfaces.first();
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
        self.follow_scene(editor, workspace);
        // The windows take a few frames to find their sizes.
        let was_resized = self.canvas.measure(editor.engine.user_interfaces.first());
        if was_resized && self.is_framed {
            self.wants_framing = true;
        }
        let is_2d = self.read_camera(editor);
        if is_2d && mem::take(&mut self.wants_framing) {
            self.canvas.pan_zoom.fit(self.pass.borrow().layout.bounds, 1.0);
            self.write_camera(editor);
            self.is_framed = true;
        }
        if let Some((pan_zoom, frames_left @ 1..)) = self.kept_view.take() {
            self.kept_view = Some((pan_zoom, frames_left - 1));
            if is_2d {
                self.canvas.pan_zoom = pan_zoom;
                self.write_camera(editor);
            }
        }
        if is_2d {
            self.select_pending(editor);
        }
        let mut marks = Marks::new(self.canvas.pan_zoom);
        if is_2d && let Some(mut edited_scene) = EditedScene::of(editor) {
            edited_scene.name_props();
            self.drag_tool.draw(&self.tools, &self.pass.borrow().layout, &mut marks);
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
        let body = if self.tools.hides_grid { None } else { Some(self.tools.body) };
        if fresh != pass.layout || body != self.overlay_radius {
            pass.overlay = body.map(|body| NavOverlay::new(&fresh, body)).unwrap_or_default();
            pass.layout = fresh;
            self.overlay_radius = body;
            self.drag_tool.forget_probe();
        }
    }

    /// Selects and centres the node that `show` asked for, once its scene is the current one.
    fn select_pending(&mut self, editor: &mut Editor) -> Option<()> {
        let current = editor.scenes.current_scene_entry_ref().path.as_ref();
        let (_, test) = self.pending_selection.take_if(|(scene, _)| Some(&*scene) == current)?;
        let edited_scene = EditedScene::of(editor)?;
        let graph = &edited_scene.scene.graph;
        let (handle, node) = graph.traverse_iter(edited_scene.root).find(|(_, node)| test(node))?;
        self.canvas.pan_zoom.centre = position(node);
        self.canvas.pan_zoom.scale = self.canvas.pan_zoom.scale.max(0.7);
        edited_scene.select(vec![handle]);
        self.write_camera(editor);
        Some(())
    }

    /// Copies the camera's pan and zoom to the canvas. Returns false if the camera is not in 2D.
    fn read_camera(&mut self, editor: &Editor) -> bool {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let Some(open) = open else { return false };
        let graph = &editor.engine.scenes[open.scene].graph;
        let size = self.canvas.pan_zoom.size;
        let Some(pan_zoom) = camera::pan_zoom(&open.camera_controller, graph, size) else {
            return false;
        };
        self.canvas.pan_zoom = pan_zoom;
        true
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

    /// Installs the render pass ahead of the editor's own, so that their icons and outlines stay on top.
    fn install_pass(&mut self, editor: &mut Editor) {
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context
            && !self.is_pass_installed
        {
            self.is_pass_installed = true;
            let stock = graphics.renderer.render_passes().to_vec();
            graphics.renderer.clear_render_passes();
            graphics.renderer.add_render_pass(self.pass.clone());
            for pass in stock {
                graphics.renderer.add_render_pass(pass);
            }
        }
    }
}
