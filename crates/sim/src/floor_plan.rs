//! A scene as rooms: what can be walked to from where, and which doors that takes.

use crate::{
    content::Content,
    customs::Customs,
    layout::{CreatureSpawn, Layout, Layouts, SceneObject, SceneObjectKind},
    measures::{REACH, TALK_RANGE},
    npc::residents,
    scene::{Scene, SceneExit, SceneUse},
    state::{State, Story},
};
use rushlight_content::{Appointment, Campaign, Npc, NpcId, Options, Problem, RegionId};
use rushlight_nav::{NavMap, Rect, Shape, Vec2};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Ground that is all joined whichever doors are shut. The entrance is in room 0.
pub type Room = usize;

/// Everything in a scene, with the rooms from which each can be reached.
#[derive(Clone, Debug, Default)]
pub struct FloorPlan {
    /// How many rooms there are.
    pub rooms: usize,
    /// The ways between them.
    pub doorways: Vec<Doorway>,
    /// Each exit, the rooms that it is taken from, and the one that the party arrives in.
    pub exits: Vec<(SceneExit, Vec<Room>, Room)>,
    /// Each zone, the room that the party is put in, and a place in the zone for each room that has one.
    pub zones: Vec<(RegionId, Room, BTreeMap<Room, Vec2>)>,
    /// What can be used.
    pub objects: Vec<(SceneObject, Vec<Room>)>,
    /// The scene's own creatures.
    pub creatures: Vec<(CreatureSpawn, Vec<Room>)>,
    /// Who can be met.
    pub people: Vec<Presence>,
}

/// A way from one room into another.
#[derive(Clone, Debug)]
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
pub struct Presence {
    /// Who is there.
    pub npc: NpcId,
    /// From the first hour up to the second, or else all day.
    pub hours: Option<(f32, f32)>,
    /// The rooms from which they can be talked to.
    pub rooms: Vec<Room>,
}

impl FloorPlan {
    /// The plan of the scene of `region`, which must not be a zone.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        region: &RegionId,
    ) -> Result<Self, Problem> {
        let content =
            Content { campaign, layouts, customs: Customs::default(), options: Options::default() };
        let campaign = &content.campaign;
        let mut scene =
            Scene::new(&content, &State::new(Story::default(), 0), region, SceneUse::Survey)?;
        let mut rooms = Rooms::new(&scene.layout, &scene.actors.map);
        let mut plan = Self { doorways: rooms.doorways(&scene.layout), ..Self::default() };
        // Every room that the party can be put in is found before any is asked what it can reach.
        for exit in scene.exits.clone() {
            let arrival =
                rooms.at(scene.landing(campaign, &exit.connection).unwrap_or(exit.position));
            plan.exits.push((exit, Vec::new(), arrival));
        }
        for zone in campaign.zones_of(region) {
            if let Some(middle) = scene.zones.middle(&zone.id) {
                plan.zones.push((zone.id.clone(), rooms.at(middle), BTreeMap::new()));
            }
        }
        plan.rooms = rooms.seeds.len();

        for (exit, near, _) in &mut plan.exits {
            let radius =
                campaign.connection(&exit.connection).map_or(0.0, |connection| connection.radius);
            *near = rooms.near(exit.position, radius);
        }
        for (zone, _, inside) in &mut plan.zones {
            let middle = scene.zones.middle(zone).unwrap_or_default();
            inside.extend(rooms.approaching(middle, |end| scene.zones.at(end) == Some(zone)));
        }
        for object in &scene.layout.objects {
            plan.objects.push((object.clone(), rooms.using(object)));
        }
        for spawn in &scene.layout.creature_spawns {
            plan.creatures.push((spawn.clone(), rooms.near(spawn.position, TALK_RANGE)));
        }
        let guests = residents::guests(campaign, &scene);
        for npc in campaign.npcs() {
            for (hours, entry) in stays(campaign, region, npc, guests.contains(&npc.id)) {
                let places = places_of(&scene, npc, entry).into_iter();
                let near =
                    BTreeSet::from_iter(places.flat_map(|place| rooms.near(place, TALK_RANGE)));
                plan.people.push(Presence {
                    npc: npc.id.clone(),
                    hours,
                    rooms: near.into_iter().collect(),
                });
            }
        }
        Ok(plan)
    }
}

/// The hours of a stay, unless it lasts all day, and its entry in a schedule if it has one.
type Stay<'a> = (Option<(f32, f32)>, Option<&'a Appointment>);

/// Each stretch of the day that `npc` spends in the scene of `here`.
fn stays<'a>(campaign: &Campaign, here: &RegionId, npc: &'a Npc, is_guest: bool) -> Vec<Stay<'a>> {
    if is_guest || npc.schedule.is_empty() && campaign.host_of(&npc.region) == here {
        return vec![(None, None)];
    }
    let mut stays = Vec::new();
    for (entry, next) in npc.schedule.iter().zip(npc.schedule.iter().cycle().skip(1)) {
        if campaign.host_of(entry.region.as_ref().unwrap_or(&npc.region)) == here {
            let hours = if entry.hour == next.hour { None } else { Some((entry.hour, next.hour)) };
            stays.push((hours, Some(entry)));
        }
    }
    stays
}

/// The corners of their routes, or else where they stand.
fn places_of(scene: &Scene, npc: &Npc, entry: Option<&Appointment>) -> Vec<Vec2> {
    let layout = &scene.layout;
    let spawn = layout.npc_spawn(&npc.id);
    let own = entry.filter(|entry| entry.has_own_pastime());
    let names = own.map(|entry| &entry.routes).or(spawn.map(|spawn| &spawn.routes));
    let routes = layout
        .routes
        .iter()
        .filter(|route| names.is_some_and(|names| names.contains(&route.node.name)));
    let corners = Vec::from_iter(routes.flat_map(|route| &route.points).map(|(corner, _)| *corner));
    if !corners.is_empty() {
        return corners;
    }
    let marker = |name: &Option<String>| layout.markers.get(name.as_ref()?).copied();
    let region = entry.and_then(|entry| entry.region.as_ref()).unwrap_or(&npc.region);
    let home = (own.and_then(|entry| marker(&entry.marker)))
        .or(spawn.map(|spawn| spawn.position))
        .or(marker(&npc.marker))
        .or(scene.zones.middle(region));
    vec![home.unwrap_or(layout.entrance_or_middle())]
}

struct Rooms {
    /// With whatever any object can ever put in the way.
    map: NavMap,
    /// A place in each room.
    seeds: Vec<Vec2>,
}

impl Rooms {
    fn new(layout: &Layout, map: &NavMap) -> Self {
        let mut rooms = Self { map: rebuilt(map, layout, &[]), seeds: Vec::new() };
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

    fn using(&mut self, object: &SceneObject) -> Vec<Room> {
        let is_in_reach = |end| match object.kind {
            SceneObjectKind::Trigger | SceneObjectKind::Trap => object.covers(end),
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
        let around = area.side_middles().into_iter();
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
