//! What each condition means.

use super::rulebook::Rulebook;
use super::{characters, checks, quests, statuses};
use super::{formulas::Calculator, people};
use crate::actor::ActorId;
use crate::state::Story;
use rushlight_content::Condition;
use rushlight_content::{Expression, Value};

/// Whether `condition` is true now.
pub fn holds(rules: Rulebook, story: &Story, condition: &Condition) -> bool {
    judge(rules, story, condition, false)
}

/// What a script's calculation gives now.
pub fn evaluate(rules: Rulebook, story: &Story, formula: &Expression) -> Value {
    calculate(rules, story, formula, false)
}

fn calculate(rules: Rulebook, story: &Story, formula: &Expression, is_for_group: bool) -> Value {
    let holds = &|condition: &Condition| judge(rules, story, condition, is_for_group);
    let for_group = |condition: &Condition| judge(rules, story, condition, true);
    let holds_for_group = if is_for_group { None } else { Some(&for_group as _) };
    Calculator { rules, story, holds, holds_for_group }.value(formula)
}

/// `is_for_group` says that a script has asked whether a node group has any content.
fn judge(rules: Rulebook, story: &Story, condition: &Condition, is_for_group: bool) -> bool {
    let campaign = rules.campaign;
    let holds = |part: &Condition| judge(rules, story, part, is_for_group);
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
        Condition::InParty(npc) => story.roster.is_in_party(campaign, &npc.into()),
        Condition::Open(object) => story.opened.get(object) == Some(&true),
        Condition::Anxiety(least) => story.anxiety(campaign, None) >= *least,
        Condition::Anxious(guard, least) => story.anxiety(campaign, Some(guard)) >= *least,
        Condition::Defeated(npc) => story.roster.was_defeated(&npc.into()),
        Condition::At(region) => people::is_within(campaign, &story.region, region),
        Condition::In(npc, wanted) => campaign.npc(npc).is_some_and(|npc| {
            // Whether they are present is left out, since that condition may ask this one.
            people::region_of(campaign, story, npc)
                .is_some_and(|region| people::is_within(campaign, region, wanted))
        }),
        Condition::Approval(npc, least) => story.approval(npc) >= *least,
        Condition::Check(skill, difficulty) | Condition::Try(skill, difficulty) => {
            checks::holds_passively(rules, story, skill, *difficulty)
        }
        Condition::Attribute(attribute, least) => {
            characters::fighter(campaign, story, &ActorId::Hero)
                .is_some_and(|hero| hero.totals.attributes.get(attribute) >= *least)
        }
        Condition::Class(class) => story.class_of(campaign, &ActorId::Hero) == Some(class),
        Condition::Status(status) => {
            story.party(campaign).iter().any(|member| statuses::has(story, member, status))
        }
        Condition::Exactly(amount) => {
            let has_fraction = matches!(&**amount, Condition::Counter(name, _) if story.scripts.fractions.contains_key(name));
            holds(amount) && !has_fraction && !one_more(amount).is_some_and(|more| holds(&more))
        }
        Condition::Script(formula) => calculate(rules, story, formula, is_for_group).is_true(),
        Condition::Not(inner) => !holds(inner),
        Condition::All(parts) => parts.iter().all(holds),
        Condition::Any(parts) => parts.iter().any(holds),
        Condition::Custom(name) => rules.customs.holds(name, story),
    }
}

/// The condition that asks for one more than `amount` does, if that is an amount and there can be more.
pub fn one_more(amount: &Condition) -> Option<Condition> {
    Some(match amount.clone() {
        Condition::Counter(name, least) => Condition::Counter(name, least.checked_add(1)?),
        Condition::Reputation(name, least) => Condition::Reputation(name, least.checked_add(1)?),
        Condition::Approval(npc, least) => Condition::Approval(npc, least.checked_add(1)?),
        Condition::Items(item, least) => Condition::Items(item, least.checked_add(1)?),
        Condition::Gold(least) => Condition::Gold(least.checked_add(1)?),
        Condition::Level(least) => Condition::Level(least.checked_add(1)?),
        _ => return None,
    })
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

/// Rolls the checks that decide a condition, and says whether it holds or there is none.
pub(crate) fn settle(
    rules: Rulebook,
    story: &mut Story,
    holder: checks::Holder,
    condition: Option<&Condition>,
) -> bool {
    match condition {
        Some(condition) if !condition.checks().is_empty() => {
            checks::settle(rules, story, holder, condition, holds)
        }
        plain => allows(rules, story, plain),
    }
}

/// The condition, if there is one and it would not hold even if every check that is left went well.
pub(crate) fn hopeless<'a>(
    rules: Rulebook,
    story: &Story,
    holder: checks::Holder,
    condition: Option<&'a Condition>,
) -> Option<&'a Condition> {
    match condition {
        Some(when) if !when.checks().is_empty() => {
            condition.filter(|_| !holds(rules, story, &checks::assuming(story, holder, when, true)))
        }
        plain => unmet(rules, story, plain),
    }
}

/// The odds of the check on which a condition hangs, if it hangs on one.
pub(crate) fn odds(
    rules: Rulebook,
    story: &Story,
    holder: checks::Holder,
    condition: Option<&Condition>,
) -> Option<checks::Odds> {
    let condition = condition.filter(|condition| !condition.checks().is_empty())?;
    let [at_best, at_worst] = [true, false]
        .map(|luck| holds(rules, story, &checks::assuming(story, holder, condition, luck)));
    if at_best == at_worst { None } else { checks::first_odds(rules, story, holder, condition) }
}

/// Whether `hour` is from `from` up to `until`, which may be after midnight.
pub fn is_between(hour: f32, from: f32, until: f32) -> bool {
    if from <= until { (from..until).contains(&hour) } else { !(until..from).contains(&hour) }
}
