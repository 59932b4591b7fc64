//! Hit points: losing them, falling, and getting them back.

use super::encounter::{Arena, Order};
use crate::{
    actor::ActorId,
    event::Event,
    fighter::Health,
    message,
    rules::{characters, descriptions, statuses},
    state::{ActiveStatus, Posture, State},
};
use rushlight_content::{Kind, Message, Roll, name_of};

/// Whether the whole party has fallen, which ends the game.
pub(crate) fn has_party_fallen(state: &State) -> bool {
    state.party.members().iter().all(|id| state.story.roster.posture(id) == Posture::Fallen)
}

/// Takes hit points from an actor, and says whether that felled them.
pub(super) fn wound(arena: &mut Arena, id: &ActorId, damage: u32) -> bool {
    let Some(Health { left: left @ 1.., most }) = health(arena, id) else { return false };
    if arena.state.party.has(id) {
        arena.encounter.tally.hit_points_lost += u64::from(damage.min(left));
    }
    arena.state.story.roster.get_mut(id).wounds = most - left.saturating_sub(damage);
    arena.outbox.report(Event::Hurt { actor: id.clone(), damage });
    if damage < left {
        if damage > 0
            && damage as f32 >= most as f32 * arena.rules.campaign.settings().rules.interrupt
        {
            interrupt(arena, id);
        }
        return false;
    }
    let lasting = arena.rules.campaign.ruleset().statuses();
    let character = arena.state.story.roster.get_mut(id);
    character.posture = Posture::Fallen;
    character
        .statuses
        .retain(|active| lasting.get(&active.id).is_some_and(|status| status.until_rest));
    arena.outbox.narrate(message::falls(arena.name(id)));
    arena.outbox.report(Event::Fell(id.clone()));
    arena.encounter.cancel_order(id);
    arena.scene.actors.stop(id);
    true
}

/// Spoils the ability that someone is getting ready, if any. It costs them its cooldown, but no resource.
pub(super) fn interrupt(arena: &mut Arena, id: &ActorId) {
    let Some(stance) =
        arena.encounter.stances.get_mut(id).filter(|stance| stance.casting.is_some())
    else {
        return;
    };
    let order = stance.order.take();
    stance.drop_order();
    let Some(Order::Use { ability, .. }) = order else { return };
    let Some(record) = arena.rules.campaign.ruleset().abilities().get(&ability) else { return };
    let name = name_of(arena.rules.campaign, Kind::Ability, &ability);
    if record.cooldown > 0.0 {
        stance.cooldowns.insert(ability, record.cooldown);
    }
    arena.outbox.narrate(message::interrupted(arena.name(id), name));
    arena.outbox.report(Event::Interrupted(id.clone()));
}

/// Gives hit points back and tells of it, with any `working`. Returns how many that was.
pub(super) fn mend(arena: &mut Arena, id: &ActorId, amount: u32, working: Vec<Message>) -> u32 {
    let amount = close_wounds(arena, id, amount);
    if amount > 0 {
        let outcome = message::regains(arena.name(id), amount);
        let explained =
            descriptions::list(working).map(|working| message::explained(outcome.clone(), working));
        arena.outbox.narrate(explained.unwrap_or(outcome));
        arena.outbox.report(Event::Healed { actor: id.clone(), amount });
    }
    amount
}

/// Wounds a party member, as the effect `Hurt` does.
pub(crate) fn hurt(arena: &mut Arena, member: &ActorId, roll: Roll) {
    let damage = arena.state.dice.roll(roll).max(0) as u32;
    arena.outbox.narrate(message::takes_damage(arena.name(member), damage));
    wound(arena, member, damage);
}

/// Mends each of the party, as the effect `Heal` does.
pub(crate) fn heal_party(arena: &mut Arena, roll: Roll) {
    let amount = arena.state.dice.roll(roll).max(0) as u32;
    for member in arena.state.party.members().to_vec() {
        mend(arena, &member, amount, Vec::new());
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
    let is_anyone_hurt =
        || state.party.members().iter().any(|id| state.story.roster.wounds(id) > 0);
    if arena.encounter.is_on() || !is_anyone_hurt() {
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
    let Some(Health { left, most }) = health(arena, id) else { return 0 };
    let amount = amount.min(most - left);
    let character = arena.state.story.roster.get_mut(id);
    character.wounds = most - left - amount;
    if left == 0 && amount > 0 {
        character.posture = Posture::Standing;
        let campaign = arena.rules.campaign;
        for (injury, _) in
            campaign.ruleset().statuses().iter().filter(|(_, status)| status.after_falling)
        {
            if statuses::inflict(
                campaign,
                &mut arena.state.story,
                id,
                ActiveStatus::new(injury, 0.0, id),
            ) {
                arena.outbox.narrate(message::afflicted(
                    arena.name(id),
                    name_of(campaign, Kind::Status, injury),
                ));
            }
        }
    }
    amount
}

fn health(arena: &Arena, id: &ActorId) -> Option<Health> {
    arena.scene.actors.get(id)?;
    characters::health(arena.rules, &arena.state.story, id)
}
