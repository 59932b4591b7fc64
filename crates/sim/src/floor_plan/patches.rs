//! Joined cells of one signature, and where to stand in them.

use super::{ground::Ground, signatures::Signature};
use crate::layout::Layout;
use rushlight_nav::Vec2;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, VecDeque},
};

/// A place that is this many cells in from the edge of its room is clear of that edge.
const CLEAR_DEPTH: u32 = 3;
/// How many steps from a crossing a place beyond it may be.
const MOST_STEPS_BEYOND: u32 = 6;

/// An index into a plan's rooms. A room is joined ground that nothing can block, all of it under the
/// same triggers, traps, zone and watchers. The entrance is in room 0.
pub type Room = usize;

/// Every patch of a scene. The rooms come first, so a room's number is also its patch's.
#[derive(Default)]
pub(super) struct Patches {
    pub(super) all: Vec<Patch>,
    pub(super) room_count: usize,
    /// The patch that each cell is in.
    of_cell: Vec<usize>,
    /// How many steps each cell is from the edge of its patch.
    depths: Vec<u32>,
}

pub(super) struct Patch {
    pub(super) signature: Signature,
    cells: Vec<usize>,
    /// Each patch that this one touches, with the cells of that one that do.
    pub(super) touching: BTreeMap<usize, Vec<usize>>,
}

impl Patches {
    pub(super) fn new(ground: &Ground, signatures: &[Signature], entrance: Vec2) -> Self {
        let is_free = |cell: usize| signatures[cell].barriers.is_empty();
        let every_cell = 0..ground.cells.len();
        let first = ground.nearest(entrance, is_free);
        let free = first.into_iter().chain(every_cell.clone().filter(|&cell| is_free(cell)));

        let mut patches = Self { of_cell: vec![0; ground.cells.len()], ..Self::default() };
        let mut is_taken = vec![false; ground.cells.len()];
        for seed in free.chain(every_cell) {
            if !is_taken[seed] {
                patches.flood(ground, signatures, seed, &mut is_taken);
                patches.room_count += usize::from(is_free(seed));
            }
        }
        patches.trace_edges(ground);
        patches
    }

    /// The room that a cell is in, unless something can block it.
    pub(super) fn room_of(&self, cell: usize) -> Option<Room> {
        let patch = self.of_cell[cell];
        if patch < self.room_count { Some(patch) } else { None }
    }

    /// The place that is furthest inside a room.
    pub(super) fn middle(&self, ground: &Ground, layout: &Layout, room: Room) -> Vec2 {
        let cells = self.all[room].cells.iter().copied();
        let best = cells
            .max_by_key(|&cell| (self.areas_set_off(ground, layout, cell), self.depths[cell]))
            .expect("a patch has a cell");
        ground.cells[best].place
    }

    /// A place a little way into `room`, for someone who comes from the patch `from`.
    pub(super) fn beyond(&self, ground: &Ground, layout: &Layout, from: usize, room: Room) -> Vec2 {
        let place = |cell: usize| ground.cells[cell].place;
        let border = &self.all[from].touching[&room];
        let middle = border.iter().map(|&cell| place(cell)).sum::<Vec2>() / border.len() as f32;
        let off_middle = |cell: usize| place(cell).distance(middle);
        let crossing = (border.iter().copied())
            .min_by(|&a, &b| off_middle(a).total_cmp(&off_middle(b)))
            .expect("patches that touch have cells that do");

        let merit = |cell: usize, steps: u32| {
            let depth = self.depths[cell].min(CLEAR_DEPTH);
            (self.areas_set_off(ground, layout, cell), depth, Reverse(steps))
        };
        let mut best = crossing;
        let mut best_merit = merit(crossing, 0);
        let mut seen = BTreeSet::from([crossing]);
        let mut queue = VecDeque::from([(crossing, 1)]);
        while let Some((cell, steps)) = queue.pop_front() {
            for &next in &ground.cells[cell].neighbours {
                if steps > MOST_STEPS_BEYOND || self.of_cell[next] != room || !seen.insert(next) {
                    continue;
                }
                queue.push_back((next, steps + 1));
                let next_merit = merit(next, steps);
                if next_merit > best_merit {
                    best = next;
                    best_merit = next_merit;
                }
            }
        }
        place(best)
    }

    /// A cell is labelled with the triggers and traps that are merely near. This counts those that hold its centre.
    fn areas_set_off(&self, ground: &Ground, layout: &Layout, cell: usize) -> usize {
        let areas = self.all[self.of_cell[cell]].signature.areas.iter();
        areas.filter(|&&area| layout.objects[area].covers(ground.cells[cell].place)).count()
    }

    /// Adds the patch that holds `seed`.
    fn flood(
        &mut self,
        ground: &Ground,
        signatures: &[Signature],
        seed: usize,
        is_taken: &mut [bool],
    ) {
        let signature = signatures[seed].clone();
        let mut cells = Vec::new();
        let mut pending = vec![seed];
        is_taken[seed] = true;
        while let Some(cell) = pending.pop() {
            self.of_cell[cell] = self.all.len();
            cells.push(cell);
            for &next in &ground.cells[cell].neighbours {
                if !is_taken[next] && signatures[next] == signature {
                    is_taken[next] = true;
                    pending.push(next);
                }
            }
        }
        self.all.push(Patch { signature, cells, touching: BTreeMap::new() });
    }

    /// Finds where patches touch, and how deep each cell lies in its own.
    fn trace_edges(&mut self, ground: &Ground) {
        self.depths = vec![u32::MAX; ground.cells.len()];
        let mut queue = VecDeque::new();
        for (cell, open) in ground.cells.iter().enumerate() {
            let patch = self.of_cell[cell];
            let mut is_on_edge = open.neighbours.len() < 4;
            for &next in &open.neighbours {
                let other = self.of_cell[next];
                if other != patch {
                    self.all[patch].touching.entry(other).or_default().push(next);
                    is_on_edge = true;
                }
            }
            if is_on_edge {
                self.depths[cell] = 0;
                queue.push_back(cell);
            }
        }
        // This cannot stray into another patch, whose edge has its depth already.
        while let Some(cell) = queue.pop_front() {
            for &next in &ground.cells[cell].neighbours {
                if self.depths[next] == u32::MAX {
                    self.depths[next] = self.depths[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
}
