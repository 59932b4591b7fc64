//! Keeps track of what the player can always get, and takes it for granted in later searches.
//!
//! A milestone is often wanted only for the sake of another, as a key is for a door. It is then enough that the
//! player can always get the one or the other, and that holds only for the searches that aim at the other.

use super::{
    blame::Doubt,
    context::Context,
    narrowing::Forms,
    playtest::Playtests,
    precision::{self, Precision},
};
use crate::prove::model::{FactId, Milestone, Move, Step, Test, step};
use std::mem;

/// Milestones wait on others no deeper than this.
const DEEPEST: usize = 200;
/// A fact that more effects than this can lower is no milestone.
const MOST_LOSSES: usize = 2;
/// A milestone that has failed for the sake of this many others is not tried again.
const MOST_FAILURES: usize = 3;

#[derive(Default)]
pub(super) struct Milestones {
    shown: Vec<Claim>,
    failed: Vec<Claim>,
    /// The present search is over once any of these is passed.
    aims: Vec<Milestone>,
    /// The milestones that are being shown, the innermost last, each with the aims from before it was begun.
    begun: Vec<Claim>,
}

/// That the player can always get to a milestone, or else to one of some others.
struct Claim {
    milestone: Milestone,
    or_else: Vec<Milestone>,
}

impl Milestones {
    /// The milestone that a doubt asks for.
    pub(super) fn named(context: &Context, fact: FactId, least: i64) -> Milestone {
        let unless = if is_counted(context, fact) { None } else { losses(context, fact) };
        Milestone { fact, least, unless: unless.unwrap_or_default() }
    }

    pub(super) fn aims(&self) -> &[Milestone] {
        &self.aims
    }

    /// The facts of those that have been tried in vain, or are being tried now.
    pub(super) fn missed_facts(&self) -> impl Iterator<Item = FactId> {
        self.failed.iter().chain(&self.begun).map(|claim| claim.milestone.fact)
    }

    pub(super) fn settles(&self, doubt: Doubt) -> bool {
        let Doubt::Fact(fact, Some(least)) = doubt else { return false };
        self.granted().any(|granted| granted.fact == fact && granted.least >= least)
    }

    /// Whether it is worth trying to show that a fact can always be brought to `least`.
    pub(super) fn may_show(
        &self,
        context: &Context,
        playtests: &Playtests,
        precision: &Precision,
        fact: FactId,
        least: i64,
    ) -> bool {
        !precision.facts.contains_key(&fact)
            && !playtests.is_renewable[fact]
            && (is_counted(context, fact) || losses(context, fact).is_some())
            && !self.settles(Doubt::Fact(fact, Some(least)))
            && !self.is_in_vain(fact, least)
    }

    /// Whether it has failed before with no less help, or is being shown already.
    pub(super) fn is_in_vain(&self, fact: FactId, least: i64) -> bool {
        let is_it = |claim: &&Claim| claim.milestone.fact == fact && claim.milestone.least == least;
        let mut failures = self.failed.iter().filter(is_it);
        self.begun.len() >= DEEPEST
            || self.begun.iter().any(|claim| is_it(&claim))
            || failures.clone().count() >= MOST_FAILURES
            || failures.any(|claim| self.aims.iter().all(|aim| claim.or_else.contains(aim)))
    }

    /// Begins to show a milestone, by searches with these aims. `finish` must follow.
    pub(super) fn begin(&mut self, milestone: Milestone, aims: Vec<Milestone>) {
        self.begun.push(Claim { milestone, or_else: mem::replace(&mut self.aims, aims) });
    }

    /// Notes whether the latest to be begun was shown. With no answer, it may be tried again.
    pub(super) fn finish(&mut self, is_shown: Option<bool>) {
        let Some(Claim { milestone, or_else: outer }) = self.begun.pop() else { return };
        let mut own = mem::replace(&mut self.aims, outer.clone());
        own.retain(|aim| *aim != milestone);
        match is_shown {
            Some(true) => self.shown.push(Claim { milestone, or_else: own }),
            Some(false) => self.failed.push(Claim { milestone, or_else: outer }),
            None => {}
        }
    }

    /// A second form of each move that reads a granted fact, in which its milestones have been reached.
    pub(super) fn granted_forms(&self, context: &Context, precision: &Precision) -> Forms {
        let mut forms = Forms::default();
        for milestone in
            self.granted().filter(|granted| !precision.facts.contains_key(&granted.fact))
        {
            for &made in &context.readers[milestone.fact] {
                let form =
                    forms.entry(made.id).or_insert(Move { is_granted: true, ..made.clone() });
                form.steps = step::given(&form.steps, &|fact| milestone.floor_of(fact));
                let is_kept = milestone.unless.iter().map(|&tally| Test::is_set(tally).not());
                form.steps.insert(0, Step::Need(Test::all(is_kept)));
            }
        }
        forms
    }

    /// Those that the present search may count on.
    fn granted(&self) -> impl Iterator<Item = &Milestone> {
        let holds = |claim: &&Claim| claim.or_else.iter().all(|other| self.aims.contains(other));
        self.shown.iter().filter(holds).map(|claim| &claim.milestone)
    }
}

/// Whether an amount has many sources, and nothing else changes it. Its milestones are shown by adding those up.
pub(super) fn is_counted(context: &Context, fact: FactId) -> bool {
    !precision::has_very_few_writers(context, fact) && context.only_sources(fact).is_some()
}

/// The tallies of all that can lower a fact while the game goes on, if there are few and each has one.
fn losses(context: &Context, fact: FactId) -> Option<Vec<FactId>> {
    if !context.can_fall[fact] {
        return Some(Vec::new());
    }
    let sources = context.only_sources(fact)?.iter().filter(|source| source.amount < 0);
    let tallies = Vec::from_iter(sources.map(|source| source.tally));
    if (1..=MOST_LOSSES).contains(&tallies.len()) { Some(tallies) } else { None }
}
