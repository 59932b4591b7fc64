//! Picks places to walk to, and ways there that set nothing off.

use glam::Vec2;
use rushlight_nav::{NavMap, Rect, Shape};
use rushlight_sim::{Actor, ActorId, SceneObject, SceneObjectKind, World, rules::objects};

/// How far from a hazard a way keeps where there is room, in pixels. Followers walk to either side of the leader.
const CLEARANCE: f32 = 45.0;
/// How far from an object someone stands to use it, in pixels.
const USING_DISTANCE: f32 = 30.0;
/// How far outside a trigger the leader must be for the whole party to be out of it, in pixels.
const PARTY_DEPTH: f32 = 140.0;
/// A path is searched for a place in strides of this many pixels.
const STRIDE: f32 = 10.0;
/// A scene is searched for a refuge at this many places along each side.
const REFUGES_A_SIDE: u8 = 12;

/// The corners that each member should walk by to reach `goal`, the leader's first. There are none if the direct
/// way sets nothing off, or if there is no way round.
pub(super) fn detours(world: &World, goal: Vec2) -> Option<Vec<Vec<Vec2>>> {
    let starts = Vec::from_iter(world.scene().party().map(|member| member.position));
    let is_entered = |area: &[Shape]| {
        covers(area, goal) || starts.iter().any(|&position| covers(area, position))
    };
    let avoided = hazards(world).into_iter().filter(|area| !is_entered(area));
    let shapes = Vec::from_iter(avoided.flatten().cloned());
    let mut sights = sights_of_creatures(world);
    sights.retain(|sight| !is_entered(std::slice::from_ref(sight)));
    let all = [&shapes[..], &sights].concat();
    if all.is_empty() {
        return None;
    }
    let mut map = world.scene().nav_map().clone();
    if !starts.iter().any(|&start| passes_near(&mut map, start, goal, &all)) {
        return None;
    }
    // The goal itself may be blocked, as by the object that stands there.
    let end = map.find_path(world.leader().position, goal, 0.0).points.pop()?;
    let widened =
        Vec::from_iter(shapes.iter().map(|shape| Shape::rect(shape.bounds().grown(CLEARANCE))));
    let mut choices = vec![[&widened[..], &sights].concat(), widened, shapes];
    choices.dedup();
    for fences in choices.into_iter().filter(|fences| !fences.is_empty()) {
        let mut walkable = world.scene().nav_map().walkable().clone();
        walkable.obstacles.extend(fences);
        map.rebuild(walkable).ok()?;
        let paths = Vec::from_iter(starts.iter().map(|&start| map.find_path(start, end, 0.0)));
        if paths.first().is_some_and(|path| path.reached) {
            return Some(paths.into_iter().map(|path| path.points).collect());
        }
    }
    None
}

/// Where the leader would stand to use something that covers `footprint`.
pub(super) fn beside(world: &World, footprint: Rect) -> Vec2 {
    let sides = footprint.grown(USING_DISTANCE).side_middles();
    let side = safer_side(world, footprint).or_else(|| nearest_by_walking(world, sides));
    side.unwrap_or(footprint.centre())
}

/// The nearest side of `footprint` that is clear of other triggers and traps, if one of its sides is not.
pub(super) fn safer_side(world: &World, footprint: Rect) -> Option<Vec2> {
    let others = world.scene().layout().objects.iter().filter(|other| other.footprint != footprint);
    let areas = Vec::from_iter(others.flat_map(|other| &other.area));
    let is_clear = |side: &Vec2| areas.iter().all(|area| area.distance_to(*side) >= USING_DISTANCE);
    let sides = footprint.grown(USING_DISTANCE).side_middles();
    if sides.iter().all(is_clear) {
        return None;
    }
    nearest_by_walking(world, sides.into_iter().filter(is_clear))
}

/// The first place on the leader's way to `area` that is within `distance` of it, or else where that way ends.
pub(super) fn short_of(world: &World, area: Rect, distance: f32) -> Vec2 {
    let start = world.leader().position;
    let path = world.scene().nav_map().clone().find_path(start, area.centre(), 0.0);
    let shape = Shape::rect(area);
    let strides = (path.length(start) / STRIDE) as u32;
    let mut places = (0..=strides).map(|stride| path.point_at(start, stride as f32 * STRIDE));
    let near = places.find(|&place| shape.distance_to(place) <= distance);
    near.or(path.points.last().copied()).unwrap_or(start)
}

