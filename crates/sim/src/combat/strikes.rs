//! Blows, arrows and abilities, from the swing to where they land.

use super::{
    areas,
    blows::{self, Source},
    encounter::{Aim, Arena, Missile, Strike},
    impacts, sides,
    tally::Cause,
};
use crate::{
    actor::{ActorId, Side},
    event::Event,
    fighter::Fighter,
    measures::TICK_SECONDS,
    message,
    rules::characters,
};
use rushlight_content::{Ability, AbilityEffect, Kind, name_of};
use rushlight_nav::Vec2;

/// How fast missiles fly, in pixels a second.
const MISSILE_SPEED: f32 = 520.0;

/// Swings or casts. What needs no missile lands at once.
pub(super) fn launch(arena: &mut Arena, fighter: &Fighter, strike: Strike) {
    let Some(target) = strike.aim.point(arena.scene) else { return };
    let weapons_missile = arena.rules.customs.combat().missile(fighter);
    let mut look = weapons_missile;
    if let Some(id) = &strike.ability
        && let Some(ability) = arena.rules.campaign.ruleset().abilities().get(id)
    {
        let line = if ability.spell.is_some() { message::casts } else { message::uses };
        arena.outbox.narrate(line(
            arena.name(&strike.by),
            name_of(arena.rules.campaign, Kind::Ability, id),
        ));
        let is_a_blow = ability.area.is_none()
            && ability.does.iter().any(|one| matches!(one, AbilityEffect::Strike(_)));
        look = ability.missile.as_deref().or(weapons_missile.filter(|_| is_a_blow));
    }
    if let Some(side) = arena.side(&strike.by) {
        arena.encounter.tally.of(side, &cause(&strike)).uses += 1;
    }
    arena.outbox.report(Event::Swung(strike.by.clone()));
    match look {
        Some(look) => {
            let missile = Missile {
                look: look.to_owned(),
                position: strike.from,
                target,
                strike: Some(strike),
            };
            arena.encounter.missiles.push(missile);
        }
        None => land(arena, &strike),
    }
}

/// Moves every missile on by a tick, and lands those that have come down.
pub(crate) fn fly_missiles(arena: &mut Arena) {
    let lands = |missile: &mut Missile| {
        if let Some(point) =
            missile.strike.as_ref().and_then(|strike| strike.aim.point(arena.scene))
        {
            missile.target = point;
        }
        missile.position =
            missile.position.move_towards(missile.target, MISSILE_SPEED * TICK_SECONDS);
        missile.position == missile.target
    };
    for missile in Vec::from_iter(arena.encounter.missiles.extract_if(.., lands)) {
        arena.outbox.report(Event::Landed { missile: missile.look, at: missile.target });
        if let Some(strike) = missile.strike {
            land(arena, &strike);
        }
    }
}

/// Nothing comes of a strike whose target has gone.
fn land(arena: &mut Arena, strike: &Strike) {
    let campaign = arena.rules.campaign;
    let Some(place) = strike.aim.point(arena.scene) else { return };
    let Some(fighter) = characters::fighter(campaign, &arena.state.story, &strike.by) else {
        return;
    };
    let ability = strike.ability.as_ref().and_then(|id| campaign.ruleset().abilities().get(id));
    let source = Source {
        id: strike.by.clone(),
        // A foe may have fallen since their arrow left the string.
        side: arena.side(&strike.by).unwrap_or(Side::Foes),
        name: match &strike.ability {
            Some(id) => name_of(campaign, Kind::Ability, id),
            None => arena.name(&strike.by),
        },
        cause: cause(strike),
        power: fighter.totals.power,
        spell: ability.and_then(|ability| ability.spell.as_ref()),
        place,
        fighter,
    };
    let targets = targets(arena, strike, ability, place);
    if source.side == Side::Party {
        targets.iter().for_each(|target| sides::provoke(arena, target));
    }
    if let Some(ability) = strike.ability.clone() {
        arena.outbox.report(Event::Used {
            actor: strike.by.clone(),
            ability,
            from: strike.from,
            at: place,
        });
    }
    for target in &targets {
        match ability {
            Some(ability) => impacts::apply(arena, &source, target, &ability.does),
            None => _ = blows::strike(arena, &source, target, 0),
        }
    }
}

fn targets(arena: &Arena, strike: &Strike, ability: Option<&Ability>, place: Vec2) -> Vec<ActorId> {
    match (ability, &strike.aim) {
        (Some(ability), _) if ability.area.is_some() => {
            let caught = areas::caught(
                arena.scene,
                |id| arena.side(id),
                &strike.by,
                ability,
                strike.from,
                place,
            );
            caught.into_iter().cloned().collect()
        }
        (_, Aim::Actor(target)) => vec![target.clone()],
        // Only a summons is aimed at bare ground, and its user answers for it.
        (_, Aim::Ground(_)) => vec![strike.by.clone()],
    }
}

fn cause(strike: &Strike) -> Cause {
    strike.ability.clone().map_or(Cause::Attack, Cause::Ability)
}
