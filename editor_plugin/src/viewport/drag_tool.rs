//! Applies mouse and key input to the chosen tool.

use super::{
    arrange::{self, NodeDrag},
    brush::BrushStroke,
    edited_scene::{EditedScene, Home},
    new_nodes, picking, pictures,
    probes::ProbeResult,
    stamp::{Placement, Stamp},
    tools::{Tool, Tools},
};
use crate::{
    ui::{AMBER, CYAN, Canvas, Marks, Pointer},
    workspace::{EditorRequest, Workspace},
};
use fyrox::{graph::SceneGraph, resource::model::ModelResource};
use fyrox_ui::message::KeyCode;
use glam::{Affine2, Vec2};
use rushlight_content::Kind;
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Layout};

#[derive(Default)]
pub(super) struct DragTool {
    gesture: Option<Gesture>,
    /// Where the cursor is on the map, while it is over the viewport.
    pub(super) cursor: Option<Vec2>,
    probe: Option<CachedProbe>,
}

/// What is under way while the left button is down.
enum Gesture {
    Drag(NodeDrag),
    Brush(Box<BrushStroke>),
    /// A stroke of a room tool, from this point.
    Rooms(Vec2),
}

/// A probe's result, with the inputs that it was computed for.
struct CachedProbe {
    points: Vec<Vec2>,
    body: f32,
    result: ProbeResult,
}

/// All that a tool works with.
pub(super) struct Bench<'a, 'scene> {
    pub(super) tools: &'a mut Tools,
    pub(super) canvas: &'a mut Canvas,
    pub(super) scene: &'a mut EditedScene<'scene>,
    pub(super) layout: &'a Layout,
    pub(super) workspace: &'a mut Workspace,
}

impl DragTool {
    pub(super) fn point(
        &mut self,
        pointer: Pointer,
        is_shifted: bool,
        bench: &mut Bench,
    ) -> Result<(), String> {
        match pointer {
            Pointer::Hover(at) => self.cursor = Some(at),
            Pointer::DoubleClick(_) if bench.is_outlining() => return bench.place_if_complete(),
            Pointer::Press(at) | Pointer::DoubleClick(at) => {
                return self.press(at, is_shifted, bench);
            }
            Pointer::Drag(at) => self.drag(at, bench),
            Pointer::Release(at) => return self.release(at, bench),
            Pointer::RightClick(at) if bench.tools.tool == Tool::Arrange => {
                arrange::remove_corner(bench.scene, at, bench.canvas.pan_zoom)
            }
            Pointer::RightClick(_) => {
                bench.place_if_complete()?;
                bench.tools.cancel();
            }
            Pointer::ViewChanged => {}
        }
        Ok(())
    }

    fn press(&mut self, at: Vec2, is_shifted: bool, bench: &mut Bench) -> Result<(), String> {
        let tools = &mut *bench.tools;
        match &tools.tool {
            Tool::Arrange => {
                let drag = NodeDrag::begin(bench.scene, at, bench.canvas.pan_zoom, is_shifted);
                self.gesture = drag.map(Gesture::Drag);
                if self.gesture.is_none() {
                    bench.canvas.pan();
                }
            }
            Tool::Place(_) | Tool::PlaceUnder(..) => {
                tools.points.push(tools.snapped(at));
                if !bench.is_outlining() {
                    bench.place_if_complete()?;
                }
            }
            Tool::Brush(prefabs) if prefabs.is_empty() => {}
            Tool::Brush(prefabs) => {
                let mut stroke = BrushStroke::begin(bench.scene, tools, prefabs)?;
                stroke.dab(at, bench.layout);
                self.gesture = Some(Gesture::Brush(Box::new(stroke)));
            }
            Tool::Rooms(_) => self.gesture = Some(Gesture::Rooms(at)),
            &Tool::Foot(prop) => {
                pictures::set_foot(bench.scene, prop, at.round());
                tools.cancel();
            }
            Tool::Path => {
                if tools.points.len() > 1 {
                    tools.points.clear();
                }
                tools.points.push(at);
            }
            Tool::Sight => tools.points = vec![at],
            Tool::Play => {
                tools.cancel();
                bench.workspace.ask(EditorRequest::PlayFrom(at));
            }
        }
        Ok(())
    }

