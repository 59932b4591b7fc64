//! What a move does to a fact.

pub(crate) type FactId = usize;

/// One way in which a move may change a fact.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FactChange {
    pub(crate) fact: FactId,
    /// By how much at most, and which way.
    pub(crate) amount: i64,
    /// It is a stage's reward, and does not happen once one of these stages has been reached.
    pub(crate) unless: Vec<FactId>,
    /// The other facts that decide its outcome.
    pub(crate) depends: Vec<FactId>,
}

impl FactChange {
    pub(crate) fn new(fact: FactId, amount: i64) -> Self {
        Self { fact, amount, unless: Vec::new(), depends: Vec::new() }
    }

    pub(crate) fn rises(&self) -> bool {
        self.amount > 0
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = FactId> {
        self.unless.iter().chain(&self.depends).copied()
    }

    pub(crate) fn is_spent(&self, values: &[i64]) -> bool {
        self.unless.iter().any(|&stage| values[stage] > 0)
    }
}
