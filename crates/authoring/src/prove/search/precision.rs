//! Which facts a search follows, and how closely.

use super::context::Context;
use crate::prove::model::{Change, Fact, FactId, Range};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// A fact that more moves than this change draws much of the campaign into a search.
const FEW_WRITERS: usize = 12;
/// Each source of an amount is usually a quest of its own, so more than this are at first taken to be repeatable.
const VERY_FEW_WRITERS: usize = 3;
/// An amount is small if nothing asks for more of it than this.
const SMALL_AMOUNT: i64 = 4;
/// An amount is followed no further than this many times the largest constant that it is compared with.
const MOST_HEADROOM: i64 = 64;

#[derive(Clone, Default)]
pub(crate) struct Precision {
    pub(super) facts: IndexMap<FactId, Detail, FxBuildHasher>,
    /// The amounts that are not followed, but are held to what their sources can still give.
    pub(super) capped: Vec<FactId>,
    /// How many times it has been improved.
    pub(super) improvements: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// Only whether the player has been able to gather plenty.
    Coarse,
    /// The exact value, up to this far from zero.
    UpTo(i64),
}

impl Precision {
    /// What is kept of a value. `bounds` are those that the fact has at any time.
    pub(super) fn blurred(detail: Detail, value: Range, bounds: Range) -> Range {
        match detail {
            _ if value.is_plenty() => Range::PLENTY,
            Detail::Coarse => bounds,
            Detail::UpTo(cap) => value.blurred_beyond(cap).clamped(bounds),
        }
    }

    /// Whether `improve` would do anything.
    pub(super) fn can_improve(&self, context: &Context, fact: FactId) -> bool {
        match self.facts.get(&fact) {
            Some(Detail::UpTo(cap)) => *cap < first_cap(context, fact) * MOST_HEADROOM,
            Some(Detail::Coarse) | None => true,
        }
    }

    /// Follows a fact or, if it is followed already, follows it more closely.
    pub(super) fn improve(&mut self, context: &Context, fact: FactId, is_renewable: bool) {
        self.improvements += 1;
        match self.facts.get(&fact).copied() {
            None if is_renewable => _ = self.facts.insert(fact, Detail::Coarse),
            None | Some(Detail::Coarse) => self.follow(context, fact),
            Some(Detail::UpTo(cap)) => {
                self.facts.insert(fact, Detail::UpTo(cap * 4));
                for other in [inputs(context, fact), kin(context, fact, FEW_WRITERS)].concat() {
                    self.follow_alone(context, other);
                }
            }
        }
    }

    /// Follows a fact exactly, with those that it makes no sense without.
    pub(super) fn follow(&mut self, context: &Context, fact: FactId) {
        self.facts.insert(fact, Detail::UpTo(first_cap(context, fact)));
        let most_writers =
            if context.fact(fact).is_amount() { VERY_FEW_WRITERS } else { FEW_WRITERS };
        for other in kin(context, fact, most_writers) {
            self.follow_alone(context, other);
        }
    }

    pub(super) fn follow_alone(&mut self, context: &Context, fact: FactId) {
        self.facts.entry(fact).or_insert(Detail::UpTo(first_cap(context, fact)));
    }
}

/// Whether a fact has so few values, and so few sources, that it is cheap to follow.
pub(super) fn is_like_a_flag(context: &Context, fact: FactId) -> bool {
    let is_small = !context.fact(fact).is_amount() || context.largest[fact] <= SMALL_AMOUNT;
    is_small && has_very_few_writers(context, fact)
}

pub(super) fn has_few_writers(context: &Context, fact: FactId) -> bool {
    count_sources(context, fact) <= FEW_WRITERS
}

pub(super) fn has_very_few_writers(context: &Context, fact: FactId) -> bool {
    count_sources(context, fact) <= VERY_FEW_WRITERS
}

/// How many moves other than trades change an amount. Anything else counts as having none.
fn count_sources(context: &Context, fact: FactId) -> usize {
    if context.fact(fact).is_amount() { context.other_writers[fact] } else { 0 }
}

fn first_cap(context: &Context, fact: FactId) -> i64 {
    context.largest[fact].max(context.model.start[fact].high.abs())
}

/// The facts that keep the moves which change `fact` from being made twice, unless too many moves do. For a trader's stock, it is every
/// other place where that item can be.
fn kin(context: &Context, fact: FactId, most_writers: usize) -> Vec<FactId> {
    let mut kin = Vec::new();
    if let Fact::Stock(_, item) = context.fact(fact) {
        let holds_it =
            |other: &Fact| matches!(other, Fact::Stock(_, its) | Fact::Pack(its) if its == item);
        kin.extend((0..context.model.facts.len()).filter(|&other| holds_it(context.fact(other))));
        return kin;
    }
    let writers =
        Vec::from_iter(context.writers[fact].iter().filter(|made| !context.is_trade(made)));
    if matches!(context.fact(fact), Fact::Spawned(..)) {
        // Each kill changes the count too, so the few replies that spawn are always among many moves.
        for made in writers {
            made.read(&mut |read, _| {
                if matches!(context.fact(read), Fact::Spent(..) | Fact::Used(_)) {
                    kin.push(read);
                }
            });
        }
    } else if writers.len() <= most_writers {
        for made in writers {
            made.read(&mut |read, _| {
                let is_written = context.writers[read].iter().any(|writer| writer.id == made.id);
                if context.writers[read].len() <= FEW_WRITERS && is_written {
                    kin.push(read);
                }
            });
        }
    }
    kin
}

/// The facts from which changes to `fact` are worked out.
fn inputs(context: &Context, fact: FactId) -> Vec<FactId> {
    let mut inputs = Vec::new();
    for made in &context.writers[fact] {
        made.write(&mut |written, change| {
            if let (true, Change::Add(number) | Change::Set(number)) = (written == fact, change) {
                number.read(&mut |input| inputs.push(input));
            }
        });
    }
    inputs
}