    fn drag(&mut self, at: Vec2, bench: &mut Bench) {
        self.cursor = Some(at);
        match (&mut self.gesture, &bench.tools.tool) {
            (Some(Gesture::Drag(drag)), _) => drag.follow(bench.scene, bench.tools, at),
            (Some(Gesture::Brush(stroke)), _) => stroke.dab(at, bench.layout),
            (_, Tool::Path) => {
                bench.tools.points.truncate(1);
                bench.tools.points.push(at);
            }
            (_, Tool::Sight) => bench.tools.points = vec![at],
            _ => {}
        }
    }

    fn release(&mut self, at: Vec2, bench: &mut Bench) -> Result<(), String> {
        let tools = &mut *bench.tools;
        match (self.gesture.take(), &tools.tool) {
            (Some(Gesture::Drag(drag)), _) => drag.finish(bench.scene),
            (Some(Gesture::Brush(stroke)), Tool::Brush(_)) => stroke.finish(bench.scene)?,
            (Some(Gesture::Rooms(from)), Tool::Rooms(tool)) => {
                tool.apply(bench.scene, &tools.rooms, [from, at])?
            }
            (_, tool) => {
                let is_rectangle = tool.stamp().map(Stamp::placement) == Some(Placement::Rectangle);
                if let [from] = tools.points[..]
                    && is_rectangle
                    && !bench.canvas.pan_zoom.is_near(from, tools.snapped(at), picking::PICK_RADIUS)
                {
                    tools.points.push(tools.snapped(at));
                    bench.place_if_complete()?;
                }
            }
        }
        Ok(())
    }

    /// Whether the scene is being changed by a drag that has not ended.
    pub(super) fn is_dragging(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Drag(_)))
    }

    /// Drops the cached probe result, after the scene has changed.
    pub(super) fn forget_probe(&mut self) {
        self.probe = None;
    }

    /// The prefabs that a click, or the end of a stroke, would add.
    pub(super) fn ghosts(
        &self,
        tools: &Tools,
        scene: &EditedScene,
    ) -> Vec<(ModelResource, Affine2)> {
        match (&self.gesture, tools.tool.stamp(), self.cursor) {
            (Some(Gesture::Brush(stroke)), ..) => stroke.ghosts().collect(),
            (_, Some(Stamp::Prefab(path)), Some(at)) => {
                let placement =
                    Affine2::from_scale_angle_translation(tools.scale(), 0.0, tools.snapped(at));
                Vec::from_iter(scene.load(path).ok().map(|prefab| (prefab, placement)))
            }
            _ => Vec::new(),
        }
    }

    /// Whom a click would add, and where.
    pub(super) fn ghost_figure(&self, tools: &Tools) -> Option<(ActorId, Vec2)> {
        let Stamp::Figure(name) = tools.tool.stamp()? else { return None };
        let id = name.id.as_str();
        let actor = match name.kind {
            Kind::Npc => ActorId::Npc(id.into()),
            _ => ActorId::Creature(id.into(), 0),
        };
        Some((actor, tools.snapped(self.cursor?)))
    }

    pub(super) fn draw(
        &mut self,
        tools: &Tools,
        scene: &EditedScene,
        layout: &Layout,
        marks: &mut Marks,
    ) {
        if let Some(hint) = tools.tool.hint() {
            marks.banner(&hint);
        }
        self.probe(tools, layout).draw(marks);
        for &point in &tools.points {
            marks.knob(point, 4.0, CYAN);
        }
        let Some(cursor) = self.cursor else { return };
        match (&tools.tool, &self.gesture) {
            (Tool::Rooms(tool), &Some(Gesture::Rooms(from))) => {
                tool.preview(scene, [from, cursor], marks)
            }
            (Tool::Rooms(tool), _) => tool.preview(scene, [cursor; 2], marks),
            (Tool::Brush(_), _) => {
                let turn =
                    |step: u8| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 32.0);
                let rim =
                    Vec::from_iter((0..32).map(|step| cursor + turn(step) * tools.brush_radius));
                marks.outline(&rim, 2.0, AMBER);
            }
            (Tool::Place(stamp) | Tool::PlaceUnder(stamp, _), _) => {
                let points = [&tools.points[..], &[tools.snapped(cursor)]].concat();
                match (stamp.placement(), Rect::around(points.iter().copied())) {
                    (Placement::Rectangle, Some(area)) => {
                        marks.outline(&area.corners(), 2.0, AMBER)
                    }
                    _ => marks.line(&points, 2.0, AMBER),
                }
            }
            _ => {}
        }
    }

    fn probe(&mut self, tools: &Tools, layout: &Layout) -> &ProbeResult {
        self.probe.take_if(|probe| probe.points != tools.points || probe.body != tools.body);
        let probe = self.probe.get_or_insert_with(|| {
            let result = match (&tools.tool, &tools.points[..]) {
                (Tool::Path, &[from, to]) => ProbeResult::path(layout, [from, to], tools.body),
                (Tool::Sight, &[from]) => ProbeResult::sight(layout, from),
                _ => None,
            };
            let result = result.unwrap_or_default();
            CachedProbe { points: tools.points.clone(), body: tools.body, result }
        });
        &probe.result
    }
}

