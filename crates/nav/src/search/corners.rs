//! The graph that most searches run on: a simple subgoal graph (Uras, Koenig and Hernández).
//!
//! A shortest route needs to turn only beside the outer corner of a wall. So the nodes are the
//! corners: open cells with a blocked diagonal neighbour and open cells on both sides of it. Two
//! corners share an edge when every shortest way between them is open and meets no third corner. An
//! edge therefore costs just the octile distance between its ends.
//!
//! `survey` finds the edges of a cell. It scans in the four cardinal directions to the first wall
//! or corner. Then it walks along each diagonal, and at every step scans again in the two cardinal
//! directions beside that diagonal. A scan is one look in a table of stops.
//!
//! Each corner keeps the bounding box of its survey. When cells change, as at a door, `patch`
//! surveys again only the corners whose boxes touch the change.

use super::{
    detours::Steps,
    landmarks::Landmarks,
    node::{Corner, CornerId, Edge},
    scratchpad::Scratchpads,
    steps::{CARDINALS, DIAGONALS, octile},
    stops::{Stop, Stops},
};
use crate::{
    Cell,
    grid::{Bitmap, Islands},
};
use glam::ivec2;

const NO_CORNER: CornerId = CornerId::MAX;

#[derive(Clone, Debug)]
pub(crate) struct CornerGraph {
    pub(super) nodes: Vec<Corner>,
    pub(super) landmarks: Landmarks,
    pub(super) scratchpads: Scratchpads,
    /// The corner in each cell, row by row, or `NO_CORNER`.
    node_at: Vec<CornerId>,
    /// The indices in `nodes` of removed corners, free for reuse.
    vacant: Vec<CornerId>,
    stops: Stops,
    columns: i32,
}

impl CornerGraph {
    /// Beyond this many changed cells, building anew is quicker than patching.
    pub(crate) const MOST_PATCHED_CELLS: usize = 1024;

