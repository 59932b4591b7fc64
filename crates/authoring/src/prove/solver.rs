//! Answers one question at a time, by searches that track only as many facts as it turns out to take.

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
        moves.iter().for_each(|&id| self.possible[id] = false);
        let everything = vec![true; self.board.facts.len()];
        self.possible =
            Reachability::new(self.board, &self.board.start, &everything, |id| self.possible[id])
                .is_ahead;
    }

    /// The moves from `start` to the quarry, trying at most `budget` moves.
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
        // A purse ties everything to everything else, so then it is better to begin by overlooking most facts.
        let has_purse = self
            .board
            .facts
            .iter()
            .zip(&whole.relevance.facts)
            .any(|(info, bears)| *bears && info.fact == Fact::Gold);
        let began = self.tried;
        for (is_whole, share) in [(!has_purse, budget / 2), (has_purse, budget)] {
            let mut facts = Vec::new();
            loop {
                let narrow = (!is_whole)
                    .then(|| Abstraction::new(self.board, goal_moves, &self.possible, &facts));
                let mut spend = || {
                    self.tried += 1;
                    (self.progress)(self.tried);
                    self.tried - began <= share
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
