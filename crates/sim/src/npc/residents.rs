//! Who is in a scene at this hour.

use super::{plans, walking::Walker};
use crate::{
    actor::ActorId,
    dice::Dice,
    measures::walking,
    routine::{Doing, Period, Resident, Routine},
    rules::Rulebook,
    scene::Scene,
    state::{Awareness, Life, State, Whereabouts},
};
use rushlight_content::{Campaign, Npc, NpcId};
use rushlight_nav::Vec2;
use std::collections::BTreeSet;

/// The room left between those whom the scene gives no place, in pixels.
const SPACING: f32 = 80.0;
/// Turning by this each time spreads a spiral of places evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// After this many game hours unseen, someone whom the party kept is no longer late.
const CATCHING_UP: f64 = 12.0;

/// Makes those present match the records and the hour: newcomers appear, and the rest change or leave.
pub(crate) fn sync(rules: Rulebook, state: &mut State, scene: &mut Scene) {
    let campaign = rules.campaign;
    let now = state.now(campaign);
    for member in state.party.members() {
        state.lives.remove(member);
    }
    scene.next_change = f64::INFINITY;
    let guests = guests(campaign, scene);
    let mut residents = Vec::new();
    for npc in campaign.npcs() {
        let is_guest = guests.contains(&npc.id) || scene.summoned.contains(&npc.id);
        residents.extend(resident(campaign, state, scene, npc, is_guest));
    }
    let creatures = scene.creatures.iter();
    residents.extend(creatures.filter(|creature| creature.id.record(campaign).is_some()).cloned());
    // The defeated lie where they fell until the party has gone.
    residents.retain(|Resident { id, .. }| {
        !scene.absent.contains(id)
            && (scene.actors.get(id).is_some() || !state.story.roster.was_defeated(id))
    });

    let staying = BTreeSet::from_iter(residents.iter().map(|resident| &resident.id));
    let has_left = |id: &ActorId| {
        !matches!(id, ActorId::Node(_))
            && !staying.contains(id)
            && !state.party.has(id)
            && state.story.roster.conjurer(id).is_none()
    };
    for id in Vec::from_iter(scene.actors.iter().map(|actor| actor.id.clone()).filter(has_left)) {
        scene.actors.remove(&id);
    }
    scene.plans.retain(|id, plan| {
        staying.contains(id) && state.lives.get(id).is_some_and(|life| now - life.delay < plan.end)
    });
    for resident in &residents {
        if !scene.plans.contains_key(&resident.id) {
            admit(rules, state, scene, resident);
        }
        let plan_ends = scene.plans[&resident.id].end + state.lives[&resident.id].delay;
        scene.next_change = scene.next_change.min(plan_ends);
    }
    scene.actors.dress(campaign, &state.story);
}

/// Does as [`sync`] does, if anyone is due to come, go or change plans.
pub(crate) fn sync_if_due(rules: Rulebook, state: &mut State, scene: &mut Scene) {
    if state.now(rules.campaign) >= scene.next_change {
        sync(rules, state, scene);
    }
}

/// The NPCs whom the scene's regions list, and who are therefore here at any hour.
pub(crate) fn guests<'a>(campaign: &'a Campaign, scene: &Scene) -> BTreeSet<&'a NpcId> {
    campaign.regions_in_scene(&scene.region).flat_map(|region| &region.npcs).collect()
}

/// Forgets the creatures that were in this scene on other days. They are gone for good.
pub(crate) fn forget_old_packs(state: &mut State, scene: &Scene) {
    let today = BTreeSet::from_iter(scene.creatures.iter().map(|creature| &creature.id));
    let is_gone = |id: &ActorId, life: &mut Life| {
        matches!(id, ActorId::Creature(..)) && life.region == scene.region && !today.contains(id)
    };
    for (id, _) in state.lives.extract_if(.., is_gone) {
        state.story.roster.characters.remove(&id);
    }
}

