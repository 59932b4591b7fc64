//! Where fighters stand: round a target, or away from danger.

use super::{
    combatants::{Combatant, opponents},
    encounter::Arena,
};
use crate::{
    measures::{marching, walking},
    rules::{sneaking, statuses},
};
use rushlight_content::Restriction;
use rushlight_nav::Vec2;
use std::f32::consts::TAU;

/// With a reach of this many pixels or less, a fighter needs a place of their own beside the target.
const LONGEST_MELEE: f32 = 120.0;
/// How far from a target those places are. Six fit round it, and a figure on one hides no other.
const RING: f32 = 58.0;
const PLACES: u8 = 12;
/// Two fighters who are nearer than this look like a pile.
const ELBOW_ROOM: f32 = 46.0;
/// How far someone backs away at a time, and how much of that must be gained.
const STRIDE: f32 = 130.0;
const LEAST_GAIN: f32 = 45.0;
/// A goal that has moved less than this needs no new path.
const SAME_GOAL: f32 = 14.0;

/// Sets how fast someone walks, by their side, their bonuses and whether the party is sneaking.
pub(super) fn set_pace(arena: &mut Arena, me: &Combatant) {
    let mut gait = if arena.state.party.has(&me.id) {
        marching(arena.rules.campaign)
    } else {
        walking(me.fighter.stats.chasing_speed())
    };
    gait.speed *= me.fighter.pace();
    if arena.state.story.is_sneaking && arena.state.party.has(&me.id) {
        gait.speed *= sneaking::PACE;
    }
    arena.scene.actors.set_gait(&me.id, gait);
}

/// Walks until `target` is within `reach` and in plain sight, and says whether it is now.
pub(super) fn close_in(
    arena: &mut Arena,
    field: &[Combatant],
    me: &Combatant,
    target: Vec2,
    reach: f32,
) -> bool {
    let is_in_reach =
        me.position.distance(target) <= reach && arena.scene.fog.is_line_clear(me.position, target);
    let is_in_a_pile = || {
        let mut others = field.iter().filter(|other| other.id != me.id && other.is_standing());
        others.any(|other| other.position.distance(me.position) < ELBOW_ROOM)
    };
    let is_melee = reach <= LONGEST_MELEE && target != me.position;
    if is_in_reach && !(is_melee && is_in_a_pile()) {
        arena.scene.actors.stop(&me.id);
        arena.scene.actors.face(&me.id, target);
        return true;
    }
    // A place beside someone who is running would be left behind.
    let is_running =
        |other: &Combatant| other.position == target && arena.scene.actors.is_moving(&other.id);
    let needs_place = is_melee && (is_in_reach || !field.iter().any(is_running));
    let place = if needs_place {
        free_place(arena, field, me, target, RING.min(reach * 0.85))
    } else {
        None
    };
    match place {
        None if is_in_reach => arena.scene.actors.stop(&me.id),
        _ => walk_to(arena, me, place.unwrap_or(target)),
    }
    is_in_reach
}

/// Sends someone to `goal`, unless they cannot move or are on their way there.
pub(super) fn walk_to(arena: &mut Arena, me: &Combatant, goal: Vec2) {
    let is_held = statuses::restricting(
        arena.rules.campaign,
        &arena.state.story,
        &me.id,
        Restriction::NoMoving,
    )
    .is_some();
    let actors = &mut arena.scene.actors;
    if !is_held && actors.stops(&me.id).last().is_none_or(|stop| stop.distance(goal) > SAME_GOAL) {
        actors.send(&me.id, goal);
    }
}

/// A place a little way off that is further from all of `dangers`, unless `me` is cornered.
pub(super) fn retreat(arena: &mut Arena, me: &Combatant, dangers: &[Vec2]) -> Option<Vec2> {
    let safety = |place: Vec2| {
        dangers.iter().map(|danger| danger.distance(place)).fold(f32::INFINITY, f32::min)
    };
    let mut places = Vec::from_iter(around(me.position, STRIDE));
    places.retain(|&place| safety(place) >= safety(me.position) + LEAST_GAIN);
    places.sort_by(|a, b| safety(*b).total_cmp(&safety(*a)));
    places.into_iter().find(|&place| arena.scene.actors.map.line_clear(me.position, place, 0.0))
}

/// Whether `me` can see any of their opponents, or has a way to one.
pub(super) fn is_in_touch(arena: &mut Arena, field: &[Combatant], me: &Combatant) -> bool {
    opponents(field, me).any(|other| {
        arena.scene.actors.map.are_joined(me.position, other.position)
            || arena.scene.fog.is_line_clear(me.position, other.position)
    })
}

/// The nearest place round `target` that nobody else stands on or is walking to.
fn free_place(
    arena: &mut Arena,
    field: &[Combatant],
    me: &Combatant,
    target: Vec2,
    radius: f32,
) -> Option<Vec2> {
    let actors = &mut arena.scene.actors;
    let others = field
        .iter()
        .filter(|other| other.id != me.id && other.position != target && other.is_standing());
    let claimed = Vec::from_iter(
        others.map(|other| actors.stops(&other.id).last().unwrap_or(other.position)),
    );
    let mut places = Vec::from_iter(around(target, radius));
    places.retain(|place| claimed.iter().all(|claim| claim.distance(*place) >= ELBOW_ROOM));
    places.sort_by(|a, b| a.distance(me.position).total_cmp(&b.distance(me.position)));
    places.into_iter().find(|&place| actors.map.line_clear(target, place, 0.0))
}

fn around(middle: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..PLACES).map(move |index| {
        middle + Vec2::from_angle(TAU * f32::from(index) / f32::from(PLACES)) * radius
    })
}
