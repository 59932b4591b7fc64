//! What a list of effects must begin with, for an amount to be large enough part of the way through it.

use super::{FactId, Test};

/// Each uncertain entry doubles a test, so only this many are weighed. Others are taken at their worst.
const MOST_UNCERTAIN: usize = 6;

/// The gains and losses of the effects so far, in order.
#[derive(Default)]
pub(super) struct Ledger(Vec<Entry>);

struct Entry {
    fact: FactId,
    amount: i64,
    /// What must hold at the start of the list for it to happen.
    happens: Test,
}

impl Ledger {
    pub(super) fn record(&mut self, fact: FactId, amount: i64, happens: &Test) {
        self.0.push(Entry { fact, amount, happens: happens.simplified() });
    }

    /// What must hold at the start for `fact` to be at least `least` after every entry.
    pub(super) fn at_least(&self, fact: FactId, least: i64) -> Test {
        let entries = Vec::from_iter(self.0.iter().filter(|entry| entry.fact == fact));
        work_back(&entries, fact, least, MOST_UNCERTAIN)
    }
}

fn work_back(entries: &[&Entry], fact: FactId, mut least: i64, splits_left: usize) -> Test {
    for (index, entry) in entries.iter().enumerate().rev() {
        // No amount is ever below nothing.
        if least <= 0 {
            break;
        }
        if entry.happens == Test::TRUE {
            least -= entry.amount;
        } else if splits_left == 0 {
            least -= entry.amount.min(0);
        } else {
            let before = |least| work_back(&entries[..index], fact, least, splits_left - 1);
            return Test::Any(vec![
                entry.happens.clone().and(before(least - entry.amount)),
                entry.happens.clone().not().and(before(least)),
            ]);
        }
    }
    if least <= 0 { Test::TRUE } else { Test::AtLeast(fact, least) }
}
