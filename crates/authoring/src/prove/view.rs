//! One position as a search sees it: what tells it from others, and what can be done next.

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
pub(super) struct PositionKey(SiteId, Option<SiteId>, Box<[(u32, i32)]>);

/// A walk to a room, and then moves of which only the last changes anything.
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
        PositionKey(
            self.home.rooms.iter().copied().fold(self.position.room, SiteId::min),
            self.position.within,
            values,
        )
    }

    /// Whether no goal can be reached from here, whatever the untracked facts are.
    pub(super) fn is_hopeless(&self) -> bool {
        !self.abstraction.goal_moves.iter().any(|&goal| self.reachability.is_ahead[goal])
    }

    /// Whether a gate is open, and passing it changes nothing.
    pub(super) fn is_free(&self, gate: MoveId) -> bool {
        is_free(self.abstraction.board, &self.relevance, gate, self.position)
    }

    pub(super) fn choices(&self) -> Vec<MovePath> {
        let board = self.abstraction.board;
        let here = self.position.room;
        if let Some(site) = self.position.within {
            let trail = self.trail(board.sites[site].from_here.iter().copied(), self.position);
            let leaving =
                trail.path(|id| board.moves[id].to == To::Back && !self.counts(id, self.position));
            let paths = trail.paths(|id| self.counts(id, self.position)).chain(leaving);
            return paths.map(|path| MovePath { room: here, path }).collect();
        }
        let portable = Vec::from_iter(
            board.sites[ANYWHERE].from_here.iter().copied().filter(|&id| self.relevance.moves[id]),
        );
        let bar_gates = Vec::from_iter(
            portable.iter().copied().filter(|&id| self.may_bar_a_gate(board.moves[id].activity)),
        );
        let leaves_home =
            |id: MoveId| matches!(board.moves[id].to, To::Room(next) if !self.home.has(next));
        let mut choices = Vec::new();
        for &room in &self.home.rooms {
            // Where something is done matters only if it can change where the party can go.
            let firsts = board.sites[room].from_here.iter().chain(if room == here {
                &portable
            } else {
                &bar_gates
            });
            let trail = self.trail(firsts.copied(), self.position);
            choices.extend(
                trail
                    .paths(|id| self.counts(id, self.position) || leaves_home(id))
                    .map(|path| MovePath { room, path }),
            );
        }
        choices
    }

    /// Whether anything is left to do in what the party is in the middle of in a later position.
    pub(super) fn is_worth_staying(&self, later: &Position) -> bool {
        let board = self.abstraction.board;
        later.within.filter(|&site| self.relevance.sites[site]).is_some_and(|site| {
            board.is_forced(site)
                || self
                    .trail(board.sites[site].from_here.iter().copied(), later)
                    .moves()
                    .any(|id| self.counts(id, later))
        })
    }

    /// The untracked facts that a choice counts on.
    pub(super) fn doubts(&self, choice: &MovePath) -> Vec<FactId> {
        let doubtful =
            choice.path.iter().filter(|&&id| !self.abstraction.allows(id, self.position, false));
        doubtful.flat_map(|&id| self.abstraction.overlooked(id)).collect()
    }

    /// Whether a move is a goal or changes something.
    fn counts(&self, id: MoveId, position: &Position) -> bool {
        self.abstraction.goal_moves.contains(&id)
            || self.relevance.is_telling(self.abstraction.board, id, position)
    }

    fn trail(&self, firsts: impl Iterator<Item = MoveId>, position: &Position) -> MoveTree {
        let board = self.abstraction.board;
        let abstraction = self.abstraction;
        let leads_out = |id: MoveId| {
            let from = board.moves[id].from;
            board.is_forced(from) || board.sites[from].way_out == Some(id)
        };
        let trust = |id: MoveId| match () {
            _ if !self.relevance.moves[id] && !leads_out(id) => None,
            _ if abstraction.allows(id, position, false) => Some(Trust::Sure),
            _ if board.moves[id].test.holds(&position.values) => Some(Trust::Doubtful),
            _ => abstraction.allows(id, position, true).then_some(Trust::Unfounded),
        };
        MoveTree::new(board, firsts, trust, |id| self.counts(id, position))
    }

    fn may_bar_a_gate(&self, activity: ActivityId) -> bool {
        let board = self.abstraction.board;
        let moves = board.activities[activity].iter().filter(|&&id| self.relevance.moves[id]);
        moves.flat_map(|&id| &board.moves[id].changes).any(|change| {
            let gates = board.facts[change.fact]
                .readers
                .iter()
                .filter(|&&id| self.relevance.moves[id] && board.is_gate(id));
            gates
                .flat_map(|&gate| &board.moves[gate].readings)
                .any(|reading| reading.is_hurt_by(change))
        })
    }
}

fn is_free(board: &Board, relevance: &Relevance, gate: MoveId, position: &Position) -> bool {
    relevance.moves[gate]
        && board.moves[gate].test.holds(&position.values)
        && !relevance.is_telling(board, gate, position)
}
