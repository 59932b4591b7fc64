//! Something that, once it is gained, stays gained.

use super::{fact::FactId, range::Range, test::Test};

/// The party is free, and a fact has got to some value from which it never falls back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Milestone {
    pub(crate) fact: FactId,
    pub(crate) least: i64,
    /// The tallies of the effects that can lower the fact. Once one of those has happened, it is past asking.
    pub(crate) unless: Vec<FactId>,
}

impl Milestone {
    pub(crate) fn is_passed(&self, value: impl Fn(FactId) -> Range) -> bool {
        value(self.fact).low >= self.least || self.unless.iter().any(|&tally| value(tally).low > 0)
    }

    pub(crate) fn may_be_passed(&self, value: impl Fn(FactId) -> Range) -> bool {
        self.is_passed(|fact| Range::only(value(fact).high))
    }

    pub(crate) fn reads(&self, fact: FactId) -> bool {
        fact == self.fact || self.unless.contains(&fact)
    }

    /// What is known of a fact until the milestone is passed.
    pub(crate) fn ceiling_of(&self, fact: FactId) -> Range {
        match fact {
            _ if fact == self.fact => Range::at_most(self.least - 1),
            _ if self.unless.contains(&fact) => Range::only(0),
            _ => Range::ANY,
        }
    }

    /// What is known of a fact while the milestone is held.
    pub(crate) fn floor_of(&self, fact: FactId) -> Range {
        if fact == self.fact { Range::at_least(self.least) } else { Range::ANY }
    }

    /// The test that `is_passed` makes.
    pub(crate) fn test(&self) -> Test {
        let is_lost = self.unless.iter().map(|&tally| Test::is_set(tally));
        Test::AtLeast(self.fact, self.least).or(Test::any(is_lost))
    }
}
