//! Answers one question at a time, by abstraction refinement.
//!
//! An abstract search tracks only a few facts, and lets a test of any other fact go either way.
//! That allows every real game and some impossible ones, so "there is no way" can be trusted. A way
//! that it finds is checked against the real values. If the answer turns out to depend on untracked
//! facts, those are tracked too and the search starts again.
//!
//! Refinement is not always cheaper than tracking everything from the start. So one strategy gets
//! half the budget, and the other gets the rest if the first runs out.

use super::{
    Answer,
    abstraction::Abstraction,
    board::{Board, Fact, MoveId, Position},
    reachability::Reachability,
    search::{SearchOutcome, SearchTarget, search},
};

pub(super) struct Solver<'a> {
    pub(super) board: &'a Board<'a>,
    /// The moves that have not been ruled out.
    pub(super) possible: Vec<bool>,
    /// How many moves all searches have tried.
    pub(super) tried: usize,
    progress: &'a mut dyn FnMut(usize),
}

impl<'a> Solver<'a> {
    pub(super) fn new(board: &'a Board, progress: &'a mut dyn FnMut(usize)) -> Self {
        let mut solver =
            Self { board, possible: vec![true; board.moves.len()], tried: 0, progress };
        solver.rule_out(&[]);
        solver
    }

    /// Rules out these moves, and all that only they could lead to.
    pub(super) fn rule_out(&mut self, moves: &[MoveId]) {
        for &id in moves {
            self.possible[id] = false;
        }
        let everything = vec![true; self.board.facts.len()];
        self.possible =
            Reachability::new(self.board, &self.board.start, &everything, |id| self.possible[id])
                .is_ahead;
    }

    /// Finds the moves from `start` to `target`, trying at most `budget` moves.
    pub(super) fn find(
        &mut self,
        target: SearchTarget,
        start: &Position,
        goal_moves: &[MoveId],
        budget: usize,
    ) -> Answer<Vec<MoveId>> {
        if target == SearchTarget::Goal && !goal_moves.iter().any(|&goal| self.possible[goal]) {
            return Answer::No;
        }
        let whole = Abstraction::whole(self.board, goal_moves, &self.possible);
        // Gold links nearly every move to every other, so if it matters, refinement goes first.
        let mut relevance = self.board.facts.iter().zip(&whole.relevance.facts);
        let gold_matters =
            relevance.any(|(info, is_relevant)| *is_relevant && info.fact == Fact::Gold);
        let tried_before = self.tried;
        for (tracks_all, limit) in [(!gold_matters, budget / 2), (gold_matters, budget)] {
            let mut facts = Vec::new();
            loop {
                let narrow = if tracks_all {
                    None
                } else {
                    Some(Abstraction::new(self.board, goal_moves, &self.possible, &facts))
                };
                let mut spend = || {
                    self.tried += 1;
                    (self.progress)(self.tried);
                    self.tried - tried_before <= limit
                };
                match search(narrow.as_ref().unwrap_or(&whole), start, target, &mut spend) {
                    SearchOutcome::Found(moves) => return Answer::Yes(moves),
                    SearchOutcome::NoneExists => return Answer::No,
                    SearchOutcome::Unclear(more) => facts.extend(more),
                    SearchOutcome::OutOfBudget => break,
                }
            }
        }
        Answer::NotDecided
    }
}
