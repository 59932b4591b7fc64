//! A search's working memory, which outlives it.

use super::node::{CornerId, Edge};
use std::{cmp::Reverse, collections::BinaryHeap, sync::Mutex};

/// What one search knows of a node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visit {
    /// The rest is left over from another search unless this is the current one.
    pub(super) search: u32,
    pub(super) cost: i32,
    pub(super) estimate: i32,
    pub(super) parent: CornerId,
}

#[derive(Debug, Default)]
pub(super) struct Scratchpad {
    pub(super) search: u32,
    pub(super) visits: Vec<Visit>,
    /// For each node that is joined to the goal, the current search.
    pub(super) sees_goal: Vec<u32>,
    /// Total, then estimate, then node, packed so that one comparison orders them.
    pub(super) frontier: BinaryHeap<Reverse<u128>>,
    pub(super) departures: Vec<Edge>,
    pub(super) approaches: Vec<Edge>,
}

/// Working memory, one piece for each search that runs at the same time.
#[derive(Debug, Default)]
pub(super) struct Scratchpads(pub(super) Mutex<Vec<Scratchpad>>);

impl Clone for Scratchpads {
    fn clone(&self) -> Self {
        Self::default()
    }
}
