//! The grids that the game would walk on, drawn over the scene.

use fyrox::core::color::Color;
use rushlight_game::preview::Picture;
use rushlight_nav::{Cell, Grid, NavMap, Rect, Vec2};
use rushlight_sim::Layout;

const BLOCKED: Color = Color::from_rgba(255, 48, 48, 105);
const SLOW: Color = Color::from_rgba(70, 130, 255, 105);
const QUICK: Color = Color::from_rgba(120, 255, 120, 80);
const LINES: Color = Color::from_rgba(255, 255, 255, 34);
const EDGE: Color = Color::opaque(255, 186, 73);
/// Cells smaller than this on screen are drawn without lines, in pixels.
const SMALLEST_LINED_CELL: f32 = 5.0;

#[derive(Default)]
pub(crate) struct NavOverlay {
    layout: Layout,
    map: Option<NavMap>,
}

impl NavOverlay {
    /// Rebuilds the grids if `layout` has changed, as it does while a house is dragged.
    pub(crate) fn follow(&mut self, layout: Layout) {
        if self.map.is_none() || self.layout != layout {
            (self.map, self.layout) = (layout.map().ok(), layout);
        }
    }

    /// `pixel` is the size of a screen pixel on the map.
    pub(crate) fn draw(&mut self, view: Rect, pixel: f32, picture: &mut Picture) {
        let Some(map) = &mut self.map else { return };
        for region in 0..map.walkable().regions.len() {
            map.grid(region, 0.0)
                .into_iter()
                .for_each(|grid| draw_grid(grid, view, pixel, picture));
        }
        for &point in &self.layout.nav_points {
            picture.ring(point, Vec2::splat(6.0 * pixel), 2.0 * pixel, EDGE);
        }
    }
}

fn draw_grid(grid: &Grid, view: Rect, pixel: f32, picture: &mut Picture) {
    let spec = grid.spec();
    let cell_at = |point: Vec2| {
        ((point - spec.area.min) / spec.cell_size).as_ivec2().clamp(Cell::ZERO, grid.size() - 1)
    };
    let (first, last) = (cell_at(view.min), cell_at(view.max));
    let colour = |cell: Cell| match grid.cost(cell) {
        _ if grid.is_blocked(cell) => Some(BLOCKED),
        1.0 => None,
        ..1.0 => Some(QUICK),
        _ => Some(SLOW),
    };
    for y in first.y..=last.y {
        let row: Vec<_> = (first.x..=last.x).map(|x| Cell::new(x, y)).collect();
        for run in row.chunk_by(|&a, &b| colour(a) == colour(b)) {
            let area = spec.cell_area(run[0]).union(spec.cell_area(run[run.len() - 1]));
            colour(run[0]).into_iter().for_each(|colour| picture.fill(area, colour));
        }
    }
    if spec.cell_size / pixel >= SMALLEST_LINED_CELL {
        let corner = |x, y| spec.cell_area(Cell::new(x, y)).min;
        for x in first.x..=last.x {
            picture.fill(Rect::new(corner(x, 0), spec.area.size().with_x(pixel)), LINES);
        }
        for y in first.y..=last.y {
            picture.fill(Rect::new(corner(0, y), spec.area.size().with_y(pixel)), LINES);
        }
    }
    picture.frame(spec.area, 2.0 * pixel, EDGE);
}
