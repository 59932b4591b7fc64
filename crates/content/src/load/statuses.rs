//! Finds statuses that cause each other without end.

use super::Draft;
use crate::{AbilityEffect, Kind, Place, Problem, Ruleset, Status, StatusId};
use indexmap::IndexMap;
use std::collections::HashMap;

/// The most statuses of a loop that a message names.
const MOST_NAMED: usize = 8;

/// Reports one loop, if there is any.
pub(super) fn check(draft: &Draft) -> Option<Problem> {
    let statuses = draft.records.ruleset.statuses();
    let endless = endless(statuses);
    // Each endless status causes another, so a walk among them comes round to one that it has passed.
    let mut walk = IndexMap::new();
    let mut at = statuses.keys().find(|id| endless.contains_key(id))?;
    while walk.insert(at, ()).is_none() {
        at = caused_by(&statuses[at]).find(|id| endless.contains_key(id))?;
    }
    let cycle = walk.keys().skip(walk.get_index_of(at)?).chain([&at]).take(MOST_NAMED);
    let names = Vec::from_iter(cycle.map(|id| format!("`{id}`")));
    let message = format!("these statuses cause each other without end: {}", names.join(" -> "));
    let file = Ruleset::file_of(Kind::Status)?;
    let source = draft.sources.iter().find(|source| source.path() == file)?;
    Some(source.problem(&Place::default().key(at), message))
}

/// The statuses that are left once every one that causes nothing endless has been struck off.
fn endless(statuses: &IndexMap<StatusId, Status>) -> HashMap<&StatusId, usize> {
    let mut open_effects = HashMap::new();
    let mut causes = HashMap::<_, Vec<_>>::new();
    for (id, status) in statuses {
        for effect in caused_by(status).filter(|effect| statuses.contains_key(*effect)) {
            *open_effects.entry(id).or_insert(0) += 1;
            causes.entry(effect).or_default().push(id);
        }
    }
    let mut ending = Vec::from_iter(statuses.keys().filter(|id| !open_effects.contains_key(id)));
    while let Some(id) = ending.pop() {
        for cause in causes.remove(id).into_iter().flatten() {
            let left = open_effects.remove(cause).unwrap_or(1) - 1;
            if left == 0 {
                ending.push(cause);
            } else {
                open_effects.insert(cause, left);
            }
        }
    }
    open_effects
}

fn caused_by(status: &Status) -> impl Iterator<Item = &StatusId> {
    let lists = [&status.does, &status.afterwards].into_iter();
    lists.flat_map(|list| AbilityEffect::flatten(list)).filter_map(|effect| match effect {
        AbilityEffect::Inflict(id, _) => Some(id),
        _ => None,
    })
}
