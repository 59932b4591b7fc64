//! Finds the node that a click is meant for.

use super::{
    edited_scene::EditedScene,
    look::{NodeLook, Sign},
    outline::EditableOutline,
    room_tool,
};
use crate::ui::PanZoom;
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::{Vec2, vec2};
use rushlight_game::{
    nodes::NodeKind,
    units::{position, sprite_corners},
};
use rushlight_nav::Rect;

/// How close a click must be to hit a point, in screen pixels.
pub(super) const PICK_RADIUS: f32 = 9.0;
/// The area that a miniature covers, relative to its feet.
const FIGURE: Rect = Rect::new(vec2(-28.0, -84.0), vec2(56.0, 100.0));

/// The node under `point`. Pins win, then lines, then the frontmost prop, then the smallest area.
pub(super) fn pick(scene: &EditedScene, point: Vec2, pan_zoom: PanZoom) -> Option<Handle<Node>> {
    pin(scene, point, pan_zoom)
        .or_else(|| line(scene, point, pan_zoom))
        .or_else(|| prop(scene, point))
        .or_else(|| area(scene, point))
}

/// Whether a node lies under everything, and would be moved by each drag that was meant to pan.
pub(super) fn is_underfoot(node: &Node) -> bool {
    matches!(NodeKind::of(node), NodeKind::Ground(_) | NodeKind::Rooms(_) | NodeKind::Sprite(_))
}

fn pin(scene: &EditedScene, point: Vec2, pan_zoom: PanZoom) -> Option<Handle<Node>> {
    let is_near = |node: &Node| pan_zoom.is_near(position(node), point, PICK_RADIUS);
    let pin = scene.own_nodes().find(|(_, node)| {
        matches!(NodeLook::of(node).sign, Sign::Pin(_) | Sign::Figure) && is_near(node)
    });
    let figure = || {
        scene.own_nodes().find(|(_, node)| {
            NodeLook::of(node).sign == Sign::Figure && FIGURE.contains(point - position(node))
        })
    };
    pin.or_else(figure).map(|(handle, _)| handle)
}

fn line(scene: &EditedScene, point: Vec2, pan_zoom: PanZoom) -> Option<Handle<Node>> {
    let is_on_line = |node: &Node| {
        !matches!(NodeKind::of(node), NodeKind::Ground(ground) if *ground.filled)
            && EditableOutline::of(node).is_some_and(|outline| {
                outline.distance_to(point) * pan_zoom.scale < PICK_RADIUS / 2.0
            })
    };
    scene.own_nodes().find(|(_, node)| is_on_line(node)).map(|(handle, _)| handle)
}

fn prop(scene: &EditedScene, point: Vec2) -> Option<Handle<Node>> {
    let sprites = scene.nodes().filter(|(_, node)| {
        node.name() != "Shadow" && sprite_area(node).is_some_and(|area| area.contains(point))
    });
    let owners = sprites.filter_map(|(handle, _)| owner(scene, handle));
    owners.max_by_key(|&owner| position(&scene.scene.graph[owner]).y as i32)
}

fn area(scene: &EditedScene, point: Vec2) -> Option<Handle<Node>> {
    let bounds = |node: &Node| match NodeKind::of(node) {
        NodeKind::Route(_) => None,
        NodeKind::Rooms(rooms) => {
            room_tool::bounds(rooms).filter(|_| room_tool::holds(rooms, point))
        }
        NodeKind::Sprite(_) => sprite_area(node).filter(|area| area.contains(point)),
        _ => {
            Rect::around(EditableOutline::of(node).filter(|outline| outline.encloses(point))?.edge)
        }
    };
    // Of two that are the same size, the later lies on top.
    let areas = scene.own_nodes().filter_map(|(handle, node)| Some((handle, bounds(node)?)));
    areas
        .max_by_key(|(_, bounds)| -bounds.size().element_product() as i64)
        .map(|(handle, _)| handle)
}

pub(super) fn sprite_area(node: &Node) -> Option<Rect> {
    let NodeKind::Sprite(_) = NodeKind::of(node) else { return None };
    Rect::around(sprite_corners(node))
}

/// The prefab instance, object or prop that a sprite is part of.
fn owner(scene: &EditedScene, sprite: Handle<Node>) -> Option<Handle<Node>> {
    let graph = &scene.scene.graph;
    let ancestors = std::iter::successors(Some(sprite), |&handle| {
        Some(graph[handle].parent()).filter(|&parent| parent != scene.root && parent.is_some())
    });
    let is_whole = |node: &Node| {
        node.is_resource_instance_root()
            || matches!(NodeKind::of(node), NodeKind::Prop(_) | NodeKind::Object(_))
    };
    ancestors.filter(|&handle| is_whole(&graph[handle])).last()
}
