//! A scene as rooms: what can be walked to from where, and which doors that takes.

use crate::{
    Beginning, Den, Exit, Layout, Layouts, Object, ObjectKind, Story, World,
    measures::{REACH, TALK_RANGE},
};
use rushlight_content::{Appointment, Campaign, Npc, NpcId, Problem, RegionId};
use rushlight_nav::{NavMap, Rect, Shape, Vec2};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Ground that is all joined whichever doors are shut. The entrance is in room 0.
pub type Room = usize;

/// Everything in a scene, with the rooms from which each can be reached.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FloorPlan {
    /// How many rooms there are.
    pub rooms: usize,
    /// The ways between them.
    pub doorways: Vec<Doorway>,
    /// Each exit, the rooms that it is taken from, and the one that the party arrives in.
    pub exits: Vec<(Exit, Vec<Room>, Room)>,
    /// Each zone, the room that the party is put in, and a place in the zone for each room that has one.
    pub zones: Vec<(RegionId, Room, BTreeMap<Room, Vec2>)>,
    /// What can be used.
    pub objects: Vec<(Object, Vec<Room>)>,
    /// The scene's own creatures.
    pub dens: Vec<(Den, Vec<Room>)>,
    /// Who can be met.
    pub people: Vec<Presence>,
}

/// A way from one room into another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Doorway {
    /// Where it leads from.
    pub from: Room,
    /// Where it leads to.
    pub to: Room,
    /// A place on the far side.
    pub beyond: Vec2,
    /// Indices into the plan's objects, and whether each must be open or shut.
    pub needs: Vec<(usize, bool)>,
}

/// Where someone is for a part of the day.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Presence {
    /// Who.
    pub npc: NpcId,
    /// From the first hour up to the second, or else all day.
    pub hours: Option<(f32, f32)>,
    /// The rooms from which they can be talked to.
    pub rooms: Vec<Room>,
}

impl FloorPlan {
    /// Of the scene of `region`, which must not be a zone.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        region: &RegionId,
    ) -> Result<Self, Problem> {
        let mut world = World::bare(
            campaign,
            layouts,
            Beginning::default(),
            region.clone(),
            Story::default(),
            None,
        )?;
        world.place_exits();
        let (layout, exits) = (world.stage.layout.clone(), world.exits.clone());
        let mut rooms = Rooms::new(&layout, world.stage.map.clone());
        let doorways = rooms.doorways(&layout);
        let arrivals = Vec::from_iter(
            exits
                .iter()
                .map(|exit| rooms.at(world.landing(&exit.connection).unwrap_or(exit.position))),
        );
        let middles = world
            .campaign
            .zones_of(region)
            .filter_map(|zone| Some((zone.id.clone(), world.zone_middle(&zone.id)?)));
        let middles =
            Vec::from_iter(middles.map(|(zone, middle)| (zone, middle, rooms.at(middle))));

        let mut plan = Self { rooms: rooms.seeds.len(), doorways, ..Self::default() };
        for (exit, arrival) in exits.into_iter().zip(arrivals) {
            let radius = world.campaign.connection(&exit.connection).map_or(0.0, |way| way.radius);
            let near = rooms.near(exit.position, radius);
            plan.exits.push((exit, near, arrival));
        }
        for (zone, middle, room) in middles {
            let inside =
                rooms.approaching(middle, |end| world.zone_at(end).as_ref() == Some(&zone));
            plan.zones.push((zone, room, inside.into_iter().collect()));
        }
        plan.objects =
            layout.objects.iter().map(|object| (object.clone(), rooms.using(object))).collect();
        plan.dens = layout
            .dens
            .iter()
            .map(|den| (den.clone(), rooms.near(den.position, TALK_RANGE)))
            .collect();
        for (npc, hours, places) in whereabouts(&world) {
            let near = BTreeSet::from_iter(
                places.into_iter().flat_map(|place| rooms.near(place, TALK_RANGE)),
            );
            plan.people.push(Presence { npc, hours, rooms: near.into_iter().collect() });
        }
        Ok(plan)
    }
}

