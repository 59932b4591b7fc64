//! Exits and fast travel. It mirrors `rules::crossing` and `play::travel`.

use super::{builder::Builder, conditions, debts::Debts, effects, sites::SiteKey};
use crate::prove::{
    action::PlayerAction,
    model::{Fact, Label, SiteId, SiteKind, Step, Test, step},
};
use rushlight_content::{
    Connection, ConnectionId, ConnectionKind, Effect, Kind, Lock, Name, RegionId, RegionKind,
};
use rushlight_sim::{Customs, Room, Rulebook, SceneExit, Story, WorldGraph, rules::crossing};

/// Adds the journeys that can begin in a room.
pub(super) fn offer(builder: &mut Builder, site: SiteId, scene: &RegionId, room: Room) {
    let campaign = builder.campaign;
    let plan = &builder.plans[scene];
    let here = plan.rooms[room].zone.as_ref().unwrap_or(scene);
    let can_fast_travel = !is_dungeon(builder, here);
    for (exit, rooms, _) in &plan.exits {
        let Some(way) =
            campaign.connection(&exit.connection).filter(|way| way.leaves(&exit.region))
        else {
            continue;
        };
        let to = way.other_end(&exit.region);
        let is_near = rooms.contains(&room);
        if is_near {
            cross(builder, site, way, &exit.region);
            if way.spyglass && !way.on_spying.is_empty() && campaign.host_of(to) != scene {
                spy(builder, site, way, exit);
            }
        }
        // Where fast travel would do just what the exit does, it is left out.
        let is_plain = way.lock == Lock::None
            && way.mode.is_none()
            && !matches!(way.kind, ConnectionKind::Custom(_));
        let is_same =
            is_near && is_plain && !is_eventful(builder, way, to) && campaign.host_of(to) == to;
        if can_fast_travel && !is_same {
            hop(builder, site, way, &exit.region);
        }
    }
    if can_fast_travel {
        for region in campaign.regions_in_scene(scene).filter(|region| region.id != *here) {
            let is_known = is_discovered(builder, &region.id);
            land(builder, site, &region.id, plan.arrival(&region.id), is_known, Vec::new());
        }
    }
}

/// Adds the moves of fast travel that has got as far as `region`: stopping there, or passing through.
pub(super) fn map(builder: &mut Builder, site: SiteId, came_by: &ConnectionId, region: &RegionId) {
    let campaign = builder.campaign;
    let Some(came_by) = campaign.connection(came_by) else { return };
    builder.describe(site, SiteKind::Paused, Vec::new());
    let scene = campaign.host_of(region);
    let hours = vec![Step::Wait(hours(builder, came_by))];
    land(builder, site, region, landing(builder, came_by, region), Test::TRUE, hours.clone());
    for other in campaign.regions_in_scene(scene) {
        if other.id != *region {
            let is_known = is_discovered(builder, &other.id);
            land(
                builder,
                site,
                &other.id,
                builder.plans[scene].arrival(&other.id),
                is_known,
                hours.clone(),
            );
        }
        // Passing through anywhere else is the same as stopping there, and setting out again.
        if is_eventful(builder, came_by, region) {
            let onward = campaign
                .connections_of(&other.id)
                .filter(|way| way.id != came_by.id && way.leaves(&other.id));
            onward.for_each(|way| hop(builder, site, way, &other.id));
        }
    }
}

fn cross(builder: &mut Builder, site: SiteId, way: &Connection, from: &RegionId) {
    let to = way.other_end(from);
    let unlocked = builder.fact(Fact::Unlocked(way.id.clone()));
    let mut debts = Debts::default();
    let mut steps = vec![Step::Wait(hours(builder, way))];
    steps.extend(come_to(builder, from, to, landing(builder, way, to), &mut debts));
    let unlocking = effects::attempt(builder, &crossing::unlocking(way), &mut debts);
    steps.extend(step::when(Test::is_set(unlocked).not(), unlocking));
    if let ConnectionKind::Custom(name) = &way.kind {
        steps.extend(effects::attempt(builder, &[Effect::Custom(name.clone())], &mut debts));
    }
    steps.extend(builder.go_free(debts));
    let mut words = format!("Go to {}", builder.region_name(to));
    if let Lock::ConsumableKey(key) = &way.lock {
        words += &format!(", which the first time uses up the {}", builder.item_name(key));
    }
    let label = Label::new(PlayerAction::Travel { connection: way.id.clone() }, words);
    let can_cross = can_cross(builder, way, from);
    builder.offer(site, label.of_record(Name::new(Kind::Connection, &way.id)), can_cross, steps);
}

