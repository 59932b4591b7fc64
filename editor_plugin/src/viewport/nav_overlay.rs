//! The grids that the game would walk on, drawn over the scene.

use fyrox::core::color::Color;
use rushlight_game::preview::Picture;
use rushlight_nav::{Cell, Grid, GridSpec, Rect, Vec2};
use rushlight_sim::{Layout, SceneObjectKind};

const BLOCKED: Color = Color::from_rgba(255, 40, 40, 120);
const MARGIN: Color = Color::from_rgba(255, 170, 40, 105);
const ISLAND: Color = Color::from_rgba(190, 60, 255, 105);
const SLOW: Color = Color::from_rgba(70, 130, 255, 105);
const QUICK: Color = Color::from_rgba(120, 255, 120, 80);
const LINES: Color = Color::from_rgba(255, 255, 255, 34);
const EDGE: Color = Color::opaque(255, 186, 73);
/// Cells smaller than this on screen are drawn without lines, in pixels.
const SMALLEST_LINED_CELL: f32 = 8.0;
pub(crate) const LEGEND: &str = "Red blocks, orange is the body's margin, blue is slow, green is quick, and violet cannot be reached";

/// The coloured navigation grids of one layout, for one body radius.
#[derive(Default)]
pub(super) struct NavOverlay {
    grids: Vec<GridSpec>,
    /// Horizontal runs of cells that have the same colour.
    runs: Vec<(Rect, Color)>,
    points: Vec<Vec2>,
}

impl NavOverlay {
    /// Compares three grids for each nav region: `bare` has no body margin, `grid` is what the game
    /// walks on, and `open` has every door open. A cell is an island if `open` does not join it to
    /// the entrance, an exit or a neighbouring region.
    pub(super) fn new(layout: &Layout, body: f32) -> Self {
        let mut overlay = Self { points: layout.nav_points.clone(), ..Self::default() };
        let unbarred =
            layout.map_with(|object| object.kind == SceneObjectKind::Door || object.starts_open);
        let (Ok(mut map), Ok(mut unbarred)) = (layout.map(), unbarred) else { return overlay };
        let walkable = map.walkable().clone();
        let entrance = layout.entrance_or_middle();
        for (region, &(mut spec)) in walkable.regions.iter().enumerate() {
            spec.radius = 0.0;
            let (Some(grid), Some(open), Ok(bare)) = (
                map.grid(region, body),
                unbarred.grid(region, body),
                Grid::new(&spec, &walkable.obstacles),
            ) else {
                continue;
            };
            let starts = [entrance].into_iter().chain(layout.exits.iter().map(|(.., at)| *at));
            // Where another region's grid lies, walkers may come in from that one.
            let seams = walkable.regions.iter().filter(|other| {
                other.area != spec.area && other.area.grown(spec.cell_size).overlaps(spec.area)
            });
            let starts = starts
                .filter(|&start| spec.area.grown(spec.cell_size).contains(start))
                .chain(seams.map(|other| other.area.centre()));
            let starts: Vec<_> =
                starts.filter_map(|start| open.cell_at(open.nearest_open(start)?)).collect();
            overlay.add(spec, grid.size(), |cell| match grid.cost(cell) {
                _ if bare.is_blocked(cell) => Some(BLOCKED),
                _ if grid.is_blocked(cell) => Some(MARGIN),
                _ if !starts.iter().any(|&start| open.are_joined(start, cell)) => Some(ISLAND),
                1.0 => None,
                ..1.0 => Some(QUICK),
                _ => Some(SLOW),
            });
        }
        overlay
    }

    /// `pixel` is the size of a screen pixel on the map.
    pub(super) fn draw(&self, view: Rect, pixel: f32, picture: &mut Picture) {
        for &(area, colour) in &self.runs {
            if area.overlaps(view) {
                picture.fill(area, colour);
            }
        }
        for spec in &self.grids {
            let lines = |axis: usize| {
                let places = (0u16..)
                    .map(move |index| spec.area.min[axis] + f32::from(index) * spec.cell_size);
                places
                    .take_while(move |&at| at < spec.area.max[axis].min(view.max[axis]))
                    .filter(move |&at| at > view.min[axis])
            };
            if spec.cell_size / pixel >= SMALLEST_LINED_CELL {
                let min = spec.area.min;
                let size = spec.area.size();
                for x in lines(0) {
                    picture.fill(Rect::new(min.with_x(x), size.with_x(pixel)), LINES);
                }
                for y in lines(1) {
                    picture.fill(Rect::new(min.with_y(y), size.with_y(pixel)), LINES);
                }
            }
            picture.frame(spec.area, 2.0 * pixel, EDGE);
        }
        for &point in &self.points {
            picture.ring(point, Vec2::splat(6.0 * pixel), 2.0 * pixel, EDGE);
        }
    }

    fn add(&mut self, spec: GridSpec, size: Cell, colour: impl Fn(Cell) -> Option<Color>) {
        self.grids.push(spec);
        for y in 0..size.y {
            let row: Vec<_> = (0..size.x)
                .map(|x| Cell::new(x, y))
                .map(|cell| (spec.cell_area(cell), colour(cell)))
                .collect();
            for run in row.chunk_by(|(_, a), (_, b)| a == b) {
                let (first, run_colour) = run[0];
                let (last, _) = run[run.len() - 1];
                if let Some(run_colour) = run_colour {
                    self.runs.push((first.union(last), run_colour));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use rushlight_nav::Shape;
    use rushlight_sim::Obstacle;

    #[test]
    fn a_gap_that_is_too_narrow_for_the_body_leaves_an_island() {
        let mut layout = Layout::default();
        let wall = |top, height| {
            Obstacle::new(Shape::rect(Rect::new(vec2(2000.0, top), vec2(40.0, height))), true)
        };
        layout.obstacles = vec![wall(0.0, 700.0), wall(780.0, 660.0)];
        let colour = |body, point| {
            NavOverlay::new(&layout, body)
                .runs
                .iter()
                .find(|(area, _)| area.contains(point))
                .map(|run| run.1)
        };
        let row = |body| [1000.0, 1990.0, 2010.0, 2300.0].map(|x| colour(body, vec2(x, 300.0)));
        assert_eq!(row(0.0), [None, Some(MARGIN), Some(BLOCKED), None]);
        assert_eq!(row(50.0), [None, Some(MARGIN), Some(BLOCKED), Some(ISLAND)]);
    }
}
