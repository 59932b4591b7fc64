//! What the game may have left to do once the party is free.

use crate::prove::model::Debt;

/// In the order in which they were run up. Whether an unsure one is really owed is a fact of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Debts(Vec<Owed>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Owed {
    pub(super) debt: Debt,
    pub(super) is_sure: bool,
}

impl Debts {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Owed> {
        self.0.iter()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, debt: Debt, is_sure: bool) {
        match self.0.iter_mut().find(|owed| owed.debt == debt) {
            Some(owed) => owed.is_sure |= is_sure,
            None => self.0.push(Owed { debt, is_sure }),
        }
    }

    /// Takes out those that `is_wanted`.
    pub(super) fn take(&mut self, is_wanted: impl Fn(&Debt) -> bool) -> Vec<Owed> {
        self.0.extract_if(.., |owed| is_wanted(&owed.debt)).collect()
    }

    /// What is owed after one of two things has happened.
    pub(super) fn either(mut self, other: &Self) -> Self {
        for owed in &mut self.0 {
            owed.is_sure &= other.0.contains(owed);
        }
        for owed in &other.0 {
            self.add(owed.debt.clone(), false);
        }
        self
    }
}
