//! A* over the corner graph.
//!
//! The `pathfinding` crate's A* hashes every node that it meets. Corners are numbered, so this one
//! keeps its state in arrays that outlive the search.

use super::{
    CornerGraph,
    detours::Steps,
    frontier::Rank,
    node::{CornerId, Edge},
    scratchpad::{Scratchpad, Visit},
    steps::{between, can_step, octile},
};
use crate::{Cell, grid::Bitmap};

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
        let last = self.search(start, goal, &mut pad);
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
    fn search(&self, start: Cell, goal: Cell, pad: &mut Scratchpad) -> Option<CornerId> {
        let Scratchpad { search, visits, sees_goal, frontier, departures, approaches } = pad;
        *search += 1;
        visits.resize(self.nodes.len(), Visit::default());
        sees_goal.resize(self.nodes.len(), 0);
        frontier.clear();
        self.join(start, departures);
        self.join(goal, approaches);
        for edge in approaches.iter() {
            sees_goal[edge.to as usize] = *search;
        }
        let goal_distances = self.landmarks.goal_distances(approaches);

        let mut node = START;
        let mut cost = 0;
        let mut edges = &departures[..];
        let mut detours = Steps::NONE;
        loop {
            for edge in edges.iter().filter(|edge| !edge.steps.meets(detours)) {
                let visit = &mut visits[edge.to as usize];
                let cost = cost + edge.cost;
                if visit.search != *search {
                    let direct = octile(goal - self.nodes[edge.to as usize].cell);
                    let estimate = direct.max(self.landmarks.estimate(edge.to, &goal_distances));
                    *visit = Visit {
                        search: *search,
                        cost,
                        estimate,
                        parent: node,
                        arrival: edge.steps,
                    };
                } else if cost < visit.cost {
                    visit.cost = cost;
                    visit.parent = node;
                    visit.arrival = edge.steps;
                } else {
                    continue;
                }
                frontier.push(Rank::new(visit.cost, visit.estimate, edge.to));
            }
            // Skip entries that a cheaper way to the same corner has made stale.
            node = loop {
                let rank = frontier.pop()?;
                let visit = &visits[rank.node() as usize];
                if rank == Rank::new(visit.cost, visit.estimate, rank.node()) {
                    break rank.node();
                }
            };
            // The estimate of a corner joined to the goal is exact, so no other can do better.
            if sees_goal[node as usize] == *search {
                return Some(node);
            }
            cost = visits[node as usize].cost;
            edges = &self.nodes[node as usize].edges;
            detours = visits[node as usize].arrival.detours(self.nodes[node as usize].walls);
        }
    }

    /// Sets `edges` to the edges that join `cell`, a start or a goal, to the graph.
    fn join(&self, cell: Cell, edges: &mut Vec<Edge>) {
        edges.clear();
        match self.node_at(cell) {
            Some(to) => edges.push(Edge { to, cost: 0, steps: Steps::NONE }),
            None => {
                self.survey(cell, edges);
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
