//! Who joins a fight against the party, and who leaves it.

use super::{
    combatants::{Combatant, opponents},
    conjuring,
    encounter::{Arena, STEP_SECONDS},
    footwork,
    tally::Tally,
    wounds,
};
use crate::{
    actor::{Actor, ActorId},
    event::Event,
    measures::lying,
    message,
    npc::guards,
    routine::Doing,
    rules::{people, sneaking, statuses},
    state::Awareness,
};
use rushlight_content::Effect;

/// A creature's fight draws in others that are this near, in pixels.
pub const PACK_RANGE: f32 = 240.0;
/// A foe gives up after this many seconds with neither sight of the party nor a way to it.
const PATIENCE: f32 = 6.0;

/// Whether `id` is a resident who is on their feet and is not a foe yet.
pub(crate) fn can_be_provoked(arena: &Arena, id: &ActorId) -> bool {
    arena.scene.plans.contains_key(id)
        && !arena.state.story.roster.is_down(id)
        && !arena.encounter.foes.contains(id)
}

/// Turns someone on the party, with their pack or the guards whom they can call, unless they cannot fight or already do.
pub(crate) fn provoke(arena: &mut Arena, id: &ActorId) {
    if !can_be_provoked(arena, id) {
        return;
    }
    if !arena.encounter.is_on() {
        arena.encounter.news.has_begun = true;
        arena.encounter.tally = Tally::default();
        arena.state.story.is_sneaking = false;
        arena.outbox.narrate(message::attacks(arena.name(id)));
        arena.outbox.report(Event::FightStarted);
    }
    // Whether a guard minds the party is for their condition to say.
    if id.npc().is_some() && !is_guard(arena, id) {
        arena.state.story.roster.get_mut(id).has_grudge = true;
    }
    for foe in helpers(arena, id).into_iter().chain([id.clone()]) {
        if let Some(life) = arena.state.lives.get_mut(&foe) {
            life.turn_to(Awareness::Alert, Doing::Fighting);
        }
        arena.scene.actors.stop(&foe);
        arena.encounter.foes.insert(foe);
    }
}

/// The fierce creatures and the guards within `range` of a foe who are not in the fight, and have a way to it.
pub(super) fn within_call(arena: &mut Arena, caller: &Combatant, range: f32) -> Vec<ActorId> {
    let would_come = |other: &&Actor| {
        other.position.distance(caller.position) <= range
            && can_be_provoked(arena, &other.id)
            && (is_fierce(arena, &other.id)
                || guards::minds_the_party(arena.rules, arena.state, &other.id))
    };
    let near = arena
        .scene
        .actors
        .iter()
        .filter(would_come)
        .map(|other| (other.id.clone(), other.position));
    let mut near = Vec::from_iter(near);
    near.retain(|(_, position)| arena.scene.actors.map.are_joined(*position, caller.position));
    near.into_iter().map(|(id, _)| id).collect()
}

/// Has a foe give up if the party is too far off, or has been cut off for a while. Says whether they did.
pub(super) fn gives_up(arena: &mut Arena, field: &[Combatant], foe: &Combatant) -> bool {
    if arena.state.story.roster.conjurer(&foe.id).is_some() {
        return false;
    }
    let range = arena.rules.campaign.settings().behaviour.give_up;
    let is_far = opponents(field, foe).all(|member| member.position.distance(foe.position) > range);
    let is_in_touch = footwork::is_in_touch(arena, field, foe);
    let stance = arena.encounter.stance_mut(&foe.id);
    stance.cut_off = if is_in_touch { 0.0 } else { stance.cut_off + STEP_SECONDS };
    let gives_up = (is_far || stance.cut_off >= PATIENCE) && !wounds::has_party_fallen(arena.state);
    if gives_up {
        arena.outbox.narrate(message::gives_up(arena.name(&foe.id)));
        drop_foe(arena, &foe.id);
    }
    gives_up
}

/// Takes someone who has just fallen out of the fight, and rolls for what they leave.
pub(super) fn settle_fall(arena: &mut Arena, id: &ActorId) {
    let Some(record) = id.record(arena.rules.campaign) else { return };
    if arena.state.story.roster.conjurer(id).is_some() {
        return conjuring::dismiss(arena, id);
    } else if !arena.state.party.has(id) {
        arena.scene.actors.set_gait(id, lying());
        arena.state.story.roster.get_mut(id).was_defeated = true;
        arena.state.story.roster.end_grudge(id);
        let was_foe = arena.encounter.foes.contains(id);
        drop_foe(arena, id);
        arena.encounter.news.is_won |= was_foe && !arena.encounter.is_on();
        arena.encounter.news.spoils.push(vec![Effect::Experience(record.stats.experience)]);
    } else if *id != ActorId::Hero {
        return;
    }
    let rows = record.stats.loot.iter().filter(|loot| arena.state.dice.chance(loot.chance));
    arena.encounter.news.spoils.extend(rows.map(|loot| loot.effects.clone()));
}

