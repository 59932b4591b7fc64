//! What a move does to a fact.

pub(crate) type FactId = usize;

/// One way in which a move may change a fact.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FactChange {
    pub(crate) fact: FactId,
    /// The most by which the fact changes. It is negative for a fall.
    pub(crate) amount: i64,
    /// The change never happens again once one of these is so. A stage's reward is such a change.
    pub(crate) unless: Vec<FactId>,
    /// The change does not happen while one of these is so, which may not be for ever.
    pub(crate) paused_by: Vec<FactId>,
    /// The other facts that decide its outcome.
    pub(crate) depends: Vec<FactId>,
}

impl FactChange {
    pub(crate) fn new(fact: FactId, amount: i64) -> Self {
        Self { fact, amount, unless: Vec::new(), paused_by: Vec::new(), depends: Vec::new() }
    }

    pub(crate) fn rises(&self) -> bool {
        self.amount > 0
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = FactId> {
        self.unless.iter().chain(&self.paused_by).chain(&self.depends).copied()
    }

    pub(crate) fn is_spent(&self, values: &[i64]) -> bool {
        self.unless.iter().any(|&fact| values[fact] > 0)
    }

    pub(crate) fn happens(&self, values: &[i64]) -> bool {
        !self.is_spent(values) && self.paused_by.iter().all(|&fact| values[fact] == 0)
    }
}
