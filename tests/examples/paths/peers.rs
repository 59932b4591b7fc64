//! Other ways to answer the same queries.

use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use pathfinding::prelude::astar;
use rushlight_authoring::moving_ai::{Map, Query};
use rushlight_nav::Cell;

const DIAGONALS: [Cell; 4] =
    [Cell::new(1, 1), Cell::new(1, -1), Cell::new(-1, 1), Cell::new(-1, -1)];

/// The `pathfinding` crate over cells, with no straightening.
pub(crate) fn plain_astar(map: &Map, query: &Query) -> bool {
    let price = |step: Cell| step.abs().max_element() * 1000 + step.abs().min_element() * 414;
    let successors = |&cell: &Cell| {
        let is_free = move |&step: &Cell| {
            [step, step.with_x(0), step.with_y(0)].iter().all(|&part| map.is_open(cell + part))
        };
        let steps = [Cell::X, Cell::Y, Cell::NEG_X, Cell::NEG_Y].into_iter().chain(DIAGONALS);
        steps.filter(is_free).map(move |step| (cell + step, price(step)))
    };
    astar(&query.start, successors, |&cell| price(query.goal - cell), |&cell| cell == query.goal)
        .is_some()
}

/// The `grid_pathfinding` crate, which cuts corners and does not straighten.
pub(crate) fn jump_point_search(map: &Map, prunes: bool) -> impl Fn(&Query) -> bool {
    let mut grid = PathingGrid::new(map.size().x as usize, map.size().y as usize, false);
    cells(map.size()).for_each(|cell| grid.grid.set(cell.x, cell.y, !map.is_open(cell)));
    grid.improved_pruning = prunes;
    grid.initialize();
    grid.generate_components();
    let point = |cell: Cell| Point::new(cell.x, cell.y);
    move |query| {
        grid.get_waypoints_single_goal(point(query.start), point(query.goal), false).is_some()
    }
}

pub(crate) fn cells(size: Cell) -> impl Iterator<Item = Cell> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Cell::new(x, y)))
}
