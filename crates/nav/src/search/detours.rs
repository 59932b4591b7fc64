//! Which ways a shortest route can go on from a corner, given the way that it came.
//!
//! Every mix of an edge's steps is open, so a route may enter a corner by any step of one edge and
//! leave by any step of the next. If some such pair of steps can be cut short, no shortest route
//! takes both edges, and the search need not try the second.

use crate::Cell;
use glam::ivec2;

/// The eight steps in turn round the compass. The odd ones are diagonal.
const STEPS: [Cell; 8] = [
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
    ivec2(0, -1),
    ivec2(1, -1),
];

/// A set of the eight steps, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Steps(u8);

impl Steps {
    pub(super) const NONE: Self = Self(0);

    /// The steps for which `is_in` holds.
    pub(super) fn matching(is_in: impl Fn(Cell) -> bool) -> Self {
        Self((0..8).filter(|&bit| is_in(STEPS[bit])).map(|bit| 1 << bit).sum())
    }

    /// The steps, two at most, that make up the shortest ways over `offset`.
    #[inline]
    pub(super) fn of(offset: Cell) -> Self {
        let Cell { x, y } = offset;
        let is_taken = [
            x > y.abs(),
            (x > 0) & (y > 0),
            y > x.abs(),
            (x < 0) & (y > 0),
            -x > y.abs(),
            (x < 0) & (y < 0),
            -y > x.abs(),
            (x > 0) & (y < 0),
        ];
        Self((0..8).map(|bit| u8::from(is_taken[bit]) << bit).sum())
    }

    /// The steps that would be a detour after one of these, at a corner whose blocked diagonal
    /// neighbours are `walls`.
    #[inline]
    pub(super) fn detours(self, walls: Self) -> Self {
        const CARDINAL: u8 = 0b0101_0101;
        // The bits go round the compass, so rotating them turns every step by that many eighths.
        let turned = |steps: u8, eighths: u32| steps.rotate_left(eighths);
        // Turning by more than a right angle never pays.
        let sharp = turned(self.0, 3) | turned(self.0, 4) | turned(self.0, 5);
        // A right angle pays only between cardinal steps, and with a wall inside the turn.
        let walls = walls.0 & !CARDINAL;
        let clockwise = turned(self.0, 2) & !turned(walls, 7);
        let anticlockwise = turned(self.0, 6) & !turned(walls, 1);
        Self(sharp | clockwise | anticlockwise)
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
