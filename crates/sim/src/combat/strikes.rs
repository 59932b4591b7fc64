//! Blows, arrows and spells, from the swing to where they land.

use super::{
    encounter::{Arena, Missile, Strike},
    fighters::fighter,
    sides, wounds,
};
use crate::{
    actor::{Actor, ActorId},
    event::Event,
    measures::{TICK_SECONDS, lying},
    message,
};
use rushlight_content::{Campaign, Effect, Spell, Stats};

/// How fast missiles fly, in pixels a second.
const MISSILE_SPEED: f32 = 520.0;

/// A strike whose dice have been rolled.
pub(crate) struct Impact<'a> {
    /// Everyone whom it touches.
    pub(crate) targets: Vec<ActorId>,
    /// The name of the attacker or of the spell.
    source: String,
    /// The hit points that it takes or gives. There are none for a miss.
    strength: Option<u32>,
    spell: Option<&'a Spell>,
}

/// Swings or casts. Returns the strike again if it needs no missile, and so lands at once.
pub(crate) fn launch(arena: &mut Arena, strike: Strike) -> Option<Strike> {
    let campaign = arena.rules.campaign;
    let attacker = arena.scene.actors.get(&strike.by)?;
    let target = arena.scene.actors.get(&strike.at)?.position;
    let look = match strike.spell.as_ref().and_then(|spell| campaign.spell(spell)) {
        Some(spell) => {
            arena.outbox.narrate(message::casts(&attacker.name, &spell.name));
            Some(spell.missile.as_str())
        }
        None => arena.rules.customs.combat().missile(&fighter(campaign, arena.state, attacker)?),
    };
    arena.outbox.report(Event::Swung(strike.by.clone()));
    let Some(look) = look else { return Some(strike) };
    let position = attacker.position;
    arena.encounter.missiles.push(Missile {
        look: look.to_owned(),
        position,
        target,
        strike: Some(strike),
    });
    None
}

/// Moves every missile on by a tick, and returns those that have come down.
pub(crate) fn fly_missiles(arena: &mut Arena) -> Vec<Missile> {
    let lands = |missile: &mut Missile| {
        if let Some(victim) =
            missile.strike.as_ref().and_then(|strike| arena.scene.actors.get(&strike.at))
        {
            missile.target = victim.position;
        }
        missile.position =
            missile.position.move_towards(missile.target, MISSILE_SPEED * TICK_SECONDS);
        missile.position == missile.target
    };
    arena.encounter.missiles.extract_if(.., lands).collect()
}

/// Rolls the dice of a strike that has reached its target. Nothing comes of one whose target has gone.
pub(crate) fn roll<'a>(
    campaign: &'a Campaign,
    arena: &mut Arena,
    strike: &Strike,
) -> Option<Impact<'a>> {
    let combat = arena.rules.customs.combat();
    let by = arena.scene.actors.get(&strike.by)?;
    let at = arena.scene.actors.get(&strike.at)?;
    let attacker = fighter(campaign, arena.state, by)?;
    if let Some(spell) = &strike.spell {
        let spell = campaign.spell(spell)?;
        let strength = combat.spell(&attacker, spell, &mut |roll| arena.state.dice.roll(roll));
        let targets = spell_targets(arena, spell, &strike.by, at);
        return Some(Impact {
            targets,
            source: spell.name.clone(),
            strength: Some(strength),
            spell: Some(spell),
        });
    }
    if arena.state.story.roster.is_down(&at.id) {
        return None;
    }
    let defender = fighter(campaign, arena.state, at)?;
    let strength = combat.blow(&attacker, &defender, &mut |roll| arena.state.dice.roll(roll));
    Some(Impact { targets: vec![at.id.clone()], source: by.name.clone(), strength, spell: None })
}

/// Does to one of its targets what `impact` does. Returns the spoils, if that defeats them.
pub(crate) fn hit(arena: &mut Arena, impact: &Impact, id: &ActorId) -> Vec<Vec<Effect>> {
    let Some(target) = arena.scene.actors.get(id) else { return Vec::new() };
    let Some(strength) = impact.strength else {
        arena.outbox.narrate(message::misses(&impact.source, &target.name));
        arena.outbox.report(Event::Missed(id.clone()));
        return Vec::new();
    };
    if let Some(spell) = impact.spell {
        let stance = arena.encounter.stance_mut(id);
        stance.slowed = stance.slowed.max(spell.slows);
        if spell.heals {
            wounds::mend(arena, id, strength);
            return Vec::new();
        }
    }
    arena.outbox.narrate(message::hits(&impact.source, &target.name, strength));
    if !wounds::wound(arena, id, strength) {
        Vec::new()
    } else if *id == ActorId::Hero {
        roll_loot(arena, &arena.rules.campaign.settings().hero.stats)
    } else if arena.state.party.has(id) {
        Vec::new()
    } else {
        defeat(arena, id)
    }
}

/// A healing spell works on the caster's own side, and any other on the opposite one.
fn spell_targets(arena: &Arena, spell: &Spell, caster: &ActorId, centre: &Actor) -> Vec<ActorId> {
    let state = &*arena.state;
    let is_for_the_party = state.party.has(caster) == spell.heals;
    let is_touched = |actor: &&Actor| {
        let id = &actor.id;
        let is_meant = if is_for_the_party {
            state.party.has(id)
        } else {
            arena.encounter.is_enemy(state, id)
        };
        is_meant
            && (spell.heals || !state.story.roster.is_down(id))
            && actor.position.distance(centre.position) <= spell.radius
    };
    arena.scene.actors.iter().filter(is_touched).map(|actor| actor.id.clone()).collect()
}

/// Takes a fallen foe out of the fight. Returns their experience, and each row of loot that comes up.
fn defeat(arena: &mut Arena, id: &ActorId) -> Vec<Vec<Effect>> {
    arena.scene.actors.set_gait(id, lying());
    arena.state.story.roster.get_mut(id).was_defeated = true;
    sides::drop_foe(arena, id);
    let Some(record) = id.record(arena.rules.campaign) else { return Vec::new() };
    let mut spoils = vec![vec![Effect::Experience(record.stats.experience)]];
    spoils.extend(roll_loot(arena, record.stats));
    spoils
}

fn roll_loot(arena: &mut Arena, stats: &Stats) -> Vec<Vec<Effect>> {
    let rows = stats.loot.iter().filter(|loot| arena.state.dice.chance(loot.chance));
    rows.map(|loot| loot.effects.clone()).collect()
}
