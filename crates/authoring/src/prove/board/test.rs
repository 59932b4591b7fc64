//! A condition in terms of facts, so that a search can tell what it reads and which way.

use super::{FactChange, FactId};
use rushlight_sim::rules::conditions::is_between;

/// Negation is pushed down to the leaves, so a fact's rise either helps a leaf or hurts it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    AtLeast(FactId, i64),
    Below(FactId, i64),
    /// From the first hour up to the second. None is left in a finished board.
    Hours(f32, f32),
    All(Vec<Test>),
    Any(Vec<Test>),
}

/// A leaf of a test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub(crate) fact: FactId,
    pub(crate) threshold: i64,
    pub(crate) wants_more: bool,
}

impl Reading {
    pub(crate) fn holds(self, values: &[i64]) -> bool {
        (values[self.fact] >= self.threshold) == self.wants_more
    }

    pub(crate) fn is_hurt_by(self, change: &FactChange) -> bool {
        change.fact == self.fact && change.rises() != self.wants_more
    }
}

impl Test {
    pub(crate) const TRUE: Self = Self::All(Vec::new());
    pub(crate) const FALSE: Self = Self::Any(Vec::new());

    pub(crate) fn known(is_true: bool) -> Self {
        if is_true { Self::TRUE } else { Self::FALSE }
    }

    pub(crate) fn is(fact: FactId, is_so: bool) -> Self {
        if is_so { Self::AtLeast(fact, 1) } else { Self::Below(fact, 1) }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self::All(vec![self, other])
    }

    /// The test that none of `facts` is so.
    pub(crate) fn none_of(facts: impl IntoIterator<Item = FactId>) -> Self {
        Self::All(facts.into_iter().map(|fact| Self::is(fact, false)).collect())
    }

    pub(crate) fn not(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::not).collect();
        match self {
            Self::AtLeast(fact, threshold) => Self::Below(fact, threshold),
            Self::Below(fact, threshold) => Self::AtLeast(fact, threshold),
            Self::Hours(from, until) if from == until => Self::TRUE,
            Self::Hours(from, until) if until - from >= 24.0 => Self::FALSE,
            Self::Hours(from, until) => Self::Hours(until, from),
            Self::All(parts) => Self::Any(each(parts)),
            Self::Any(parts) => Self::All(each(parts)),
        }
    }

    pub(crate) fn holds(&self, values: &[i64]) -> bool {
        self.holds_if(&|reading| reading.holds(values))
    }

    /// Whether it holds when `leaf` says which readings do.
    pub(crate) fn holds_if(&self, leaf: &impl Fn(Reading) -> bool) -> bool {
        match self {
            Self::All(parts) => parts.iter().all(|part| part.holds_if(leaf)),
            Self::Any(parts) => parts.iter().any(|part| part.holds_if(leaf)),
            _ => self.reading().is_some_and(leaf),
        }
    }

    pub(crate) fn readings(&self) -> Vec<Reading> {
        self.leaves().into_iter().filter_map(Self::reading).collect()
    }

    /// The parts that must all hold.
    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::All(parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// The test, flattened.
    pub(crate) fn simplified(&self) -> Self {
        self.settled(&|_| None)
    }

    /// The test, flattened, and without the leaves that `known` decides.
    pub(crate) fn settled(&self, known: &impl Fn(&Self) -> Option<bool>) -> Self {
        let (Self::All(parts) | Self::Any(parts)) = self else {
            return known(self).map_or_else(|| self.clone(), Self::known);
        };
        let is_all = matches!(self, Self::All(_));
        let mut kept = Vec::new();
        for part in parts {
            match (part.settled(known), is_all) {
                (Self::All(inner), true) | (Self::Any(inner), false) => kept.extend(inner),
                (decisive, _) if decisive == Self::known(!is_all) => return decisive,
                (other, _) => kept.push(other),
            }
        }
        match (kept.len(), is_all) {
            (1, _) => kept.remove(0),
            (_, true) => Self::All(kept),
            (_, false) => Self::Any(kept),
        }
    }

    /// Each form that it takes in a day, and the longest stretch for which it does unless that is all day.
    pub(crate) fn by_hour(&self) -> Vec<(Self, Option<(f32, f32)>)> {
        let ends = |leaf: &Self| {
            if let Self::Hours(from, until) = *leaf {
                vec![from % 24.0, until % 24.0]
            } else {
                Vec::new()
            }
        };
        let mut marks = Vec::from_iter(self.leaves().into_iter().flat_map(ends).chain([0.0]));
        marks.sort_by(f32::total_cmp);
        let at = |hour: f32| {
            self.settled(&|leaf| match *leaf {
                Self::Hours(from, until) => Some(is_between(hour, from, until)),
                _ => None,
            })
        };
        let mut stretches = Vec::from_iter(marks.into_iter().map(|hour| (at(hour), hour)));
        stretches.dedup_by(|later, earlier| later.0 == earlier.0);
        if stretches.len() == 1 {
            return vec![(stretches.remove(0).0, None)];
        }
        if stretches[0].0 == stretches[stretches.len() - 1].0 {
            stretches.remove(0);
        }
        let nexts = stretches.iter().cycle().skip(1);
        let mut spans = Vec::from_iter(
            stretches.iter().zip(nexts).map(|((form, from), (_, until))| (form, (*from, *until))),
        );
        let length = |(from, until): (f32, f32)| (until - from).rem_euclid(24.0);
        spans.sort_by(|a, b| length(b.1).total_cmp(&length(a.1)));
        let mut forms: Vec<(Self, _)> = Vec::new();
        for (form, span) in spans {
            if forms.iter().all(|(known, _)| known != form) {
                forms.push((form.clone(), Some(span)));
            }
        }
        forms
    }

    pub(crate) fn reading(&self) -> Option<Reading> {
        match *self {
            Self::AtLeast(fact, threshold) => Some(Reading { fact, threshold, wants_more: true }),
            Self::Below(fact, threshold) => Some(Reading { fact, threshold, wants_more: false }),
            _ => None,
        }
    }

    fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_is_split_by_the_hours_in_which_it_differs() {
        let flag = Test::is(0, true);
        let at_night_or_flagged = Test::Any(vec![Test::Hours(22.0, 6.0), flag.clone()]);
        assert_eq!(
            at_night_or_flagged.by_hour(),
            [(flag.clone(), Some((6.0, 22.0))), (Test::TRUE, Some((22.0, 6.0)))]
        );
        assert_eq!(Test::Hours(0.0, 24.0).and(flag.clone()).by_hour(), [(flag, None)]);
        assert_eq!(
            Test::Hours(3.0, 5.0).and(Test::Hours(3.0, 5.0).not()).by_hour(),
            [(Test::FALSE, None)]
        );
    }
}
