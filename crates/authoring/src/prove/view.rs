//! One position as a search sees it: its key, and the choices that can be made from it.
//!
//! Two things keep the number of positions small. The key holds only the facts that are still
//! relevant, and treats all rooms between which the party can walk freely (its home) as one place.
//! And a choice is not a single move, but a whole path to the next move that has an effect, so
//! walking about and idle talk make no new positions.

use super::{
    abstraction::{Abstraction, Relevance},
    board::{ANYWHERE, ActivityId, Board, FactId, MoveId, Position, SiteId, To},
    near::{MoveTree, ReachableRooms, Trust},
    reachability::Reachability,
};

pub(super) struct PositionView<'a> {
    pub(super) abstraction: &'a Abstraction<'a>,
    pub(super) position: &'a Position,
    pub(super) reachability: Reachability,
    pub(super) relevance: Relevance,
    /// The rooms between which the party moves freely.
    pub(super) home: ReachableRooms,
}

/// Positions with the same key play alike.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PositionKey {
    /// The lowest id among the home rooms, which stands for all of them.
    home: SiteId,
    within: Option<SiteId>,
    /// The id and value of each relevant fact.
    values: Box<[(u32, i32)]>,
}

/// One choice in a search: a walk to `room`, then moves of which only the last has an effect.
pub(super) struct MovePath {
    pub(super) room: SiteId,
    pub(super) path: Vec<MoveId>,
}

impl MovePath {
    pub(super) fn last(&self) -> MoveId {
        self.path[self.path.len() - 1]
    }
}

impl<'a> PositionView<'a> {
    pub(super) fn new(abstraction: &'a Abstraction, position: &'a Position) -> Self {
        let board = abstraction.board;
        let reachability = Reachability::through(abstraction, position);
        let relevance = reachability.relevance(abstraction, position);
        let is_free =
            |gate| position.within.is_none() && is_free(board, &relevance, gate, position);
        Self {
            abstraction,
            position,
            home: ReachableRooms::around(board, position.room, is_free),
            reachability,
            relevance,
        }
    }

    pub(super) fn key(&self) -> PositionKey {
        let facts = (0..self.relevance.facts.len()).filter(|&fact| self.relevance.facts[fact]);
        let values = facts.map(|fact| (fact as u32, self.position.values[fact] as i32)).collect();
        let home = self.home.rooms.iter().copied().fold(self.position.room, SiteId::min);
        PositionKey { home, within: self.position.within, values }
    }

    /// Whether no goal can be reached from here, whatever the untracked facts are.
    pub(super) fn is_hopeless(&self) -> bool {
        !self.abstraction.goal_moves.iter().any(|&goal| self.reachability.is_ahead[goal])
    }

    /// Whether a gate is open, and passing it changes nothing.
    pub(super) fn is_free(&self, gate: MoveId) -> bool {
        is_free(self.abstraction.board, &self.relevance, gate, self.position)
    }

    /// Every path to a goal, to a move with an effect, or out of the home rooms or the current
    /// activity.
    pub(super) fn choices(&self) -> Vec<MovePath> {
        let board = self.abstraction.board;
        let here = self.position.room;
        if let Some(site) = self.position.within {
            let tree = self.move_tree(board.sites[site].from_here.iter().copied(), self.position);
            let leaving =
                tree.path(|id| board.moves[id].to == To::Back && !self.matters(id, self.position));
            let paths = tree.paths(|id| self.matters(id, self.position)).chain(leaving);
            return paths.map(|path| MovePath { room: here, path }).collect();
        }
        let portable = Vec::from_iter(
            board.sites[ANYWHERE].from_here.iter().copied().filter(|&id| self.relevance.moves[id]),
        );
        let gate_shutters = Vec::from_iter(
            portable.iter().copied().filter(|&id| self.may_shut_a_gate(board.moves[id].activity)),
        );
        let leaves_home =
            |id: MoveId| matches!(board.moves[id].to, To::Room(next) if !self.home.has(next));
        let mut choices = Vec::new();
        for &room in &self.home.rooms {
            // A move that can be made anywhere is tried in other rooms only if it may shut a gate,
            // since only then does the room matter.
            let extra = if room == here { &portable } else { &gate_shutters };
            let firsts = board.sites[room].from_here.iter().chain(extra);
            let tree = self.move_tree(firsts.copied(), self.position);
            let paths = tree.paths(|id| self.matters(id, self.position) || leaves_home(id));
            choices.extend(paths.map(|path| MovePath { room, path }));
        }
        choices
    }

    /// Whether the party, in the position `later`, is inside an activity that still has something
    /// to offer or cannot be left.
    pub(super) fn is_worth_staying(&self, later: &Position) -> bool {
        let board = self.abstraction.board;
        let Some(site) = later.within else { return false };
        if !self.relevance.sites[site] {
            return false;
        }
        if board.is_forced(site) {
            return true;
        }
        let tree = self.move_tree(board.sites[site].from_here.iter().copied(), later);
        tree.moves().any(|id| self.matters(id, later))
    }

    /// The untracked facts that a choice depends on.
    pub(super) fn assumed_facts(&self, choice: &MovePath) -> Vec<FactId> {
        let doubtful =
            choice.path.iter().filter(|&&id| !self.abstraction.allows(id, self.position, false));
        doubtful.flat_map(|&id| self.abstraction.untracked_reads(id)).collect()
    }

    /// Whether a move is a goal or changes something.
    fn matters(&self, id: MoveId, position: &Position) -> bool {
        self.abstraction.goal_moves.contains(&id)
            || self.relevance.has_effect(self.abstraction.board, id, position)
    }

    fn move_tree(&self, firsts: impl Iterator<Item = MoveId>, position: &Position) -> MoveTree {
        let board = self.abstraction.board;
        let abstraction = self.abstraction;
        let leads_out = |id: MoveId| {
            let from = board.moves[id].from;
            board.is_forced(from) || board.sites[from].way_out == Some(id)
        };
        let trust = |id: MoveId| {
            if !self.relevance.moves[id] && !leads_out(id) {
                None
            } else if abstraction.allows(id, position, false) {
                Some(Trust::Sure)
            } else if board.moves[id].test.holds(&position.values) {
                Some(Trust::Doubtful)
            } else if abstraction.allows(id, position, true) {
                Some(Trust::Unfounded)
            } else {
                None
            }
        };
        MoveTree::new(board, firsts, trust, |id| self.matters(id, position))
    }

    fn may_shut_a_gate(&self, activity: ActivityId) -> bool {
        let board = self.abstraction.board;
        let moves = board.activities[activity].iter().filter(|&&id| self.relevance.moves[id]);
        moves.flat_map(|&id| &board.moves[id].changes).any(|change| {
            let readers = board.facts[change.fact].readers.iter();
            let gates = readers.filter(|&&id| self.relevance.moves[id] && board.is_gate(id));
            let mut readings = gates.flat_map(|&gate| &board.moves[gate].readings);
            readings.any(|reading| reading.is_hurt_by(change))
        })
    }
}

fn is_free(board: &Board, relevance: &Relevance, gate: MoveId, position: &Position) -> bool {
    relevance.moves[gate]
        && board.moves[gate].test.holds(&position.values)
        && !relevance.has_effect(board, gate, position)
}