    pub(crate) fn new(blocked: &Bitmap, islands: &Islands) -> Self {
        let size = blocked.size();
        let mut graph = Self {
            nodes: Vec::new(),
            landmarks: Landmarks::default(),
            scratchpads: Scratchpads::default(),
            node_at: vec![NO_CORNER; size.element_product() as usize],
            vacant: Vec::new(),
            stops: Stops::new(size),
            columns: size.x,
        };
        for cell in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
            graph.classify(blocked, cell);
        }
        graph.stops.measure(Cell::ZERO, size - 1);
        for node in 0..graph.nodes.len() {
            graph.connect(blocked, node);
        }
        graph.landmarks = Landmarks::new(&graph.nodes, islands);
        graph
    }

    /// Brings the graph up to date with `blocked`, which differs from before in the cells `changed`.
    pub(crate) fn patch(&mut self, blocked: &Bitmap, changed: &[Cell]) {
        let mut added = Vec::new();
        for &cell in changed {
            let around =
                CARDINALS.into_iter().chain(DIAGONALS).map(|step| cell + step).chain([cell]);
            for cell in around {
                if blocked.contains(cell)
                    && let Some(id) = self.classify(blocked, cell)
                {
                    added.push(id);
                }
            }
        }
        // Boxes are grown by one cell, since a change can make or remove a corner beside it.
        let first = changed.iter().fold(Cell::MAX, |first, &cell| first.min(cell - 1));
        let last = changed.iter().fold(Cell::MIN, |last, &cell| last.max(cell + 1));
        self.stops.measure(first.max(Cell::ZERO), last.min(blocked.size() - 1));
        let is_stale = |node: &Corner| {
            let [first, last] = node.surveyed;
            changed.iter().any(|cell| cell.cmpge(first - 1).all() && cell.cmple(last + 1).all())
        };
        let stale: Vec<_> =
            (0..self.nodes.len()).filter(|&node| is_stale(&self.nodes[node])).collect();
        for &node in &stale {
            self.connect(blocked, node);
        }
        self.landmarks.repair(&self.nodes, &added, &stale);
    }

    pub(super) fn node_at(&self, cell: Cell) -> Option<CornerId> {
        let node = self.node_at[self.index(cell)];
        if node == NO_CORNER { None } else { Some(node) }
    }

    /// Adds an edge for each corner that `from` reaches directly. Returns the bounding box of the
    /// cells scanned.
    pub(super) fn survey(&self, from: Cell, edges: &mut Vec<Edge>) -> [Cell; 2] {
        let mut join = |cell: Cell| {
            let offset = cell - from;
            let to = self.node_at[self.index(cell)];
            edges.push(Edge { to, cost: octile(offset), steps: Steps::of(offset) });
        };
        let around = [0, 1, 2, 3].map(|side| self.stops.beyond(from, side));
        for (step, stop) in CARDINALS.into_iter().zip(around) {
            if stop.is_corner() {
                join(from + step * stop.distance());
            }
        }
        let mut surveyed = [from; 2];
        for (quarter, diagonal) in DIAGONALS.into_iter().enumerate() {
            let sides = [quarter, (quarter + 1) % 4];
            let mut stops = sides.map(|side| around[side]);
            // A scan counts only if it is shorter than all before it in that direction. Otherwise
            // an earlier wall or corner lies on a shortest way to the cell where it ends.
            let mut limits = stops.map(Stop::distance);
            // How far from `from` the scans of each side have reached.
            let mut extents = limits;
            let mut walked = 0;
            while !stops.contains(&Stop::WALL_NEXT) {
                walked += 1;
                let cell = from + diagonal * walked;
                stops = sides.map(|side| self.stops.at(cell)[side]);
                if stops[0].distance() == 0 {
                    if stops[0].is_corner() {
                        join(cell);
                    }
                    break;
                }
                for (i, stop) in stops.into_iter().enumerate() {
                    if stop.is_corner() & (stop.distance() < limits[i]) {
                        join(cell + CARDINALS[sides[i]] * stop.distance());
                    }
                    limits[i] = limits[i].min(stop.distance());
                    extents[i] = extents[i].max(walked + limits[i]);
                }
            }
            let furthest =
                from + CARDINALS[sides[0]] * extents[0] + CARDINALS[sides[1]] * extents[1];
            surveyed = [surveyed[0].min(furthest), surveyed[1].max(furthest)];
        }
        surveyed
    }

    /// Recomputes the edges of one corner.
    fn connect(&mut self, blocked: &Bitmap, node: usize) {
        let cell = self.nodes[node].cell;
        let mut edges = Vec::new();
        let surveyed = self.survey(cell, &mut edges);
        let walls = Steps::matching(|step| blocked.get(cell + step));
        self.nodes[node] = Corner { cell, walls, edges, surveyed };
    }

    /// Adds or removes the corner at `cell` to match the walls round it. Returns the id of an added
    /// corner.
    fn classify(&mut self, blocked: &Bitmap, cell: Cell) -> Option<CornerId> {
        let is_wall_corner = |step: Cell| {
            blocked.get(cell + step)
                && !blocked.get(cell + step.with_x(0))
                && !blocked.get(cell + step.with_y(0))
        };
        let is_corner = !blocked.get(cell) && DIAGONALS.into_iter().any(is_wall_corner);
        let here = match (is_corner, blocked.get(cell)) {
            (true, _) => Stop::CORNER_HERE,
            (_, true) => Stop::WALL_HERE,
            _ => Stop::ELSEWHERE,
        };
        self.stops.mark(cell, here);
        let index = self.index(cell);
        let mut node = Corner { cell, walls: Steps::NONE, edges: Vec::new(), surveyed: [cell; 2] };
        match (self.node_at[index], is_corner) {
            (NO_CORNER, true) => {
                let id = self.vacant.pop().unwrap_or(self.nodes.len() as CornerId);
                match self.nodes.get_mut(id as usize) {
                    Some(place) => *place = node,
                    None => self.nodes.push(node),
                }
                self.node_at[index] = id;
                Some(id)
            }
            (NO_CORNER, false) | (_, true) => None,
            (id, false) => {
                // A box outside the grid keeps `patch` from ever surveying this vacant slot.
                node.surveyed = [Cell::splat(-3); 2];
                self.nodes[id as usize] = node;
                self.node_at[index] = NO_CORNER;
                self.vacant.push(id);
                None
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.columns + cell.x) as usize
    }
}
