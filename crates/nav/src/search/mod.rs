//! Finding a path over a grid: choose the ends, search, then straighten.

mod cells;
mod corners;
mod detours;
mod frontier;
mod landmarks;
mod node;
mod query;
mod scratchpad;
mod steps;
mod stops;
mod taut;
mod weighted;

pub(crate) use cells::neighbours;
pub(crate) use corners::CornerGraph;

use crate::{Cell, Grid, Path};
use glam::Vec2;

impl Grid {
    /// The cheapest path to `to` or, if that cannot be reached, to the nearest place that can.
    pub fn find_path(&self, from: Vec2, to: Vec2) -> Path {
        let start = self.spec.to_cells(from);
        let goal = self.spec.to_cells(to);
        let mut path = self.find_in_cells(start, goal).unwrap_or_default();
        for point in &mut path.points {
            *point = if *point == goal { to } else { self.spec.to_pixels(*point) };
        }
        path.grid_length = path.grid_length.map(|length| length * f64::from(self.spec.cell_size));
        path
    }

    /// The length in pixels of the cheapest route of cell steps between two open cells.
    pub fn grid_length(&self, start: Cell, goal: Cell) -> Option<f64> {
        if !self.are_joined(start, goal) {
            return None;
        }
        Some(steps::length(&self.route(start, goal)?) * f64::from(self.spec.cell_size))
    }

    fn find_in_cells(&self, from: Vec2, to: Vec2) -> Option<Path> {
        if self.is_best_straight(from, to) {
            return Some(Path::new(vec![to], true));
        }
        let (start, first) = self.settle(from)?;
        // Only cells on the start's island can be reached. If several are equally near the goal,
        // the one with the shortest route wins.
        let ends = self.islands.nearest(to, self.islands.of(start));
        let routes = ends.into_iter().filter_map(|end| self.route(start, end));
        let (length, route) = routes
            .map(|route| (steps::length(&route), route))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        let end = *route.last()?;
        let mut points = Vec::with_capacity(route.len() + 2);
        if self.spec.cell_steps {
            let cells = route.windows(2).flat_map(|leg| steps::between(leg[0], leg[1]));
            let centres = [start].into_iter().chain(cells).map(|cell| cell.as_vec2() + 0.5);
            points.extend(centres.skip_while(|&centre| centre == from));
        } else {
            if first != from {
                points.push(first);
            }
            self.straighten(first, &route, self.clearance().fit(end, to), &mut points);
        }
        Some(Path { grid_length: Some(length), ..Path::new(points, end == to.floor().as_ivec2()) })
    }

    /// Whether the straight line is clear and as cheap as any path could be, so that no search is
    /// needed.
    fn is_best_straight(&self, from: Vec2, to: Vec2) -> bool {
        let is_cheapest = |terrain: &crate::grid::Terrain| {
            terrain.price_along(from, to)
                <= f32::from(terrain.cheapest) * from.distance(to) * 1.0001
        };
        !self.spec.cell_steps
            && self.clearance().line_clear(from, to)
            && self.terrain.as_ref().is_none_or(is_cheapest)
    }

    fn route(&self, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
        if self.spec.diagonals && self.terrain.is_none() {
            self.corners().shortest(&self.blocked, start, goal)
        } else {
            cells::cheapest(self, start, goal)
        }
    }

    fn straighten(&self, from: Vec2, route: &[Cell], to: Vec2, points: &mut Vec<Vec2>) {
        match &self.terrain {
            Some(terrain) => {
                weighted::straighten(self.clearance(), terrain, from, route, to, points)
            }
            None => taut::pull(self.clearance(), from, route, to, points),
        }
    }
}
