//! Moves between neighbouring cells, and what they cost.

use crate::{Cell, grid::Bitmap};
use glam::ivec2;

/// Step costs. Their ratio is √2 to six places, and the longest possible route fits in 30 bits.
pub(super) const STRAIGHT: i32 = 408;
const DIAGONAL: i32 = 577;

pub(super) const CARDINALS: [Cell; 4] = [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1)];
pub(super) const DIAGONALS: [Cell; 4] = [ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

/// The cost of `offset` over open ground.
#[inline]
pub(super) fn octile(offset: Cell) -> i32 {
    let offset = offset.abs();
    STRAIGHT * offset.max_element() + (DIAGONAL - STRAIGHT) * offset.min_element()
}

/// Whether one can go from `cell` by `step` without entering a blocked cell or cutting its corner.
#[inline]
pub(super) fn can_step(blocked: &Bitmap, cell: Cell, step: Cell) -> bool {
    !(blocked.get(cell + step)
        || blocked.get(cell + step.with_x(0))
        || blocked.get(cell + step.with_y(0)))
}

/// Every cell after `from` on the way to `to` that takes its diagonal steps first.
pub(super) fn between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let next =
        move |&cell: &Cell| if cell == to { None } else { Some(cell + (to - cell).signum()) };
    std::iter::successors(Some(from), next).skip(1)
}

/// The length in cells of a route that is given by the cells at which it may turn.
pub(super) fn length(route: &[Cell]) -> f64 {
    let leg = |leg: &[Cell]| {
        let offset = (leg[1] - leg[0]).abs().as_dvec2();
        offset.max_element() + (std::f64::consts::SQRT_2 - 1.0) * offset.min_element()
    };
    route.windows(2).map(leg).sum()
}
