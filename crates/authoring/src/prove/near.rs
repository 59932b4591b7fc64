//! Where the party can get to, and what it can get to saying, without changing anything.

use super::board::{Board, MoveId, Position, SiteId, To};
use std::collections::{HashMap, HashSet, VecDeque};

/// The rooms that can be reached through some of the gates.
pub(super) struct ReachableRooms {
    /// The nearest first.
    pub(super) rooms: Vec<SiteId>,
    came_by: HashMap<SiteId, Option<MoveId>>,
}

impl ReachableRooms {
    pub(super) fn from(board: &Board, room: SiteId, is_open: impl Fn(MoveId) -> bool) -> Self {
        Self::spread(room, |room| board.gates(room).filter(|&(gate, _)| is_open(gate)))
    }

    /// The rooms from which `room` can be reached.
    pub(super) fn toward(board: &Board, room: SiteId, is_open: impl Fn(MoveId) -> bool) -> Self {
        Self::spread(room, |room| {
            let gates =
                board.sites[room].to_here.iter().filter(|&&id| board.is_gate(id) && is_open(id));
            gates.map(|&gate| (gate, board.moves[gate].from))
        })
    }

    /// The rooms that can be reached and come back from.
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

    /// The gates on the way to a room. There are none for a site that is not one of its rooms.
    pub(super) fn route(&self, board: &Board, room: SiteId) -> Vec<MoveId> {
        let gate_into = |room| self.came_by.get(&room).copied().flatten();
        let mut gates = Vec::from_iter(std::iter::successors(gate_into(room), |&gate| {
            gate_into(board.moves[gate].from)
        }));
        gates.reverse();
        gates
    }

    fn spread<Gates: Iterator<Item = (MoveId, SiteId)>>(
        room: SiteId,
        gates: impl Fn(SiteId) -> Gates,
    ) -> Self {
        let mut ground = Self { rooms: vec![room], came_by: [(room, None)].into() };
        let mut done = 0;
        while let Some(&room) = ground.rooms.get(done) {
            for (gate, next) in gates(room) {
                ground.came_by.entry(next).or_insert_with(|| {
                    ground.rooms.push(next);
                    Some(gate)
                });
            }
            done += 1;
        }
        ground
    }
}

/// How far a move can be counted on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    Sure,
    /// It can be made here, but perhaps not in every position that looks like this one.
    Doubtful,
    /// It cannot be made here, but perhaps in a position that looks like this one.
    Unfounded,
}

/// The moves that can be come to inside activities, each by its most trusty path.
pub(super) struct MoveTree(Vec<(MoveId, Option<usize>)>);

impl MoveTree {
    /// Begins with `firsts`, and goes on past each move that is not telling.
    pub(super) fn new(
        board: &Board,
        firsts: impl IntoIterator<Item = MoveId>,
        trust: impl Fn(MoveId) -> Option<Trust>,
        is_telling: impl Fn(MoveId) -> bool,
    ) -> Self {
        let mut trail = Vec::new();
        let mut entered = HashSet::new();
        let mut queues = [const { VecDeque::new() }; 3];
        let offer = |queues: &mut [VecDeque<_>; 3], id, earlier, so_far: usize| {
            trust(id)
                .into_iter()
                .for_each(|trust| queues[so_far.max(trust as usize)].push_back((id, earlier)));
        };
        firsts.into_iter().for_each(|id| offer(&mut queues, id, None, 0));
        while let Some((level, (id, earlier))) = queues
            .iter_mut()
            .enumerate()
            .find_map(|(level, queue)| Some((level, queue.pop_front()?)))
        {
            if let To::Within(site) = board.moves[id].to
                && !is_telling(id)
                && entered.insert(site)
            {
                board.sites[site]
                    .from_here
                    .iter()
                    .for_each(|&next| offer(&mut queues, next, Some(trail.len()), level));
            }
            trail.push((id, earlier));
        }
        Self(trail)
    }

    /// Through the moves whose tests hold in `position`.
    pub(super) fn plain(
        board: &Board,
        position: &Position,
        firsts: impl IntoIterator<Item = MoveId>,
        is_telling: impl Fn(MoveId) -> bool,
    ) -> Self {
        Self::new(
            board,
            firsts,
            |id| board.moves[id].test.holds(&position.values).then_some(Trust::Sure),
            is_telling,
        )
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = MoveId> {
        self.0.iter().map(|(id, _)| *id)
    }

    /// The path to the first move that `is_wanted`.
    pub(super) fn path(&self, is_wanted: impl Fn(MoveId) -> bool) -> Option<Vec<MoveId>> {
        self.paths(is_wanted).next()
    }

    pub(super) fn paths(
        &self,
        is_wanted: impl Fn(MoveId) -> bool,
    ) -> impl Iterator<Item = Vec<MoveId>> {
        self.0.iter().filter(move |(id, _)| is_wanted(*id)).map(|last| {
            let steps =
                std::iter::successors(Some(last), |(_, earlier)| Some(&self.0[(*earlier)?]));
            let mut path = Vec::from_iter(steps.map(|(id, _)| *id));
            path.reverse();
            path
        })
    }
}

/// Leaves whatever the party is in the middle of, and returns the moves. There are none if the game ends first.
pub(super) fn walk_away(board: &Board, position: &mut Position) -> Option<Vec<MoveId>> {
    let mut moves = Vec::new();
    while let Some(site) = position.within.map(|site| &board.sites[site]) {
        let goes_on = |id: &MoveId| {
            board.moves[*id].to != To::End && board.moves[*id].test.holds(&position.values)
        };
        let next = site.way_out.or_else(|| site.from_here.iter().copied().find(goes_on))?;
        board.play(position, next);
        moves.push(next);
    }
    Some(moves)
}
