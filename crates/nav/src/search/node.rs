//! The corner graph's nodes and edges.

use super::detours::Steps;
use crate::Cell;

pub(super) type CornerId = u32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) to: CornerId,
    pub(super) cost: i32,
    pub(super) steps: Steps,
}

#[derive(Clone, Debug)]
pub(super) struct Corner {
    pub(super) cell: Cell,
    /// The steps that lead into a wall.
    pub(super) walls: Steps,
    pub(super) edges: Vec<Edge>,
    /// The bounding box of the cells scanned to find the edges. Changes elsewhere cannot alter
    /// them.
    pub(super) surveyed: [Cell; 2],
}
