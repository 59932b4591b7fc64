//! One game on the table's board, which can be played forwards and taken back.

use super::context::Context;
use crate::prove::model::{FactId, Move, Outcome, Place, Range, machine};

#[derive(Clone)]
pub(crate) struct Game<'a> {
    pub(crate) values: Vec<Range>,
    pub(crate) place: Place,
    pub(crate) played: Vec<Played<'a>>,
    /// How many of its moves hang on a test that was in doubt.
    doubtful_moves: usize,
}

#[derive(Clone)]
pub(crate) struct Played<'a> {
    pub(crate) made: &'a Move,
    pub(crate) from: Place,
    pub(crate) outcome: Outcome<'a>,
    /// The value that each of the outcome's facts had before.
    pub(crate) before: Vec<Range>,
}

impl<'a> Played<'a> {
    /// Each fact that it changed, with its value before and after.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (FactId, Range, Range)> {
        self.outcome
            .changes
            .iter()
            .zip(&self.before)
            .map(|(&(fact, after), &before)| (fact, before, after))
    }

    /// Whether it changed the story, and did not merely lead somewhere.
    pub(super) fn is_deed(&self, context: &Context) -> bool {
        self.changes().any(|(fact, ..)| !context.fact(fact).is_incidental())
    }
}

impl<'a> Game<'a> {
    pub(crate) fn new(context: &Context<'a>) -> Self {
        Self {
            values: context.model.start.clone(),
            place: context.board.start(),
            played: Vec::new(),
            doubtful_moves: 0,
        }
    }

    pub(crate) fn is_in_doubt(&self) -> bool {
        self.doubtful_moves > 0
    }

    /// Makes a move so that it turns out as it did in another game, and says whether it could.
    pub(crate) fn repeat(&mut self, context: &Context<'a>, made: &'a Move, like: &Outcome) -> bool {
        let mut alike = machine::run(context.board, made, self.place, &self.values, &[]).all;
        alike.retain(|outcome| outcome.is_like(like));
        let is_same =
            |outcome: &Outcome| outcome.clock == like.clock && outcome.doubts == like.doubts;
        let best = alike
            .iter()
            .position(is_same)
            .or_else(|| alike.iter().position(|outcome| outcome.seen == like.seen));
        if alike.is_empty() {
            return false;
        }
        let outcome = alike.swap_remove(best.unwrap_or(0));
        let before = outcome
            .changes
            .iter()
            .map(|&(fact, after)| std::mem::replace(&mut self.values[fact], after))
            .collect();
        self.doubtful_moves += usize::from(!outcome.doubts.is_empty());
        let from = std::mem::replace(&mut self.place, outcome.place);
        self.played.push(Played { made, from, outcome, before });
        true
    }

    /// Repeats each of some moves in turn or, if one cannot be, none of them.
    pub(crate) fn repeat_all(&mut self, context: &Context<'a>, moves: &[Played<'a>]) -> bool {
        let length = self.played.len();
        let has_worked =
            moves.iter().all(|played| self.repeat(context, played.made, &played.outcome));
        if !has_worked {
            self.take_back_to(length);
        }
        has_worked
    }

    /// Takes moves back until there are this many.
    pub(crate) fn take_back_to(&mut self, length: usize) {
        for played in self.played.drain(length..).rev() {
            for (fact, before, _) in played.changes() {
                self.values[fact] = before;
            }
            self.place = played.from;
            self.doubtful_moves -= usize::from(!played.outcome.doubts.is_empty());
        }
    }
}
