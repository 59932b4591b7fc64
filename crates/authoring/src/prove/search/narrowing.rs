//! Narrows the table's board for one search.

use super::{
    context::Context,
    precision::{Detail, Precision},
    target::Target,
};
use crate::prove::{
    limits::Undecided,
    model::{
        Board, Change, Milestone, Move, MoveId, Range, Test,
        narrow::{self, Lens, Purpose},
        step,
    },
};
use rustc_hash::FxBuildHasher;
use std::collections::{HashMap, HashSet};

/// Some moves in another form than the table has them.
pub(super) type Forms = HashMap<MoveId, Move, FxBuildHasher>;

/// How a search's moves differ from the table's.
#[derive(Default)]
pub(super) struct Amendments<'a> {
    pub(super) banned: HashSet<MoveId, FxBuildHasher>,
    /// These are made as well as a move's first form.
    pub(super) added: Forms,
    /// The values that each fact can have until one of the target's milestones is passed.
    pub(super) bounds_before: &'a [Range],
    /// The moves by which plenty may be gathered.
    pub(super) springs: HashSet<MoveId, FxBuildHasher>,
}

pub(super) fn narrowed(
    context: &Context,
    precision: &Precision,
    bounds: &[Range],
    target: &Target,
    amendments: &Amendments,
) -> Result<Board, Undecided> {
    context.effort.spend(context.board.sites.len())?;
    let mut follows = vec![false; bounds.len()];
    let mut follows_exactly = follows.clone();
    // Whether each move changes a fact that is followed exactly, and one of which only plenty is.
    let mut is_telling = vec![false; context.model.labels.len()];
    let mut is_coarse = is_telling.clone();
    for (&fact, &detail) in &precision.facts {
        follows[fact] = true;
        follows_exactly[fact] = detail != Detail::Coarse;
        let marks = if detail == Detail::Coarse { &mut is_coarse } else { &mut is_telling };
        context.writers[fact].iter().for_each(|made| marks[made.id] = true);
    }
    let sought = &target.sought;
    let lens =
        Lens { follows: &follows, bounds, purpose: Purpose::Search(sought), known_idle: &[] };
    let exact_lens = Lens { follows: &follows_exactly, ..lens };

    // A gain that is no spring cannot make plenty, so it need not keep its conversation on the board.
    let is_mere_gain = |made: &Move| {
        let mut only_gains = !amendments.springs.contains(&made.id);
        made.write(&mut |fact, change| {
            only_gains &= follows[fact] == follows_exactly[fact]
                || matches!(change, Change::Add(amount) if amount.range(&|read| bounds[read]).low >= 0);
        });
        only_gains
    };
    // Most moves are trades, and one that changes nothing that is followed leaves the party where it was.
    let is_idle_trade = |made: &Move| {
        let may_matter = is_telling[made.id]
            || is_coarse[made.id] && amendments.springs.contains(&made.id)
            || !sought.goals.is_empty()
            || sought.moves.contains(&made.id);
        !may_matter && context.is_trade(made)
    };
    let mut is_simpler_before = vec![false; context.model.labels.len()];
    for (fact, before) in amendments.bounds_before.iter().enumerate() {
        if *before != bounds[fact] {
            context.readers[fact].iter().for_each(|made| is_simpler_before[made.id] = true);
        }
    }
    let is_passed = Test::any(target.milestones.iter().map(Milestone::test));
    let simplified = |made: &Move| {
        if !is_simpler_before[made.id] {
            return made.steps.clone();
        }
        let before = step::given(&made.steps, &|fact| amendments.bounds_before[fact]);
        // A search ends in the first room past a milestone, but must finish the conversation that passes it.
        if context.begins_in_room[made.id] {
            before
        } else {
            step::branch(is_passed.clone(), made.steps.clone(), before)
        }
    };
    let replace = |made: &Move| {
        if is_idle_trade(made) || amendments.banned.contains(&made.id) {
            return Some(Vec::new());
        }
        let added = amendments.added.get(&made.id);
        let is_mere_gain = is_coarse[made.id] && is_mere_gain(made);
        if added.is_none() && !is_mere_gain && !is_simpler_before[made.id] {
            return None;
        }
        let lens = if is_mere_gain { &exact_lens } else { &lens };
        let forms = [made].into_iter().chain(added);
        Some(
            forms
                .map(|form| Move { steps: narrow::slice(&simplified(form), lens), ..*form })
                .collect(),
        )
    };
    let mut known_idle = Vec::new();
    if sought.is_empty() {
        let writers = precision.facts.keys().flat_map(|&fact| &context.writers[fact]);
        let telling = writers
            .filter(|made| is_telling[made.id] || !context.is_trade(made) && !is_mere_gain(made));
        let banned = amendments.banned.iter().copied();
        known_idle = context.links.idle_without(telling.map(|made| made.id).chain(banned));
    }
    Ok(narrow::narrow(context.board, &Lens { known_idle: &known_idle, ..lens }, &replace))
}
