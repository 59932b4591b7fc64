//! Which facts a search tracks, and which moves and facts can affect its goals.
//!
//! A test of an untracked fact may go either way. Facts that gates read are always tracked, so the
//! search knows exactly where the party can walk. So is every input of a change to a tracked fact,
//! so that tracked values never depend on untracked ones.
//!
//! Relevance is a backward slice from the goals. A relevant move makes the tracked facts that it
//! reads relevant, and a relevant fact makes the moves that change it relevant. A search ignores
//! everything outside the slice.

use super::board::{Board, FactChange, FactId, MoveId, Position, To};

pub(super) struct Abstraction<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) goal_moves: &'a [MoveId],
    pub(super) is_tracked: Vec<bool>,
    /// What can affect the goals in any position.
    pub(super) relevance: Relevance,
}

/// The moves, sites and facts that can affect the goals, each by id.
pub(super) struct Relevance {
    pub(super) moves: Vec<bool>,
    pub(super) sites: Vec<bool>,
    pub(super) facts: Vec<bool>,
}

impl<'a> Abstraction<'a> {
    /// Tracks `facts`, the facts that gates read, and the inputs of every change to those. Only
    /// `possible` moves count.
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
            if is_tracked[fact] {
                continue;
            }
            is_tracked[fact] = true;
            let writers = board.facts[fact].writers.iter();
            let changes = writers.flat_map(|&writer| &board.moves[writer].changes);
            pending
                .extend(changes.filter(|change| change.fact == fact).flat_map(FactChange::inputs));
        }
        let candidates = Vec::from_iter((0..possible.len()).filter(|&id| possible[id]));
        let relevance =
            Relevance::new(board, goal_moves, &is_tracked, &candidates, possible, |_| true);
        Self { board, goal_moves, is_tracked, relevance }
    }

    /// Tracks every fact, so that a search is exact.
    pub(super) fn whole(board: &'a Board, goal_moves: &'a [MoveId], possible: &[bool]) -> Self {
        Self::new(board, goal_moves, possible, &Vec::from_iter(0..board.facts.len()))
    }

    /// Whether a move's test holds, if every check of an untracked fact gives `untracked_result`.
    pub(super) fn allows(&self, id: MoveId, position: &Position, untracked_result: bool) -> bool {
        let test = &self.board.moves[id].test;
        test.holds_if(&|reading| {
            if self.is_tracked[reading.fact] {
                reading.holds(&position.values)
            } else {
                untracked_result
            }
        })
    }

    /// The untracked facts that a move reads.
    pub(super) fn untracked_reads(&self, id: MoveId) -> impl Iterator<Item = FactId> {
        self.board.moves[id]
            .readings
            .iter()
            .map(|reading| reading.fact)
            .filter(|&fact| !self.is_tracked[fact])
    }
}

impl Relevance {
    /// Works back from the goals and from every move that changes rooms. `listed` and `can_be_made`
    /// are the same set of moves, as a list and by id.
    pub(super) fn new(
        board: &Board,
        goal_moves: &[MoveId],
        is_tracked: &[bool],
        listed: &[MoveId],
        can_be_made: &[bool],
        may_have_effect: impl Fn(&FactChange) -> bool,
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
                if !can_be_made[id] || moves[id] {
                    continue;
                }
                moves[id] = true;
                let from = board.moves[id].from;
                let site = &board.sites[from];
                read.extend(board.moves[id].readings.iter().map(|reading| reading.fact));
                // A move inside an activity needs the moves that lead to it. Where the game picks
                // the move, the alternatives matter too.
                if !board.is_entry(from) && !sites[from] {
                    sites[from] = true;
                    pending.extend(&site.to_here);
                    if board.is_forced(from) {
                        pending.extend(&site.from_here);
                    }
                }
            }
            while let Some(fact) = read.pop() {
                if !is_tracked[fact] || facts[fact] {
                    continue;
                }
                facts[fact] = true;
                for &writer in &board.facts[fact].writers {
                    // Nothing matters once the game is over.
                    if !can_be_made[writer] || board.moves[writer].to == To::End {
                        continue;
                    }
                    for change in &board.moves[writer].changes {
                        if change.fact == fact && may_have_effect(change) {
                            pending.push(writer);
                            read.extend(change.inputs());
                        }
                    }
                }
            }
        }
        Self { moves, sites, facts }
    }

    /// Whether a move ends the game, teleports the party or changes a relevant fact.
    pub(super) fn has_effect(&self, board: &Board, id: MoveId, position: &Position) -> bool {
        let matters = |change: &FactChange| {
            self.facts[change.fact] && board.would_tell(change, &position.values)
        };
        match board.moves[id].to {
            To::End => true,
            To::Room(_) if !board.is_gate(id) => true,
            _ => board.moves[id].changes.iter().any(matters),
        }
    }
}
