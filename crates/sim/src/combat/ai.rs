//! What fighters do unbidden. They give themselves the same orders that the player gives.

use super::{
    encounter::{Arena, Order},
    fighters::health,
};
use crate::actor::Actor;
use rushlight_content::SpellId;

/// How far one of the party goes unbidden for a foe, in pixels.
const INITIATIVE: f32 = 480.0;

/// The order that `actor` is to follow in this tick, if any.
pub(crate) fn choose_order(arena: &Arena, actor: &Actor) -> Option<Order> {
    if arena.encounter.foes.contains(&actor.id) {
        foe_order(arena, actor)
    } else {
        member_order(arena, actor)
    }
}

/// A foe heals a badly hurt friend if it can. Otherwise it goes for the nearest of the party, with the
/// first harmful spell that is ready.
fn foe_order(arena: &Arena, foe: &Actor) -> Option<Order> {
    if let Some(spell) = ready_spells(arena, foe).find(|spell| heals(arena, spell))
        && let Some(patient) = worst_hurt_foe(arena)
    {
        return Some(Order { target: patient.id.clone(), spell: Some(spell.clone()) });
    }
    let party = arena.scene.actors.among(arena.state.party.members());
    let target =
        nearest(foe, party.filter(|member| !arena.state.story.roster.is_down(&member.id)))?;
    let spell = ready_spells(arena, foe).find(|spell| !heals(arena, spell));
    Some(Order { target: target.id.clone(), spell: spell.cloned() })
}

/// The foe with the fewest hit points, of those that have lost half or more.
fn worst_hurt_foe<'a>(arena: &'a Arena) -> Option<&'a Actor> {
    let foes = arena.encounter.foes.iter().filter_map(|foe| arena.scene.actors.get(foe));
    let states = foes.filter_map(|foe| Some((foe, health(arena.rules, arena.state, foe)?)));
    let hurt = states.filter(|(_, health)| health.left * 2 <= health.most);
    hurt.min_by_key(|(_, health)| health.left).map(|(foe, _)| foe)
}

/// A member keeps an order that is still worth following, and otherwise goes for the nearest foe.
fn member_order(arena: &Arena, member: &Actor) -> Option<Order> {
    match arena.encounter.order(&member.id) {
        Some(order) if is_worth_following(arena, order) => return Some(order.clone()),
        // The player has sent them somewhere.
        None if arena.scene.actors.is_moving(&member.id) => return None,
        _ => {}
    }
    let foes = arena.encounter.foes.iter().filter_map(|foe| arena.scene.actors.get(foe));
    let target =
        nearest(member, foes.filter(|foe| foe.position.distance(member.position) <= INITIATIVE))?;
    Some(Order { target: target.id.clone(), spell: None })
}

fn is_worth_following(arena: &Arena, Order { target, spell }: &Order) -> bool {
    let is_healing = spell.as_ref().is_some_and(|spell| heals(arena, spell));
    arena.scene.actors.get(target).is_some()
        && (is_healing || arena.encounter.is_enemy(arena.state, target))
}

fn ready_spells<'a>(arena: &'a Arena, caster: &'a Actor) -> impl Iterator<Item = &'a SpellId> {
    let known =
        caster.id.record(arena.rules.campaign).into_iter().flat_map(|record| &record.stats.spells);
    known.filter(|spell| arena.encounter.recharge(&caster.id, spell) == 0.0)
}

fn heals(arena: &Arena, spell: &SpellId) -> bool {
    arena.rules.campaign.spell(spell).is_some_and(|spell| spell.heals)
}

fn nearest<'a>(to: &Actor, others: impl Iterator<Item = &'a Actor>) -> Option<&'a Actor> {
    let gap = |other: &Actor| other.position.distance(to.position);
    others.min_by(|a, b| gap(a).total_cmp(&gap(b)))
}
