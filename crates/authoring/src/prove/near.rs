//! The rooms and the moves that the party can reach without changing any fact.

use super::board::{Board, MoveId, Position, SiteId, To};
use std::collections::{HashMap, HashSet, VecDeque};

/// The rooms that can be reached through some of the gates.
pub(super) struct ReachableRooms {
    /// The rooms, nearest first.
    pub(super) rooms: Vec<SiteId>,
    /// The gate by which each room was found. The starting room has none.
    came_by: HashMap<SiteId, Option<MoveId>>,
}

impl ReachableRooms {
    pub(super) fn from(board: &Board, room: SiteId, is_open: impl Fn(MoveId) -> bool) -> Self {
        Self::flood_fill(room, |room| board.gates(room).filter(|&(gate, _)| is_open(gate)))
    }

    /// The rooms from which `room` can be reached.
    pub(super) fn toward(board: &Board, room: SiteId, is_open: impl Fn(MoveId) -> bool) -> Self {
        Self::flood_fill(room, |room| {
            let gates =
                board.sites[room].to_here.iter().filter(|&&id| board.is_gate(id) && is_open(id));
            gates.map(|&gate| (gate, board.moves[gate].from))
        })
    }

    /// The rooms that the party can both reach from `room` and return from.
    pub(super) fn around(board: &Board, room: SiteId, is_open: impl Fn(MoveId) -> bool) -> Self {
        let mut out = Self::from(board, room, &is_open);
        let back = Self::toward(board, room, &is_open);
        out.rooms.retain(|&room| back.has(room));
        out.came_by.retain(|&room, _| back.has(room));
        out
    }

    pub(super) fn has(&self, room: SiteId) -> bool {
        self.came_by.contains_key(&room)
    }

    /// The gates on the way to `room`. Empty if `room` is not one of these rooms.
    pub(super) fn route(&self, board: &Board, room: SiteId) -> Vec<MoveId> {
        let gate_into = |room| self.came_by.get(&room).copied().flatten();
        let mut gates = Vec::from_iter(std::iter::successors(gate_into(room), |&gate| {
            gate_into(board.moves[gate].from)
        }));
        gates.reverse();
        gates
    }

    fn flood_fill<Gates: Iterator<Item = (MoveId, SiteId)>>(
        room: SiteId,
        gates: impl Fn(SiteId) -> Gates,
    ) -> Self {
        let mut found = Self { rooms: vec![room], came_by: [(room, None)].into() };
        let mut done = 0;
        while let Some(&room) = found.rooms.get(done) {
            for (gate, next) in gates(room) {
                found.came_by.entry(next).or_insert_with(|| {
                    found.rooms.push(next);
                    Some(gate)
                });
            }
            done += 1;
        }
        found
    }
}

/// How certain it is that a move can be made, given that some facts are untracked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// Its test holds whatever the untracked facts are.
    Sure,
    /// Its test holds here, but may fail for other values of the untracked facts.
    Doubtful,
    /// Its test fails here, but may hold for other values of the untracked facts.
    Unfounded,
}

/// The moves that can be reached inside activities, each by its most certain path.
pub(super) struct MoveTree {
    /// Each move, and the index here of the move before it.
    nodes: Vec<(MoveId, Option<usize>)>,
}

impl MoveTree {
    /// Searches breadth first from `firsts`, and does not go past a move that has an effect.
    pub(super) fn new(
        board: &Board,
        firsts: impl IntoIterator<Item = MoveId>,
        trust: impl Fn(MoveId) -> Option<Trust>,
        has_effect: impl Fn(MoveId) -> bool,
    ) -> Self {
        let mut nodes = Vec::new();
        let mut entered = HashSet::new();
        // One queue for each level of `Trust`. A path has the level of its least certain move.
        let mut queues = [const { VecDeque::new() }; 3];
        let offer = |queues: &mut [VecDeque<_>; 3], id, parent, so_far: usize| {
            if let Some(trust) = trust(id) {
                queues[so_far.max(trust as usize)].push_back((id, parent));
            }
        };
        for id in firsts {
            offer(&mut queues, id, None, 0);
        }
        while let Some((level, (id, parent))) = queues
            .iter_mut()
            .enumerate()
            .find_map(|(level, queue)| Some((level, queue.pop_front()?)))
        {
            if let To::Within(site) = board.moves[id].to
                && !has_effect(id)
                && entered.insert(site)
            {
                for &next in &board.sites[site].from_here {
                    offer(&mut queues, next, Some(nodes.len()), level);
                }
            }
            nodes.push((id, parent));
        }
        Self { nodes }
    }

    /// The tree of the moves whose tests really hold in `position`.
    pub(super) fn plain(
        board: &Board,
        position: &Position,
        firsts: impl IntoIterator<Item = MoveId>,
        has_effect: impl Fn(MoveId) -> bool,
    ) -> Self {
        let trust = |id: MoveId| {
            if board.moves[id].test.holds(&position.values) { Some(Trust::Sure) } else { None }
        };
        Self::new(board, firsts, trust, has_effect)
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = MoveId> {
        self.nodes.iter().map(|(id, _)| *id)
    }

    /// The path to the first move that `is_wanted`.
    pub(super) fn path(&self, is_wanted: impl Fn(MoveId) -> bool) -> Option<Vec<MoveId>> {
        self.paths(is_wanted).next()
    }

    pub(super) fn paths(
        &self,
        is_wanted: impl Fn(MoveId) -> bool,
    ) -> impl Iterator<Item = Vec<MoveId>> {
        self.nodes.iter().filter(move |(id, _)| is_wanted(*id)).map(|last| {
            let steps =
                std::iter::successors(Some(last), |(_, parent)| Some(&self.nodes[(*parent)?]));
            let mut path = Vec::from_iter(steps.map(|(id, _)| *id));
            path.reverse();
            path
        })
    }
}

/// Leaves the current conversation, shop or fight, and returns the moves that do so. Returns `None`
/// if the game would end first, or if there is no way out.
pub(super) fn walk_away(board: &Board, position: &mut Position) -> Option<Vec<MoveId>> {
    let mut moves = Vec::new();
    while let Some(site) = position.within.map(|site| &board.sites[site]) {
        let has_effect = |id: MoveId| {
            board.moves[id].changes.iter().any(|change| board.would_tell(change, &position.values))
        };
        let leads_out = |id: MoveId| matches!(board.moves[id].to, To::Back | To::Room(_));
        // No move is made twice, so that a conversation which goes round cannot hold this up.
        let is_progress = |id: MoveId| {
            board.moves[id].to != To::End
                && (leads_out(id) || has_effect(id))
                && !moves.contains(&id)
        };
        let path = match site.way_out {
            Some(way_out) if !moves.contains(&way_out) => vec![way_out],
            _ => {
                let firsts = site.from_here.iter().copied();
                let tree = MoveTree::plain(board, position, firsts, has_effect);
                tree.path(|id| leads_out(id) && !has_effect(id)).or(tree.path(is_progress))?
            }
        };
        for id in path {
            board.play(position, id);
            moves.push(id);
        }
    }
    Some(moves)
}
