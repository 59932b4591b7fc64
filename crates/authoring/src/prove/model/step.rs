//! The steps that a move's program is made of.

use super::{
    fact::FactId,
    range::Range,
    test::{Number, Test},
};

/// Numbers a site as the campaign was compiled. Narrowing a board does not change it.
pub(crate) type SiteId = usize;
pub(crate) type GoalId = usize;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    /// The move cannot be made unless this holds.
    Need(Test),
    Change(FactId, Change),
    If(Test, Vec<Step>, Vec<Step>),
    /// The dice pick one of these.
    Luck(Vec<Vec<Step>>),
    /// A check has succeeded, or has failed.
    Checked(bool),
    See(GoalId),
    /// This many hours pass.
    Wait(f32),
    WaitUntil(f32),
    /// The party is in this room from now on.
    Enter(SiteId),
    /// Once the move is over, so is the game. Only the first ending counts.
    End(GoalId),
    /// The whole party falls, or is brought round before that can end the game.
    Fall(bool),
    /// Ends the move.
    Go(Next),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Add(Number),
    /// Raises the fact to this, unless it is higher already.
    Raise(i64),
    Set(Number),
}

/// Where a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Next {
    /// The party is free to walk about the room that it is in.
    Room,
    Site(SiteId),
    /// Where it began.
    Stay,
}

impl Step {
    pub(crate) fn set(fact: FactId, value: i64) -> Self {
        Self::Change(fact, Change::Set(Number::Constant(value)))
    }

    pub(crate) fn add(fact: FactId, amount: i64) -> Self {
        Self::Change(fact, Change::Add(Number::Constant(amount)))
    }

    /// Makes a fact so. Unlike `set`, it shows that the fact cannot go down.
    pub(crate) fn mark(fact: FactId) -> Self {
        Self::Change(fact, Change::Raise(1))
    }

    /// The lists of steps inside it.
    pub(crate) fn branches(&self) -> impl Iterator<Item = &Vec<Self>> {
        let (pair, lists) = match self {
            Self::If(_, then, otherwise) => (Some([then, otherwise]), &[][..]),
            Self::Luck(lists) => (None, &lists[..]),
            _ => (None, &[][..]),
        };
        pair.into_iter().flatten().chain(lists)
    }
}

/// The steps that do `then` if `test` holds, and otherwise `otherwise`.
pub(crate) fn branch(test: Test, then: Vec<Step>, otherwise: Vec<Step>) -> Vec<Step> {
    match test {
        Test::Always(false) => otherwise,
        _ if test == Test::TRUE || then == otherwise => then,
        _ => vec![Step::If(test, then, otherwise)],
    }
}

/// The steps that do `then` if `test` holds.
pub(crate) fn when(test: Test, then: Vec<Step>) -> Vec<Step> {
    branch(test, then, Vec::new())
}

/// Visits each step, and all that are inside it.
pub(crate) fn walk<'a>(steps: &'a [Step], visit: &mut impl FnMut(&'a Step)) {
    for step in steps {
        visit(step);
        for inner in step.branches() {
            walk(inner, visit);
        }
    }
}

/// The steps with the tests taken out that these values decide. A fact's value counts until the steps change it.
pub(crate) fn given(steps: &[Step], value: &impl Fn(FactId) -> Range) -> Vec<Step> {
    given_unless(steps, value, &mut Vec::new())
}

fn given_unless(
    steps: &[Step],
    value: &impl Fn(FactId) -> Range,
    changed: &mut Vec<FactId>,
) -> Vec<Step> {
    let mut kept = Vec::new();
    for whole in steps {
        let known = |fact| if changed.contains(&fact) { Range::ANY } else { value(fact) };
        match whole {
            Step::Need(test) => kept.push(Step::Need(test.given(&known))),
            Step::If(test, then, otherwise) => {
                let test = test.given(&known);
                let [then, otherwise] =
                    [then, otherwise].map(|steps| given_unless(steps, value, changed));
                kept.extend(branch(test, then, otherwise));
            }
            Step::Luck(branches) => {
                let branches = branches.iter().map(|steps| given_unless(steps, value, changed));
                kept.push(Step::Luck(branches.collect()));
            }
            Step::Change(fact, _) => {
                changed.push(*fact);
                kept.push(whole.clone());
            }
            _ => kept.push(whole.clone()),
        }
    }
    kept
}