impl Bench<'_, '_> {
    /// Handles a key that is pressed in the viewport.
    pub(super) fn press_key(&mut self, key: KeyCode) -> Result<(), String> {
        match key {
            KeyCode::Backspace => _ = self.tools.points.pop(),
            KeyCode::Enter | KeyCode::NumpadEnter => self.place_if_complete()?,
            KeyCode::KeyX if self.tools.tool == Tool::Arrange => self.scene.flip_selection(),
            KeyCode::KeyX => self.tools.flips = !self.tools.flips,
            _ => {}
        }
        Ok(())
    }

    /// Whether the tool takes points until it is told that there are no more.
    fn is_outlining(&self) -> bool {
        matches!(self.tools.tool.stamp().map(Stamp::placement), Some(Placement::Points(_)))
    }

    /// Places what is in hand, if enough points have been clicked for it.
    pub(super) fn place_if_complete(&mut self) -> Result<(), String> {
        let tool = self.tools.tool.clone();
        let Some(stamp) = tool.stamp() else { return Ok(()) };
        let least = match stamp.placement() {
            Placement::Click => 1,
            Placement::Rectangle => 2,
            Placement::Points(least) => least,
        };
        if self.tools.points.len() < least {
            return Ok(());
        }
        let points = std::mem::take(&mut self.tools.points);
        if !stamp.repeats() {
            self.tools.cancel();
        }
        let parent = match tool {
            Tool::PlaceUnder(_, parent) if self.scene.scene.graph.is_valid_handle(parent) => {
                Some(parent)
            }
            Tool::Place(Stamp::Node("Nav Agent")) => {
                let walker = picking::pick(self.scene, points[0], self.canvas.pan_zoom);
                let walker =
                    walker.filter(|&node| !picking::is_underfoot(&self.scene.scene.graph[node]));
                Some(walker.ok_or("A Nav Agent goes on someone or something that walks.")?)
            }
            _ => None,
        };
        let node = match stamp {
            Stamp::Prefab(path) => {
                new_nodes::instantiate(self.scene, path, points[0], self.tools.scale())?
            }
            _ => stamp.create(self.scene, self.workspace, &self.tools.rooms, &points)?,
        };
        let home = parent.map_or_else(|| new_nodes::home(self.scene, node), Home::Under);
        self.scene.adopt(vec![node], home);
        Ok(())
    }
}
