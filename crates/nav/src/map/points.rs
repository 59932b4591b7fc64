//! Paths over hand-placed points, for a scene that has no grid.

use crate::{NavMap, Path};
use glam::Vec2;
use pathfinding::prelude::{build_path, dijkstra_partial};

/// Searches count whole numbers, so lengths are in hundredths of a pixel.
pub(super) fn price(length: f32) -> u64 {
    (length.min(1e9) * 100.0) as u64
}

impl NavMap {
    /// The shortest path over the hand-placed points. Any two with a clear line between them are
    /// linked.
    pub(super) fn path_over_points(&self, from: Vec2, to: Vec2, radius: f32) -> Path {
        if self.walkable.points.is_empty() {
            return Path::new(vec![to], true);
        }
        let stops = [&[from, to], &self.walkable.points[..]].concat();
        let start = 0;
        let goal = 1;
        // A body that starts against a wall needs only to keep its middle out of it.
        let room =
            |stop: Vec2| if self.misses_obstacles(stop, stop, radius) { radius } else { 0.0 };
        let links = |&at: &usize| {
            let stops = &stops;
            let room = room(stops[at]);
            let is_linked = move |&next: &usize| {
                next != at && self.misses_obstacles(stops[at], stops[next], room)
            };
            (0..stops.len())
                .filter(is_linked)
                .map(move |next| (next, price(stops[at].distance(stops[next]))))
        };
        let (parents, found) = dijkstra_partial(&start, links, |&at| at == goal);
        let nearest = || {
            let reached = parents.keys().copied().chain([start]);
            reached.min_by_key(|&stop| (price(stops[stop].distance(to)), stop))
        };
        let route = build_path(&found.or_else(nearest).unwrap_or(start), &parents);
        Path::new(route[1..].iter().map(|&stop| stops[stop]).collect(), found.is_some())
    }
}