/// A place just outside the trigger at `goal`, if one of the party is standing in it. It works only on entering.
pub(super) fn way_out_of_trigger(world: &World, goal: Vec2) -> Option<Vec2> {
    let scene = world.scene();
    let trigger = scene.layout().objects.iter().find(|object| {
        object.kind == SceneObjectKind::Trigger
            && is_live(world, object)
            && covers(&object.area, goal)
            && scene.party().any(|member| covers(&object.area, member.position))
    })?;
    let round = trigger.area.iter().map(Shape::bounds).reduce(Rect::union)?.grown(PARTY_DEPTH);
    let hazards = hazards(world);
    let places = round.side_middles().into_iter().chain(round.corners());
    nearest_by_walking(
        world,
        places.filter(|&place| !hazards.iter().any(|area| covers(area, place))),
    )
}

/// The ground that can be walked to, sets nothing off, and is furthest from all of `dangers`.
pub(super) fn refuge(world: &World, dangers: &[Vec2]) -> Option<Vec2> {
    let bounds = world.scene().layout().bounds;
    let hazards = hazards(world);
    let mut map = world.scene().nav_map().clone();
    let mut places = Vec::new();
    for column in 0..REFUGES_A_SIDE {
        for row in 0..REFUGES_A_SIDE {
            let share = (Vec2::new(column.into(), row.into()) + 0.5) / f32::from(REFUGES_A_SIDE);
            let place = bounds.min + bounds.size() * share;
            if map.are_joined(world.leader().position, place)
                && !hazards.iter().any(|area| covers(area, place))
            {
                places.push(place);
            }
        }
    }
    let safety =
        |place: Vec2| dangers.iter().map(|foe| foe.distance(place)).fold(f32::INFINITY, f32::min);
    places.into_iter().max_by(|a, b| safety(*a).total_cmp(&safety(*b)))
}

/// Whether `point` is on the ground of a trigger, a trap or a zone.
pub(super) fn covers(area: &[Shape], point: Vec2) -> bool {
    area.iter().any(|shape| shape.distance_to(point) == 0.0)
}

/// The ground of each trigger, trap and zone that would do something if the party walked into it.
fn hazards(world: &World) -> Vec<&[Shape]> {
    let scene = world.scene();
    let live = scene.layout().objects.iter().filter(|object| is_live(world, object));
    let mut areas = Vec::from_iter(live.map(|object| object.area.as_slice()));
    for (_, id, shapes) in &scene.layout().regions {
        let greets = world.campaign().region(id).is_some_and(|zone| !zone.on_arrival.is_empty());
        if greets && id != scene.region() {
            areas.push(shapes.as_slice());
        }
    }
    areas
}

/// The ground from which each fierce creature would come for the party, unless it is fighting already.
fn sights_of_creatures(world: &World) -> Vec<Shape> {
    let radius = world.campaign().settings().behaviour.creature_sight + CLEARANCE;
    let idle = fierce_creatures(world).filter(|creature| !world.fight().is_fighting(&creature.id));
    idle.map(|creature| Shape::circle(creature.position, radius)).collect()
}

/// The creatures that are on their feet and attack on sight.
pub(super) fn fierce_creatures(world: &World) -> impl Iterator<Item = &Actor> {
    world.scene().actors().filter(move |actor| {
        let ActorId::Creature(kind, _) = &actor.id else { return false };
        world.scene().is_enemy(&actor.id)
            && world.campaign().creature(kind).is_some_and(|creature| !creature.peaceful)
    })
}

fn is_live(world: &World, object: &SceneObject) -> bool {
    let scene = world.scene();
    let is_walked_into = matches!(object.kind, SceneObjectKind::Trigger | SceneObjectKind::Trap);
    if !is_walked_into || !scene.layout().has(&object.node) {
        false
    } else if objects::usage(world.campaign(), scene.region(), object).repeats {
        objects::is_allowed(world.rules(), world.story(), object)
    } else {
        objects::is_set(world.rules(), world.story(), scene.region(), object)
    }
}

fn passes_near(map: &mut NavMap, start: Vec2, goal: Vec2, shapes: &[Shape]) -> bool {
    let mut from = start;
    for corner in map.find_path(start, goal, 0.0).points {
        if shapes.iter().any(|shape| shape.distance_to_line(from, corner) < CLEARANCE) {
            return true;
        }
        from = corner;
    }
    false
}

fn nearest_by_walking(world: &World, places: impl IntoIterator<Item = Vec2>) -> Option<Vec2> {
    let start = world.leader().position;
    let mut map = world.scene().nav_map().clone();
    let mut reachable = Vec::new();
    for place in places {
        let path = map.find_path(start, place, 0.0);
        if path.reached {
            reachable.push((place, path.length(start)));
        }
    }
    reachable.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}