type Whereabouts = (NpcId, Option<(f32, f32)>, Vec<Vec2>);

fn whereabouts(world: &World) -> Vec<Whereabouts> {
    let (campaign, here) = (&world.campaign, &world.region);
    let regions = campaign.region(here).into_iter().chain(campaign.zones_of(here));
    let guests = BTreeSet::from_iter(regions.flat_map(|region| &region.npcs));
    let mut found = Vec::new();
    for npc in campaign.npcs() {
        if guests.contains(&npc.id)
            || npc.schedule.is_empty() && campaign.host_of(&npc.region) == here
        {
            found.push((npc.id.clone(), None, places_of(world, npc, None)));
            continue;
        }
        for (entry, next) in npc.schedule.iter().zip(npc.schedule.iter().cycle().skip(1)) {
            if campaign.host_of(entry.region.as_ref().unwrap_or(&npc.region)) == here {
                let hours = (entry.hour != next.hour).then_some((entry.hour, next.hour));
                found.push((npc.id.clone(), hours, places_of(world, npc, Some(entry))));
            }
        }
    }
    found
}

/// The corners of their routes, or else where they stand.
fn places_of(world: &World, npc: &Npc, entry: Option<&Appointment>) -> Vec<Vec2> {
    let layout = &world.stage.layout;
    let post = layout.posts.iter().find(|post| post.npc == npc.id);
    let errand = entry.filter(|entry| {
        entry.marker.is_some() || entry.wander.is_some() || !entry.routes.is_empty()
    });
    let names = errand.map(|entry| &entry.routes).or(post.map(|post| &post.routes));
    let routes = layout
        .routes
        .iter()
        .filter(|route| names.is_some_and(|names| names.contains(&route.node.name)));
    let corners = Vec::from_iter(routes.flat_map(|route| &route.points).map(|(corner, _)| *corner));
    let marker = |name: &Option<String>| layout.markers.get(name.as_ref()?).copied();
    let home =
        (errand.and_then(|entry| marker(&entry.marker)))
            .or(post.map(|post| post.position))
            .or(marker(&npc.marker))
            .or(world
                .zone_middle(entry.and_then(|entry| entry.region.as_ref()).unwrap_or(&npc.region)));
    if corners.is_empty() { vec![home.unwrap_or(layout.entrance_or_middle())] } else { corners }
}

struct Rooms {
    /// With whatever any object can ever put in the way.
    map: NavMap,
    /// A place in each room.
    seeds: Vec<Vec2>,
}

impl Rooms {
    fn new(layout: &Layout, map: NavMap) -> Self {
        let mut rooms = Self { map: rebuilt(&map, layout, &[]), seeds: Vec::new() };
        rooms.at(layout.entrance_or_middle());
        rooms
    }

    /// The room of the nearest open place, which may be a new one.
    fn at(&mut self, point: Vec2) -> Room {
        let point = self.map.nearest_open(point, 0.0).unwrap_or(point);
        let known = self.seeds.iter().position(|&seed| self.map.are_joined(seed, point));
        known.unwrap_or_else(|| {
            self.seeds.push(point);
            self.seeds.len() - 1
        })
    }

    /// Each room from which the walk toward `goal` ends well, and where it does.
    fn approaching(&mut self, goal: Vec2, ends_well: impl Fn(Vec2) -> bool) -> Vec<(Room, Vec2)> {
        let ends = self
            .seeds
            .iter()
            .map(|&seed| self.map.find_path(seed, goal, 0.0).points.pop().unwrap_or(seed));
        ends.enumerate().filter(|&(_, end)| ends_well(end)).collect()
    }

    fn near(&mut self, goal: Vec2, reach: f32) -> Vec<Room> {
        self.approaching(goal, |end| end.distance(goal) <= reach)
            .into_iter()
            .map(|(room, _)| room)
            .collect()
    }

