//! Straightens a route of cells with the funnel algorithm. All positions are in cells.
//!
//! 1. Wherever the route changes row it passes a portal: the stretch, from wall to wall, over which
//!    both rows are open.
//! 2. The portals are split into runs that all go down or all go up.
//! 3. Within a run, the funnel is the range of slopes from the current point that pass every portal
//!    so far. Each portal narrows it. When a portal lies wholly to one side, the path bends at the
//!    portal end that bounds that side, and a new funnel starts there.
//! 4. Between two runs, the path follows the wall that the route turns back round.
//!
//! The result may bend at corners far from any cell of the route, which skipping between cell
//! centres could not find.

use crate::{Cell, grid::Clearance};
use glam::{IVec2, Vec2, ivec2, vec2};

/// An opening between two rows, already narrowed by the margin.
#[derive(Clone, Copy)]
struct Portal {
    y: f32,
    /// 1 for a portal that is passed going down, -1 going up.
    heading: f32,
    west: f32,
    east: f32,
}

impl Portal {
    /// The portal from `cell`'s row to `next_row`. `walls` holds `walls_beside` for both rows.
    fn new(margin: f32, cell: Cell, next_row: i32, walls: [IVec2; 2]) -> Self {
        Self {
            y: cell.y.max(next_row) as f32,
            heading: (next_row - cell.y) as f32,
            west: (walls[0].x.max(walls[1].x) + 1) as f32 + margin,
            east: walls[0].y.min(walls[1].y) as f32 - margin,
        }
    }

    /// The portal out of `cell` that a walker at `point` already stands in, if any.
    fn straddled(clearance: Clearance, cell: Cell, point: Vec2) -> Option<Self> {
        let off_centre = point.y - (cell.y as f32 + 0.5);
        let next_row = cell.y + off_centre.signum() as i32;
        let is_open = !clearance.blocked.get(ivec2(cell.x, next_row));
        let is_in_portal = is_open && off_centre.abs() > 0.5 - clearance.margin;
        if !is_in_portal {
            return None;
        }
        let walls = [cell, cell.with_y(next_row)].map(|cell| walls_beside(clearance, cell));
        Some(Self::new(clearance.margin, cell, next_row, walls))
    }

    fn reversed(self) -> Self {
        Self { heading: -self.heading, ..self }
    }

    /// Whether `other` is the same opening, passed the other way.
    fn undoes(&self, other: &Self) -> bool {
        self.y == other.y && self.west == other.west && self.heading != other.heading
    }
}

/// The columns of the nearest blocked cells to the west and to the east.
fn walls_beside(clearance: Clearance, cell: Cell) -> IVec2 {
    ivec2(clearance.blocked.previous_set(cell), clearance.blocked.next_set(cell))
}

fn portals_along(clearance: Clearance, cells: &[Cell]) -> Vec<Portal> {
    let mut portals = Vec::with_capacity(256);
    for leg in cells.windows(2) {
        let mut cell = leg[0];
        let mut walls = walls_beside(clearance, leg[0]);
        while cell.y != leg[1].y {
            let next = cell + (leg[1] - cell).signum();
            let beyond = walls_beside(clearance, next);
            portals.push(Portal::new(clearance.margin, cell, next.y, [walls, beyond]));
            cell = next;
            walls = beyond;
        }
    }
    portals
}

/// Adds the legs from `from` to `to`, which lie in the first and last of `cells`, to `points`.
/// The route must be a shortest one, and go from each of `cells` to the next diagonals first.
pub(crate) fn pull(
    clearance: Clearance,
    from: Vec2,
    cells: &[Cell],
    to: Vec2,
    points: &mut Vec<Vec2>,
) {
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
        return;
    };
    let mut portals = portals_along(clearance, cells);
    // An end that is within the margin of another row must keep to that opening too.
    if let Some(entry) = Portal::straddled(clearance, first, from).map(Portal::reversed)
        && !portals.first().is_some_and(|portal| portal.undoes(&entry))
    {
        portals.insert(0, entry);
    }
    if let Some(exit) = Portal::straddled(clearance, last, to)
        && !portals.last().is_some_and(|portal| portal.undoes(&exit))
    {
        portals.push(exit);
    }

    let mut funnel = Funnel { apex: from, points };
    let mut runs = portals.chunk_by(|a, b| a.heading == b.heading).peekable();
    while let Some(run) = runs.next() {
        let (Some(out), Some([back, ..])) = (run.last(), runs.peek()) else {
            funnel.pass(run, clearance.margin, to);
            break;
        };
        // Turning back, the line must run along the wall between the two portals.
        let y = out.y + out.heading * clearance.margin;
        let (near, far) =
            if back.west > out.west { (out.east, back.west) } else { (out.west, back.east) };
        funnel.pass(run, clearance.margin, vec2(near, y));
        funnel.bend_at(vec2(far, y));
    }
    funnel.bend_at(to);
}

struct Funnel<'a> {
    /// The last point of the path so far.
    apex: Vec2,
    points: &'a mut Vec<Vec2>,
}

impl Funnel<'_> {
    fn bend_at(&mut self, corner: Vec2) {
        if corner != self.apex {
            self.points.push(corner);
            self.apex = corner;
        }
    }

    /// Goes to `to` through portals that all face one way.
    fn pass(&mut self, portals: &[Portal], margin: f32, to: Vec2) {
        let mut passed = 0;
        while let Some((side, corner)) = self.next_corner(portals, margin, passed, to) {
            self.bend_at(corner);
            passed = side + 1;
        }
        self.bend_at(to);
    }

    /// The next point at which the path must bend, and the number of its portal side. The margin
    /// gives each portal a thickness, so it has two sides. Sides are numbered through all
    /// `portals`, and the first `passed` are behind the apex.
    fn next_corner(
        &self,
        portals: &[Portal],
        margin: f32,
        passed: usize,
        to: Vec2,
    ) -> Option<(usize, Vec2)> {
        let heading = portals.first()?.heading;
        let ahead = |y: f32| (y - self.apex.y) * heading;
        // The funnel's west and east slopes, each with the portal end that set it.
        let mut min_slope = f32::NEG_INFINITY;
        let mut max_slope = f32::INFINITY;
        let mut west_corner = None;
        let mut east_corner = None;
        for side in passed..portals.len() * 2 {
            let portal = &portals[side / 2];
            let y = portal.y + heading * if side % 2 == 0 { -margin } else { margin };
            if ahead(y) > ahead(to.y) {
                break;
            }
            // Level with the portal but outside it, the path first moves sideways to its end.
            if ahead(y) == 0.0 && !(portal.west..=portal.east).contains(&self.apex.x) {
                return Some((side, vec2(self.apex.x.clamp(portal.west, portal.east), y)));
            }
            if ahead(y) <= 0.0 {
                continue;
            }
            let [west, east] = [portal.west, portal.east].map(|x| (x - self.apex.x) / ahead(y));
            if east < min_slope {
                return west_corner;
            }
            if west > max_slope {
                return east_corner;
            }
            if west >= min_slope {
                min_slope = west;
                west_corner = Some((side, vec2(portal.west, y)));
            }
            if east <= max_slope {
                max_slope = east;
                east_corner = Some((side, vec2(portal.east, y)));
            }
        }
        match (to.x - self.apex.x) / ahead(to.y) {
            slope if slope < min_slope => west_corner,
            slope if slope > max_slope => east_corner,
            _ => None,
        }
    }
}
