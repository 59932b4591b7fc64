//! The points of a node that are drawn and adjusted with the mouse.

use fyrox::{core::algebra::Vector2, scene::node::Node};
use glam::{Vec2, vec2};
use rushlight_game::{
    nodes::{CameraLimits, Ground, NavRegion, RegionZone, Route, TerrainZone, Trap, Trigger},
    units::{placement, position},
};
use rushlight_nav::{Rect, Shape};

/// On the map.
pub(super) struct Outline {
    /// What can be dragged. A rectangle has just its far corner.
    pub(super) points: Vec<Vec2>,
    /// The line that is drawn.
    pub(super) edge: Vec<Vec2>,
    pub(super) is_rectangle: bool,
    is_closed: bool,
}

/// Runs `$body` with `$source` as whichever of the listed types the node is.
macro_rules! with_any {
    ($node:ident.$cast:ident, [$($kind:ty),*], |$source:ident| $body:expr) => {
        $(if let Some($source) = $node.$cast::<$kind>() { Some($body) } else)* { None }
    };
}

impl Outline {
    pub(super) fn of(node: &Node) -> Option<Self> {
        if let Some(size) = with_any!(node.cast, [NavRegion, CameraLimits], |source| *source.size) {
            let area = Rect::new(position(node), vec2(size.x, size.y));
            let edge = area.corners().into_iter().chain([area.min]).collect();
            return Some(Self {
                points: vec![area.max],
                edge,
                is_rectangle: true,
                is_closed: true,
            });
        }
        let points = with_any!(
            node.cast,
            [Ground, RegionZone, Route, TerrainZone, Trap, Trigger],
            |source| &source.points
        )?;
        let points: Vec<_> = points
            .iter()
            .map(|point| placement(node).transform_point2(vec2(point.x, point.y)))
            .collect();
        let is_closed = with_any!(node.cast, [Ground, TerrainZone], |source| *source.filled)
            .or(node.cast::<Route>().map(|route| *route.looped))
            .unwrap_or(true);
        let edge = points.iter().chain(points.first().filter(|_| is_closed)).copied().collect();
        Some(Self { points, edge, is_rectangle: false, is_closed })
    }

    /// `points` are measured from the node.
    pub(super) fn write(node: &mut Node, points: impl Iterator<Item = Vec2>) {
        let points: Vec<_> =
            points.map(|point| Vector2::new(point.x.round(), point.y.round())).collect();
        let size = points.first().copied().unwrap_or_default().sup(&Vector2::repeat(32.0));
        with_any!(node.cast_mut, [NavRegion, CameraLimits], |source| source
            .size
            .set_value_and_mark_modified(size));
        with_any!(
            node.cast_mut,
            [Ground, RegionZone, Route, TerrainZone, Trap, Trigger],
            |source| source.points.set_value_and_mark_modified(points)
        );
    }

    /// Puts `new`, on the map, in place of `count` points from `index`.
    pub(super) fn splice(node: &mut Node, index: usize, count: usize, new: Option<Vec2>) {
        let Some(mut outline) =
            Self::of(node).filter(|outline| index + count <= outline.points.len())
        else {
            return;
        };
        outline.points.splice(index..index + count, new);
        let to_own = placement(node).inverse();
        Self::write(node, outline.points.into_iter().map(|point| to_own.transform_point2(point)));
        // A wait stays with its corner.
        if let Some(route) = node
            .cast_mut::<Route>()
            .filter(|route| index < route.waits.len() && count != new.iter().len())
        {
            route.waits.splice(index..index + count, new.map(|_| 0.0));
        }
    }

    /// Where another point can be pulled out, after each of these.
    pub(super) fn midpoints(&self) -> impl Iterator<Item = Vec2> {
        self.edge.array_windows().filter(|_| !self.is_rectangle).map(|[a, b]| a.midpoint(*b))
    }

    pub(super) fn can_lose_a_point(&self) -> bool {
        self.points.len() > 2 + usize::from(self.is_closed)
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
        Outline::splice(&mut node, 1, 0, Some(vec2(5.0, 6.0)));
        Outline::splice(&mut node, 2, 1, Some(vec2(7.0, 8.0)));
        Outline::splice(&mut node, 0, 1, None);
        let route = node.cast::<Route>().expect("a route");
        assert_eq!(*route.waits, [0.0, 2.0, 3.0]);
        assert_eq!(route.points[..2], [Vector2::new(5.0, 6.0), Vector2::new(7.0, 8.0)]);
    }
}
