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
        let mut at = start;
        if between(start, goal).all(|next| {
            let cell = std::mem::replace(&mut at, next);
            can_step(blocked, cell, next - cell)
        }) {
            return Some(vec![start, goal]);
        }
        let spare = || self.scratchpads.0.lock().ok();
        let mut pad = spare().and_then(|mut pads| pads.pop()).unwrap_or_default();
        let route = self.search(blocked, start, goal, &mut pad).map(|last| {
            let corners = std::iter::successors(Some(last), |&node| {
                Some(pad.visits[node as usize].parent).filter(|&parent| parent != START)
            });
            let mut route = Vec::with_capacity(64);
            route.push(goal);
            route.extend(corners.map(|node| self.nodes[node as usize].cell).chain([start]));
            route.dedup();
            route.reverse();
            route
        });
        if let Some(mut pads) = spare().filter(|_| pad.search < u32::MAX) {
            pads.push(pad);
        }
        route
    }

    /// The last corner before the goal.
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
        approaches.iter().for_each(|edge| sees_goal[edge.to as usize] = *search);
        let bearings = self.landmarks.bearings(approaches);

        let mut node = START;
        let mut cost = 0;
        let mut edges = &departures[..];
        loop {
            for edge in edges {
                let visit = &mut visits[edge.to as usize];
                let cost = cost + edge.cost;
                if visit.search != *search {
                    let direct = octile(goal - self.nodes[edge.to as usize].cell);
                    let estimate = direct.max(self.landmarks.estimate(edge.to, &bearings));
                    *visit = Visit { search: *search, cost, estimate, parent: node };
                } else if cost < visit.cost {
                    visit.cost = cost;
                    visit.parent = node;
                } else {
                    continue;
                }
                frontier.push(Reverse(rank(visit, edge.to)));
            }
            node = loop {
                let Reverse(entry) = frontier.pop()?;
                if entry == rank(&visits[entry as CornerId as usize], entry as CornerId) {
                    break entry as CornerId;
                }
            };
            // For such a node the estimate is exact, so nothing on the frontier can do better.
            if sees_goal[node as usize] == *search {
                return Some(node);
            }
            cost = visits[node as usize].cost;
            edges = &self.nodes[node as usize].edges;
        }
    }

    fn join(&self, blocked: &Bitmap, cell: Cell, edges: &mut Vec<Edge>) {
        edges.clear();
        match self.node_at(cell) {
            Some(to) => edges.push(Edge { to, cost: 0 }),
            None => drop(self.survey(blocked, cell, edges)),
        }
    }
}

/// Among equal totals, the node nearest the goal comes first.
#[inline]
fn rank(visit: &Visit, node: CornerId) -> u128 {
    let cost = visit.cost as u128;
    let estimate = visit.estimate as u128;
    (cost + estimate) << 64 | estimate << 32 | u128::from(node)
}
