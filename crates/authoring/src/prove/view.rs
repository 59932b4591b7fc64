//! One position as a search sees it: what tells it from others, and what can be done next.

use super::{
    board::{ANYWHERE, Activity, Board, FactId, MoveId, Position, SiteId, To},
    lens::{Bearing, Lens},
    near::{Ground, Trail, Trust},
    outlook::Outlook,
};

pub(super) struct View<'a> {
    pub(super) lens: &'a Lens<'a>,
    pub(super) position: &'a Position,
    pub(super) outlook: Outlook,
    pub(super) bearing: Bearing,
    /// The rooms between which the party moves freely.
    pub(super) home: Ground,
}

/// Positions with the same key play alike.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key(SiteId, Option<SiteId>, Box<[(u32, i32)]>);

/// A walk to a room, and then moves of which only the last changes anything.
pub(super) struct Choice {
    pub(super) room: SiteId,
    pub(super) path: Vec<MoveId>,
}

impl Choice {
    pub(super) fn last(&self) -> MoveId {
        self.path[self.path.len() - 1]
    }
}

impl<'a> View<'a> {
    pub(super) fn new(lens: &'a Lens, position: &'a Position) -> Self {
        let board = lens.board;
        let outlook = Outlook::through(lens, position);
        let bearing = outlook.bearing(lens, position);
        let is_free = |gate| position.within.is_none() && is_free(board, &bearing, gate, position);
        Self {
            lens,
            position,
            home: Ground::around(board, position.room, is_free),
            outlook,
            bearing,
        }
    }

    pub(super) fn key(&self) -> Key {
        let facts = (0..self.bearing.facts.len()).filter(|&fact| self.bearing.facts[fact]);
        let values = facts.map(|fact| (fact as u32, self.position.values[fact] as i32)).collect();
        Key(
            self.home.rooms.iter().copied().fold(self.position.room, SiteId::min),
            self.position.within,
            values,
        )
    }

    /// Whether no goal can be reached from here, whatever the untracked facts are.
    pub(super) fn is_hopeless(&self) -> bool {
        !self.lens.goals.iter().any(|&goal| self.outlook.is_ahead[goal])
    }

    /// Whether a gate is open, and passing it changes nothing.
    pub(super) fn is_free(&self, gate: MoveId) -> bool {
        is_free(self.lens.board, &self.bearing, gate, self.position)
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        let board = self.lens.board;
        let here = self.position.room;
        if let Some(site) = self.position.within {
            let trail = self.trail(board.sites[site].from_here.iter().copied(), self.position);
            let leaving =
                trail.path(|id| board.moves[id].to == To::Back && !self.counts(id, self.position));
            let paths = trail.paths(|id| self.counts(id, self.position)).chain(leaving);
            return paths.map(|path| Choice { room: here, path }).collect();
        }
        let portable = Vec::from_iter(
            board.sites[ANYWHERE].from_here.iter().copied().filter(|&id| self.bearing.moves[id]),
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
                    .map(|path| Choice { room, path }),
            );
        }
        choices
    }

    /// Whether anything is left to do in what the party is in the middle of in a later position.
    pub(super) fn is_worth_staying(&self, later: &Position) -> bool {
        let board = self.lens.board;
        later.within.filter(|&site| self.bearing.sites[site]).is_some_and(|site| {
            board.is_forced(site)
                || self
                    .trail(board.sites[site].from_here.iter().copied(), later)
                    .moves()
                    .any(|id| self.counts(id, later))
        })
    }

    /// The untracked facts that a choice counts on.
    pub(super) fn doubts(&self, choice: &Choice) -> Vec<FactId> {
        let doubtful =
            choice.path.iter().filter(|&&id| !self.lens.allows(id, self.position, false));
        doubtful.flat_map(|&id| self.lens.overlooked(id)).collect()
    }

    /// Whether a move is a goal or changes something.
    fn counts(&self, id: MoveId, position: &Position) -> bool {
        self.lens.goals.contains(&id) || self.bearing.is_telling(self.lens.board, id, position)
    }

    fn trail(&self, firsts: impl Iterator<Item = MoveId>, position: &Position) -> Trail {
        let board = self.lens.board;
        let lens = self.lens;
        let leads_out = |id: MoveId| {
            let from = board.moves[id].from;
            board.is_forced(from) || board.sites[from].way_out == Some(id)
        };
        let trust = |id: MoveId| match () {
            _ if !self.bearing.moves[id] && !leads_out(id) => None,
            _ if lens.allows(id, position, false) => Some(Trust::Sure),
            _ if board.moves[id].test.holds(&position.values) => Some(Trust::Doubtful),
            _ => lens.allows(id, position, true).then_some(Trust::Unfounded),
        };
        Trail::new(board, firsts, trust, |id| self.counts(id, position))
    }

    fn may_bar_a_gate(&self, activity: Activity) -> bool {
        let board = self.lens.board;
        let moves = board.activities[activity].iter().filter(|&&id| self.bearing.moves[id]);
        moves.flat_map(|&id| &board.moves[id].changes).any(|change| {
            let gates = board.facts[change.fact]
                .readers
                .iter()
                .filter(|&&id| self.bearing.moves[id] && board.is_gate(id));
            gates
                .flat_map(|&gate| &board.moves[gate].readings)
                .any(|reading| reading.is_hurt_by(change))
        })
    }
}

fn is_free(board: &Board, bearing: &Bearing, gate: MoveId, position: &Position) -> bool {
    bearing.moves[gate]
        && board.moves[gate].test.holds(&position.values)
        && !bearing.is_telling(board, gate, position)
}
