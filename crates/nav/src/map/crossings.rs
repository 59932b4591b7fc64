//! Paths that leave one region's grid for another's, where the two touch or overlap.

use super::points::price;
use crate::{Cell, Grid, NavMap, Path};
use glam::Vec2;
use pathfinding::prelude::astar;

/// An opening is crossed at its ends, its middle or a few places between.
const CROSSINGS_AN_OPENING: usize = 5;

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
        let grids = self.grids_for(radius)?;
        let grids: Vec<&Grid> = grids
            .into_iter()
            .enumerate()
            .map(|(region, index)| &self.grids[region][index])
            .collect();
        let first = self.region_at(from)?;
        let last = self.region_at(to)?;
        let end = grids[last].nearest_open(to)?;
        // The two sides of each crossing are neighbours in this list, at an even index and the next.
        let mut stops =
            vec![Waypoint { region: first, point: from }, Waypoint { region: last, point: end }];
        for (region, other) in (0..grids.len()).flat_map(|a| (0..grids.len()).map(move |b| (a, b)))
        {
            if region != other {
                let crossings = self.crossings(grids[region], grids[other], radius);
                stops.extend(crossings.into_iter().flat_map(|[here, there]| {
                    [Waypoint { region, point: here }, Waypoint { region: other, point: there }]
                }));
            }
        }
        let leg = |at: usize, next: usize| {
            let here = stops[at];
            let there = stops[next];
            if at > 1 && next == at ^ 1 {
                return Some(Path::new(vec![there.point], true));
            }
            (here.region == there.region)
                .then(|| grids[here.region].find_path(here.point, there.point))
                .filter(|path| path.reached)
        };
        let legs = |&at: &usize| {
            let stops = &stops;
            (1..stops.len()).filter_map(move |next| {
                Some((next, price(leg(at, next)?.length(stops[at].point)) + 1))
            })
        };
        let (route, _) =
            astar(&0, legs, |&at| price(stops[at].point.distance(end)), |&at| at == 1)?;
        let points =
            route.windows(2).filter_map(|pair| leg(pair[0], pair[1])).flat_map(|path| path.points);
        Some(Path::new(
            points.collect(),
            !self.is_blocked(to) && grids[last].cell_at(end) == grids[last].cell_at(to),
        ))
    }

    /// Where each region keeps its grid for this body.
    fn grids_for(&mut self, radius: f32) -> Option<Vec<usize>> {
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
            self.misses_obstacles(point, beside, radius).then_some([point, beside])
        };
        let last = here.size() - 1;
        let corners = [Cell::ZERO, last.with_y(0), last, last.with_x(0), Cell::ZERO];
        let mut crossings = Vec::new();
        for side in corners.windows(2) {
            let step = (side[1] - side[0]).signum();
            let cells = (side[1] - side[0]).abs().max_element();
            let rim: Vec<_> = (0..=cells).map(|along| cross(side[0] + step * along)).collect();
            for opening in rim.split(Option::is_none).filter(|opening| !opening.is_empty()) {
                let spread = (0..CROSSINGS_AN_OPENING)
                    .map(|i| i * (opening.len() - 1) / (CROSSINGS_AN_OPENING - 1));
                crossings.extend(spread.filter_map(|index| opening[index]));
            }
        }
        crossings.dedup();
        crossings
    }
}
