//! Applies mouse and key input to the chosen tool.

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
    probe: Option<CachedProbe>,
}

/// A probe's result, with the inputs that it was computed for.
struct CachedProbe {
    points: Vec<Vec2>,
    body: f32,
    result: ProbeResult,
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
                arrange::remove_corner(edited_scene, at, canvas.pan_zoom)
            }
            (Tool::Create(entry), Pointer::Press(at)) => {
                tools.points.push(at.round());
                if matches!(
                    (entry.placement, tools.points.len()),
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
                tools.points.truncate(1);
                tools.points.push(at);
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
            (KeyCode::Enter | KeyCode::NumpadEnter, Tool::Create(entry)) => {
                let Placement::Points(least) = entry.placement else { return };
                if tools.points.len() >= least {
                    create(entry, tools, edited_scene, workspace);
                }
            }
            _ => {}
        }
    }

    /// Drops the cached probe result, after the scene has changed.
    pub(super) fn forget_probe(&mut self) {
        self.probe = None;
    }

    pub(super) fn draw(&mut self, tools: &Tools, layout: &Layout, marks: &mut Marks) {
        if let Some(hint) = tools.hint() {
            marks.banner(&hint);
        }
        let is_current =
            |probe: &CachedProbe| probe.points == tools.points && probe.body == tools.body;
        if !self.probe.as_ref().is_some_and(is_current) {
            let result = match (tools.tool, &tools.points[..]) {
                (Tool::Path, &[from, to]) => ProbeResult::path(layout, [from, to], tools.body),
                (Tool::Sight, &[from]) => ProbeResult::sight(layout, from),
                _ => None,
            };
            self.probe = Some(CachedProbe {
                points: tools.points.clone(),
                body: tools.body,
                result: result.unwrap_or_default(),
            });
        }
        if let Some(probe) = &self.probe {
            probe.result.draw(marks);
        }
        if let Tool::Create(entry) = tools.tool {
            let points = [&tools.points[..], &[self.cursor]].concat();
            match (entry.placement, rushlight_nav::Rect::around(points.iter().copied())) {
                (Placement::Rectangle, Some(area)) => marks.outline(&area.corners(), 2.0, AMBER),
                _ => marks.line(&points, 2.0, AMBER),
            }
        }
        for &point in &tools.points {
            marks.knob(point, 4.0, CYAN);
        }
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
        Err(cause) => workspace.show_error(cause),
    }
    tools.choose(Tool::Arrange);
}