    fn using(&mut self, object: &Object) -> Vec<Room> {
        let is_in_reach = |end| match object.kind {
            ObjectKind::Trigger | ObjectKind::Trap => {
                object.area.iter().any(|shape| shape.distance_to(end) == 0.0)
            }
            _ => Shape::rect(object.footprint).distance_to(end) <= REACH,
        };
        self.approaching(object.footprint.centre(), is_in_reach)
            .into_iter()
            .map(|(room, _)| room)
            .collect()
    }

    fn doorways(&mut self, layout: &Layout) -> Vec<Doorway> {
        let mut barriers = Vec::new();
        for (index, object) in layout
            .objects
            .iter()
            .enumerate()
            .filter(|(_, object)| object.while_shut != object.while_open)
        {
            for (is_open, cleared) in [(true, &object.while_shut), (false, &object.while_open)] {
                let area =
                    cleared.iter().map(|obstacle| obstacle.shape.bounds()).reduce(Rect::union);
                barriers.extend(area.map(|area| (index, is_open, area.grown(REACH / 2.0))));
            }
        }
        let mut doorways = Vec::new();
        for &(index, is_open, area) in &barriers {
            // Doors with no room between them only open a way together.
            let touching = barriers.iter().filter(|(other, state, around)| {
                (*other != index || *state == is_open) && around.overlaps(area)
            });
            let together =
                Vec::from_iter(touching.clone().map(|&(other, state, _)| (other, state)));
            let whole = touching.fold(area, |whole, (.., around)| whole.union(*around));
            self.open_up(layout, area, vec![(index, is_open)], &mut doorways);
            if together.len() > 1 {
                self.open_up(layout, whole, together, &mut doorways);
            }
        }
        doorways
    }

    /// Adds the ways between the sides of `area` that there are while `needs` are met.
    fn open_up(
        &mut self,
        layout: &Layout,
        area: Rect,
        needs: Vec<(usize, bool)>,
        doorways: &mut Vec<Doorway>,
    ) {
        let middle = area.centre();
        let around = [area.min, area.max]
            .into_iter()
            .flat_map(|edge| [middle.with_x(edge.x), middle.with_y(edge.y)]);
        let places = Vec::from_iter(
            around.chain(area.corners()).filter_map(|side| self.map.nearest_open(side, 0.0)),
        );
        let sides = Vec::from_iter(places.into_iter().map(|side| (self.at(side), side)));
        if sides.iter().all(|(room, _)| *room == sides[0].0) {
            return;
        }
        let mut opened = rebuilt(&self.map, layout, &needs);
        for (&(from, before), &(to, beyond)) in
            sides.iter().flat_map(|a| sides.iter().map(move |b| (a, b)))
        {
            let serves = |known: &Doorway| {
                (known.from, known.to) == (from, to)
                    && known.needs.iter().all(|need| needs.contains(need))
            };
            if from != to && !doorways.iter().any(serves) && opened.are_joined(before, beyond) {
                doorways.push(Doorway { from, to, beyond, needs: needs.clone() });
            }
        }
    }
}

/// With these objects open or shut, and the obstacles of both states for all the others.
fn rebuilt(map: &NavMap, layout: &Layout, states: &[(usize, bool)]) -> NavMap {
    let of_objects = layout.objects.iter().enumerate().flat_map(|(index, object)| {
        let present = [(true, &object.while_open), (false, &object.while_shut)];
        present
            .into_iter()
            .filter(move |(is_open, _)| !states.contains(&(index, !is_open)))
            .flat_map(|(_, obstacles)| obstacles)
    });
    let (mut map, mut walkable) = (map.clone(), map.walkable().clone());
    walkable.obstacles =
        layout.obstacles.iter().chain(of_objects).map(|obstacle| obstacle.shape.clone()).collect();
    map.rebuild(walkable).expect("the regions are those that were built before");
    map
}
