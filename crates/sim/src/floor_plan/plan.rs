//! Everything in a scene, with the rooms from which each thing is reached.

use super::{
    doorways::Doorway,
    patches::Room,
    people::{self, Presence},
    rooms::{RoomPlan, Rooms},
    wilds,
};
use crate::{
    content::Content,
    layout::{Layout, Layouts, SceneObjectKind},
    scene::{Scene, SceneExit, SceneUse, hazards},
    state::{State, Story},
};
use rushlight_content::{Campaign, NpcId, ObjectId, Problem, RegionId, WorldFile};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Everything in a scene, with the rooms from which each thing is reached.
///
/// Rooms that are joined by doorways with no needs form an enclosure. The party walks as near to a thing
/// as it can, so a thing is reached from at most one room of each enclosure.
#[derive(Clone, Debug, Default)]
pub struct FloorPlan {
    /// What the scene says.
    pub layout: Layout,
    /// The rooms. There is always one.
    pub rooms: Vec<RoomPlan>,
    /// The ways between them.
    pub doorways: Vec<Doorway>,
    /// Each exit, the rooms that it is taken from, and the one that the party arrives in.
    pub exits: Vec<(SceneExit, Vec<Room>, Room)>,
    /// For each of the layout's objects, the rooms from which it is used. A trap has those outside it
    /// from which it is disarmed, and a trigger has none.
    pub objects: Vec<Vec<Room>>,
    /// The traps that the party walks round once it knows of them.
    pub avoidable_traps: BTreeSet<ObjectId>,
    /// For each of the layout's creature spawns, the rooms from which it is met.
    pub creatures: Vec<Vec<Room>>,
    /// Who can be met.
    pub people: Vec<Presence>,
    /// For each zone that is drawn, the room at its middle, and the rooms from which someone there is met.
    zone_middles: BTreeMap<RegionId, (Room, Vec<Room>)>,
    /// The rooms from which someone at each marker is met.
    markers: BTreeMap<String, Vec<Room>>,
    /// The rooms from which each NPC is met at their own node.
    npc_nodes: BTreeMap<NpcId, Vec<Room>>,
    packs: BTreeMap<RegionId, Vec<Room>>,
    resources: BTreeMap<RegionId, Vec<Room>>,
}

impl FloorPlan {
    /// The plan of the scene of `region`, which must not be a zone.
    ///
    /// `menaces` are indices into the layout's `creature_spawns`. The ground that each of them sees, within
    /// `behaviour.creature_sight` and with every door as it starts, is set apart as rooms of its own.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        region: &RegionId,
        menaces: &[usize],
    ) -> Result<Self, Problem> {
        let content = Content::plain(campaign, layouts);
        let campaign = &*content.campaign;
        let mut scene =
            Scene::new(&content, &State::new(Story::default(), 0), region, SceneUse::Survey)?;
        let sight = campaign.settings().behaviour.creature_sight;
        let rooms = Rooms::new(&scene, menaces, sight).map_err(|error| {
            Problem::in_file(
                WorldFile::PATH,
                format!("the map of `{region}` cannot be used: {error}"),
            )
        })?;

        let mut plan = Self {
            people: people::find(campaign, &scene, &rooms),
            packs: wilds::packs(campaign, &scene, &rooms),
            resources: wilds::resources(campaign, &scene, &rooms),
            ..Self::default()
        };
        for exit in scene.exits.clone() {
            let radius = campaign.connection(&exit.connection).map_or(0.0, |way| way.radius);
            let taken_from = rooms.near(exit.position, radius);
            let landing = scene.landing(campaign, &exit.connection).unwrap_or(exit.position);
            plan.exits.push((exit, taken_from, rooms.at(landing)));
        }
        for zone in campaign.zones_of(region) {
            if let Some(middle) = scene.zones.middle(&zone.id) {
                plan.zone_middles
                    .insert(zone.id.clone(), (rooms.at(middle), rooms.meeting(middle)));
            }
        }
        let layout = scene.layout;
        for (index, object) in layout.objects.iter().enumerate() {
            plan.objects.push(rooms.using(index, object));
            if object.kind == SceneObjectKind::Trap
                && hazards::fence(&mut scene.actors.map.clone(), object)
            {
                plan.avoidable_traps.insert(object.id.clone());
            }
        }
        for spawn in &layout.creature_spawns {
            plan.creatures.push(rooms.meeting(spawn.position));
        }
        for spawn in &layout.npc_spawns {
            plan.npc_nodes
                .entry(spawn.npc.clone())
                .or_insert_with(|| rooms.meeting(spawn.position));
        }
        for (name, &place) in &layout.markers {
            plan.markers.insert(name.clone(), rooms.meeting(place));
        }
        Ok(Self { layout, rooms: rooms.plans, doorways: rooms.doorways, ..plan })
    }

    /// Where a teleport or a fast journey to the scene's region, or to one of its zones, puts the party.
    pub fn arrival(&self, region: &RegionId) -> Room {
        self.zone_middles.get(region).map_or(0, |(room, _)| *room)
    }

    /// The rooms from which an NPC can be talked to, once an effect has moved them to `region` and any `marker`.
    pub fn rooms_of_sent(&self, npc: &NpcId, region: &RegionId, marker: Option<&str>) -> Vec<Room> {
        let at_marker = marker.and_then(|marker| self.markers.get(marker));
        let in_zone = self.zone_middles.get(region).map(|(_, rooms)| rooms);
        at_marker.or(in_zone).or(self.npc_nodes.get(npc)).cloned().unwrap_or_else(|| vec![0])
    }

    /// The rooms from which a creature that is spawned at `marker` is met. Without that marker it is at the entrance.
    pub fn rooms_at_marker(&self, marker: &str) -> Vec<Room> {
        self.markers.get(marker).cloned().unwrap_or_else(|| vec![0])
    }

    /// The rooms in which the daily packs of the scene's region, or of one of its zones, can be met, if it has any.
    pub fn rooms_of_packs(&self, region: &RegionId) -> Vec<Room> {
        self.packs.get(region).cloned().unwrap_or_default()
    }

    /// The rooms in which the things to gather of the scene's region, or of one of its zones, can grow, if it has any.
    pub fn rooms_of_resources(&self, region: &RegionId) -> Vec<Room> {
        self.resources.get(region).cloned().unwrap_or_default()
    }
}
