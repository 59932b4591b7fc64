//! What runs with time: statuses, cooldowns, resources and summoned creatures.

use super::{
    blows::Source,
    conjuring,
    encounter::{Arena, STEP_SECONDS},
    impacts,
    tally::Cause,
};
use crate::{
    actor::{ActorId, Side},
    rules::characters,
    state::ActiveStatus,
};
use rushlight_content::AbilityEffect;
use rushlight_content::{Kind, name_of};

/// A leap of the clock that is longer than this many seconds is a wait or a journey.
const SHORTEST_LEAP: f32 = 1.0;
/// A timer this near zero has run out, however its steps were rounded.
const ROUNDING: f32 = 0.01;

/// Runs every timer down by a step, or only by any leap of the clock if the step `is_held`.
/// A status does nothing in time that is leapt over.
pub(crate) fn run(arena: &mut Arena, is_held: bool) {
    let state = &mut *arena.state;
    let hours = state.story.hours - std::mem::replace(&mut state.timed_until, state.story.hours);
    let elapsed = (hours * arena.rules.campaign.settings().rules.hour_seconds()) as f32;
    let played = if is_held { 0.0 } else { STEP_SECONDS };
    let seconds = if elapsed > SHORTEST_LEAP { elapsed } else { played };
    for stance in arena.encounter.stances.values_mut() {
        stance.cooldowns.retain(|_, left| {
            *left -= seconds;
            *left > ROUNDING
        });
    }
    let timed = state.story.roster.characters.iter().filter(|(_, character)| {
        !character.statuses.is_empty()
            || !character.spent.is_empty()
            || character.conjured.is_some()
    });
    for id in Vec::from_iter(timed.map(|(id, _)| id.clone())) {
        regain_resources(arena, &id, seconds);
        run_statuses(arena, &id, seconds, played);
        run_summons(arena, &id, seconds);
    }
}

fn regain_resources(arena: &mut Arena, id: &ActorId, seconds: f32) {
    let resources = arena.rules.campaign.ruleset().resources();
    let Some(character) = arena.state.story.roster.characters.get_mut(id) else { return };
    character.spent.retain(|resource, spent| {
        *spent -= resources.get(resource).map_or(*spent, |pool| pool.regain * seconds / 60.0);
        *spent > 0.0
    });
}

fn run_statuses(arena: &mut Arena, id: &ActorId, seconds: f32, played: f32) {
    let records = arena.rules.campaign.ruleset().statuses();
    let Some(character) = arena.state.story.roster.characters.get_mut(id) else { return };
    let mut due = Vec::new();
    character.statuses.retain_mut(|active| {
        // An edit may have taken it out of the campaign.
        let Some(status) = records.get(&active.id) else { return false };
        active.next_in -= played;
        if active.next_in <= ROUNDING && !status.does.is_empty() && seconds == played {
            due.extend((0..active.stacks).map(|_| (active.clone(), &status.does)));
        }
        if active.next_in <= ROUNDING {
            active.next_in += status.every;
        }
        active.seconds_left = (active.seconds_left - seconds).max(0.0);
        let goes_on = status.until_rest || active.seconds_left > ROUNDING;
        if !goes_on && !status.afterwards.is_empty() {
            due.push((active.clone(), &status.afterwards));
        }
        goes_on
    });
    for (active, effects) in due {
        take_effect(arena, id, &active, effects);
    }
}

fn take_effect(arena: &mut Arena, id: &ActorId, active: &ActiveStatus, effects: &[AbilityEffect]) {
    let Some(place) = arena.scene.actors.get(id).map(|actor| actor.position) else { return };
    let fighter = |id| characters::fighter(arena.rules.campaign, &arena.state.story, id);
    let Some(fighter) = fighter(&active.source).or_else(|| fighter(id)) else { return };
    let source = Source {
        id: active.source.clone(),
        side: arena.side(&active.source).unwrap_or(Side::Foes),
        fighter,
        name: name_of(arena.rules.campaign, Kind::Status, &active.id),
        cause: Cause::Status(active.id.clone()),
        power: 0,
        spell: None,
        place,
    };
    impacts::apply(arena, &source, id, effects);
}

fn run_summons(arena: &mut Arena, id: &ActorId, seconds: f32) {
    let character = arena.state.story.roster.characters.get_mut(id);
    let Some(conjured) = character.and_then(|character| character.conjured.as_mut()) else {
        return;
    };
    conjured.seconds_left -= seconds;
    let by = conjured.by.clone();
    if conjured.seconds_left <= ROUNDING || arena.side(&by).is_none() {
        conjuring::dismiss(arena, id);
    }
}