fn spy(builder: &mut Builder, site: SiteId, way: &Connection, exit: &SceneExit) {
    let mut debts = Debts::default();
    let mut steps = effects::attempt(builder, &way.on_spying, &mut debts);
    steps.extend(builder.go_free(debts));
    let words = format!(
        "Look at {} through the spyglass",
        builder.region_name(way.other_end(&exit.region))
    );
    let label =
        Label::new(PlayerAction::Spy { connection: way.id.clone(), at: exit.position }, words);
    let is_there = builder.is_set(Fact::Connected(way.id.clone()));
    builder.offer(site, label.of_record(Name::new(Kind::Connection, &way.id)), is_there, steps);
}

/// Arrives from `from`. Unlike a teleport, a journey is known to begin there.
fn come_to(
    builder: &mut Builder,
    from: &RegionId,
    to: &RegionId,
    room: Room,
    debts: &mut Debts,
) -> Vec<Step> {
    let scene = builder.campaign.host_of(to);
    if scene == builder.campaign.host_of(from) {
        return effects::arrive(builder, scene, room, debts);
    }
    let plan = &builder.plans[scene].rooms[room];
    let mut steps = effects::leave_foes(builder);
    for region in [scene].into_iter().chain(&plan.zone) {
        let (visit, arrival) = effects::visit(builder, region, debts);
        steps.extend([visit, arrival].concat());
    }
    [steps, effects::enter(builder, scene, room, debts, &plan.areas)].concat()
}

/// Takes fast travel one connection further.
fn hop(builder: &mut Builder, site: SiteId, way: &Connection, from: &RegionId) {
    let to = way.other_end(from);
    let mut is_open = can_cross(builder, way, from)
        .and(is_discovered(builder, from))
        .and(is_discovered(builder, to));
    if matches!(way.lock, Lock::FirstTraversal | Lock::ConsumableKey(_)) {
        is_open = is_open.and(builder.is_set(Fact::Unlocked(way.id.clone())));
    }
    let steps = builder.go(SiteKey::Map(way.id.clone(), to.clone()));
    builder.offer(
        site,
        Label::default().of_record(Name::new(Kind::Connection, &way.id)),
        is_open,
        steps,
    );
}

fn land(
    builder: &mut Builder,
    site: SiteId,
    region: &RegionId,
    room: Room,
    need: Test,
    mut steps: Vec<Step>,
) {
    let mut debts = Debts::default();
    steps.extend(effects::arrive(builder, builder.campaign.host_of(region), room, &mut debts));
    steps.extend(builder.go_free(debts));
    let words = format!("Fast-travel to {}", builder.region_name(region));
    let label = Label::new(PlayerAction::FastTravel { to: region.clone() }, words);
    builder.offer(site, label.of_record(Name::new(Kind::Region, region)), need, steps);
}

fn can_cross(builder: &mut Builder, way: &Connection, from: &RegionId) -> Test {
    let unlocked = builder.fact(Fact::Unlocked(way.id.clone()));
    let has_key = conditions::allows(builder, crossing::lock_condition(way).as_ref());
    let standing = crossing::standing_conditions(builder.campaign, way, from);
    Test::all([
        builder.is_set(Fact::Connected(way.id.clone())),
        Test::AtLeast(unlocked, 0),
        Test::is_set(unlocked).or(has_key),
        Test::all(standing.iter().map(|condition| conditions::test(builder, condition))),
    ])
}

fn is_discovered(builder: &mut Builder, region: &RegionId) -> Test {
    let is_known = builder.campaign.region(region).is_some_and(|region| region.known);
    Test::Always(is_known).or(builder.is_set(Fact::Visited(region.clone())))
}

/// Whether stopping at `region` can have an effect, or keep the party from fast-travelling on.
fn is_eventful(builder: &Builder, way: &Connection, region: &RegionId) -> bool {
    let scene = builder.campaign.host_of(region);
    let room = &builder.plans[scene].rooms[landing(builder, way, region)];
    let mut around =
        [scene].into_iter().chain(&room.zone).filter_map(|id| builder.campaign.region(id));
    !room.areas.is_empty()
        || around.any(|region| {
            region.known || region.kind == RegionKind::Dungeon || !region.on_arrival.is_empty()
        })
}

fn is_dungeon(builder: &Builder, region: &RegionId) -> bool {
    let mut around = [region, builder.campaign.host_of(region)]
        .into_iter()
        .filter_map(|id| builder.campaign.region(id));
    around.any(|region| region.kind == RegionKind::Dungeon)
}

/// The room in which the party arrives at `region` by a connection.
fn landing(builder: &Builder, way: &Connection, region: &RegionId) -> Room {
    let plan = &builder.plans[builder.campaign.host_of(region)];
    let exit = plan.exits.iter().find(|(exit, ..)| exit.connection == way.id);
    exit.map_or_else(|| plan.arrival(region), |(.., room)| *room)
}

fn hours(builder: &Builder, way: &Connection) -> f32 {
    let rules = Rulebook { campaign: builder.campaign, customs: &Customs::default() };
    WorldGraph::new(rules, &Story::default()).hours(way)
}
