//! Working memory that is reused from search to search, to save allocating and clearing it.

use super::{
    detours::Steps,
    frontier::Frontier,
    node::{CornerId, Edge},
};
use std::sync::Mutex;

/// The A* state of one corner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visit {
    /// The search that wrote this visit. The other fields are stale unless it is the current one.
    pub(super) search: u32,
    pub(super) cost: i32,
    pub(super) estimate: i32,
    pub(super) parent: CornerId,
    /// The steps of the edge from the parent.
    pub(super) arrival: Steps,
}

#[derive(Debug, Default)]
pub(super) struct Scratchpad {
    /// The number of the current search.
    pub(super) search: u32,
    pub(super) visits: Vec<Visit>,
    /// For each corner, the number of the last search whose goal it was joined to.
    pub(super) sees_goal: Vec<u32>,
    pub(super) frontier: Frontier,
    /// The edges from the start to corners.
    pub(super) departures: Vec<Edge>,
    /// The edges from the goal to corners.
    pub(super) approaches: Vec<Edge>,
}

/// A pool of scratchpads, so that searches can run at the same time.
#[derive(Debug, Default)]
pub(super) struct Scratchpads(pub(super) Mutex<Vec<Scratchpad>>);

impl Clone for Scratchpads {
    fn clone(&self) -> Self {
        Self::default()
    }
}
