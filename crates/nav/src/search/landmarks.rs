//! The landmark (ALT) heuristic: lower bounds on walking distance that allow for walls.
//!
//! A few widely spread corners are landmarks, and every corner stores its distance to each. By the
//! triangle inequality, two corners are at least as far apart as their distances to any landmark
//! differ. The largest such difference is the estimate for A*.
//!
//! The stored numbers need not be true distances. The bound holds as long as the numbers at the
//! ends of each edge differ by no more than its cost. So when a door changes, `repair` only lowers
//! the numbers that break that rule. Estimates may get weaker, but routes stay shortest.

use super::node::{Corner, CornerId, Edge};
use crate::grid::Islands;
use glam::Vec4;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

const COUNT: usize = 32;
/// Greater distances are stored as this one, since an `f32` holds every whole number up to twice it.
const FAR: i32 = 1 << 23;

/// A whole number for each landmark. They are floats because every processor can compare those four
/// at a time.
type Distances = [Vec4; COUNT / 4];
const ALL_FAR: Distances = [Vec4::splat(FAR as f32); COUNT / 4];

type Frontier = BinaryHeap<Reverse<(i32, CornerId)>>;

#[derive(Clone, Debug, Default)]
pub(super) struct Landmarks(Vec<Distances>);

/// A search's goal need not be a corner, so it has two values for each landmark, taken over the
/// corners that are joined to it.
pub(super) struct GoalDistances {
    /// The minimum of a corner's landmark distance plus its cost to the goal.
    least: Distances,
    /// The maximum of a corner's landmark distance minus its cost to the goal.
    most: Distances,
}

impl Landmarks {
    /// Picks as each landmark the corner furthest from the earlier ones. No route joins two
    /// islands, so each island has landmarks of its own in the same columns of the table.
    pub(super) fn new(nodes: &[Corner], islands: &Islands) -> Self {
        let mut by_island = BTreeMap::<_, Vec<CornerId>>::new();
        for (id, node) in (0..).zip(nodes) {
            by_island.entry(islands.of(node.cell)).or_default().push(id);
        }
        let distances_from_furthest = |remoteness: &[i32]| {
            let furthest = by_island
                .values()
                .filter_map(|ids| ids.iter().max_by_key(|&&id| remoteness[id as usize]));
            let mut distances = vec![FAR; nodes.len()];
            for &id in furthest.clone() {
                distances[id as usize] = 0;
            }
            let frontier = furthest.map(|&id| Reverse((0, id))).collect();
            lower(nodes, &mut distances, frontier);
            distances
        };
        let mut table = vec![Distances::default(); nodes.len()];
        // Each corner's distance to its nearest landmark; at first, to an arbitrary corner.
        let mut remoteness = distances_from_furthest(&vec![0; nodes.len()]);
        for landmark in 0..COUNT {
            let distances = distances_from_furthest(&remoteness);
            for ((row, nearest), distance) in table.iter_mut().zip(&mut remoteness).zip(distances) {
                row[landmark / 4][landmark % 4] = distance as f32;
                *nearest = if landmark == 0 { distance } else { distance.min(*nearest) };
            }
        }
        Self(table)
    }

    /// Makes the bounds valid again after the corners `added` were made and the edges of `rewired`
    /// changed.
    pub(super) fn repair(&mut self, nodes: &[Corner], added: &[CornerId], rewired: &[usize]) {
        self.0.resize(nodes.len(), ALL_FAR);
        for &id in added {
            self.0[id as usize] = ALL_FAR;
        }
        for landmark in 0..COUNT {
            let mut distances: Vec<_> =
                self.0.iter().map(|row| row[landmark / 4][landmark % 4] as i32).collect();
            let frontier =
                rewired.iter().map(|&id| Reverse((distances[id], id as CornerId))).collect();
            lower(nodes, &mut distances, frontier);
            for (row, distance) in self.0.iter_mut().zip(distances) {
                row[landmark / 4][landmark % 4] = distance as f32;
            }
        }
    }

    /// The landmark distances of a goal whose edges to corners are `approaches`.
    pub(super) fn goal_distances(&self, approaches: &[Edge]) -> GoalDistances {
        let mut goal = GoalDistances { least: ALL_FAR, most: Distances::default() };
        for &Edge { to, cost, .. } in approaches {
            for (four, distances) in self.0[to as usize].into_iter().enumerate() {
                goal.least[four] = goal.least[four].min(distances + cost as f32);
                goal.most[four] = goal.most[four].max(distances - cost as f32);
            }
        }
        goal
    }

    /// A lower bound on the cost from `node` to the goal.
    #[inline]
    pub(super) fn estimate(&self, node: CornerId, goal: &GoalDistances) -> i32 {
        let own = &self.0[node as usize];
        let bounds = (0..own.len()).map(|i| (goal.least[i] - own[i]).max(own[i] - goal.most[i]));
        bounds.fold(Vec4::ZERO, Vec4::max).max_element() as i32
    }
}

/// Lowers `distances` by Dijkstra's algorithm, starting from the corners in `frontier`.
fn lower(nodes: &[Corner], distances: &mut [i32], mut frontier: Frontier) {
    while let Some(Reverse((distance, id))) = frontier.pop() {
        if distance > distances[id as usize] {
            continue;
        }
        for &Edge { to, cost, .. } in &nodes[id as usize].edges {
            if distance + cost < distances[to as usize] {
                distances[to as usize] = distance + cost;
                frontier.push(Reverse((distance + cost, to)));
            }
        }
    }
}
