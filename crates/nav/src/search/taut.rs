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
use std::hint::select_unpredictable;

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

    let mut funnel = Funnel { apex: from, margin: clearance.margin, points };
    let mut runs = portals.chunk_by(|a, b| a.heading == b.heading).peekable();
    while let Some(run) = runs.next() {
        let (Some(out), Some([back, ..])) = (run.last(), runs.peek()) else {
            funnel.pass(run, to);
            break;
        };
        // Turning back, the line must run along the wall between the two portals.
        let y = out.y + out.heading * clearance.margin;
        let (near, far) =
            if back.west > out.west { (out.east, back.west) } else { (out.west, back.east) };
        funnel.pass(run, vec2(near, y));
        funnel.bend_at(vec2(far, y));
    }
    funnel.bend_at(to);
}

/// The near or the far side of a portal, to which the margin gives a thickness.
#[derive(Clone, Copy)]
struct Gate {
    /// The gate's `y`, times the heading, so that it grows along the way.
    depth: f32,
    west: f32,
    east: f32,
}

struct Funnel<'a> {
    /// The last point of the path so far.
    apex: Vec2,
    margin: f32,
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
    fn pass(&mut self, portals: &[Portal], to: Vec2) {
        let heading = portals[0].heading;
        // Seen from here, every run goes down.
        let flip = vec2(1.0, heading);
        let sides = |&Portal { y, west, east, .. }: &Portal| {
            [-self.margin, self.margin].map(|side| Gate { depth: y * heading + side, west, east })
        };
        let gates: Vec<[Gate; 2]> = portals.iter().map(sides).collect();
        let gates = gates.as_flattened();
        let mut gates = &gates[..gates.partition_point(|gate| gate.depth <= to.y * heading)];
        while let Some((index, x)) = next_corner(self.apex * flip, gates, to * flip) {
            self.bend_at(vec2(x, gates[index].depth) * flip);
            gates = &gates[index + 1..];
        }
        self.bend_at(to);
    }
}

/// Where a path down through `gates` must first bend: the index of the gate, and the `x` of its end.
fn next_corner(from: Vec2, gates: &[Gate], to: Vec2) -> Option<(usize, f32)> {
    let mut ahead = 0;
    while let Some(gate) = gates.get(ahead).filter(|gate| gate.depth <= from.y) {
        // Level with a gate but outside it, the path first moves sideways to its end.
        if gate.depth == from.y && !(gate.west..=gate.east).contains(&from.x) {
            return Some((ahead, from.x.clamp(gate.west, gate.east)));
        }
        ahead += 1;
    }
    // The funnel's sides: how far the path must lean east to clear the west ends so far, and west to
    // clear the east ends. Each has the gate that set it.
    let mut leans = [f32::NEG_INFINITY; 2];
    let mut set_by = [ahead; 2];
    let leans_for = |gate: &Gate| {
        [gate.west - from.x, from.x - gate.east].map(|aside| aside / (gate.depth - from.y))
    };
    let is_missed = |own: [f32; 2], leans: [f32; 2]| [leans[0] > -own[1], leans[1] > -own[0]];
    // The path bends on account of the first gate that the funnel misses, or else of its own end.
    let mut last = leans_for(&Gate { depth: to.y, west: to.x, east: to.x });
    for (index, gate) in gates.iter().enumerate().skip(ahead) {
        let own = leans_for(gate);
        if is_missed(own, leans) != [false; 2] {
            last = own;
            break;
        }
        for side in 0..2 {
            // Whether a gate narrows the funnel is too random for a branch to be quick.
            set_by[side] = select_unpredictable(own[side] >= leans[side], index, set_by[side]);
            leans[side] = if own[side] > leans[side] { own[side] } else { leans[side] };
        }
    }
    match is_missed(last, leans) {
        [true, _] => Some((set_by[0], gates[set_by[0]].west)),
        [_, true] => Some((set_by[1], gates[set_by[1]].east)),
        _ => None,
    }
}
