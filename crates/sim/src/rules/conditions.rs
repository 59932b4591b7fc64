//! What each condition means.

use super::quests;
use super::rulebook::Rulebook;
use crate::state::Story;
use rushlight_content::Condition;

/// Whether `condition` is true now.
pub fn holds(rules: Rulebook, story: &Story, condition: &Condition) -> bool {
    let campaign = rules.campaign;
    match condition {
        Condition::Flag(flag) => story.flags.contains(flag),
        Condition::Counter(counter, least) => story.counters.get(counter).unwrap_or(&0) >= least,
        Condition::Item(item) => story.count(campaign, item) > 0,
        Condition::Items(item, least) => story.count(campaign, item) >= *least,
        Condition::Gold(least) => story.gold >= *least,
        Condition::Started(quest) => !story.stages(quest).is_empty(),
        Condition::Ended(quest) => quests::has_ended(campaign, story, quest),
        Condition::Quest(quest, stage) => story.stages(quest).last() == Some(stage),
        Condition::Reached(quest, stage) => story.stages(quest).contains(stage),
        Condition::Level(least) => story.level(campaign) >= *least,
        Condition::Reputation(faction, least) => {
            story.reputation.get(faction).unwrap_or(&0) >= least
        }
        Condition::Ability(ability) => story.abilities.contains(ability),
        Condition::Time(from, until) => is_between(story.hour(), *from, *until),
        Condition::Visited(region) => story.visits.contains_key(region),
        Condition::Heard(dialogue, node) => story.heard.contains(&(dialogue.clone(), node.clone())),
        Condition::InParty(npc) => story.party(campaign).contains(&npc.into()),
        Condition::Open(object) => story.opened.get(object) == Some(&true),
        Condition::Anxiety(least) => story.anxiety(campaign, None) >= *least,
        Condition::Anxious(guard, least) => story.anxiety(campaign, Some(guard)) >= *least,
        Condition::Defeated(npc) => story.roster.was_defeated(&npc.into()),
        Condition::Not(inner) => !holds(rules, story, inner),
        Condition::All(parts) => parts.iter().all(|part| holds(rules, story, part)),
        Condition::Any(parts) => parts.iter().any(|part| holds(rules, story, part)),
        Condition::Custom(name) => rules.customs.holds(name, story),
    }
}

/// The condition, if there is one and it does not hold.
pub fn unmet<'a>(
    rules: Rulebook,
    story: &Story,
    condition: Option<&'a Condition>,
) -> Option<&'a Condition> {
    condition.filter(|condition| !holds(rules, story, condition))
}

/// Whether there is no condition, or it holds.
pub fn allows(rules: Rulebook, story: &Story, condition: Option<&Condition>) -> bool {
    unmet(rules, story, condition).is_none()
}

/// Whether `hour` is from `from` up to `until`, which may be after midnight.
pub fn is_between(hour: f32, from: f32, until: f32) -> bool {
    if from <= until { (from..until).contains(&hour) } else { !(until..from).contains(&hour) }
}
