//! Lower bounds on walking distance, from each corner's distance to a few far-flung others.
//!
//! The bounds hold for any numbers that differ across no edge by more than its cost. So when a door
//! changes, it is enough to lower those that break that rule.

use super::node::{Corner, CornerId, Edge};
use crate::grid::Islands;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

const COUNT: usize = 16;
const FAR: i32 = 1 << 30;

type Distances = [i32; COUNT];
type Frontier = BinaryHeap<Reverse<(i32, CornerId)>>;

#[derive(Clone, Debug, Default)]
pub(super) struct Landmarks(Vec<Distances>);

/// A search's goal, as the landmarks see it.
pub(super) struct GoalDistances {
    least: Distances,
    most: Distances,
}

impl Landmarks {
    /// Each landmark is the corner furthest from those before it, on every island at once.
    pub(super) fn new(nodes: &[Corner], islands: &Islands) -> Self {
        let mut by_island = BTreeMap::<_, Vec<CornerId>>::new();
        for (id, node) in (0..).zip(nodes) {
            by_island.entry(islands.of(node.cell)).or_default().push(id);
        }
        let spread_from_furthest = |remoteness: &[i32]| {
            let furthest = by_island
                .values()
                .filter_map(|ids| ids.iter().max_by_key(|&&id| remoteness[id as usize]));
            let mut distances = vec![FAR; nodes.len()];
            furthest.clone().for_each(|&id| distances[id as usize] = 0);
            lower(nodes, &mut distances, furthest.map(|&id| Reverse((0, id))).collect());
            distances
        };
        let mut table = vec![[0; COUNT]; nodes.len()];
        let mut remoteness = spread_from_furthest(&vec![0; nodes.len()]);
        for landmark in 0..COUNT {
            let distances = spread_from_furthest(&remoteness);
            for ((row, nearest), distance) in table.iter_mut().zip(&mut remoteness).zip(distances) {
                row[landmark] = distance;
                *nearest = if landmark == 0 { distance } else { distance.min(*nearest) };
            }
        }
        Self(table)
    }

    /// Restores the rule after the edges of the nodes `rewired` have changed.
    pub(super) fn repair(&mut self, nodes: &[Corner], newcomers: &[CornerId], rewired: &[usize]) {
        self.0.resize(nodes.len(), [FAR; COUNT]);
        newcomers.iter().for_each(|&id| self.0[id as usize] = [FAR; COUNT]);
        for landmark in 0..COUNT {
            let mut distances: Vec<_> = self.0.iter().map(|row| row[landmark]).collect();
            let frontier =
                rewired.iter().map(|&id| Reverse((distances[id], id as CornerId))).collect();
            lower(nodes, &mut distances, frontier);
            self.0.iter_mut().zip(distances).for_each(|(row, distance)| row[landmark] = distance);
        }
    }

    /// For a goal that is reached by way of `approaches`.
    pub(super) fn bearings(&self, approaches: &[Edge]) -> GoalDistances {
        let mut bearings = GoalDistances { least: [FAR; COUNT], most: [0; COUNT] };
        for &Edge { to, cost } in approaches {
            for (landmark, distance) in self.0[to as usize].into_iter().enumerate() {
                bearings.least[landmark] = bearings.least[landmark].min(distance + cost);
                bearings.most[landmark] = bearings.most[landmark].max(distance - cost);
            }
        }
        bearings
    }

    /// No route from `node` to the goal is shorter than this.
    #[inline]
    pub(super) fn estimate(&self, node: CornerId, goal: &GoalDistances) -> i32 {
        let own = &self.0[node as usize];
        (0..COUNT).fold(0, |bound, i| bound.max(goal.least[i] - own[i]).max(own[i] - goal.most[i]))
    }
}

/// Dijkstra's algorithm, from wherever `frontier` stands.
fn lower(nodes: &[Corner], distances: &mut [i32], mut frontier: Frontier) {
    while let Some(Reverse((distance, id))) = frontier.pop() {
        if distance > distances[id as usize] {
            continue;
        }
        for &Edge { to, cost } in &nodes[id as usize].edges {
            if distance + cost < distances[to as usize] {
                distances[to as usize] = distance + cost;
                frontier.push(Reverse((distance + cost, to)));
            }
        }
    }
}
