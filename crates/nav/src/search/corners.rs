//! The graph that most searches run on: a simple subgoal graph (Uras, Koenig and Hernández).
//!
//! A shortest route needs to turn only beside the outer corner of a wall. So the nodes are the
//! corners: open cells with a blocked diagonal neighbour and open cells on both sides of it. Two
//! corners share an edge when every shortest way between them is open and meets no third corner. An
//! edge therefore costs just the octile distance between its ends.
//!
//! `survey` finds the edges of a cell. It scans in the four cardinal directions to the first wall
//! or corner. Then it walks along each diagonal, and at every step scans again in the two cardinal
//! directions beside that diagonal. A scan is a bitmap search, 64 cells at a time.
//!
//! Each corner keeps the bounding box of its survey. When cells change, as at a door, `patch`
//! surveys again only the corners whose boxes touch the change.

use super::{
    landmarks::Landmarks,
    node::{Corner, CornerId, Edge},
    scratchpad::Scratchpads,
    steps::{CARDINALS, DIAGONALS, can_step, octile},
};
use crate::{
    Cell,
    grid::{Bitmap, Islands},
};
use glam::{IVec2, Vec2Swizzles, ivec2};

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
    /// Blocked cells and corners, which end a scan, by rows and by columns.
    row_stops: Bitmap,
    column_stops: Bitmap,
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
            row_stops: Bitmap::new(size),
            column_stops: Bitmap::new(size.yx()),
        };
        for cell in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
            graph.classify(blocked, cell);
        }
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
        // The box is grown by one cell, since a change can make or remove a corner beside it.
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
        if !self.row_stops.contains(cell) {
            return None;
        }
        let node = self.node_at[self.index(cell)];
        if node == NO_CORNER { None } else { Some(node) }
    }

    /// Adds an edge for each corner that `from` reaches directly. Returns the bounding box of the
    /// cells scanned.
    pub(super) fn survey(&self, blocked: &Bitmap, from: Cell, edges: &mut Vec<Edge>) -> [Cell; 2] {
        let mut join = |cell: Cell| {
            if let Some(to) = self.node_at(cell) {
                edges.push(Edge { to, cost: octile(cell - from) });
            }
        };
        let reaches = CARDINALS.map(|step| self.scan(from, step));
        for (step, reach) in CARDINALS.into_iter().zip(reaches) {
            join(from + step * reach);
        }
        let mut surveyed =
            [from - ivec2(reaches[2], reaches[3]), from + ivec2(reaches[0], reaches[1])];
        for (side, diagonal) in DIAGONALS.into_iter().enumerate() {
            // A scan counts only if it is shorter than all before it in that direction. Otherwise
            // an earlier wall or corner lies on a shortest way to the cell where it ends.
            let mut scans = [side, (side + 1) % 4].map(|side| (CARDINALS[side], reaches[side]));
            let mut cell = from;
            while can_step(blocked, cell, diagonal) {
                cell += diagonal;
                if self.row_stops.get(cell) {
                    join(cell);
                    break;
                }
                for (step, limit) in &mut scans {
                    let reach = self.scan(cell, *step);
                    if reach < *limit {
                        join(cell + *step * reach);
                        *limit = reach;
                    }
                    let end = cell + *step * *limit;
                    surveyed = [surveyed[0].min(end), surveyed[1].max(end)];
                }
            }
            surveyed = [surveyed[0].min(cell + diagonal), surveyed[1].max(cell + diagonal)];
        }
        surveyed
    }

    /// How many steps from `from` the next wall or corner is.
    #[inline]
    fn scan(&self, from: Cell, step: IVec2) -> i32 {
        let next = from + step;
        match (step.x, step.y) {
            (1, _) => self.row_stops.next_set(next) - from.x,
            (-1, _) => from.x - self.row_stops.previous_set(next),
            (_, 1) => self.column_stops.next_set(next.yx()) - from.y,
            _ => from.y - self.column_stops.previous_set(next.yx()),
        }
    }

    /// Recomputes the edges of one corner.
    fn connect(&mut self, blocked: &Bitmap, node: usize) {
        let cell = self.nodes[node].cell;
        let mut edges = Vec::new();
        let surveyed = self.survey(blocked, cell, &mut edges);
        self.nodes[node] = Corner { cell, edges, surveyed };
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
        self.row_stops.set(cell, is_corner || blocked.get(cell));
        self.column_stops.set(cell.yx(), is_corner || blocked.get(cell));
        let index = self.index(cell);
        let mut node = Corner { cell, edges: Vec::new(), surveyed: [cell; 2] };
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
        (cell.y * self.row_stops.size().x + cell.x) as usize
    }
}
