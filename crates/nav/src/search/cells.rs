//! Plain A* from cell to cell, for weighted ground and for grids without diagonals.

use super::steps::{CARDINALS, DIAGONALS, STRAIGHT, can_step, octile};
use crate::{Cell, Grid};
use pathfinding::prelude::astar;

/// The cheapest route, with every cell on it.
pub(super) fn cheapest(grid: &Grid, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    let cheapest_level = grid.terrain.as_ref().map_or(1, |terrain| i64::from(terrain.cheapest));
    let estimate = |&cell: &Cell| {
        let offset = goal - cell;
        let distance = if grid.spec.diagonals {
            octile(offset)
        } else {
            STRAIGHT * offset.abs().element_sum()
        };
        cheapest_level * i64::from(distance)
    };
    let (route, _) = astar(&start, |&cell| neighbours(grid, cell), estimate, |&cell| cell == goal)?;
    Some(route)
}

/// The cells one step from `cell`, and the price of each step.
pub(crate) fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = (Cell, i64)> + use<'_> {
    let steps =
        CARDINALS.into_iter().chain(DIAGONALS).take(if grid.spec.diagonals { 8 } else { 4 });
    steps.filter(move |&step| can_step(&grid.blocked, cell, step)).map(move |step| {
        let level =
            grid.terrain.as_ref().map_or(1, |terrain| terrain.step_level(cell, cell + step));
        (cell + step, i64::from(octile(step)) * i64::from(level))
    })
}
