//! The facts that one search keeps track of. A test of any other may go either way.

use super::board::{Board, FactChange, FactId, MoveId, Position, To};

pub(super) struct Abstraction<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) goal_moves: &'a [MoveId],
    pub(super) is_tracked: Vec<bool>,
    /// What can bear on the goals in any position.
    pub(super) relevance: Relevance,
}

/// The moves, sites and facts that can bear on a lens's goals.
pub(super) struct Relevance {
    pub(super) moves: Vec<bool>,
    pub(super) sites: Vec<bool>,
    pub(super) facts: Vec<bool>,
}

impl<'a> Abstraction<'a> {
    /// Tracks `facts`, whatever gates read, and whatever decides how those change. Only `possible` moves count.
    pub(super) fn new(
        board: &'a Board,
        goal_moves: &'a [MoveId],
        possible: &[bool],
        facts: &[FactId],
    ) -> Self {
        let gates = (0..board.moves.len()).filter(|&id| board.is_gate(id));
        let mut pending = Vec::from_iter(
            gates.flat_map(|id| &board.moves[id].readings).map(|reading| reading.fact),
        );
        pending.extend(facts);
        let mut is_tracked = vec![false; board.facts.len()];
        while let Some(fact) = pending.pop() {
            if !std::mem::replace(&mut is_tracked[fact], true) {
                let changes = board.facts[fact]
                    .writers
                    .iter()
                    .flat_map(|&writer| &board.moves[writer].changes);
                pending.extend(
                    changes.filter(|change| change.fact == fact).flat_map(FactChange::inputs),
                );
            }
        }
        let candidates = Vec::from_iter((0..possible.len()).filter(|&id| possible[id]));
        let relevance =
            Relevance::new(board, goal_moves, &is_tracked, (&candidates, possible), |_| true);
        Self { board, goal_moves, is_tracked, relevance }
    }

    /// Tracks everything, and so leaves nothing in doubt.
    pub(super) fn whole(board: &'a Board, goal_moves: &'a [MoveId], possible: &[bool]) -> Self {
        Self::new(board, goal_moves, possible, &Vec::from_iter(0..board.facts.len()))
    }

    /// Whether a move's test holds if every untracked fact is as it would like, or as it would not.
    pub(super) fn allows(&self, id: MoveId, position: &Position, is_hopeful: bool) -> bool {
        let test = &self.board.moves[id].test;
        test.holds_if(&|reading| {
            if self.is_tracked[reading.fact] { reading.holds(&position.values) } else { is_hopeful }
        })
    }

    /// What a move reads that is not tracked.
    pub(super) fn overlooked(&self, id: MoveId) -> impl Iterator<Item = FactId> {
        self.board.moves[id]
            .readings
            .iter()
            .map(|reading| reading.fact)
            .filter(|&fact| !self.is_tracked[fact])
    }
}

impl Relevance {
    /// Works back from the goals, and from every way of changing rooms, through the moves that can be made.
    pub(super) fn new(
        board: &Board,
        goal_moves: &[MoveId],
        is_tracked: &[bool],
        (listed, can_be_made): (&[MoveId], &[bool]),
        can_tell: impl Fn(&FactChange) -> bool,
    ) -> Self {
        let mut moves = vec![false; board.moves.len()];
        let mut sites = vec![false; board.sites.len()];
        let mut facts = vec![false; board.facts.len()];
        let goes_somewhere = |id: &&MoveId| matches!(board.moves[**id].to, To::Room(_));
        let mut pending =
            Vec::from_iter(listed.iter().filter(goes_somewhere).chain(goal_moves).copied());
        let mut read = Vec::new();
        while !(pending.is_empty() && read.is_empty()) {
            for id in std::mem::take(&mut pending) {
                if !can_be_made[id] || std::mem::replace(&mut moves[id], true) {
                    continue;
                }
                let from = board.moves[id].from;
                let site = &board.sites[board.moves[id].from];
                read.extend(board.moves[id].readings.iter().map(|reading| reading.fact));
                if !board.is_entry(from) && !std::mem::replace(&mut sites[from], true) {
                    pending.extend(&site.to_here);
                    pending.extend(site.from_here.iter().filter(|_| board.is_forced(from)));
                }
            }
            while let Some(fact) = read.pop() {
                if !is_tracked[fact] || std::mem::replace(&mut facts[fact], true) {
                    continue;
                }
                // Nothing matters once the game is over.
                for &writer in board.facts[fact]
                    .writers
                    .iter()
                    .filter(|&&id| can_be_made[id] && board.moves[id].to != To::End)
                {
                    for change in board.moves[writer]
                        .changes
                        .iter()
                        .filter(|change| change.fact == fact && can_tell(change))
                    {
                        pending.push(writer);
                        read.extend(change.inputs());
                    }
                }
            }
        }
        Self { moves, sites, facts }
    }

    /// Whether a move does more than get the party to where another can be made.
    pub(super) fn is_telling(&self, board: &Board, id: MoveId, position: &Position) -> bool {
        let tells = |change: &FactChange| {
            self.facts[change.fact] && board.would_tell(change, &position.values)
        };
        match board.moves[id].to {
            To::End => true,
            To::Room(_) if !board.is_gate(id) => true,
            _ => board.moves[id].changes.iter().any(tells),
        }
    }
}
