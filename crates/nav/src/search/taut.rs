//! Pulls a route of cells taut round the corners that it passes. All positions are in cells.
//!
//! A route goes through a gate whenever it changes row: the stretch, from wall to wall, over which
//! both rows are open. The shortest line through those gates may bend at corners far from any cell
//! of the route, which no skipping between cell centres could find.

use crate::{Cell, grid::Clearance};
use glam::{IVec2, Vec2, ivec2, vec2};

/// An opening between two rows, already narrowed by the margin.
#[derive(Clone, Copy)]
struct Portal {
    y: f32,
    /// 1 for a gate that is passed going down, -1 going up.
    heading: f32,
    west: f32,
    east: f32,
}

impl Portal {
    /// Between `cell`'s row and the next, given the walls on either side in each.
    fn new(margin: f32, cell: Cell, next_row: i32, walls: [IVec2; 2]) -> Self {
        Self {
            y: cell.y.max(next_row) as f32,
            heading: (next_row - cell.y) as f32,
            west: (walls[0].x.max(walls[1].x) + 1) as f32 + margin,
            east: walls[0].y.min(walls[1].y) as f32 - margin,
        }
    }

    /// The gate out of `cell` that a walker at `point` already stands in, if any.
    fn straddled(clearance: Clearance, cell: Cell, point: Vec2) -> Option<Self> {
        let off_centre = point.y - (cell.y as f32 + 0.5);
        let next_row = cell.y + off_centre.signum() as i32;
        let is_open = !clearance.blocked.get(ivec2(cell.x, next_row));
        (is_open && off_centre.abs() > 0.5 - clearance.margin).then(|| {
            let walls = [cell, cell.with_y(next_row)].map(|cell| walls_beside(clearance, cell));
            Self::new(clearance.margin, cell, next_row, walls)
        })
    }

    fn reversed(self) -> Self {
        Self { heading: -self.heading, ..self }
    }

    fn undoes(&self, other: &Self) -> bool {
        self.y == other.y && self.west == other.west && self.heading != other.heading
    }
}

/// The columns of the nearest blocked cells to the west and to the east.
fn walls_beside(clearance: Clearance, cell: Cell) -> IVec2 {
    ivec2(clearance.blocked.previous_set(cell), clearance.blocked.next_set(cell))
}

fn gates_along(clearance: Clearance, cells: &[Cell]) -> Vec<Portal> {
    let mut gates = Vec::with_capacity(256);
    for leg in cells.windows(2) {
        let mut cell = leg[0];
        let mut walls = walls_beside(clearance, leg[0]);
        while cell.y != leg[1].y {
            let next = cell + (leg[1] - cell).signum();
            let beyond = walls_beside(clearance, next);
            gates.push(Portal::new(clearance.margin, cell, next.y, [walls, beyond]));
            cell = next;
            walls = beyond;
        }
    }
    gates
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
    let mut gates = gates_along(clearance, cells);
    let entry = Portal::straddled(clearance, first, from).map(Portal::reversed);
    if let Some(entry) = entry.filter(|entry| !gates.first().is_some_and(|gate| gate.undoes(entry)))
    {
        gates.insert(0, entry);
    }
    let exit = Portal::straddled(clearance, last, to);
    gates.extend(exit.filter(|exit| !gates.last().is_some_and(|gate| gate.undoes(exit))));

    let mut thread = Funnel { at: from, points };
    let mut climbs = gates.chunk_by(|a, b| a.heading == b.heading).peekable();
    while let Some(climb) = climbs.next() {
        let (Some(out), Some([back, ..])) = (climb.last(), climbs.peek()) else {
            thread.pass(climb, clearance.margin, to);
            break;
        };
        // Turning back, the line must run along the wall between the two gates.
        let y = out.y + out.heading * clearance.margin;
        let (near, far) =
            if back.west > out.west { (out.east, back.west) } else { (out.west, back.east) };
        thread.pass(climb, clearance.margin, vec2(near, y));
        thread.bend_at(vec2(far, y));
    }
    thread.bend_at(to);
}

struct Funnel<'a> {
    at: Vec2,
    points: &'a mut Vec<Vec2>,
}

impl Funnel<'_> {
    fn bend_at(&mut self, corner: Vec2) {
        if corner != self.at {
            self.points.push(corner);
            self.at = corner;
        }
    }

    /// Goes to `to` through gates that all face one way.
    fn pass(&mut self, gates: &[Portal], margin: f32, to: Vec2) {
        let mut passed = 0;
        while let Some((side, corner)) = self.next_corner(gates, margin, passed, to) {
            self.bend_at(corner);
            passed = side + 1;
        }
        self.bend_at(to);
    }

    /// The first post that the thread catches on. The margin gives each gate a thickness, so it has
    /// two sides; they are numbered through all `gates`, and the first `passed` are behind.
    fn next_corner(
        &self,
        gates: &[Portal],
        margin: f32,
        passed: usize,
        to: Vec2,
    ) -> Option<(usize, Vec2)> {
        let heading = gates.first()?.heading;
        let ahead = |y: f32| (y - self.at.y) * heading;
        // The slopes between which everything so far is in sight, and the posts that set them.
        let mut least = (f32::NEG_INFINITY, None);
        let mut most = (f32::INFINITY, None);
        for side in passed..gates.len() * 2 {
            let gate = &gates[side / 2];
            let y = gate.y + heading * if side % 2 == 0 { -margin } else { margin };
            if ahead(y) > ahead(to.y) {
                break;
            }
            if ahead(y) == 0.0 && !(gate.west..=gate.east).contains(&self.at.x) {
                return Some((side, vec2(self.at.x.clamp(gate.west, gate.east), y)));
            }
            if ahead(y) <= 0.0 {
                continue;
            }
            let [west, east] = [gate.west, gate.east].map(|x| (x - self.at.x) / ahead(y));
            if east < least.0 {
                return least.1;
            }
            if west > most.0 {
                return most.1;
            }
            if west >= least.0 {
                least = (west, Some((side, vec2(gate.west, y))));
            }
            if east <= most.0 {
                most = (east, Some((side, vec2(gate.east, y))));
            }
        }
        match (to.x - self.at.x) / ahead(to.y) {
            slope if slope < least.0 => least.1,
            slope if slope > most.0 => most.1,
            _ => None,
        }
    }
}
