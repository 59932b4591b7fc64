//! Grids drawn as text or made at random, and plain A* as the oracle for them.

use pathfinding::prelude::astar;
use proptest::prelude::*;
use rushlight_nav::{Cell, Grid, GridSpec, IVec2, NavMap, Rect, Shape, Vec2, Walkable};
use std::f64::consts::SQRT_2;

/// `#` is a wall.
pub(crate) fn drawn(rows: &[&str]) -> Grid {
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let is_wall = |cell: Cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#';
    Grid::from_cells(size, is_wall).expect("a usable size")
}

pub(crate) fn centre(x: i32, y: i32) -> Vec2 {
    Cell::new(x, y).as_vec2() + 0.5
}

pub(crate) fn wall(x: f32, y: f32, width: f32, height: f32) -> Shape {
    Shape::rect(Rect::new(Vec2::new(x, y), Vec2::new(width, height)))
}

pub(crate) const FIELD: Rect = Rect::new(Vec2::ZERO, Vec2::new(640.0, 480.0));

/// One default region over [`FIELD`].
pub(crate) fn field(obstacles: &[Shape]) -> Walkable {
    Walkable {
        regions: vec![GridSpec::new(FIELD)],
        obstacles: obstacles.to_vec(),
        ..Walkable::default()
    }
}

pub(crate) fn map(walkable: Walkable) -> NavMap {
    NavMap::new(walkable).expect("usable regions")
}

pub(crate) fn legs(start: Vec2, points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    [start].into_iter().chain(points.iter().copied()).zip(points.iter().copied())
}

pub(crate) const SIZE: IVec2 = IVec2::new(70, 30);

pub(crate) fn cell() -> impl Strategy<Value = Cell> {
    (0..SIZE.x, 0..SIZE.y).prop_map(Cell::from)
}

/// Blocks and specks, from nearly open to nearly closed.
pub(crate) fn random_grid() -> impl Strategy<Value = Grid> {
    let blocks = prop::collection::vec((cell(), 1..14, 1..8), 0..25);
    (blocks, prop::collection::hash_set(cell(), 0..500)).prop_map(|(blocks, specks)| {
        let covers = |cell: Cell, &(corner, width, height): &(Cell, i32, i32)| {
            cell.cmpge(corner).all() && cell.cmplt(corner + Cell::new(width, height)).all()
        };
        let is_blocked =
            |cell| specks.contains(&cell) || blocks.iter().any(|block| covers(cell, block));
        Grid::from_cells(SIZE, is_blocked).expect("a usable size")
    })
}

/// The shortest 8-way length that cuts no corner.
pub(crate) fn plain_astar(grid: &Grid, start: Cell, goal: Cell) -> Option<f64> {
    let steps = (0..9).map(|i| Cell::new(i % 3 - 1, i / 3 - 1)).filter(|&step| step != Cell::ZERO);
    let successors = |&cell: &Cell| {
        let is_open = move |step: Cell| !grid.is_blocked(cell + step);
        let price =
            |step: Cell| if step.x * step.y == 0 { 1_000_000 } else { (SQRT_2 * 1e6) as u64 };
        (steps.clone())
            .filter(move |&step| {
                is_open(step) && is_open(step.with_x(0)) && is_open(step.with_y(0))
            })
            .map(move |step| (cell + step, price(step)))
    };
    let estimate =
        |&cell: &Cell| u64::from((goal - cell).abs().max_element().unsigned_abs()) * 1_000_000;
    let (_, price) = astar(&start, successors, estimate, |&cell| cell == goal)
        .filter(|_| !grid.is_blocked(start))?;
    Some(price as f64 / 1e6)
}