/// Has every foe let the party go, and every summoned creature vanish.
pub(crate) fn end_fight(arena: &mut Arena) {
    conjuring::dismiss_all(arena);
    for foe in arena.encounter.foes.clone() {
        drop_foe(arena, &foe);
    }
}

/// Drops the foes who have left the scene.
pub(crate) fn drop_absent_foes(arena: &mut Arena) {
    let has_left = |id: &&ActorId| {
        let belongs =
            arena.scene.plans.contains_key(id) || arena.state.story.roster.conjurer(id).is_some();
        !belongs || arena.scene.actors.get(id).is_none()
    };
    for foe in Vec::from_iter(arena.encounter.foes.iter().filter(has_left).cloned()) {
        drop_foe(arena, &foe);
    }
}

/// The fierce creatures that can see one of the party, and are not in the fight. A fight is seen from further off.
pub(crate) fn creatures_that_notice(arena: &Arena) -> Vec<ActorId> {
    let campaign = arena.rules.campaign;
    let behaviour = &campaign.settings().behaviour;
    let sight = if arena.encounter.is_on() {
        behaviour.creature_sight.max(behaviour.join_range)
    } else {
        behaviour.creature_sight
    };
    let party = Vec::from_iter(
        arena.scene.actors.among(arena.state.party.members()).map(|member| member.position),
    );
    let notices = |actor: &&Actor| {
        let sees = |range: f32| {
            let mut near = party.iter().filter(|member| member.distance(actor.position) <= range);
            near.any(|member| arena.scene.fog.is_line_clear(actor.position, *member))
        };
        !arena.encounter.foes.contains(&actor.id)
            && matches!(actor.id, ActorId::Creature(..))
            && sees(sight)
            && is_fierce(arena, &actor.id)
            && sees(sight * sneaking::sight_share(campaign, &arena.state.story, &actor.id))
    };
    arena.scene.actors.iter().filter(notices).map(|actor| actor.id.clone()).collect()
}

fn is_guard(arena: &Arena, id: &ActorId) -> bool {
    id.npc().and_then(|npc| arena.rules.campaign.npc(npc)).is_some_and(|npc| npc.guard.is_some())
}

fn is_fierce(arena: &Arena, id: &ActorId) -> bool {
    people::is_fierce(arena.rules.campaign, &arena.state.story, id)
}

/// Takes someone out of the fight, with whatever they have summoned. If they were the last foe, that ends it.
fn drop_foe(arena: &mut Arena, id: &ActorId) {
    for summoned in conjuring::summoned_by(arena, id) {
        conjuring::dismiss(arena, &summoned);
    }
    if let Some(life) = arena.state.lives.get_mut(id) {
        life.turn_to(Awareness::Calm, Doing::Returning);
    }
    arena.scene.actors.stop(id);
    // Those who were after it are stopped now. Stopping them later would cancel an order given meanwhile.
    for (fighter, stance) in &mut arena.encounter.stances {
        if stance.order.as_ref().is_some_and(|order| order.target() == Some(id)) {
            stance.drop_order();
            arena.scene.actors.stop(fighter);
        }
    }
    arena.encounter.stances.remove(id);
    if let Some(posture) = arena.state.story.roster.get(id).map(|character| character.posture) {
        statuses::refresh(&mut arena.state.story, id);
        arena.state.story.roster.get_mut(id).posture = posture;
    }
    if arena.encounter.foes.remove(id) && !arena.encounter.is_on() {
        arena.outbox.report(Event::FightEnded);
        wounds::help_party_up(arena);
        for (fighter, stance) in &mut arena.encounter.stances {
            stance.phase = None;
            stance.done.clear();
            if stance.order.is_some() && !stance.is_ordered {
                stance.drop_order();
                arena.scene.actors.stop(fighter);
            }
        }
    }
}

/// Those who join in when `id` turns on the party.
fn helpers(arena: &Arena, id: &ActorId) -> Vec<ActorId> {
    if id.npc().is_some() {
        return if is_guard(arena, id) {
            guards::within_shout(arena.rules, arena.state, arena.scene, id)
        } else {
            Vec::new()
        };
    }
    let Some(first) = arena.scene.actors.get(id) else { return Vec::new() };
    let is_packmate = |other: &&Actor| {
        other.position.distance(first.position) <= PACK_RANGE
            && is_fierce(arena, &other.id)
            && arena.scene.fog.is_line_clear(first.position, other.position)
    };
    arena.scene.actors.iter().filter(is_packmate).map(|other| other.id.clone()).collect()
}
