//! A* over the corner graph.
//!
//! The `pathfinding` crate's A* hashes every node that it meets. Corners are numbered, so this one
//! keeps its state in arrays that outlive the search.

use super::{
    CornerGraph,
    node::{CornerId, Edge},
    scratchpad::{Scratchpad, Visit},
    steps::{between, can_step, octile},
};
use crate::{Cell, grid::Bitmap};
use std::cmp::Reverse;

/// The parent of the corners that are joined to the start.
const START: CornerId = CornerId::MAX;

impl CornerGraph {
    /// A shortest route, as the cells at which it may turn. Each leg takes its diagonals first.
    pub(super) fn shortest(&self, blocked: &Bitmap, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
        if is_direct_route_open(blocked, start, goal) {
            return Some(vec![start, goal]);
        }
        let lock_pool = || self.scratchpads.0.lock().ok();
        let mut pad = lock_pool().and_then(|mut pads| pads.pop()).unwrap_or_default();
        let last = self.search(blocked, start, goal, &mut pad);
        let route = last.map(|last| self.trace_route(start, goal, last, &pad.visits));
        // A scratchpad whose search counter would overflow is not reused.
        if pad.search < u32::MAX
            && let Some(mut pads) = lock_pool()
        {
            pads.push(pad);
        }
        route
    }

    /// Builds the route from `start` to `goal` by following parents back from the corner `last`.
    fn trace_route(&self, start: Cell, goal: Cell, last: CornerId, visits: &[Visit]) -> Vec<Cell> {
        let mut route = Vec::with_capacity(64);
        route.push(goal);
        let mut node = last;
        while node != START {
            route.push(self.nodes[node as usize].cell);
            node = visits[node as usize].parent;
        }
        route.push(start);
        route.dedup();
        route.reverse();
        route
    }

    /// Runs A*, and returns the last corner before the goal. The rest of the route is left in
    /// `pad`.
    fn search(
        &self,
        blocked: &Bitmap,
        start: Cell,
        goal: Cell,
        pad: &mut Scratchpad,
    ) -> Option<CornerId> {
        let Scratchpad { search, visits, sees_goal, frontier, departures, approaches } = pad;
        *search += 1;
        visits.resize(self.nodes.len(), Visit::default());
        sees_goal.resize(self.nodes.len(), 0);
        frontier.clear();
        self.join(blocked, start, departures);
        self.join(blocked, goal, approaches);
        for edge in approaches.iter() {
            sees_goal[edge.to as usize] = *search;
        }
        let goal_distances = self.landmarks.goal_distances(approaches);

        let mut node = START;
        let mut cost = 0;
        let mut edges = &departures[..];
        loop {
            for edge in edges {
                let visit = &mut visits[edge.to as usize];
                let cost = cost + edge.cost;
                if visit.search != *search {
                    let direct = octile(goal - self.nodes[edge.to as usize].cell);
                    let estimate = direct.max(self.landmarks.estimate(edge.to, &goal_distances));
                    *visit = Visit { search: *search, cost, estimate, parent: node };
                } else if cost < visit.cost {
                    visit.cost = cost;
                    visit.parent = node;
                } else {
                    continue;
                }
                frontier.push(Reverse(rank(visit, edge.to)));
            }
            // Skip entries that a cheaper way to the same corner has made stale.
            node = loop {
                let Reverse(entry) = frontier.pop()?;
                if entry == rank(&visits[entry as CornerId as usize], entry as CornerId) {
                    break entry as CornerId;
                }
            };
            // The estimate of a corner joined to the goal is exact, so no other can do better.
            if sees_goal[node as usize] == *search {
                return Some(node);
            }
            cost = visits[node as usize].cost;
            edges = &self.nodes[node as usize].edges;
        }
    }

    /// Sets `edges` to the edges that join `cell`, a start or a goal, to the graph.
    fn join(&self, blocked: &Bitmap, cell: Cell, edges: &mut Vec<Edge>) {
        edges.clear();
        match self.node_at(cell) {
            Some(to) => edges.push(Edge { to, cost: 0 }),
            None => {
                self.survey(blocked, cell, edges);
            }
        }
    }
}

/// Whether the route that takes all its diagonal steps first meets no wall.
fn is_direct_route_open(blocked: &Bitmap, start: Cell, goal: Cell) -> bool {
    let mut cell = start;
    for next in between(start, goal) {
        if !can_step(blocked, cell, next - cell) {
            return false;
        }
        cell = next;
    }
    true
}

/// A corner's key in the frontier: total cost, then estimate, then its id in the low 32 bits.
/// Among equal totals, the corner nearest the goal comes first.
#[inline]
fn rank(visit: &Visit, node: CornerId) -> u128 {
    let cost = visit.cost as u128;
    let estimate = visit.estimate as u128;
    (cost + estimate) << 64 | estimate << 32 | u128::from(node)
}
