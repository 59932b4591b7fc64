//! What each effect of an ability or a status does to someone.

use super::{
    blows::{self, Source},
    conjuring,
    encounter::Arena,
    wounds,
};
use crate::{
    actor::ActorId,
    event::Event,
    message,
    rules::{characters, statuses},
    state::ActiveStatus,
};
use rushlight_content::{
    AbilityEffect, Amount, Kind, Message, ResourceId, Restriction, StatusId, name_of,
};

/// Does each of `effects` to `target` in turn, until a blow misses.
pub(super) fn apply(
    arena: &mut Arena,
    source: &Source,
    target: &ActorId,
    effects: &[AbilityEffect],
) {
    for effect in effects {
        let can_be_touched =
            arena.side(target).is_some() && !arena.state.story.roster.is_down(target);
        match effect {
            AbilityEffect::OnUser(inner) => apply(arena, source, &source.id, inner),
            AbilityEffect::Sometimes(chance, inner) => {
                if arena.state.dice.chance(*chance) {
                    apply(arena, source, target, inner);
                }
            }
            AbilityEffect::Summon(kind, seconds) => {
                conjuring::conjure(arena, &source.id, kind, source.place, *seconds)
            }
            // Those of the party who have fallen are still on its side, and can be got up.
            AbilityEffect::Mend(amount) if arena.side(target).is_some() => {
                let (amount, working) = strength(arena, source, amount);
                let given = wounds::mend(arena, target, amount, working);
                arena.encounter.tally.of(source.side, &source.cause).healing += u64::from(given);
            }
            AbilityEffect::Mend(_) => {}
            _ if !can_be_touched => {}
            AbilityEffect::Strike(extra) => {
                let extra = roll(arena, source, extra);
                if !blows::strike(arena, source, target, extra) {
                    return;
                }
            }
            AbilityEffect::Damage(amount, kind) => {
                let (amount, working) = strength(arena, source, amount);
                blows::deal(arena, source, target, (amount, Some(kind)), working);
            }
            AbilityEffect::Harm(amount) => {
                let (amount, working) = strength(arena, source, amount);
                blows::deal(arena, source, target, (amount, None), working);
            }
            AbilityEffect::Refill(resource, amount) => {
                let amount = roll(arena, source, amount);
                refill(arena, target, resource, amount);
            }
            AbilityEffect::Inflict(status, seconds) => {
                if inflict(arena, &source.id, target, status, *seconds) {
                    arena.encounter.tally.of(source.side, &source.cause).statuses += 1;
                }
            }
            AbilityEffect::Cure(status) => {
                if statuses::cure(&mut arena.state.story, target, status) {
                    let name = name_of(arena.rules.campaign, Kind::Status, status);
                    arena.outbox.narrate(message::cured(arena.name(target), name));
                }
            }
        }
    }
}

/// Puts a status on `target` and tells of it. Says whether they were not immune.
pub(crate) fn inflict(
    arena: &mut Arena,
    by: &ActorId,
    target: &ActorId,
    id: &StatusId,
    seconds: f32,
) -> bool {
    let campaign = arena.rules.campaign;
    let Some(status) = campaign.ruleset().statuses().get(id) else { return false };
    let mut fresh = ActiveStatus::new(id, seconds, by);
    if let Some(amount) = &status.absorbs
        && let Some(fighter) = characters::fighter(campaign, &arena.state.story, by)
    {
        fresh.absorbs =
            amount.value(&fighter, &mut |dice| arena.state.dice.roll(dice)).max(1) as u32;
    }
    if !statuses::inflict(campaign, &mut arena.state.story, target, fresh) {
        arena
            .outbox
            .narrate(message::immune(arena.name(target), name_of(campaign, Kind::Status, id)));
        return false;
    }
    arena
        .outbox
        .narrate(message::afflicted(arena.name(target), name_of(campaign, Kind::Status, id)));
    arena.outbox.report(Event::Afflicted { actor: target.clone(), status: id.clone() });
    if status.restricts.iter().any(|restriction| *restriction != Restriction::NoMoving) {
        wounds::interrupt(arena, target);
    }
    if !statuses::can_be_sent(campaign, &arena.state.story, target) {
        arena.scene.actors.stop(target);
    }
    true
}

fn roll(arena: &mut Arena, source: &Source, amount: &Amount) -> i32 {
    amount.value(&source.fighter, &mut |dice| arena.state.dice.roll(dice))
}

/// An amount of damage or healing, and its arithmetic.
fn strength(arena: &mut Arena, source: &Source, amount: &Amount) -> (u32, Vec<Message>) {
    let mut rolled = 0;
    let total = match source.spell {
        Some(spell) => arena.rules.customs.combat().spell(&source.fighter, spell, &mut |dice| {
            rolled = arena.state.dice.roll(dice);
            rolled
        }),
        None => {
            rolled = roll(arena, source, amount);
            (rolled + source.power).max(0) as u32
        }
    };
    let more = total as i32 - rolled;
    let more = if more == 0 { String::new() } else { format!("{more:+}") };
    (total, vec![message::rolled(Message::plain(amount), rolled, Message::Plain(more))])
}

fn refill(arena: &mut Arena, target: &ActorId, resource: &ResourceId, amount: i32) {
    let Some(spent) = arena.state.story.roster.get_mut(target).spent.get_mut(resource) else {
        return;
    };
    let given = spent.min(amount.max(0) as f32);
    *spent -= given;
    let name = name_of(arena.rules.campaign, Kind::Resource, resource);
    arena.outbox.narrate(message::refilled(arena.name(target), given.round() as u32, name));
}
