//! Warns of talents and abilities that a creature or an NPC is given, but could never use.

use super::Draft;
use crate::{
    AbilityId, Bonus, Equipment, Kind, Place, Problem, Stats, Tactic, campaign::Records,
    survey::Role,
};

pub(super) fn check(draft: &Draft) -> Vec<Problem> {
    let records = &draft.records;
    let mut problems = Vec::new();
    for source in &draft.sources {
        for mention in source.survey.mentions.iter().filter(|one| one.role == Role::Defines) {
            let id = mention.name.id.as_str();
            let mut faults = Vec::new();
            let mut stats_place = Place::top("stats");
            if mention.name.kind == Kind::Npc
                && let Some(npc) = records.npcs.get(id)
            {
                // An NPC may join the party, and then be given gear or be taught.
                faults.extend(unoffered_talents(records, &npc.stats));
            } else if mention.name.kind == Kind::Creature
                && let Some(creature) = records.creatures.0.get(id)
            {
                let bonuses = possible_bonuses(records, &creature.stats, &creature.equipment);
                faults.extend(unoffered_talents(records, &creature.stats));
                faults.extend(unpaid_abilities(records, &creature.stats, &bonuses));
                faults.extend(useless_tactics(records, &creature.stats, &bonuses));
                stats_place = Place::top(id).field("stats");
            }
            for (field, message) in faults {
                problems.push(source.problem(&stats_place.field(field), message).as_warning());
            }
        }
    }
    problems
}

/// A field of `stats`, and what is wrong with it.
type Fault = (&'static str, String);

fn unoffered_talents(records: &Records, stats: &Stats) -> Vec<Fault> {
    let class = stats.class.as_ref().and_then(|id| records.ruleset.classes().get(id));
    let offered = || class.iter().flat_map(|class| &class.levels).flat_map(|level| &level.choose);
    let unoffered = stats.talents.iter().filter(|id| !offered().any(|offer| offer == *id));
    let fault = |id| ("talents", format!("`{id}` does nothing, as no `class` of theirs offers it"));
    unoffered.map(fault).collect()
}

fn unpaid_abilities(records: &Records, stats: &Stats, bonuses: &[&Bonus]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for id in &stats.abilities {
        let Some(ability) = records.ruleset.abilities().get(id) else { continue };
        for (resource, _) in ability.cost.iter().filter(|(_, cost)| **cost > 0) {
            if !bonuses.iter().any(|one| matches!(one, Bonus::Resource(own, _) if own == resource))
            {
                let message = format!(
                    "`{id}` costs {resource}, and this creature has none; give it the bonus `Resource(\"{resource}\", 10)`"
                );
                faults.push(("abilities", message));
            }
        }
    }
    faults
}

/// Tactics may be shared by those who have some of their abilities, but having none is a slip.
fn useless_tactics(records: &Records, stats: &Stats, bonuses: &[&Bonus]) -> Option<Fault> {
    let id = stats.tactics.as_ref()?;
    let actions = &records.ruleset.tactics().get(id)?.actions;
    let used = Vec::from_iter(actions.iter().filter_map(|action| match &action.does {
        Tactic::Use(ability) => Some(ability),
        _ => None,
    }));
    let has = |ability: &AbilityId| {
        stats.abilities.contains(ability)
            || stats.spells.contains(ability)
            || bonuses.iter().any(|one| matches!(one, Bonus::Grants(own) if own == ability))
    };
    let first = used.first().filter(|_| !used.iter().any(|ability| has(ability)))?;
    let message =
        format!("this creature has none of the abilities that `{id}` uses, such as `{first}`");
    Some(("tactics", message))
}

/// The bonuses of a record, its gear, its attributes, and its class at any level.
fn possible_bonuses<'a>(
    records: &'a Records,
    stats: &'a Stats,
    equipment: &'a Equipment,
) -> Vec<&'a Bonus> {
    let ruleset = &records.ruleset;
    let mut bonuses = Vec::from_iter(&stats.bonuses);
    let gear = equipment.worn().filter_map(|(_, gear)| records.item_of(gear));
    bonuses.extend(gear.flat_map(|item| &item.bonuses));
    let attributes = stats.attributes.keys().filter_map(|id| ruleset.attributes().get(id));
    bonuses.extend(attributes.flat_map(|attribute| &attribute.each));
    if let Some(class) = stats.class.as_ref().and_then(|id| ruleset.classes().get(id)) {
        bonuses.extend(&class.each_level);
        for level in &class.levels {
            bonuses.extend(&level.bonuses);
            let talents = level.choose.iter().filter_map(|id| ruleset.talents().get(id));
            bonuses.extend(talents.flat_map(|talent| &talent.bonuses));
        }
    }
    bonuses
}
