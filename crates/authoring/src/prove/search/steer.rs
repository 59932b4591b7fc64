//! Gains or spends amounts in a real game until some tests would come out as wanted.
//!
//! It climbs: each walk goes to the nearest move that leaves the tests less far off. That is far cheaper than a
//! search that follows an amount such as gold exactly, and is enough for most ways.

use super::{
    context::Context,
    game::Game,
    navigate::{self, Choice, Guide, Sight},
    playtest::Keeps,
};
use crate::prove::{
    limits::Undecided,
    model::{FactId, Move, MoveId, Range, Test},
};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// How many moves one climb may try.
const ALLOWANCE: usize = 200_000;

/// Goes as near as it can, and says whether the tests now come out as wanted.
pub(super) fn climb<'a>(
    context: &Context<'a>,
    game: &mut Game<'a>,
    tests: &[(&Test, bool)],
    banned: &HashSet<MoveId, FxBuildHasher>,
    keeps: Keeps<'a, '_>,
) -> Result<bool, Undecided> {
    let mut levers = HashSet::default();
    for (test, _) in tests {
        test.read(&mut |fact, _| {
            if context.fact(fact).is_amount() {
                levers.extend(context.writers[fact].iter().map(|made| made.id));
            }
        });
    }
    let mut climber = Climber { tests, levers, banned, keeps, gap: 0 };
    let walks = || loop {
        climber.gap = gap_of_all(tests, &|fact| game.values[fact]);
        if climber.gap == 0 || climber.levers.is_empty() {
            return Ok(climber.gap == 0);
        } else if !navigate::go(context, game, &mut climber)? {
            return Ok(false);
        }
    };
    match context.effort.within(ALLOWANCE, walks) {
        Err(Undecided::OutOfMoves) => Ok(false),
        result => result,
    }
}

struct Climber<'a, 'b> {
    tests: &'b [(&'b Test, bool)],
    /// The moves that change an amount which the tests read.
    levers: HashSet<MoveId, FxBuildHasher>,
    banned: &'b HashSet<MoveId, FxBuildHasher>,
    keeps: Keeps<'a, 'b>,
    /// How far off the tests are as a walk begins.
    gap: i64,
}

impl<'a> Guide<'a> for Climber<'a, '_> {
    fn may_try(&mut self, made: &'a Move, stays: bool) -> bool {
        !self.banned.contains(&made.id) && (!stays || self.levers.contains(&made.id))
    }

    fn judge(&mut self, sight: &Sight<'a, '_>) -> Choice {
        if sight.outcome.is_over() || sight.is_in_doubt || !(self.keeps)(sight) {
            return Choice::Skip;
        }
        // A walk may first lose ground, as when 2 coins become 5 so that all can be spent.
        match gap_of_all(self.tests, &|fact| sight.value(fact)) {
            gap if gap < self.gap => Choice::Take,
            gap => Choice::Pass((gap - self.gap) as usize),
        }
    }
}

fn gap_of_all(tests: &[(&Test, bool)], value: &dyn Fn(FactId) -> Range) -> i64 {
    tests.iter().map(|&(test, wanted)| gap(test, wanted, value)).fold(0, i64::saturating_add)
}

/// By how much the facts must change for a test to come out as wanted.
fn gap(test: &Test, wanted: bool, value: &dyn Fn(FactId) -> Range) -> i64 {
    let from = |range: Range, least: i64| {
        let lacking = if wanted { least - range.high } else { range.low - least + 1 };
        lacking.max(0)
    };
    match test {
        Test::AtLeast(fact, least) => from(value(*fact), *least),
        Test::NotNegative(number) => from(number.range(&value), 0),
        Test::Not(inner) => gap(inner, !wanted, value),
        Test::All(parts) | Test::Any(parts) => {
            let gaps = parts.iter().map(|part| gap(part, wanted, value));
            if matches!(test, Test::All(_)) == wanted {
                gaps.fold(0, i64::saturating_add)
            } else {
                gaps.min().unwrap_or(0)
            }
        }
        Test::Always(_) | Test::Hours(_) | Test::Unknown(_) => 0,
    }
}