/// How `npc` is placed, unless they are elsewhere at this hour.
fn resident(
    campaign: &Campaign,
    state: &mut State,
    scene: &mut Scene,
    npc: &Npc,
    is_guest: bool,
) -> Option<Resident> {
    let id = ActorId::from(&npc.id);
    if state.party.has(&id) || scene.barred.contains(&npc.id) {
        return None;
    }
    match state.story.roster.whereabouts(&id) {
        Whereabouts::Moved(region, marker) if *campaign.host_of(region) == scene.region => {
            let marked =
                marker.as_ref().and_then(|marker| scene.layout.markers.get(marker).copied());
            let own = scene.layout.npc_spawn(&npc.id).map(|spawn| spawn.position);
            let place = marked.or(scene.zones.middle(region)).or(own);
            return Some(Resident { id, place, wander: 0.0, routes: Vec::new(), is_guest: true });
        }
        Whereabouts::Moved(..) if scene.summoned.contains(&npc.id) => {}
        Whereabouts::Moved(..) | Whereabouts::Removed => return None,
        Whereabouts::Usual => {}
    }
    if !is_guest && npc.regions().all(|region| *campaign.host_of(region) != scene.region) {
        return None;
    }
    let mut delay = 0.0;
    if let Some(life) = state.lives.get_mut(&id) {
        if state.story.hours - life.last_seen >= CATCHING_UP {
            life.delay = 0.0;
        }
        delay = life.delay;
    }
    let hour_seconds = campaign.settings().rules.hour_seconds();
    let period = Period::at(&npc.schedule, (state.now(campaign) - delay) / hour_seconds);
    scene.next_change = scene.next_change.min(period.end * hour_seconds + delay);
    let region = period.region(npc);
    if !is_guest && *campaign.host_of(region) != scene.region {
        return None;
    }
    let spawn = scene.layout.npc_spawn(&npc.id);
    let marker = || scene.layout.markers.get(npc.marker.as_ref()?).copied();
    Some(Resident {
        id,
        place: spawn
            .map(|spawn| spawn.position)
            .or_else(marker)
            .or_else(|| scene.zones.middle(region)),
        wander: spawn.map_or(0.0, |spawn| spawn.wander),
        routes: spawn.map(|spawn| spawn.routes.clone()).unwrap_or_default(),
        is_guest,
    })
}

/// Gives a resident a plan and, if they are not in the scene yet, puts them where they would be by now.
fn admit(rules: Rulebook, state: &mut State, scene: &mut Scene, resident: &Resident) {
    let campaign = rules.campaign;
    let id = &resident.id;
    let now = state.now(campaign);
    let mut standing_at = scene.actors.get(id).map(|actor| actor.position);
    let earlier = state.lives.remove(id);
    let delay = earlier.as_ref().map_or(0.0, |life| life.delay);
    let earlier = earlier.filter(|life| life.region == scene.region);

    let known_home = resident.place.or(earlier.as_ref().map(|life| life.home)).or(standing_at);
    let home = known_home.unwrap_or_else(|| free_ground(scene));
    let home = scene.actors.map.nearest_open(home, 0.0).unwrap_or(home);
    // Someone who is sent where they cannot walk is put there, so that they are where the story has them.
    if earlier.is_none() && standing_at.is_some_and(|at| !scene.actors.map.are_joined(at, home)) {
        scene.actors.remove(id);
        standing_at = None;
    }
    let hours = (now - delay) / campaign.settings().rules.hour_seconds();
    let (plan, dice) = plans::make(rules, state, scene, resident, home, hours);
    let routine = match &earlier {
        Some(life) if life.routine.follows(&plan) => life.routine.clone(),
        _ => Routine::new(&plan, dice, &scene.routes, &mut scene.actors.map),
    };
    let mut life = match earlier {
        Some(life) => Life { routine, home, ..life },
        None => Life {
            region: scene.region.clone(),
            position: standing_at.unwrap_or(home),
            heading: Vec2::Y,
            state: Awareness::Calm,
            doing: Doing::Waiting,
            suspicion: 0.0,
            sighting: None,
            last_seen: state.story.hours,
            routine,
            home,
            delay,
            offset: Vec2::ZERO,
            // Someone who has just left the party walks home.
            is_astray: standing_at.is_some(),
            timer: 0.0,
            put_off: Vec::new(),
            dice: Dice::new(state.seed, &id.lasting_text(campaign)),
        },
    };
    if standing_at.is_none() {
        let Scene { routes, actors, .. } = scene;
        Walker { campaign, story: &state.story, routes, actors, now }
            .move_on_unseen(id, &mut life, &plan);
        let position = actors.add(id, life.position, walking(plan.speed)).position;
        actors.carry(id, position, Vec2::ZERO, life.heading);
    } else if life.state == Awareness::Calm && !state.story.roster.is_down(id) {
        scene.actors.set_gait(id, walking(plan.speed));
    }
    state.lives.insert(id.clone(), life);
    scene.plans.insert(id.clone(), plan);
}

/// A place that can be walked to from the entrance, is near it, and has nobody standing on it.
fn free_ground(scene: &mut Scene) -> Vec2 {
    let entrance = scene.layout.entrance_or_middle();
    let first = scene.plans.len() + 1;
    for turn in (first..first + 64).map(|turn| turn as f32) {
        let on_spiral = entrance + Vec2::from_angle(turn * GOLDEN_ANGLE) * SPACING * turn.sqrt();
        if let Some(place) = scene.actors.map.find_path(entrance, on_spiral, 0.0).points.pop()
            && scene.actors.iter().all(|actor| actor.position.distance(place) >= SPACING * 0.7)
        {
            return place;
        }
    }
    entrance
}
