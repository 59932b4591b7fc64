//! Makes a resident's plan for the present period, from their record and the scene.

use crate::{
    actor::ActorId,
    dice::{Dice, stable_hash},
    graph::{Locks, WorldGraph},
    routine::{Pastime, Period, Plan, Resident, first_place},
    rules::Rulebook,
    scene::{Scene, SceneExit},
    state::State,
};
use rushlight_content::{Campaign, RegionId};
use rushlight_nav::Vec2;

/// The plan for the period that holds the game hour `hours`, and that period's dice.
pub(super) fn make(
    rules: Rulebook,
    state: &State,
    scene: &Scene,
    resident: &Resident,
    home: Vec2,
    hours: f64,
) -> (Plan, Dice) {
    let campaign = rules.campaign;
    let npc = resident.id.npc().and_then(|id| campaign.npc(id));
    let scheduled = npc.filter(|npc| !resident.is_guest && !npc.schedule.is_empty());
    let schedule = scheduled.map_or(&[][..], |npc| &npc.schedule);
    let period = Period::at(schedule, hours);
    let before = Period::numbered(schedule, period.serial - 1);
    let after = Period::numbered(schedule, period.serial + 1);

    let exit_for = |other: Period| exit_toward(rules, state, scene, other.region(scheduled?));
    let way_out = exit_for(after).unwrap_or_else(|| {
        let next = pastime(scene, resident, after, home);
        first_place(&next, &scene.routes, &mut dice(campaign, state, &resident.id, after)).0
    });
    let pastime = pastime(scene, resident, period, home);
    let guard = npc.and_then(|npc| npc.guard.as_ref());
    let has_nothing_to_do = schedule.is_empty()
        && guard.is_none()
        && pastime.wander == 0.0
        && pastime.routes.is_empty();
    let agent = scene.layout.agent_spawns.iter().find(|spawn| spawn.actor == resident.id);
    let speed = match agent {
        Some(agent) if agent.settings.fault().is_none() => agent.settings.speed,
        _ => campaign.settings().behaviour.walk_speed,
    };
    let hour_seconds = campaign.settings().rules.hour_seconds();
    let start = period.start * hour_seconds;
    let end = period.end * hour_seconds;
    let plan = Plan {
        fingerprint: stable_hash(&format!(
            "{:?}",
            (&scene.region, period.serial, start, end, &pastime)
        )),
        start,
        end,
        pastime,
        wary_routes: guard.map(|guard| scene.routes.known(&guard.wary_routes)),
        way_in: exit_for(before),
        way_out,
        speed,
        is_still: has_nothing_to_do || agent.is_some_and(|agent| !agent.settings.auto_move),
    };
    (plan, dice(campaign, state, &resident.id, period))
}

fn dice(campaign: &Campaign, state: &State, id: &ActorId, period: Period) -> Dice {
    Dice::new(state.seed, &format!("{} {}", id.lasting_text(campaign), period.serial))
}

/// What the schedule's entry says, or else what the resident's node does.
fn pastime(scene: &Scene, resident: &Resident, period: Period, home: Vec2) -> Pastime {
    let (home, wander, routes) = match period.entry {
        Some(entry) if entry.has_own_pastime() => {
            let marker = entry.marker.as_ref().and_then(|marker| scene.layout.markers.get(marker));
            (marker.copied().unwrap_or(home), entry.wander.unwrap_or(0.0), &entry.routes)
        }
        _ => (home, resident.wander, &resident.routes),
    };
    let wander = if wander.is_finite() { wander.max(0.0) } else { 0.0 };
    Pastime { home, wander, routes: scene.routes.known(routes) }
}

/// The exit that leads toward `region`, unless it is in this scene. People have keys to every lock.
fn exit_toward(rules: Rulebook, state: &State, scene: &Scene, region: &RegionId) -> Option<Vec2> {
    let campaign = rules.campaign;
    let host = campaign.host_of(region);
    if *host == scene.region {
        return None;
    }
    let route = WorldGraph::new(rules, &state.story).route(&scene.region, host, Locks::Ignored);
    let steps = route.map(|route| route.regions).unwrap_or_default();
    let next = steps.iter().find(|step| *campaign.host_of(step) != scene.region);
    let leads_there = |exit: &&SceneExit| {
        let connection = campaign.connection(&exit.connection);
        connection.is_some_and(|connection| Some(connection.other_end(&exit.region)) == next)
    };
    let exit = scene.exits.iter().find(leads_there);
    Some(exit.map_or(scene.layout.entrance_or_middle(), |exit| exit.position))
}
