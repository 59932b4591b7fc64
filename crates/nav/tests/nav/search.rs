//! Paths over grids of whole cells.

use crate::maps::{FIELD, cell, centre, drawn, legs, plain_astar, random_grid, wall};
use proptest::prelude::*;
use rushlight_nav::{Affine2, Cell, Grid, GridSpec, IVec2, Rect, Vec2};

#[test]
fn no_path_passes_between_walls_that_touch_at_a_corner() {
    let grid = drawn(&["..#..", "..#..", "...#.", "...#.", "....."]);
    let from = centre(2, 2);
    let to = centre(3, 1);
    assert!(!grid.line_clear(from, to));
    let path = grid.find_path(from, to);
    assert_eq!(path.grid_length, Some(8.0));
    assert!(path.points.iter().any(|point| point.y > 4.0));
}

#[test]
fn a_click_in_the_middle_of_a_rock_leads_to_its_near_edge() {
    let grid =
        Grid::from_cells(IVec2::splat(61), |cell| (cell - 30).abs().max_element() <= 15).unwrap();
    for (start, edge) in [((58, 28), (46, 30)), ((33, 2), (30, 14))] {
        let path = grid.find_path(centre(start.0, start.1), centre(30, 30));
        assert!(!path.reached);
        assert_eq!(grid.cell_at(*path.points.last().unwrap()), Some(edge.into()));
    }
}

#[test]
fn a_walled_off_goal_leads_to_the_nearest_place_on_this_side() {
    let path = drawn(&["...#.", "...#.", "...#."]).find_path(centre(0, 0), centre(4, 2));
    assert!(!path.reached);
    assert!(path.points.last().unwrap().distance(Vec2::new(3.0, 2.5)) < 0.01);
}

#[test]
fn the_line_bends_at_the_corner_itself() {
    let path = drawn(&[".....", "###..", "....."]).find_path(centre(0, 0), centre(0, 2));
    let shortest = 2.0 * 2.5f32.hypot(0.5) + 1.0;
    assert!((path.length(centre(0, 0)) - shortest).abs() < 0.03);
}

#[test]
fn a_moved_map_has_the_same_paths_moved() {
    let shift = Vec2::new(-1000.5, -300.0);
    let house = wall(200.0, 100.0, 200.0, 200.0);
    let moved = Grid::new(
        &GridSpec::new(Rect::new(shift, FIELD.size())),
        &[house.transformed(Affine2::from_translation(shift))],
    )
    .unwrap();
    let from = Vec2::new(100.0, 150.0);
    let to = Vec2::new(500.0, 220.0);
    let path = Grid::new(&GridSpec::new(FIELD), &[house]).unwrap().find_path(from, to);
    let expected: Vec<_> = path.points.iter().map(|&point| point + shift).collect();
    assert_eq!(moved.find_path(from + shift, to + shift).points, expected);
}

#[test]
fn points_either_side_of_zero_are_in_different_cells() {
    let grid =
        Grid::new(&GridSpec::new(Rect::new(Vec2::splat(-32.0), Vec2::splat(64.0))), &[]).unwrap();
    assert_eq!(
        [-0.1, 0.1, -32.1].map(|x| grid.cell_at(Vec2::splat(x))),
        [Some(Cell::ONE), Some(Cell::splat(2)), None]
    );
    assert!(grid.is_blocked(Cell::NEG_ONE));
}

#[test]
fn cell_steps_go_from_centre_to_centre_with_or_without_diagonals() {
    for (diagonals, steps) in [(true, 4), (false, 6)] {
        let mut spec = GridSpec::new(FIELD);
        spec.cell_steps = true;
        spec.diagonals = diagonals;
        let from = Vec2::splat(8.0);
        let path = Grid::new(&spec, &[]).unwrap().find_path(from, Vec2::new(70.0, 35.0));
        assert_eq!((path.points.len(), path.points.last()), (steps, Some(&Vec2::new(72.0, 40.0))));
        assert!(legs(from, &path.points).all(|(a, b)| (a - b).abs().max_element() == 16.0));
    }
}

fn agrees_with_plain_astar(grid: &Grid, start: Cell, goal: Cell) -> Result<(), TestCaseError> {
    let [from, to] = [start, goal].map(|cell| centre(cell.x, cell.y));
    let path = grid.find_path(from, to);
    let oracle = plain_astar(grid, start, goal);
    if grid.is_blocked(start) {
        return Ok(());
    }
    prop_assert_eq!(path.reached, oracle.is_some());
    if let Some(oracle) = oracle {
        prop_assert!((grid.grid_length(start, goal).unwrap_or_default() - oracle).abs() < 1e-3);
        prop_assert!(f64::from(path.length(from)) <= oracle + 1e-3);
    }
    for (a, b) in legs(from, &path.points) {
        let is_open = |i| {
            grid.cell_at(a.lerp(b, i as f32 / 400.0)).is_some_and(|cell| !grid.is_blocked(cell))
        };
        prop_assert!((0..=400).all(is_open) && grid.line_clear(a, b), "{a} to {b}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn as_short_as_plain_astar_and_through_no_wall(
        grid in random_grid(),
        trips in prop::collection::vec((cell(), cell()), 10),
    ) {
        for (start, goal) in trips {
            agrees_with_plain_astar(&grid, start, goal)?;
        }
    }

    #[test]
    fn still_so_while_cells_are_blocked_and_opened(
        mut grid in random_grid(),
        changes in prop::collection::vec((cell(), 1..6, any::<bool>(), cell(), cell()), 25),
    ) {
        grid.prepare();
        for (door, width, is_blocked, start, goal) in changes {
            grid.set_blocked((0..width).map(|x| door + Cell::X * x), is_blocked);
            agrees_with_plain_astar(&grid, start, goal)?;
            agrees_with_plain_astar(&grid, door - Cell::ONE, goal)?;
        }
    }
}
