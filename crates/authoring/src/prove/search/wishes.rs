//! Guesses which deeds a playtest should put off, in order to see what earlier ones have missed.
//!
//! It works backwards from the tests that stand before each missed goal. A wrong guess costs only time, since
//! nothing is believed until a game has shown it.

use super::{context::Context, precision};
use crate::prove::model::{FactId, Move, MoveId, Range, Step, Test, machine};
use rand::{Rng, seq::IndexedRandom};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// The moves that would spoil the way to a step that `is_missed`, and that no other such way needs.
/// Each way is wished for with the given `chance`, since two of them may rule each other out.
pub(super) fn spoilers(
    context: &Context,
    is_missed: &dyn Fn(&Step) -> bool,
    is_renewable: &[bool],
    chance: f64,
    dice: &mut impl Rng,
) -> HashSet<MoveId, FxBuildHasher> {
    let mut wishes = Wishes {
        context,
        is_renewable,
        pending: Vec::new(),
        asked: HashSet::default(),
        needed: HashSet::default(),
        spoilers: HashSet::default(),
    };
    for made in context.board.moves().filter(|made| !context.is_trade(made)) {
        if let Some(tests) = tests_before(&made.steps, is_missed)
            && dice.random_bool(chance)
        {
            wishes.pending.extend(tests);
        }
    }
    while let Some((test, holds)) = wishes.pending.pop() {
        wishes.wish_for(test, holds, dice);
    }
    &wishes.spoilers - &wishes.needed
}

struct Wishes<'a, 'b> {
    context: &'b Context<'a>,
    is_renewable: &'b [bool],
    /// Tests, each with how it should come out.
    pending: Vec<(&'a Test, bool)>,
    asked: HashSet<(FactId, Range), FxBuildHasher>,
    needed: HashSet<MoveId, FxBuildHasher>,
    spoilers: HashSet<MoveId, FxBuildHasher>,
}

impl<'a> Wishes<'a, '_> {
    fn wish_for(&mut self, test: &'a Test, holds: bool, dice: &mut impl Rng) {
        let start = &self.context.model.start;
        match test {
            Test::AtLeast(fact, least) if holds => self.keep(*fact, Range::at_least(*least)),
            Test::AtLeast(fact, least) => self.keep(*fact, Range::at_most(least - 1)),
            Test::NotNegative(number) => number.read(&mut |fact| {
                let first = start[fact].low;
                let with = |value| {
                    number
                        .range(&|read| if read == fact { Range::only(value) } else { start[read] })
                };
                let is_more_better = (with(first + 1).low > with(first).low) == holds;
                let values =
                    if is_more_better { Range::at_least(first + 1) } else { Range::at_most(first) };
                self.keep(fact, values);
            }),
            Test::Not(inner) => self.pending.push((inner, !holds)),
            Test::All(parts) | Test::Any(parts) if matches!(test, Test::All(_)) == holds => {
                self.pending.extend(parts.iter().map(|part| (part, holds)));
            }
            Test::All(parts) | Test::Any(parts) => {
                self.pending.extend(parts.choose(dice).map(|part| (part, holds)));
            }
            Test::Always(_) | Test::Hours(_) | Test::Unknown(_) => {}
        }
    }

    /// Wishes that a fact comes to have one of these values, and keeps it.
    fn keep(&mut self, fact: FactId, values: Range) {
        let context = self.context;
        if self.is_renewable[fact]
            || context.fact(fact).is_incidental()
            || !self.asked.insert((fact, values))
        {
            return;
        }
        let first = context.model.start[fact];
        let edge = Range::only(first.low.clamp(values.low, values.high));
        let mut helpers = Vec::new();
        for &made in &context.writers[fact] {
            if !values.contains(after(context, made, fact, edge)) {
                self.spoilers.insert(made.id);
            }
            let moved_by = after(context, made, fact, first).low - first.low;
            if moved_by != 0 && moved_by.signum() == (edge.low - first.low).signum() {
                helpers.push((made, moved_by.abs()));
            }
        }
        if !precision::has_few_writers(context, fact) {
            return;
        }
        // An amount may need every gain. For anything else, the least change that is enough will do.
        if !context.fact(fact).is_amount() {
            helpers.retain(|(_, moved_by)| *moved_by >= (edge.low - first.low).abs());
            helpers.sort_by_key(|(_, moved_by)| *moved_by);
            helpers.truncate(1);
        }
        for (made, _) in helpers {
            self.needed.insert(made.id);
            let changes_it = |step: &Step| matches!(step, Step::Change(own, _) if *own == fact);
            self.pending.extend(tests_before(&made.steps, &changes_it).unwrap_or_default());
        }
    }
}

/// The value that a move may leave a fact with, if it had this one.
fn after(context: &Context, made: &Move, fact: FactId, mut value: Range) -> Range {
    made.write(&mut |written, change| {
        if written == fact {
            value = machine::changed(value, change, &|read| context.model.start[read]);
        }
    });
    value
}

/// How each test must come out for a move to get to the first step that `is_wanted`, if it has one.
fn tests_before<'a>(
    steps: &'a [Step],
    is_wanted: &dyn Fn(&Step) -> bool,
) -> Option<Vec<(&'a Test, bool)>> {
    let mut tests = Vec::new();
    for step in steps {
        if is_wanted(step) {
            return Some(tests);
        }
        for (index, branch) in step.branches().enumerate() {
            if let Some(inner) = tests_before(branch, is_wanted) {
                if let Step::If(test, ..) = step {
                    tests.push((test, index == 0));
                }
                return Some([tests, inner].concat());
            }
        }
        match step {
            Step::Need(test) => tests.push((test, true)),
            Step::If(test, then, _) if matches!(then.last(), Some(Step::Go(_))) => {
                tests.push((test, false));
            }
            _ => {}
        }
    }
    None
}
