//! The scene viewport: the game's picture, the signs over it, and the tools that work in it.

mod arrange;
mod brush;
mod camera;
mod drag_tool;
mod edited_scene;
mod look;
mod mode;
mod nav_overlay;
mod new_nodes;
mod outline;
mod pass;
mod picking;
pub(crate) mod pictures;
mod probes;
pub(crate) mod room_tool;
mod signs;
mod stamp;
mod tools;

pub(crate) use edited_scene::{EditedScene, is_group, is_own, load};
pub(crate) use look::display_name;
pub(crate) use nav_overlay::LEGEND;
pub(crate) use stamp::{Stamp, catalogue, new_node};
pub(crate) use tools::{Tool, Tools};

use crate::{
    ui::{self, Canvas, Marks, PanZoom, Pointer},
    workspace::{EditorRequest, Workspace},
};
use drag_tool::{Bench, DragTool};
use fyrox::{
    core::pool::Handle,
    engine::GraphicsContext,
    graph::SceneGraph,
    scene::{camera::Projection, node::Node},
};
use fyrox_ui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, asset::item::AssetItem, message::Message, scene::GameScene};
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
    /// The body radius that the nav overlay was built for, or `None` while it is hidden or out of date.
    overlay_radius: Option<f32>,
}

impl SceneViewport {
    pub(crate) fn new(editor: &mut Editor, root: &Path) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        Self {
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

    /// The point of the map that is in the middle of the viewport.
    pub(crate) fn middle(&self) -> Vec2 {
        self.canvas.pan_zoom.centre.round()
    }

    pub(crate) fn forget_models(&self, has_changed: impl Fn(&Path) -> bool) {
        self.pass.borrow_mut().preview.models().forget(has_changed);
    }

    /// Keeps the current pan and zoom across a reload of the scene.
    pub(crate) fn keep_view(&mut self) {
        self.kept_view = Some((self.canvas.pan_zoom, KEPT_VIEW_FRAMES));
    }

    pub(crate) fn on_message(&mut self, message: &Message, tools: &mut Tools) {
        match message {
            Message::AddScene { .. } | Message::NewScene => self.wants_2d = true,
            // A tool may hold a node of the scene that was in front.
            Message::SetCurrentScene(_) => tools.cancel(),
            Message::SetEditorCameraProjection(Projection::Orthographic(_)) => {
                self.wants_framing = true
            }
            Message::SetInteractionMode(mode) if *mode != OwnMode::ID => tools.tool = Tool::Arrange,
            _ => {}
        }
    }

    pub(crate) fn on_ui_message(
        &mut self,
        message: &mut UiMessage,
        editor: &mut Editor,
        tools: &mut Tools,
        workspace: &mut Workspace,
    ) {
        if message.destination() != editor.scene_viewer.frame() || !self.read_camera(editor) {
            return;
        }
        let is_own_mode =
            editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(OwnMode::ID);
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(WidgetMessage::DragOver(item) | WidgetMessage::Drop(item)) = message.data()
            && let Ok(item) = ui.try_get_of_type::<AssetItem>(*item)
        {
            if let (Some(WidgetMessage::Drop(_)), Some(at)) =
                (message.data(), self.canvas.cursor(ui))
            {
                workspace.ask(EditorRequest::Drop(item.path.clone(), tools.snapped(at)));
            }
            // The editor would put a model in as a 3D mesh, and say nothing of a picture. It
            // panics on a drop that has no destination.
            message.destination = ui.root();
            return;
        }
        let before = self.canvas.pan_zoom;
        let pointer = self.canvas.on_ui_message(message, ui);
        let modifiers = ui.keyboard_modifiers();
        let key = match message.data() {
            Some(&WidgetMessage::KeyDown(key)) if !modifiers.control => Some(key),
            _ => None,
        };
        if let Some(Pointer::Press(_)) = pointer {
            workspace.notice = None;
        }
        if is_own_mode && (pointer.is_some() || key.is_some()) {
            self.use_tool(editor, tools, workspace, |drag_tool, bench| match (pointer, key) {
                (Some(pointer), _) => drag_tool.point(pointer, modifiers.shift, bench),
                (_, Some(key)) => bench.press_key(key),
                _ => Ok(()),
            });
        }
        if key.is_some() || matches!(pointer, Some(Pointer::Release(_) | Pointer::RightClick(_))) {
            workspace.touch();
        }
        if self.canvas.pan_zoom != before {
            self.write_camera(editor);
        }
        // Hide the message from the editor, whose own zoom is linear and whose pan slips sideways.
        if pointer.is_some_and(|pointer| is_own_mode || pointer == Pointer::ViewChanged) {
            message.destination = Handle::NONE;
        }
    }

    /// Puts what is in hand at or through `points`, as if they had been clicked.
    pub(crate) fn place(
        &mut self,
        editor: &mut Editor,
        tools: &mut Tools,
        workspace: &mut Workspace,
        points: &[Vec2],
    ) {
        tools.points = points.to_vec();
        self.use_tool(editor, tools, workspace, |_, bench| bench.place_if_complete());
        tools.cancel();
    }

    /// Makes the edits that forms have asked for.
    pub(crate) fn do_jobs(
        &mut self,
        editor: &mut Editor,
        tools: &mut Tools,
        workspace: &mut Workspace,
    ) {
        for job in mem::take(&mut tools.jobs) {
            self.use_tool(editor, tools, workspace, |_, bench| job(bench.scene, bench.workspace));
        }
    }

    fn use_tool(
        &mut self,
        editor: &mut Editor,
        tools: &mut Tools,
        workspace: &mut Workspace,
        work: impl FnOnce(&mut DragTool, &mut Bench) -> Result<(), String>,
    ) {
        let outcome = EditedScene::edit(editor, |scene| {
            let layout = &self.pass.borrow().layout;
            let canvas = &mut self.canvas;
            work(&mut self.drag_tool, &mut Bench { tools, canvas, scene, layout, workspace })
        });
        match outcome {
            Some(Ok(())) => {}
            Some(Err(cause)) => workspace.show_error(cause),
            None => workspace.show_error("Open a scene first."),
        }
    }

    pub(crate) fn update(&mut self, editor: &mut Editor, tools: &mut Tools, workspace: &Workspace) {
        self.install_pass(editor);
        if mem::take(&mut self.wants_2d) {
            camera::choose_2d(editor);
            tools.choose(Tool::Arrange);
        }
        if mem::take(&mut tools.is_fresh) {
            OwnMode::offer(editor);
            editor.message_sender.send(Message::SetInteractionMode(OwnMode::ID));
            let ui = editor.engine.user_interfaces.first();
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
        self.follow_scene(editor, tools, workspace);
        // The windows take a few frames to find their sizes.
        let was_resized = self.canvas.measure(editor.engine.user_interfaces.first());
        if was_resized && self.is_framed {
            self.wants_framing = true;
        }
        let is_2d = self.read_camera(editor);
        camera::show_axes(editor, !is_2d);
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
        if let Some(point) = tools.focus.take()
            && is_2d
            && !self.canvas.pan_zoom.view().contains(point)
        {
            self.canvas.pan_zoom.centre = point;
            self.write_camera(editor);
        }
        if self.cursor(editor).is_none() {
            self.drag_tool.cursor = None;
        }
        let mut marks = Marks::new(self.canvas.pan_zoom);
        if is_2d && let Some(edited_scene) = EditedScene::of(editor) {
            let mut pass = self.pass.borrow_mut();
            pass.ghosts = self.drag_tool.ghosts(tools, &edited_scene);
            pass.unplaced = workspace.scene_facts.unplaced_in(edited_scene.path).to_vec();
            pass.unplaced.extend(self.drag_tool.ghost_figure(tools));
            self.drag_tool.draw(tools, &edited_scene, &pass.layout, &mut marks);
            signs::draw(&edited_scene, workspace, &mut marks);
        }
        self.canvas.show(editor.engine.user_interfaces.first_mut(), marks);
    }

    fn follow_scene(&mut self, editor: &mut Editor, tools: &Tools, workspace: &Workspace) {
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
        if fresh != pass.layout {
            pass.layout = fresh;
            self.overlay_radius = None;
            self.drag_tool.forget_probe();
        }
        // Building the grids is slow enough to be felt in a drag, so they wait for its end.
        if !tools.shows_grid {
            pass.overlay = NavOverlay::default();
            self.overlay_radius = None;
        } else if self.overlay_radius != Some(tools.body) && !self.drag_tool.is_dragging() {
            pass.overlay = NavOverlay::new(&pass.layout, tools.body);
            self.overlay_radius = Some(tools.body);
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
        EditedScene::edit(editor, |scene| scene.select(vec![handle]));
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
