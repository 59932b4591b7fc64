//! Hit points: losing them, falling, and getting them back.

use super::{
    encounter::Arena,
    fighters::{Health, health},
};
use crate::{actor::ActorId, event::Event, message, state::Posture};
use rushlight_content::Roll;

/// Takes hit points from an actor, and says whether that felled them.
pub(super) fn wound(arena: &mut Arena, id: &ActorId, damage: u32) -> bool {
    let Some(actor) = arena.scene.actors.get(id) else { return false };
    let Some(Health { left: left @ 1.., most }) = health(arena.rules, arena.state, actor) else {
        return false;
    };
    let character = arena.state.story.roster.get_mut(id);
    character.wounds = most - left.saturating_sub(damage);
    arena.outbox.report(Event::Hurt { actor: id.clone(), damage });
    if damage < left {
        return false;
    }
    character.posture = Posture::Fallen;
    arena.outbox.narrate(message::falls(&actor.name));
    arena.outbox.report(Event::Fell(id.clone()));
    arena.scene.actors.stop(id);
    true
}

/// Gives hit points back, and tells of it.
pub(super) fn mend(arena: &mut Arena, id: &ActorId, amount: u32) {
    let amount = close_wounds(arena, id, amount);
    if let Some(actor) = arena.scene.actors.get(id)
        && amount > 0
    {
        arena.outbox.narrate(message::regains(&actor.name, amount));
        arena.outbox.report(Event::Healed { actor: id.clone(), amount });
    }
}

/// Wounds a party member, as the effect `Hurt` does.
pub(crate) fn hurt(arena: &mut Arena, member: &ActorId, roll: Roll) {
    let damage = arena.state.dice.roll(roll).max(0) as u32;
    if let Some(actor) = arena.scene.actors.get(member) {
        arena.outbox.narrate(message::takes_damage(&actor.name, damage));
    }
    wound(arena, member, damage);
}

/// Mends each of the party, as the effect `Heal` does.
pub(crate) fn heal_party(arena: &mut Arena, roll: Roll) {
    let amount = arena.state.dice.roll(roll).max(0) as u32;
    for member in arena.state.party.members().to_vec() {
        mend(arena, &member, amount);
    }
}

/// Gets each fallen member up, with one hit point.
pub(super) fn help_party_up(arena: &mut Arena) {
    for member in arena.state.party.members().to_vec() {
        if arena.state.story.roster.posture(&member) == Posture::Fallen {
            close_wounds(arena, &member, 1);
        }
    }
}

/// Outside a fight, wounds close with the game's clock. So a journey or a wait heals too.
pub(crate) fn heal_with_time(arena: &mut Arena) {
    let state = &mut *arena.state;
    let hours = state.story.hours;
    let is_anyone_hurt = state.party.members().iter().any(|id| state.story.roster.wounds(id) > 0);
    if arena.encounter.is_on() || !is_anyone_hurt {
        state.healed_until = hours;
        return;
    }
    let rate = f64::from(arena.rules.campaign.settings().behaviour.healing);
    let points = ((hours - state.healed_until) * rate) as u32;
    if points > 0 {
        state.healed_until = hours;
        for member in state.party.members().to_vec() {
            close_wounds(arena, &member, points);
        }
    }
}

/// Returns how many hit points that gave back.
fn close_wounds(arena: &mut Arena, id: &ActorId, amount: u32) -> u32 {
    let actor = arena.scene.actors.get(id);
    let Some(Health { left, most }) =
        actor.and_then(|actor| health(arena.rules, arena.state, actor))
    else {
        return 0;
    };
    let amount = amount.min(most - left);
    let character = arena.state.story.roster.get_mut(id);
    character.wounds = most - left - amount;
    if left == 0 && amount > 0 {
        character.posture = Posture::Standing;
    }
    amount
}
