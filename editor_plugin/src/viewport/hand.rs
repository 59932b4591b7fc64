//! Carries out the chosen tool.

use super::{
    arrange::{self, NodeDrag},
    catalogue::{CatalogueEntry, Placement},
    edited_scene::EditedScene,
    probes::ProbeResult,
    tools::{Tool, Tools},
};
use crate::{
    ui::{AMBER, CYAN, Canvas, Marks, Pointer},
    workspace::{EditorRequest, Workspace},
};
use fyrox_ui::message::KeyCode;
use glam::Vec2;
use rushlight_sim::Layout;

#[derive(Default)]
pub(super) struct DragTool {
    drag: Option<NodeDrag>,
    cursor: Vec2,
    /// What a probe found, with the points and the size of body that it was for.
    reading: Option<(Vec<Vec2>, f32, ProbeResult)>,
}

impl DragTool {
    pub(super) fn point(
        &mut self,
        pointer: Pointer,
        is_shifted: bool,
        tools: &mut Tools,
        canvas: &mut Canvas,
        edited_scene: &mut EditedScene,
        workspace: &mut Workspace,
    ) {
        match (tools.tool, pointer) {
            (_, Pointer::Hover(at)) => self.cursor = at,
            (Tool::Arrange, Pointer::Press(at) | Pointer::DoubleClick(at)) => {
                self.drag = NodeDrag::begin(edited_scene, at, canvas.pan_zoom, is_shifted);
                if self.drag.is_none() {
                    canvas.pan();
                }
            }
            (Tool::Arrange, Pointer::Drag(at)) => {
                if let Some(drag) = &self.drag {
                    drag.follow(edited_scene, at);
                }
            }
            (_, Pointer::Release(_)) => {
                if let Some(drag) = self.drag.take() {
                    drag.finish(edited_scene);
                }
            }
            (Tool::Arrange, Pointer::RightClick(at)) => {
                _ = arrange::remove_corner(edited_scene, at, canvas.pan_zoom)
            }
            (Tool::Create(entry), Pointer::Press(at)) => {
                tools.points.push(at.round());
                if matches!(
                    (entry.gesture, tools.points.len()),
                    (Placement::Click, _) | (Placement::Rectangle, 2)
                ) {
                    create(entry, tools, edited_scene, workspace);
                }
            }
            (Tool::Create(_), Pointer::DoubleClick(_) | Pointer::RightClick(_)) => {
                self.press(KeyCode::Enter, tools, edited_scene, workspace)
            }
            (Tool::Path, Pointer::Press(at)) => {
                if tools.points.len() > 1 {
                    tools.points.clear();
                }
                tools.points.push(at);
            }
            (Tool::Path, Pointer::Drag(at)) => {
                tools.points = [&tools.points[..tools.points.len().min(1)], &[at]].concat()
            }
            (Tool::Sight, Pointer::Press(at) | Pointer::Drag(at)) => tools.points = vec![at],
            (Tool::Play, Pointer::Press(at)) => {
                tools.choose(Tool::Arrange);
                workspace.ask(EditorRequest::PlayFrom(at));
            }
            _ => {}
        }
    }

    pub(super) fn press(
        &mut self,
        key: KeyCode,
        tools: &mut Tools,
        edited_scene: &mut EditedScene,
        workspace: &mut Workspace,
    ) {
        match (key, tools.tool) {
            (KeyCode::Backspace, _) => _ = tools.points.pop(),
            (KeyCode::Enter | KeyCode::NumpadEnter, Tool::Create(entry)) if matches!(entry.gesture, Placement::Points(least) if tools.points.len() >= least) => {
                create(entry, tools, edited_scene, workspace)
            }
            _ => {}
        }
    }

    /// For when the scene has changed under a probe.
    pub(super) fn forget_reading(&mut self) {
        self.reading = None;
    }

    pub(super) fn draw(&mut self, tools: &Tools, layout: &Layout, marks: &mut Marks) {
        if let Some(hint) = tools.hint() {
            marks.banner(&hint);
        }
        if self
            .reading
            .as_ref()
            .is_none_or(|(points, body, _)| *points != tools.points || *body != tools.body)
        {
            let reading = match (tools.tool, &tools.points[..]) {
                (Tool::Path, &[from, to]) => ProbeResult::path(layout, [from, to], tools.body),
                (Tool::Sight, &[from]) => ProbeResult::sight(layout, from),
                _ => None,
            };
            self.reading = Some((tools.points.clone(), tools.body, reading.unwrap_or_default()));
        }
        if let Some((.., reading)) = &self.reading {
            reading.draw(marks);
        }
        if let Tool::Create(entry) = tools.tool {
            let points = [&tools.points[..], &[self.cursor]].concat();
            match (entry.gesture, rushlight_nav::Rect::around(points.iter().copied())) {
                (Placement::Rectangle, Some(area)) => marks.outline(&area.corners(), 2.0, AMBER),
                _ => marks.line(&points, 2.0, AMBER),
            }
        }
        tools.points.iter().for_each(|&point| marks.knob(point, 4.0, CYAN));
    }
}

fn create(
    entry: &CatalogueEntry,
    tools: &mut Tools,
    edited_scene: &mut EditedScene,
    workspace: &mut Workspace,
) {
    match entry.create(edited_scene.scene, edited_scene.resources, &tools.points) {
        Ok(node) => edited_scene.adopt(node),
        Err(cause) => workspace.complain(cause),
    }
    tools.choose(Tool::Arrange);
}
