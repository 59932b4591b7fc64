//! All the walkable ground of one scene.

mod crossings;
mod places;
mod points;

use crate::{Cell, Grid, GridError, GridSpec, Path, Shape, Zone};
use glam::Vec2;

/// The description of a scene's ground from which a [`NavMap`] is built.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walkable {
    /// The areas that have grids. A point belongs to the first region that contains it.
    pub regions: Vec<GridSpec>,
    /// The shapes that block walking.
    pub obstacles: Vec<Shape>,
    /// Ground with a cost of its own.
    pub zones: Vec<Zone>,
    /// Waypoints for a scene with no regions. With no waypoints either, paths go straight.
    pub points: Vec<Vec2>,
}

/// A scene's grids, for bodies of any size.
///
/// Queries take `&mut self` because a grid for a wide body is built when it is first needed.
#[derive(Clone, Debug, Default)]
pub struct NavMap {
    walkable: Walkable,
    /// For each region its own grid, then any for wider bodies.
    grids: Vec<Vec<Grid>>,
    revision: u64,
}

impl NavMap {
    /// Builds each region's grid.
    pub fn new(walkable: Walkable) -> Result<Self, GridError> {
        let mut map = Self::default();
        map.rebuild(walkable)?;
        Ok(map)
    }

    /// Follows a change in the scene. Cells blocked or opened by hand stay so.
    pub fn rebuild(&mut self, walkable: Walkable) -> Result<(), GridError> {
        for spec in &walkable.regions {
            spec.cells()?;
        }
        let mut old: Vec<_> =
            self.grids.drain(..).filter_map(|grids| grids.into_iter().next()).collect();
        for spec in &walkable.regions {
            let mut grid = match old.iter().position(|grid| grid.spec() == spec) {
                Some(index) => old.remove(index),
                None => Grid::new(spec, &[])?,
            };
            grid.set_obstacles(&walkable.obstacles);
            grid.set_zones(&walkable.zones);
            self.grids.push(vec![grid]);
        }
        self.walkable = walkable;
        self.revision += 1;
        // A region that was moved or resized hands its shut doors on to whatever is there now.
        let shut_areas = old
            .iter()
            .flat_map(|grid| grid.shut_cells().into_iter().map(|cell| grid.spec().cell_area(cell)));
        for shut in shut_areas {
            for grid in self.grids.iter_mut().flatten() {
                grid.set_blocked(grid.spec().cells_under(shut.grown(-0.01), grid.size()), true);
            }
        }
        Ok(())
    }

    /// Makes the choice among equally short paths depend only on the map as it is, and not on how it came to be.
    pub fn forget_history(&mut self) {
        for grid in self.grids.iter_mut().flatten() {
            grid.unprepare();
        }
    }

    /// Does now what the first search would, so that clones of the map need not each do it.
    pub fn prepare_searches(&self) {
        for grid in self.grids.iter().flatten() {
            grid.corners();
        }
    }

    /// What the map was built from.
    pub fn walkable(&self) -> &Walkable {
        &self.walkable
    }

    /// A counter that rises whenever the ground may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The index of the first region that contains `point`.
    pub fn region_at(&self, point: Vec2) -> Option<usize> {
        self.walkable.regions.iter().position(|spec| spec.area.contains(point))
    }

    /// The grid of a region for a body of `radius`: its own, unless the body is wider than that allows.
    pub fn grid(&mut self, region: usize, radius: f32) -> Option<&Grid> {
        let grids = self.grids.get_mut(region)?;
        let own = *grids[0].spec();
        let radius = if radius > own.radius { radius.ceil() } else { own.radius };
        if let Some(index) = grids.iter().position(|grid| grid.spec().radius == radius) {
            return Some(&grids[index]);
        }
        let shut = grids[0].shut_cells().into_iter().map(|cell| Shape::rect(own.cell_area(cell)));
        let obstacles: Vec<_> = self.walkable.obstacles.iter().cloned().chain(shut).collect();
        let mut wide = Grid::new(&GridSpec { radius, ..own }, &obstacles).ok()?;
        wide.set_zones(&self.walkable.zones);
        grids.push(wide);
        grids.last()
    }

    /// The region and cell under `point`.
    pub fn cell_at(&self, point: Vec2) -> Option<(usize, Cell)> {
        let region = self.region_at(point)?;
        Some((region, self.grids[region][0].cell_at(point)?))
    }

    /// Whether the cell under `point` is blocked. Everywhere outside the regions is.
    pub fn is_blocked(&self, point: Vec2) -> bool {
        self.cell_at(point).is_none_or(|(region, cell)| self.grids[region][0].is_blocked(cell))
    }

    /// Blocks or opens the cell under `point`, in every region that has one.
    pub fn set_blocked(&mut self, point: Vec2, is_blocked: bool) {
        for grids in self.grids.iter_mut().filter(|grids| grids[0].cell_at(point).is_some()) {
            grids.truncate(1);
            let cell = grids[0].cell_at(point);
            grids[0].set_blocked(cell, is_blocked);
        }
        self.revision += 1;
    }

    /// How many times longer the ground at `point` takes to cross than plain ground.
    pub fn cost_at(&self, point: Vec2) -> f32 {
        self.cell_at(point).map_or(1.0, |(region, cell)| self.grids[region][0].cost(cell))
    }

    /// Whether a body of `radius` stays clear on the straight way between two points of one region.
    pub fn line_clear(&mut self, from: Vec2, to: Vec2, radius: f32) -> bool {
        if self.grids.is_empty() {
            return self.walkable.points.is_empty() || self.misses_obstacles(from, to, radius);
        }
        self.grid_at(from, radius).is_some_and(|grid| grid.line_clear(from, to))
    }

    /// The nearest place to `point` where a body of `radius` fits.
    pub fn nearest_open(&mut self, point: Vec2, radius: f32) -> Option<Vec2> {
        if self.grids.is_empty() {
            return Some(point);
        }
        let regions =
            self.region_at(point).map_or(0..self.grids.len(), |region| region..region + 1);
        let places = regions.filter_map(|region| self.grid(region, radius)?.nearest_open(point));
        places.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }

    /// The cheapest path for a body of `radius`. It is empty if `from` is outside every region.
    pub fn find_path(&mut self, from: Vec2, to: Vec2, radius: f32) -> Path {
        if !(from.is_finite() && to.is_finite()) {
            return Path::default();
        }
        if self.grids.is_empty() {
            return self.path_over_points(from, to, radius);
        }
        let Some(direct) = self.grid_at(from, radius).map(|grid| grid.find_path(from, to)) else {
            return Path::default();
        };
        if self.grids.len() == 1 || direct.reached && self.region_at(from) == self.region_at(to) {
            return direct;
        }
        self.path_across_regions(from, to, radius).unwrap_or(direct)
    }

    /// Whether one open place can be walked to from another. Within one region that takes no search.
    pub fn are_joined(&mut self, from: Vec2, to: Vec2) -> bool {
        match (&self.grids[..], self.cell_at(from).zip(self.cell_at(to))) {
            ([only], Some(((_, from), (_, to)))) => only[0].are_joined(from, to),
            _ => self.find_path(from, to, 0.0).reached,
        }
    }

    pub(crate) fn grid_at(&mut self, point: Vec2, radius: f32) -> Option<&Grid> {
        self.grid(self.region_at(point)?, radius)
    }

    fn misses_obstacles(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let room = (radius - 0.1).max(0.01);
        self.walkable.obstacles.iter().all(|shape| shape.distance_to_line(from, to) >= room)
    }
}
