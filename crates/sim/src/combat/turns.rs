//! Following an order: closing in on the target, and striking when ready.

use super::{
    encounter::{Arena, Order, SLOWED, Strike},
    fighters::fighter,
};
use crate::{
    actor::ActorId,
    measures::{TICK_SECONDS, marching, walking},
};

/// Paths and glances cost more than the rest, so each is renewed once in this many ticks.
pub(crate) const RENEWAL_TICKS: u64 = 15;

/// Runs every fighter's timers down by a tick.
pub(crate) fn run_timers(arena: &mut Arena) {
    for (id, stance) in &mut arena.encounter.stances {
        let is_slowed = stance.slowed > 0.0;
        let pace = if is_slowed { SLOWED } else { 1.0 };
        stance.recovering = (stance.recovering - TICK_SECONDS * pace).max(0.0);
        stance.slowed = (stance.slowed - TICK_SECONDS).max(0.0);
        // A member may be walking by the player's order, so the pace is not left to `follow`.
        if is_slowed && arena.state.party.has(id) {
            arena.scene.actors.set_gait(id, stance.hampered(marching(arena.rules.campaign)));
        }
        stance.recharging.retain(|_, left| {
            *left -= TICK_SECONDS;
            *left > 0.0
        });
    }
}

/// Has a party member drop what they are doing for the player's order.
pub(crate) fn give_order(arena: &mut Arena, id: &ActorId, order: Order) {
    arena.scene.actors.stop(id);
    let stance = arena.encounter.stance_mut(id);
    // A spell has its own recharge, and would be wasted on a foe who fell while it waited for a swing.
    if order.spell.is_some() {
        stance.recovering = 0.0;
    }
    stance.order = Some(order);
}

/// Stops a fighter who was following an order.
pub(crate) fn stand_down(arena: &mut Arena, id: &ActorId) {
    if arena.encounter.order(id).is_some() {
        arena.scene.actors.stop(id);
        arena.encounter.cancel_order(id);
    }
}

/// Follows `order` for one tick. Returns the blow or the spell, if it is time for it.
pub(crate) fn follow(arena: &mut Arena, id: &ActorId, order: Order) -> Option<Strike> {
    let campaign = arena.rules.campaign;
    let combat = arena.rules.customs.combat();
    let actors = &mut arena.scene.actors;
    let actor = actors.get(id)?;
    let target = actors.get(&order.target)?.position;
    let fighter = fighter(campaign, arena.state, actor)?;
    let spell = order.spell.as_ref().and_then(|spell| campaign.spell(spell));
    let is_in_reach = actor.position.distance(target) <= combat.reach(&fighter, spell)
        && arena.scene.fog.is_line_clear(actor.position, target);
    let is_foe = arena.encounter.foes.contains(id);
    let stance = arena.encounter.stance_mut(id);
    if is_in_reach {
        actors.stop(id);
        actors.face(id, target);
    } else if arena.state.ticks.is_multiple_of(RENEWAL_TICKS) {
        let gait = if is_foe { walking(fighter.stats.chasing_speed()) } else { marching(campaign) };
        actors.set_gait(id, stance.hampered(gait));
        actors.send(id, target);
    }
    if !is_in_reach || stance.recovering > 0.0 {
        stance.order = Some(order);
        return None;
    }
    stance.recovering = combat.round(&fighter) * arena.state.dice.between(0.9..1.1);
    if let Some((spell_id, spell)) = order.spell.clone().zip(spell) {
        stance.recharging.insert(spell_id, spell.recharge);
    }
    stance.order = Some(Order { target: order.target.clone(), spell: None });
    Some(Strike { by: id.clone(), at: order.target, spell: order.spell })
}
