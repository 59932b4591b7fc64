//! Paths that leave one region's grid for another's, where the two touch or overlap.
//!
//! A* runs over waypoints: the start, the goal, and a few crossings of each opening between
//! regions. Two waypoints of one region are linked by a search of that region's grid.

use super::points::price;
use crate::{Cell, Grid, NavMap, Path};
use glam::Vec2;
use pathfinding::prelude::astar;

/// An opening is crossed at its ends, its middle or a few places between.
const CROSSINGS_PER_OPENING: usize = 5;

#[derive(Clone, Copy)]
struct Waypoint {
    region: usize,
    point: Vec2,
}

impl NavMap {
    pub(super) fn path_across_regions(
        &mut self,
        from: Vec2,
        to: Vec2,
        radius: f32,
    ) -> Option<Path> {
        let grids = self.grid_indices(radius)?;
        let grids: Vec<&Grid> = grids
            .into_iter()
            .enumerate()
            .map(|(region, index)| &self.grids[region][index])
            .collect();
        let first = self.region_at(from)?;
        let last = self.region_at(to)?;
        let end = grids[last].nearest_open(to)?;
        // Waypoint 0 is the start and 1 is the goal. The two sides of each crossing follow, at an
        // even index and the next, so `index ^ 1` is the other side.
        let mut waypoints =
            vec![Waypoint { region: first, point: from }, Waypoint { region: last, point: end }];
        for (region, other) in (0..grids.len()).flat_map(|a| (0..grids.len()).map(move |b| (a, b)))
        {
            if region != other {
                let crossings = self.crossings(grids[region], grids[other], radius);
                waypoints.extend(crossings.into_iter().flat_map(|[here, there]| {
                    [Waypoint { region, point: here }, Waypoint { region: other, point: there }]
                }));
            }
        }
        let leg = |at: usize, next: usize| {
            let here = waypoints[at];
            let there = waypoints[next];
            if at > 1 && next == at ^ 1 {
                return Some(Path::new(vec![there.point], true));
            }
            if here.region != there.region {
                return None;
            }
            let path = grids[here.region].find_path(here.point, there.point);
            if path.reached { Some(path) } else { None }
        };
        let legs = |&at: &usize| {
            let waypoints = &waypoints;
            (1..waypoints.len()).filter_map(move |next| {
                Some((next, price(leg(at, next)?.length(waypoints[at].point)) + 1))
            })
        };
        let (route, _) =
            astar(&0, legs, |&at| price(waypoints[at].point.distance(end)), |&at| at == 1)?;
        let points =
            route.windows(2).filter_map(|pair| leg(pair[0], pair[1])).flat_map(|path| path.points);
        let points = points.collect();
        let reached = !self.is_blocked(to) && grids[last].cell_at(end) == grids[last].cell_at(to);
        Some(Path::new(points, reached))
    }

    /// For each region, the index of its grid for a body of `radius`. Missing grids are built.
    fn grid_indices(&mut self, radius: f32) -> Option<Vec<usize>> {
        let regions = 0..self.grids.len();
        let index = |region| {
            let spec = *self.grid(region, radius)?.spec();
            self.grids[region].iter().position(|grid| *grid.spec() == spec)
        };
        regions.map(index).collect()
    }

    /// Pairs of places on the rim of `here` and just beside them in `there`.
    fn crossings(&self, here: &Grid, there: &Grid, radius: f32) -> Vec<[Vec2; 2]> {
        let reach = here.spec().cell_size + there.spec().cell_size;
        let cross = |cell: Cell| {
            let point = here.spec().cell_area(cell).centre();
            if here.is_blocked(cell) || !there.spec().area.grown(reach).contains(point) {
                return None;
            }
            let beside =
                there.nearest_open(point).filter(|beside| beside.distance(point) <= reach)?;
            if self.misses_obstacles(point, beside, radius) { Some([point, beside]) } else { None }
        };
        let last = here.size() - 1;
        let corners = [Cell::ZERO, last.with_y(0), last, last.with_x(0), Cell::ZERO];
        let mut crossings = Vec::new();
        for side in corners.windows(2) {
            let step = (side[1] - side[0]).signum();
            let cells = (side[1] - side[0]).abs().max_element();
            let rim: Vec<_> = (0..=cells).map(|along| cross(side[0] + step * along)).collect();
            for opening in rim.split(Option::is_none).filter(|opening| !opening.is_empty()) {
                let spread = (0..CROSSINGS_PER_OPENING)
                    .map(|i| i * (opening.len() - 1) / (CROSSINGS_PER_OPENING - 1));
                crossings.extend(spread.filter_map(|index| opening[index]));
            }
        }
        crossings.dedup();
        crossings
    }
}
