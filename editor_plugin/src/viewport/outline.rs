//! The points of a node that are drawn and adjusted with the mouse.

use fyrox::{core::algebra::Vector2, scene::node::Node};
use glam::{Vec2, vec2};
use rushlight_game::{
    nodes::{NodeKind, NodeKindMut, Route},
    units::{placement, position},
};
use rushlight_nav::{Rect, Shape};

/// A line or an area of a node, in map pixels.
pub(super) struct EditableOutline {
    /// The points that can be dragged. A rectangle has only its far corner.
    pub(super) points: Vec<Vec2>,
    /// The line that is drawn.
    pub(super) edge: Vec<Vec2>,
    pub(super) is_rectangle: bool,
    is_closed: bool,
}

impl EditableOutline {
    /// The outline of `node`, or `None` if that kind of node has only a position.
    pub(super) fn of(node: &Node) -> Option<Self> {
        Some(match NodeKind::of(node) {
            NodeKind::CameraLimits(limits) => Self::rectangle(node, *limits.size),
            NodeKind::NavRegion(region) => Self::rectangle(node, *region.size),
            NodeKind::Ground(ground) => Self::through(node, &ground.points, *ground.filled),
            NodeKind::TerrainZone(zone) => Self::through(node, &zone.points, *zone.filled),
            NodeKind::Route(route) => Self::through(node, &route.points, *route.looped),
            NodeKind::Blocker(blocker) => Self::through(node, &blocker.points, true),
            NodeKind::RegionZone(zone) => Self::through(node, &zone.points, true),
            NodeKind::Trap(trap) => Self::through(node, &trap.points, true),
            NodeKind::Trigger(trigger) => Self::through(node, &trigger.points, true),
            NodeKind::Atmosphere(_)
            | NodeKind::Creature(_)
            | NodeKind::Entrance(_)
            | NodeKind::Exit(_)
            | NodeKind::Lamp(_)
            | NodeKind::Marker(_)
            | NodeKind::NavAgent(_)
            | NodeKind::NavPoint(_)
            | NodeKind::Npc(_)
            | NodeKind::Object(_)
            | NodeKind::Presence(_)
            | NodeKind::Prop(_)
            | NodeKind::Rooms(_)
            | NodeKind::Collider(_)
            | NodeKind::Sprite(_)
            | NodeKind::TileMap(_)
            | NodeKind::Other => return None,
        })
    }

    /// Sets the points of a node's outline. They are relative to the node.
    pub(super) fn write(node: &mut Node, points: impl Iterator<Item = Vec2>) {
        let points: Vec<_> =
            points.map(|point| Vector2::new(point.x.round(), point.y.round())).collect();
        let size = points.first().copied().unwrap_or_default().sup(&Vector2::repeat(32.0));
        let Some(kind) = NodeKindMut::of(node) else { return };
        match kind {
            NodeKindMut::CameraLimits(limits) => *limits.size = size,
            NodeKindMut::NavRegion(region) => *region.size = size,
            NodeKindMut::Ground(ground) => *ground.points = points,
            NodeKindMut::TerrainZone(zone) => *zone.points = points,
            NodeKindMut::Route(route) => *route.points = points,
            NodeKindMut::Blocker(blocker) => *blocker.points = points,
            NodeKindMut::RegionZone(zone) => *zone.points = points,
            NodeKindMut::Trap(trap) => *trap.points = points,
            NodeKindMut::Trigger(trigger) => *trigger.points = points,
            NodeKindMut::Atmosphere(_)
            | NodeKindMut::Creature(_)
            | NodeKindMut::Entrance(_)
            | NodeKindMut::Exit(_)
            | NodeKindMut::Lamp(_)
            | NodeKindMut::Marker(_)
            | NodeKindMut::NavAgent(_)
            | NodeKindMut::NavPoint(_)
            | NodeKindMut::Npc(_)
            | NodeKindMut::Object(_)
            | NodeKindMut::Presence(_)
            | NodeKindMut::Prop(_)
            | NodeKindMut::Rooms(_) => {}
        }
    }

    fn rectangle(node: &Node, size: Vector2<f32>) -> Self {
        let area = Rect::new(position(node), vec2(size.x, size.y));
        let edge = area.corners().into_iter().chain([area.min]).collect();
        Self { points: vec![area.max], edge, is_rectangle: true, is_closed: true }
    }

    fn through(node: &Node, own_points: &[Vector2<f32>], is_closed: bool) -> Self {
        let on_map =
            |point: &Vector2<f32>| placement(node).transform_point2(vec2(point.x, point.y));
        let points = Vec::from_iter(own_points.iter().map(on_map));
        let mut edge = points.clone();
        if is_closed {
            edge.extend(points.first());
        }
        Self { points, edge, is_rectangle: false, is_closed }
    }

    /// Replaces `count` points from `index` with `new`, which is in map pixels.
    pub(super) fn splice(node: &mut Node, index: usize, count: usize, new: Option<Vec2>) {
        let Some(mut outline) = Self::of(node) else { return };
        if index + count > outline.points.len() {
            return;
        }
        outline.points.splice(index..index + count, new);
        let to_own = placement(node).inverse();
        Self::write(node, outline.points.into_iter().map(|point| to_own.transform_point2(point)));
        // A route has a wait for each corner, so adding or removing a corner does the same to the waits.
        let inserted = if new.is_some() { 1 } else { 0 };
        if let Some(route) = node.cast_mut::<Route>()
            && index < route.waits.len()
            && count != inserted
        {
            route.waits.splice(index..index + count, new.map(|_| 0.0));
        }
    }

    /// The middle of each edge, where dragging adds a point. A rectangle has none.
    pub(super) fn midpoints(&self) -> impl Iterator<Item = Vec2> {
        self.edge.array_windows().filter(|_| !self.is_rectangle).map(|[a, b]| a.midpoint(*b))
    }

    pub(super) fn can_lose_a_point(&self) -> bool {
        let fewest = if self.is_closed { 3 } else { 2 };
        self.points.len() > fewest
    }

    pub(super) fn distance_to(&self, point: Vec2) -> f32 {
        self.edge
            .array_windows()
            .map(|&[a, b]| Shape::capsule(a, b, 0.0).distance_to(point))
            .fold(f32::MAX, f32::min)
    }

    pub(super) fn encloses(&self, point: Vec2) -> bool {
        self.is_closed
            && Shape::outline(&self.points, true, 0.0)
                .iter()
                .any(|piece| piece.distance_to(point) <= 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_stay_with_their_corners() {
        let mut route = Route::default();
        route.waits = vec![1.0, 2.0, 3.0].into();
        let mut node = Node::new(route);
        EditableOutline::splice(&mut node, 1, 0, Some(vec2(5.0, 6.0)));
        EditableOutline::splice(&mut node, 2, 1, Some(vec2(7.0, 8.0)));
        EditableOutline::splice(&mut node, 0, 1, None);
        let route = node.cast::<Route>().expect("a route");
        assert_eq!(*route.waits, [0.0, 2.0, 3.0]);
        assert_eq!(route.points[..2], [Vector2::new(5.0, 6.0), Vector2::new(7.0, 8.0)]);
    }
}
