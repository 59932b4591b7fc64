//! Checks that each id is defined once, and that each reference leads somewhere.

use super::Draft;
use crate::{
    Kind, Name, Place, Problem, Ruleset, did_you_mean,
    parse_cache::SourceFile,
    survey::{Mention, Role},
    template,
};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Each hint compares against every name, so a flood of bad references would take quadratic time.
const MOST_HINTS: usize = 50;

pub(super) fn check(draft: &Draft) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut defined = HashMap::new();
    let mut set_names = HashSet::new();
    let mentions = || {
        draft
            .sources
            .iter()
            .flat_map(|source| source.survey.mentions.iter().map(move |mention| (source, mention)))
    };
    for (source, Mention { name, role, place }) in mentions() {
        if *role == Role::Sets {
            set_names.insert(name);
        } else if *role == Role::Defines
            // The campaign's own entry replaces the ruleset's.
            && let Some(first) = defined.insert((name, Ruleset::holds(source.path())), source.path())
        {
            let problem =
                source.problem(place, format!("the {} `{}` is defined twice", name.kind, name.id));
            problems.push(problem.with_help(format!("the other is in {}", first.display())));
        }
    }
    for (source, mention) in mentions() {
        if matches!(mention.role, Role::Reads | Role::Requires | Role::Quotes | Role::Computes) {
            let wants_hint = problems.len() < MOST_HINTS;
            problems.extend(check_reference(draft, source, mention, &set_names, wants_hint));
        }
    }
    check_gear(draft, &mut problems);
    check_npcs(draft, &mut problems);
    problems
}

/// The problem with a reference, if it has no definition or is not among the names that data sets.
fn check_reference(
    draft: &Draft,
    source: &SourceFile,
    Mention { name, role, place }: &Mention,
    set_names: &HashSet<&Name>,
    wants_hint: bool,
) -> Option<Problem> {
    let Name { kind, id, .. } = name;
    match draft.records.ids(name).filter(|_| kind.needs_record() || *role == Role::Requires) {
        Some(ids) if ids.has(id) || draft.is_excused(*kind, id) => None,
        Some(ids) => {
            let hint = if wants_hint { did_you_mean(id, ids.all()) } else { None };
            let problem = source.problem(place, format!("unknown {kind} `{id}`")).with_help(hint);
            // A campaign may replace miniatures.ron whole. The ruleset's missiles then fly unseen.
            let is_harmless = *kind == Kind::Missile && Ruleset::holds(source.path());
            Some(if is_harmless { problem.as_warning() } else { problem })
        }
        // An unknown owner is reported by itself, and a file that did not parse may set any name.
        None if kind.owner().is_some() || set_names.contains(name) || !draft.excused.is_empty() => {
            None
        }
        None => {
            let others =
                set_names.iter().filter(|other| other.kind == *kind).map(|other| other.id.as_str());
            let built_in: &[&str] = if *role == Role::Quotes { &template::BUILT_IN } else { &[] };
            // They are sorted, so that a tie between two hints always goes the same way.
            let known = || BTreeSet::from_iter(others).into_iter().chain(built_in.iter().copied());
            let hint = if wants_hint { did_you_mean(id, known()) } else { None };
            let message = format!("the {kind} `{id}` is read, but nothing sets it");
            Some(source.problem(place, message).with_help(hint).as_warning())
        }
    }
}

fn check_gear(draft: &Draft, problems: &mut Vec<Problem>) {
    if draft.is_excused(Kind::Item, "") || draft.is_excused(Kind::Armour, "") {
        return;
    }
    let records = &draft.records;
    for source in &draft.sources {
        for (slot, gear, place) in &source.survey.gear {
            let item = records.item_of(gear);
            if let Some(fault) = records.miniatures.misfit(slot, gear, item) {
                let hint = if item.is_none() && problems.len() < MOST_HINTS {
                    did_you_mean(&gear.to_string(), records.items.0.keys())
                } else {
                    None
                };
                problems.push(source.problem(place, fault).with_help(hint));
            }
        }
    }
}

fn check_npcs(draft: &Draft, problems: &mut Vec<Problem>) {
    let records = &draft.records;
    for npc in records.npcs.values() {
        let source = &draft.homes[&Name::new(Kind::Npc, &npc.id)];
        let mut trees: Vec<_> =
            npc.dialogue_ids().filter(|id| records.dialogues.contains_key(id)).collect();
        trees.dedup();
        for hidden in trees.iter().skip(1).filter(|id| **id != trees[0]) {
            let message = format!(
                "`{}` talks from the dialogue `{}`, which hides `{hidden}`",
                npc.id, trees[0]
            );
            problems.push(source.problem(&Place::top("dialogue"), message).as_warning());
        }
        for id in npc.stock.keys() {
            if records.items.0.get(id).is_some_and(|item| item.price.is_none()) {
                let message = format!("`{id}` has no price, so it cannot be sold");
                problems.push(source.problem(&Place::top("stock").key(id), message));
            }
        }
    }
}
