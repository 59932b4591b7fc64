//! Who joins a fight against the party, and who leaves it.

use super::{encounter::Arena, wounds};
use crate::{
    actor::{Actor, ActorId},
    event::Event,
    npc::guards,
    routine::Doing,
    state::Awareness,
};

/// A creature's fight draws in others that are this near, in pixels.
const PACK_RANGE: f32 = 240.0;

/// Whether `id` is a resident who is on their feet and is not a foe yet.
pub(crate) fn can_be_provoked(arena: &Arena, id: &ActorId) -> bool {
    arena.scene.plans.contains_key(id)
        && !arena.state.story.roster.is_down(id)
        && !arena.encounter.foes.contains(id)
}

/// Turns someone on the party, with their pack or the guards whom they can call.
pub(crate) fn add_foe(arena: &mut Arena, id: &ActorId) {
    for foe in helpers(arena, id).into_iter().chain([id.clone()]) {
        if let Some(life) = arena.state.lives.get_mut(&foe) {
            life.turn_to(Awareness::Alert, Doing::Fighting);
        }
        arena.scene.actors.stop(&foe);
        arena.encounter.foes.insert(foe);
    }
}

/// Takes someone out of the fight. If they were the last foe, that ends it.
pub(super) fn drop_foe(arena: &mut Arena, id: &ActorId) {
    if let Some(life) = arena.state.lives.get_mut(id) {
        life.turn_to(Awareness::Calm, Doing::Returning);
    }
    arena.scene.actors.stop(id);
    // Those who were after it are stopped now. Stopping them later would cancel an order given meanwhile.
    for (fighter, stance) in &mut arena.encounter.stances {
        if stance.order.take_if(|order| order.target == *id).is_some() {
            arena.scene.actors.stop(fighter);
        }
    }
    arena.encounter.stances.remove(id);
    if let Some(character) = arena.state.story.roster.characters.get_mut(id) {
        character.wounds = 0;
    }
    if arena.encounter.foes.remove(id) && !arena.encounter.is_on() {
        arena.outbox.report(Event::FightEnded);
        wounds::help_party_up(arena);
    }
}

/// Has every foe let the party go.
pub(crate) fn end_fight(arena: &mut Arena) {
    for foe in arena.encounter.foes.clone() {
        drop_foe(arena, &foe);
    }
}

/// Has the foes who have left the scene, or have lost the party, give up.
pub(crate) fn drop_lost_foes(arena: &mut Arena) {
    let range = arena.rules.campaign.settings().behaviour.give_up;
    let has_lost = |id: &&ActorId| match arena.scene.actors.get(id) {
        Some(foe) if arena.scene.plans.contains_key(id) => {
            party_within(arena, foe, range).next().is_none()
        }
        _ => true,
    };
    for foe in Vec::from_iter(arena.encounter.foes.iter().filter(has_lost).cloned()) {
        drop_foe(arena, &foe);
    }
}

/// The fierce creatures that can see one of the party.
pub(crate) fn creatures_that_notice(arena: &Arena) -> Vec<ActorId> {
    let range = arena.rules.campaign.settings().behaviour.creature_sight;
    let notices = |actor: &&Actor| {
        let sees = |member: &Actor| arena.scene.fog.is_line_clear(actor.position, member.position);
        party_within(arena, actor, range).any(sees) && is_fierce(arena, &actor.id)
    };
    arena.scene.actors.iter().filter(notices).map(|actor| actor.id.clone()).collect()
}

/// Those who join in when `id` turns on the party.
fn helpers(arena: &Arena, id: &ActorId) -> Vec<ActorId> {
    if let Some(npc) = id.npc() {
        let is_guard = arena.rules.campaign.npc(npc).is_some_and(|npc| npc.guard.is_some());
        return if is_guard {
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

/// Whether `id` is a creature that is on its feet and strikes first.
fn is_fierce(arena: &Arena, id: &ActorId) -> bool {
    let ActorId::Creature(kind, _) = id else { return false };
    let creature = arena.rules.campaign.creature(kind);
    creature.is_some_and(|creature| !creature.peaceful) && !arena.state.story.roster.is_down(id)
}

fn party_within<'a>(
    arena: &'a Arena,
    actor: &Actor,
    range: f32,
) -> impl Iterator<Item = &'a Actor> {
    let position = actor.position;
    let party = arena.scene.actors.among(arena.state.party.members());
    party.filter(move |member| member.position.distance(position) <= range)
}
