//! Creatures that abilities summon.

use super::encounter::Arena;
use crate::{
    actor::{ActorId, Side},
    dice::stable_hash,
    measures::walking,
    message,
    state::Conjured,
};
use rushlight_content::{CreatureId, Kind, name_of};
use rushlight_nav::Vec2;

/// The most that one summoner can have at a time. A further one takes the place of the one with least time left.
const MOST_EACH: usize = 4;
/// The distance between those that appear together, in pixels.
const SPACING: f32 = 50.0;

/// Makes a creature appear near `place`, on the side of `by`. One that was summoned cannot summon.
pub(super) fn conjure(
    arena: &mut Arena,
    by: &ActorId,
    kind: &CreatureId,
    place: Vec2,
    seconds: f32,
) {
    let campaign = arena.rules.campaign;
    let (Some(creature), Some(side)) = (campaign.creature(kind), arena.side(by)) else { return };
    if arena.state.story.roster.conjurer(by).is_some() || arena.state.story.roster.is_down(by) {
        return;
    }
    let earlier = summoned_by(arena, by);
    let time_left = |id: &&ActorId| {
        let conjured =
            arena.state.story.roster.get(id).and_then(|character| character.conjured.as_ref());
        conjured.map_or(0, |conjured| conjured.seconds_left as u32)
    };
    if let Some(oldest) =
        earlier.iter().min_by_key(time_left).filter(|_| earlier.len() >= MOST_EACH)
    {
        dismiss(arena, oldest);
    }
    let origin = format!(
        "{} {} {}",
        by.lasting_text(campaign),
        arena.state.ticks,
        arena.state.dice.between(0.0..1.0)
    );
    let id = ActorId::Creature(kind.clone(), stable_hash(&origin) as u32);
    let actors = &mut arena.scene.actors;
    let places = actors.map.formation(&[place; 3 * MOST_EACH], place, SPACING, 0.0);
    let room = |place: &Vec2| {
        actors.iter().map(|actor| actor.position.distance(*place)).fold(SPACING, f32::min)
    };
    let roomiest = places.into_iter().rev().max_by(|a, b| room(a).total_cmp(&room(b)));
    actors.add(&id, roomiest.unwrap_or(place), walking(creature.stats.chasing_speed()));
    actors.dress(campaign, &arena.state.story);
    arena.state.story.roster.get_mut(&id).conjured =
        Some(Conjured { by: by.clone(), seconds_left: seconds });
    if side == Side::Foes {
        arena.encounter.foes.insert(id);
    }
    arena.outbox.narrate(message::appears(name_of(campaign, Kind::Creature, kind)));
}

/// Every creature that `by` has summoned and that is still here.
pub(super) fn summoned_by(arena: &Arena, by: &ActorId) -> Vec<ActorId> {
    let roster = &arena.state.story.roster;
    let ids = arena.scene.actors.iter().map(|actor| &actor.id);
    ids.filter(|id| roster.conjurer(id) == Some(by)).cloned().collect()
}

/// Takes a summoned creature out of the world. Its summoner is still there, so this ends no fight.
pub(super) fn dismiss(arena: &mut Arena, id: &ActorId) {
    if arena.scene.actors.get(id).is_some() && !arena.state.story.roster.is_down(id) {
        arena.outbox.narrate(message::vanishes(arena.name(id)));
    }
    arena.scene.actors.remove(id);
    arena.state.story.roster.characters.remove(id);
    arena.encounter.stances.remove(id);
    arena.encounter.foes.remove(id);
}

/// Takes every summoned creature out of the world.
pub(crate) fn dismiss_all(arena: &mut Arena) {
    let characters = arena.state.story.roster.characters.iter();
    let conjured = characters.filter(|(_, character)| character.conjured.is_some());
    for id in Vec::from_iter(conjured.map(|(id, _)| id.clone())) {
        dismiss(arena, &id);
    }
}
