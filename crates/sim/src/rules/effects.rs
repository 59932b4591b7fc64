//! What each effect does to the story.

use super::{
    companions::{self, dismiss, recruit},
    levels,
    needs::{can_fail, lack},
    quests,
    rulebook::Rulebook,
    statuses,
};
use super::{conditions, variables, wording::commanded};
use crate::{
    actor::ActorId,
    state::{Story, Whereabouts},
};
use rushlight_content::{Campaign, Effect, ItemId, Message, NpcId};
use rushlight_content::{Expression, Statement, Value};
use std::collections::BTreeMap;

/// Custom effects could otherwise call each other for ever.
const MOST_EFFECTS: usize = 100_000;

/// What a list of effects did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// What really happened: with rewards and custom effects spelt out, and with those that changed
    /// nothing left out. Some, such as a fight, are left for the scene to carry out.
    pub happened: Vec<Effect>,
    /// Each member whose level has risen, and what it is now.
    pub new_levels: BTreeMap<ActorId, u32>,
}

/// The story as a game begins in the campaign's first region.
pub fn opening(rules: Rulebook) -> Story {
    let settings = rules.campaign.settings();
    let mut story = Story::new(rules.campaign, &settings.start);
    variables::declare(rules.campaign, &mut story);
    // If they cannot happen, the game begins without them.
    _ = apply(rules, &mut story, &settings.effects);
    story
}

/// Carries out `effects` in order or, if any of them cannot happen, changes nothing.
/// The error is a phrase for what is lacking, such as "20 gold".
pub fn apply(rules: Rulebook, story: &mut Story, effects: &[Effect]) -> Result<Outcome, Message> {
    if !effects.iter().any(can_fail) {
        return Ok(force(rules, story, effects));
    }
    let mut changed = story.clone();
    let outcome =
        run(rules, &mut changed, effects, |now, effect| lack(rules.campaign, story, now, effect))?;
    *story = changed;
    Ok(outcome)
}

/// What is lacking for all of `effects` to happen now, if anything is.
pub fn obstacle(rules: Rulebook, story: &Story, effects: &[Effect]) -> Option<Message> {
    if !effects.iter().any(can_fail) {
        return None;
    }
    run(rules, &mut story.clone(), effects, |now, effect| lack(rules.campaign, story, now, effect))
        .err()
}

/// Carries out as much of `effects` as can be, for a search that overlooks some of what they need.
pub fn force(rules: Rulebook, story: &mut Story, effects: &[Effect]) -> Outcome {
    run(rules, story, effects, |_, _| None).unwrap_or_default()
}

/// Stops part of the way through if `lack` objects to an effect.
fn run(
    rules: Rulebook,
    story: &mut Story,
    effects: &[Effect],
    lack: impl Fn(&Story, &Effect) -> Option<Message>,
) -> Result<Outcome, Message> {
    let mut outcome = Outcome::default();
    let mut pending = Vec::from_iter(effects.iter().rev().cloned());
    for _ in 0..MOST_EFFECTS {
        let Some(effect) = pending.pop() else { break };
        let effect = worked_out(rules, story, effect);
        if let Some(lacking) = lack(story, &effect) {
            return Err(lacking);
        }
        pending.extend(consequences(rules, story, &effect).into_iter().rev());
        let levels_before = match effect {
            Effect::Experience(_) | Effect::ExperienceFor(..) | Effect::Level(_) => {
                party_levels(rules.campaign, story)
            }
            _ => Vec::new(),
        };
        outcome.happened.extend(change(rules.campaign, story, effect));
        for (member, before) in levels_before {
            let level = levels::level(rules.campaign, story, &member);
            if level > before {
                outcome.new_levels.insert(member, level);
            }
        }
    }
    Ok(outcome)
}

fn party_levels(campaign: &Campaign, story: &Story) -> Vec<(ActorId, u32)> {
    let with_level = |member: ActorId| {
        let level = levels::level(campaign, story, &member);
        (member, level)
    };
    story.party(campaign).into_iter().map(with_level).collect()
}

/// A script's statement with its values as they are now. Any other effect stays as it is.
fn worked_out(rules: Rulebook, story: &Story, effect: Effect) -> Effect {
    let Effect::Script(statement) = effect else { return effect };
    let value = |formula: &Expression| conditions::evaluate(rules, story, formula);
    Effect::Script(match statement {
        Statement::Assign(name, formula) => {
            Statement::Assign(name, Expression::Value(value(&formula)))
        }
        Statement::Call(call) => Statement::Call(Expression::Value(value(&call))),
        Statement::Command(pieces) => {
            let text = String::from_iter(pieces.iter().map(|piece| value(piece).to_string()));
            Statement::Command(vec![Expression::Value(Value::Text(text.trim().to_owned()))])
        }
    })
}

