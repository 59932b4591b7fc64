//! The grid that the game would walk on, drawn over the scene.

use fyrox::core::color::Color;
use rushlight_game::preview::Picture;
use rushlight_nav::{Cell, Grid, Rect, Vec2};
use rushlight_sim::Layout;

const BLOCKED: Color = Color::from_rgba(255, 48, 48, 105);
const LINES: Color = Color::from_rgba(255, 255, 255, 34);
const EDGE: Color = Color::opaque(255, 186, 73);
/// Cells smaller than this on screen are drawn without lines, in pixels.
const SMALLEST_LINED_CELL: f32 = 5.0;

#[derive(Default)]
pub(crate) struct NavOverlay {
    layout: Option<Layout>,
    grid: Option<Grid>,
}

impl NavOverlay {
    /// Rebuilds the grid if `layout` has changed, as it does while a house is dragged.
    pub(crate) fn follow(&mut self, layout: &Layout) {
        if self.layout.as_ref() != Some(layout) {
            (self.layout, self.grid) = (Some(layout.clone()), layout.grid().ok());
        }
    }

    /// `pixel` is the size of a screen pixel on the map.
    pub(crate) fn draw(&self, view: Rect, pixel: f32, picture: &mut Picture) {
        let Some(grid) = &self.grid else { return };
        let (area, cell_size) = (grid.spec().area, grid.spec().cell_size);
        let cell_at = |point: Vec2| {
            ((point - area.min) / cell_size).as_ivec2().clamp(Cell::ZERO, grid.size() - 1)
        };
        let (first, last) = (cell_at(view.min), cell_at(view.max));
        for y in first.y..=last.y {
            let row: Vec<_> = (first.x..=last.x).map(|x| Cell::new(x, y)).collect();
            for run in row
                .chunk_by(|&a, &b| grid.is_blocked(a) == grid.is_blocked(b))
                .filter(|run| grid.is_blocked(run[0]))
            {
                picture.fill(
                    grid.cell_area(run[0]).union(grid.cell_area(run[run.len() - 1])),
                    BLOCKED,
                );
            }
        }
        if cell_size / pixel >= SMALLEST_LINED_CELL {
            let corner = |x, y| grid.cell_area(Cell::new(x, y)).min;
            for x in first.x..=last.x {
                picture.fill(Rect::new(corner(x, 0), area.size().with_x(pixel)), LINES);
            }
            for y in first.y..=last.y {
                picture.fill(Rect::new(corner(0, y), area.size().with_y(pixel)), LINES);
            }
        }
        let corners = area.corners();
        for side in 0..4 {
            picture.line(&[corners[side], corners[(side + 1) % 4]], 2.0 * pixel, EDGE);
        }
    }
}
