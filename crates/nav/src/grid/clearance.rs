//! Where a walker fits among blocked cells. All positions here are in cells.
//!
//! Obstacles were already grown by the body's radius when cells were blocked. But only the centres
//! of open cells are known to be clear, so a walker must also keep a margin from every blocked
//! cell. It is treated as a square that reaches that margin from its middle.
//!
//! To test a line, `line_clear` takes each row that the moving square touches, works out the
//! columns that it covers there, and checks them with one bitmap scan.

use super::Bitmap;
use crate::Cell;
use glam::{Vec2, ivec2};

/// How far a walker may stray into its margin, which absorbs rounding.
const SLACK: f32 = 1.0 / 512.0;

/// The open cells, less a margin along every blocked one.
#[derive(Clone, Copy)]
pub(crate) struct Clearance<'a> {
    pub(crate) blocked: &'a Bitmap,
    pub(crate) margin: f32,
}

impl Clearance<'_> {
    /// The margin for walls that may reach into open cells, as far as their centres.
    pub(super) const THROUGH_CENTRES: f32 = 0.5;
    /// The margin for walls that are whole cells. It shuts the gap between two that touch at a
    /// corner.
    pub(super) const ALONG_EDGES: f32 = 2.0 * SLACK;

    /// Whether a walker keeps its margin all along the line.
    pub(crate) fn line_clear(self, from: Vec2, to: Vec2) -> bool {
        let is_inside =
            |point: Vec2| point.is_finite() && self.blocked.contains(point.floor().as_ivec2());
        if !is_inside(from) || !is_inside(to) {
            return false;
        }
        let margin = self.margin - SLACK;
        let (top, bottom) = if from.y <= to.y { (from, to) } else { (to, from) };
        let rise = bottom.y - top.y;
        let x_at = |y: f32, when_level: f32| match rise {
            0.0 => when_level,
            _ => top.x + (bottom.x - top.x) * ((y - top.y) / rise).clamp(0.0, 1.0),
        };
        ((top.y - margin).floor() as i32..=(bottom.y + margin) as i32).all(|row| {
            let enters = x_at(row as f32 - margin, top.x);
            let leaves = x_at(row as f32 + 1.0 + margin, bottom.x);
            let left = enters.min(leaves) - margin;
            let cell = ivec2(left as i32, row);
            left >= 0.0
                && self.blocked.contains(cell)
                && self.blocked.next_set(cell) as f32 > enters.max(leaves) + margin
        })
    }

    /// The nearest place to `point` in the open `cell` that keeps the margin.
    pub(crate) fn fit(self, cell: Cell, point: Vec2) -> Vec2 {
        let corner = cell.as_vec2();
        // Staying just inside keeps the place in this cell and not on its neighbour's edge.
        let in_cell = point.clamp(corner, corner + (1.0 - SLACK));
        let inset = point.clamp(corner + self.margin, corner + (1.0 - self.margin));
        // A place in the slack would pass the test below, but a path must start clear of it.
        let in_cell =
            Vec2::select((in_cell - inset).abs().cmple(Vec2::splat(2.0 * SLACK)), inset, in_cell);
        // Apply the margin on neither axis or on one, nearest first. On both, it always fits.
        let mut places = [in_cell, in_cell.with_x(inset.x), in_cell.with_y(inset.y)];
        places.sort_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)));
        (places.into_iter().find(|&place| self.line_clear(place, place))).unwrap_or(inset)
    }
}