/// The effects that follow at once from `effect`.
fn consequences(rules: Rulebook, story: &Story, effect: &Effect) -> Vec<Effect> {
    match effect {
        Effect::Quest(quest, _) if quests::has_ended(rules.campaign, story, quest) => Vec::new(),
        Effect::Quest(quest, stage) | Effect::SetQuest(quest, stage)
            if !story.stages(quest).contains(stage) =>
        {
            quests::rewards(rules.campaign, quest, stage).to_vec()
        }
        Effect::If(condition, then, _) if conditions::holds(rules, story, condition) => {
            then.clone()
        }
        Effect::Chance(chance, then, _) if variables::random(story, 0) < *chance => then.clone(),
        Effect::If(_, _, otherwise) | Effect::Chance(_, _, otherwise) => otherwise.clone(),
        Effect::OneOf(lists) => {
            let index = (variables::random(story, 0) * lists.len() as f32) as usize;
            lists.get(index).cloned().unwrap_or_default()
        }
        Effect::Script(Statement::Command(text)) => {
            Vec::from_iter(commanded(rules.campaign, text).ok())
        }
        Effect::Custom(name) => rules.customs.effects(name, story),
        _ => Vec::new(),
    }
}

/// Makes one change. Returns it in its fullest form, unless it changed nothing.
fn change(campaign: &Campaign, story: &mut Story, effect: Effect) -> Option<Effect> {
    let mut has_changed = true;
    match &effect {
        Effect::Set(flag) => has_changed = story.flags.insert(flag.clone()),
        Effect::Clear(flag) => has_changed = story.flags.remove(flag),
        Effect::Add(counter, amount) => add(&mut story.counters, counter, *amount),
        Effect::SetCounter(counter, value) => {
            story.counters.insert(counter.clone(), *value);
            story.scripts.fractions.remove(counter);
        }
        Effect::Give(item) => return change(campaign, story, Effect::GiveItems(item.clone(), 1)),
        Effect::GiveItems(item, count) => story.add_items(item, (*count).into()),
        Effect::Take(item) => return take(campaign, story, item, 1),
        Effect::TakeItems(item, count) | Effect::TakeUpTo(item, count) => {
            return take(campaign, story, item, *count);
        }
        Effect::Earn(gold) => story.gold = story.gold.saturating_add(*gold),
        Effect::Pay(gold) | Effect::PayUpTo(gold) => return pay(story, *gold),
        Effect::Quest(quest, stage) => has_changed = quests::advance(campaign, story, quest, stage),
        Effect::SetQuest(quest, stage) => {
            has_changed = quests::set_stage(story, quest, stage);
        }
        Effect::Experience(points) => {
            levels::award(campaign, story, &story.party(campaign), *points)
        }
        Effect::ExperienceFor(id, points) => {
            levels::award(campaign, story, &[id.as_str().into()], *points)
        }
        Effect::Approve(npc, amount) => {
            let approval = &mut story.roster.get_mut(&npc.into()).approval;
            *approval = approval.saturating_add(*amount);
        }
        Effect::Teach(id, ability) => {
            let taught = &mut story.roster.get_mut(&id.as_str().into()).taught;
            has_changed = !taught.contains(ability);
            if has_changed {
                taught.push(ability.clone());
            }
        }
        Effect::Cure(status) => {
            has_changed = false;
            for member in story.party(campaign) {
                has_changed |= statuses::cure(story, &member, status);
            }
        }
        Effect::Rest => {
            let on_call =
                companions::on_call(campaign, story).into_iter().map(|npc| ActorId::from(&npc.id));
            for id in Vec::from_iter(story.party(campaign).into_iter().chain(on_call)) {
                statuses::refresh(story, &id);
            }
        }
        Effect::Level(level) => {
            let needed = campaign.settings().rules.experience_for(*level);
            let lacking = needed.checked_sub(story.experience).filter(|&lacking| lacking > 0)?;
            return change(campaign, story, Effect::Experience(lacking));
        }
        Effect::Reputation(faction, amount) => add(&mut story.reputation, faction, *amount),
        Effect::Learn(ability) => has_changed = story.abilities.insert(ability.clone()),
        Effect::Forget(ability) => has_changed = story.abilities.remove(ability),
        Effect::Wait(hours) => story.hours += f64::from(*hours),
        Effect::WaitUntil(hour) => {
            let hour = f64::from(*hour);
            story.hours = (story.hours - hour).div_euclid(24.0) * 24.0 + 24.0 + hour;
        }
        Effect::Visit(region) => _ = story.visits.entry(region.clone()).or_insert(1),
        Effect::Recruit(npc) => {
            story.roster.end_grudge(&npc.into());
            has_changed = recruit(campaign, story, npc);
        }
        Effect::Dismiss(npc) => has_changed = dismiss(campaign, story, npc),
        Effect::Open(object) => {
            has_changed = story.opened.insert(object.clone(), true) != Some(true)
        }
        Effect::Shut(object) => {
            has_changed = story.opened.insert(object.clone(), false) != Some(false);
        }
        Effect::Unlock(id) => has_changed = story.unlocked.insert(id.clone(), true) != Some(true),
        Effect::Lock(id) => _ = story.unlocked.insert(id.clone(), false),
        Effect::Connect(id) => _ = story.connected.insert(id.clone(), true),
        Effect::Disconnect(id) => _ = story.connected.insert(id.clone(), false),
        Effect::Alarm(change) => story.alarm.add(campaign, story.hours, *change),
        Effect::End(_) if story.ending.is_some() => has_changed = false,
        Effect::End(ending) => story.ending = Some(ending.clone()),
        Effect::Move(npc, region) => {
            send(campaign, story, npc, Whereabouts::Moved(region.clone(), None))
        }
        Effect::MoveTo(npc, region, marker) => {
            send(campaign, story, npc, Whereabouts::Moved(region.clone(), Some(marker.clone())));
        }
        Effect::Remove(npc) => send(campaign, story, npc, Whereabouts::Removed),
        Effect::Restore(npc) => {
            story.roster.end_grudge(&npc.into());
            story.roster.get_mut(&npc.into()).whereabouts = Whereabouts::Usual;
        }
        Effect::Spawn(creature, marker) => {
            let host = campaign.host_of(&story.region).clone();
            story.spawned.push((creature.clone(), host, marker.clone()));
        }
        Effect::Script(Statement::Assign(name, Expression::Value(value))) => {
            variables::set(story, name, value.clone())
        }
        // These stand for the effects that follow from them.
        Effect::Chance(..) | Effect::OneOf(_) => {
            story.scripts.rolls += 1;
            has_changed = false;
        }
        Effect::Custom(_)
        | Effect::If(..)
        | Effect::Script(Statement::Assign(..) | Statement::Call(_)) => has_changed = false,
        // These are for the scene to carry out.
        Effect::Teleport(_)
        | Effect::Fight(_)
        | Effect::Hurt(_)
        | Effect::Heal(_)
        | Effect::Inflict(..)
        | Effect::Shop(_)
        | Effect::Remark(..)
        | Effect::Talk(_)
        | Effect::Script(Statement::Command(_))
        | Effect::Say(_) => {}
    }
    if has_changed { Some(effect) } else { None }
}

