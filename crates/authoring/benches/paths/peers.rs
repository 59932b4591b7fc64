//! Other ways to answer the same queries.

use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use pathfinding::prelude::astar;
use rushlight_authoring::moving_ai::{Map, Query};
use rushlight_nav::{Cell, Grid, Vec2};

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

/// The shortest way at any angle, by A* over every corner of a wall that sees another.
pub(crate) fn true_length(grid: &Grid, from: Vec2, to: Vec2) -> f32 {
    let corners = cells(grid.size()).filter(|&cell| !grid.is_blocked(cell)).flat_map(|cell| {
        let juts = move |&way: &Cell| {
            grid.is_blocked(cell + way)
                && !grid.is_blocked(cell + way.with_x(0))
                && !grid.is_blocked(cell + way.with_y(0))
        };
        DIAGONALS
            .into_iter()
            .filter(juts)
            .map(move |way| cell.as_vec2() + 0.5 + way.as_vec2() * 0.496)
    });
    // No corner outside this ellipse can be on a shorter way than one that is known.
    let bound = grid.find_path(from, to).length(from) + 1.0;
    let stops: Vec<_> = [from, to]
        .into_iter()
        .chain(corners.filter(|at| at.distance(from) + at.distance(to) <= bound))
        .collect();
    let price = |a: usize, b: usize| (stops[a].distance(stops[b]) * 1e4) as u64;
    let links = |&at: &usize| {
        let in_sight = (0..stops.len()).filter(|&next| grid.line_clear(stops[at], stops[next]));
        Vec::from_iter(in_sight.map(|next| (next, price(at, next))))
    };
    let (_, length) = astar(&0, links, |&at| price(at, 1), |&at| at == 1).expect("a way is known");
    length as f32 / 1e4
}

fn cells(size: Cell) -> impl Iterator<Item = Cell> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Cell::new(x, y)))
}
