//! Straightens a route over ground of several costs without making it dearer. Positions are in cells.

use super::taut;
use crate::{
    Cell,
    grid::{Clearance, Terrain},
};
use glam::Vec2;
use std::collections::BTreeMap;

/// Adds the legs from `from` to `to` to `points`. `route` must hold every cell on the way.
pub(super) fn straighten(
    clearance: Clearance,
    terrain: &Terrain,
    from: Vec2,
    route: &[Cell],
    to: Vec2,
    points: &mut Vec<Vec2>,
) {
    // Each stretch of one cost is straightened with all dearer ground treated as wall.
    let levels: Vec<_> =
        route.windows(2).map(|step| terrain.step_level(step[0], step[1])).collect();
    let mut walls = BTreeMap::new();
    let centre = |index: usize| route[index].as_vec2() + 0.5;
    let mut corners = vec![centre(0)];
    let mut first = 0;
    for stretch in levels.chunk_by(PartialEq::eq) {
        let last = first + stretch.len();
        let blocked = walls
            .entry(stretch[0])
            .or_insert_with(|| terrain.walled_above(clearance.blocked, stretch[0]));
        taut::pull(
            Clearance { blocked, ..clearance },
            centre(first),
            &route[first..=last],
            centre(last),
            &mut corners,
        );
        first = last;
    }
    corners.push(to);

    // Stretches meet at cell centres. Drop each point whose shortcut is clear and no dearer.
    let mut at = from;
    for pair in corners.windows(2) {
        let corner = pair[0];
        let next = pair[1];
        let by_corner = terrain.price_along(at, corner) + terrain.price_along(corner, next);
        if !clearance.line_clear(at, next) || terrain.price_along(at, next) > by_corner * 1.0001 {
            points.push(corner);
            at = corner;
        }
    }
    points.push(to);
}
