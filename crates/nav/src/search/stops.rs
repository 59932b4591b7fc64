//! How far it is from each cell, in each cardinal direction, to the next wall or corner.

use super::steps::CARDINALS;
use crate::Cell;
use glam::{IVec2, ivec2};

/// The wall or corner that ends a scan: its distance, and in the lowest bit whether it is a corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stop(u16);

impl Stop {
    pub(super) const WALL_HERE: Self = Self(0);
    pub(super) const CORNER_HERE: Self = Self(1);
    /// A wall in the very next cell, or the edge of the grid.
    pub(super) const WALL_NEXT: Self = Self::WALL_HERE.further();
    /// Marks a cell that is neither wall nor corner, until it is measured. Any distance but zero would do.
    pub(super) const ELSEWHERE: Self = Self::WALL_NEXT;

    pub(super) fn distance(self) -> i32 {
        i32::from(self.0 >> 1)
    }

    pub(super) fn is_corner(self) -> bool {
        self.0 & 1 == 1
    }

    /// The same stop, seen from one cell further back.
    const fn further(self) -> Self {
        Self(self.0 + 2)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stops {
    size: IVec2,
    /// Row by row, each cell's stops in the order of `CARDINALS`. A wall or corner is its own stop.
    cells: Vec<[Stop; 4]>,
}

impl Stops {
    pub(super) fn new(size: IVec2) -> Self {
        Self { size, cells: vec![[Stop::ELSEWHERE; 4]; size.element_product() as usize] }
    }

    /// The stops of a cell of the grid.
    #[inline]
    pub(super) fn at(&self, cell: Cell) -> &[Stop; 4] {
        &self.cells[self.index(cell)]
    }

    /// The first stop on one side of `cell`, not counting the cell itself.
    #[inline]
    pub(super) fn beyond(&self, cell: Cell, side: usize) -> Stop {
        let next = cell + CARDINALS[side];
        if next.cmplt(IVec2::ZERO).any() || next.cmpge(self.size).any() {
            return Stop::WALL_NEXT;
        }
        self.at(next)[side].further()
    }

    /// Says what is in a cell. Distances are wrong until `measure` has run.
    pub(super) fn mark(&mut self, cell: Cell, stop: Stop) {
        let index = self.index(cell);
        self.cells[index] = [stop; 4];
    }

    /// Measures every row and column that crosses the box of cells from `first` to `last`.
    pub(super) fn measure(&mut self, first: Cell, last: Cell) {
        let end = self.size - 1;
        let rows = [first.with_x(0), last.with_x(end.x)];
        let columns = [first.with_y(0), last.with_y(end.y)];
        for (side, [first, last]) in [rows, columns, rows, columns].into_iter().enumerate() {
            // Each cell is measured from the next one on that side, which must come before it.
            let looks_forward = CARDINALS[side].element_sum() > 0;
            let (origin, way) = if looks_forward { (last, -1) } else { (first, 1) };
            for y in 0..=last.y - first.y {
                for x in 0..=last.x - first.x {
                    self.measure_cell(origin + ivec2(x, y) * way, side);
                }
            }
        }
    }

    fn measure_cell(&mut self, cell: Cell, side: usize) {
        let index = self.index(cell);
        if self.cells[index][side].distance() > 0 {
            self.cells[index][side] = self.beyond(cell, side);
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