fn add(numbers: &mut BTreeMap<String, i32>, name: &str, amount: i32) {
    let number = numbers.entry(name.to_owned()).or_default();
    *number = number.saturating_add(amount);
}

/// Takes as much of `gold` as there is.
fn pay(story: &mut Story, gold: u32) -> Option<Effect> {
    let paid = story.gold.min(gold);
    story.gold -= paid;
    if paid > 0 { Some(Effect::Pay(paid)) } else { None }
}

/// Takes as many as there are: from the pack first, and then off people's backs.
fn take(campaign: &Campaign, story: &mut Story, item: &ItemId, count: u32) -> Option<Effect> {
    let taken = count.min(story.count(campaign, item));
    let beyond_pack = count.saturating_sub(story.pack.get(item).copied().unwrap_or(0));
    story.add_items(item, -i64::from(count));
    for (wearer, slot) in story.wearers(campaign, item).into_iter().take(beyond_pack as usize) {
        story.roster.get_mut(&wearer).equipment.insert(slot, None);
    }
    if taken > 0 { Some(Effect::TakeItems(item.clone(), taken)) } else { None }
}

/// Puts an NPC somewhere, which takes them out of the party.
fn send(campaign: &Campaign, story: &mut Story, npc: &NpcId, whereabouts: Whereabouts) {
    dismiss(campaign, story, npc);
    story.roster.get_mut(&npc.into()).whereabouts = whereabouts;
}

/// All that happens when the player has the party rest.
pub fn of_resting(campaign: &Campaign) -> Vec<Effect> {
    let rest = &campaign.settings().rules.rest;
    rest.effects.iter().cloned().chain([Effect::Wait(rest.hours), Effect::Rest]).collect()
}
