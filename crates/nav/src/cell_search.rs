//! Plain A* from cell to cell.

use crate::{Cell, bitmap::Bitmap};
use glam::ivec2;
use pathfinding::prelude::astar;

/// Step costs, whose ratio is √2 to eight places.
const STRAIGHT: u64 = 5741;
const DIAGONAL: u64 = 8119;

const STEPS: [Cell; 8] = [
    ivec2(1, 0),
    ivec2(0, 1),
    ivec2(-1, 0),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, 1),
    ivec2(-1, -1),
    ivec2(1, -1),
];

/// Neighbouring cells from start to goal, both included.
pub(crate) struct Route {
    pub(crate) cells: Vec<Cell>,
    pub(crate) cost: u64,
}

pub(crate) fn shortest(blocked: &Bitmap, start: Cell, goal: Cell) -> Option<Route> {
    let successors = |&cell: &Cell| {
        let is_open = move |step: Cell| !blocked.get(cell + step);
        (STEPS.into_iter())
            .filter(move |&step| {
                is_open(step) && is_open(step.with_x(0)) && is_open(step.with_y(0))
            })
            .map(move |step| (cell + step, octile(step)))
    };
    let estimate = |&cell: &Cell| octile(goal - cell);
    let (cells, cost) = astar(&start, successors, estimate, |&cell| cell == goal)?;
    Some(Route { cells, cost })
}

/// The cost of `offset` over open ground.
fn octile(offset: Cell) -> u64 {
    let offset = offset.abs().as_u64vec2();
    DIAGONAL * offset.min_element() + STRAIGHT * offset.x.abs_diff(offset.y)
}
