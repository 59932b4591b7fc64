//! One scene in play: its layout, its ground, its fog, its exits and everyone in it.

mod actors;
mod exits;
pub(crate) mod hazards;
mod presence;
mod wilds;
mod zones;

pub(crate) use actors::Actors;
pub use exits::SceneExit;

use crate::rules::Rulebook;
use crate::{
    actor::ActorId,
    content::Content,
    fog::Fog,
    layout::{Layout, SceneObject},
    refusal::Refusal,
    routine::{Plan, Resident, RouteNetwork},
    rules::objects,
    state::{RegionMemory, State, Story},
};
use rushlight_content::AssetPath;
use rushlight_content::{Campaign, ConnectionId, NpcId, ObjectId, Problem, RegionId, WorldFile};
use rushlight_nav::{NavMap, Vec2};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
};
use wilds::Wilds;
pub(crate) use wilds::{LAIR_PREFIX, creature, lairs, pack_count, wild_area};
use zones::Zones;

/// How far beyond an exit's radius the party arrives, in pixels.
const CLEAR_OF_EXIT: f32 = 30.0;

/// A scene that the party is in, or is watching through a spyglass.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// The region whose scene it is. It is never a zone.
    pub(crate) region: RegionId,
    /// The zone that the party is in, if it is in one.
    pub(crate) zone: Option<RegionId>,
    /// Differs for every scene that is set, which tells a view to start again too.
    pub(crate) serial: u64,
    /// The day whose creatures and resources it has.
    pub(crate) day: u32,
    /// The seed that those creatures and resources follow from.
    pub(crate) seed: u64,
    pub(crate) layout: Layout,
    /// How many of the layout's objects are the scene's own. The day's resources come after them.
    own_object_count: usize,
    pub(crate) actors: Actors,
    pub(crate) fog: Fog,
    /// Whether the player has the fog on here.
    pub(crate) is_fogged: bool,
    pub(crate) zones: Zones,
    pub(crate) exits: Vec<SceneExit>,
    pub(crate) routes: RouteNetwork,
    /// The creatures that belong here today, defeated or not.
    pub(crate) creatures: Vec<Resident>,
    /// The present plan of each NPC and creature that is here.
    pub(crate) plans: BTreeMap<ActorId, Plan>,
    /// When someone is next due to come, go or change plans, in seconds of play.
    pub(crate) next_change: f64,
    /// NPCs who are kept out, because they are in another scene that is in play.
    pub(crate) barred: BTreeSet<NpcId>,
    /// NPCs who have come from elsewhere to fight, and stay for as long as the party does.
    pub(crate) summoned: BTreeSet<NpcId>,
    /// The NPCs and the creatures that the story keeps out.
    pub(crate) absent: BTreeSet<ActorId>,
    /// The foes of a staged fight, who are here whatever their conditions say.
    pub(crate) staged: Vec<ActorId>,
    /// The music that a cutscene has begun.
    pub(crate) music: Option<AssetPath>,
    /// The triggers that the party is standing in.
    pub(crate) pressed_triggers: Vec<ObjectId>,
}

/// What a scene is set for.
#[derive(Clone, Copy)]
pub(crate) enum SceneUse<'a> {
    /// A visit on this day, with the seed of its packs and what the party remembers of earlier visits.
    Visit { day: u32, seed: u64, memory: Option<&'a RegionMemory> },
    /// Working out its rooms, for which nothing grows or spawns.
    Survey,
}

impl Scene {
    /// Sets the scene of `region`, with no people in it yet.
    pub(crate) fn new(
        content: &Content,
        state: &State,
        region: &RegionId,
        purpose: SceneUse,
    ) -> Result<Self, Problem> {
        static SCENES_SET: AtomicU64 = AtomicU64::new(1);

        let campaign = &*content.campaign;
        let record = campaign
            .find_region(region)
            .map_err(|fault| Problem::in_file(WorldFile::PATH, fault))?;
        let file: Option<&Path> = record.scene.as_ref().map(AsRef::as_ref);
        let mut layout = content.layouts.layout(record)?;
        let mut absent = BTreeSet::new();
        if matches!(purpose, SceneUse::Visit { .. }) {
            layout.absent = presence::absent_nodes(content.rules(), &state.story, &layout);
            absent = presence::absent_actors(content.rules(), &state.story, region, &layout);
        }
        let is_open = |object: &SceneObject| objects::is_open(&state.story, region, object);
        let mut map = layout.map_with(is_open).map_err(|error| {
            let file = file.unwrap_or(Path::new(WorldFile::PATH));
            Problem::in_file(file, format!("the map cannot be used: {error}"))
        })?;
        let mut fog = Fog::new(layout.bounds);
        layout.set_walls(&mut fog, is_open);
        let name = file.and_then(|file| file.file_stem()?.to_str()).unwrap_or(region.as_str());
        let mut is_fogged = record.fog.unwrap_or_else(|| layout.fog_options.starts_fogged(name));

        let routes = RouteNetwork::new(&layout.routes, &mut map);
        let zones = Zones::new(campaign, region, &layout);
        let exits = exits::place(campaign, region, &layout, &zones, &mut map);
        let mut creatures = Vec::new();
        let mut scene_day = 0;
        let mut scene_seed = 0;
        let own_object_count = layout.objects.len();
        if let SceneUse::Visit { day, seed, memory } = purpose {
            scene_day = day;
            scene_seed = seed;
            if let Some(memory) = memory {
                fog.remember(&memory.fog);
                is_fogged = memory.is_fogged;
            }
            let mut wilds = Wilds {
                campaign,
                host: region,
                layout: &layout,
                zones: &zones,
                exits: &exits,
                map: &mut map,
                seed,
                day,
            };
            let resources = wilds.resources();
            creatures = wilds.creatures();
            creatures.extend(presence::spawned(&state.story, region, &layout));
            layout.objects.extend(resources);
            hazards::fence_off(&mut map, &layout, region, &state.story);
        }
        Ok(Self {
            region: region.clone(),
            zone: None,
            serial: SCENES_SET.fetch_add(1, Ordering::Relaxed),
            day: scene_day,
            seed: scene_seed,
            own_object_count,
            actors: Actors::new(map, layout.agent_spawns.clone()),
            layout,
            fog,
            is_fogged,
            zones,
            exits,
            routes,
            creatures,
            plans: BTreeMap::new(),
            next_change: 0.0,
            barred: BTreeSet::new(),
            absent,
            staged: Vec::new(),
            music: None,
            summoned: BTreeSet::new(),
            pressed_triggers: Vec::new(),
        })
    }

    /// The region that the party is in: its zone, or else the scene's own.
    pub(crate) fn party_region(&self) -> &RegionId {
        self.zone.as_ref().unwrap_or(&self.region)
    }

    /// What the party will remember of this scene.
    pub(crate) fn memory(&self) -> RegionMemory {
        RegionMemory { fog: self.fog.clone(), is_fogged: self.is_fogged }
    }

    pub(crate) fn object(&self, id: &ObjectId) -> Result<&SceneObject, Refusal> {
        let found = self
            .layout
            .objects
            .iter()
            .find(|object| object.id == *id && self.layout.has(&object.node));
        found.ok_or_else(|| Refusal::NothingHere(id.clone()))
    }

    /// A place a little way in from an exit, so that the exit is not offered again at once.
    pub(crate) fn landing(&mut self, campaign: &Campaign, id: &ConnectionId) -> Option<Vec2> {
        let exit = self.exits.iter().find(|exit| exit.connection == *id)?.position;
        let distance = campaign.connection(id)?.radius + CLEAR_OF_EXIT;
        let entrance = self.layout.entrance_or_middle();
        let inward =
            if entrance.distance(exit) > distance { entrance } else { self.layout.bounds.centre() };
        Some(self.actors.map.find_path(exit, inward, 0.0).point_at(exit, distance))
    }

    /// Follows a change in what blocks feet or sight. Walkers replan, and shut cells stay shut.
    pub(crate) fn rebuild_ground(&mut self, story: &Story) {
        let is_open = |object: &SceneObject| objects::is_open(story, &self.region, object);
        let map: &mut NavMap = &mut self.actors.map;
        map.rebuild(self.layout.walkable(is_open)).expect("its regions were built before");
        hazards::fence_off(map, &self.layout, &self.region, story);
        map.forget_history();
        self.layout.set_walls(&mut self.fog, is_open);
        self.routes = RouteNetwork::new(&self.layout.routes, map);
    }

    /// Follows the conditions and the effects that say what is here, and says whether anything changed.
    pub(crate) fn follow_story(&mut self, rules: Rulebook, story: &Story) -> bool {
        let absent_nodes = presence::absent_nodes(rules, story, &self.layout);
        let mut has_changed = absent_nodes != self.layout.absent;
        if has_changed {
            self.layout.absent = absent_nodes;
            self.rebuild_ground(story);
        }
        let mut absent = presence::absent_actors(rules, story, &self.region, &self.layout);
        absent.retain(|id| !self.staged.contains(id));
        has_changed |= absent != self.absent;
        self.absent = absent;
        for creature in presence::spawned(story, &self.region, &self.layout) {
            if self.creatures.iter().all(|known| known.id != creature.id) {
                self.creatures.push(creature);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Replaces the packs and the resources with those of the story's day, and says whether any packs changed.
    pub(crate) fn renew(&mut self, campaign: &Campaign, state: &State) -> bool {
        self.day = state.story.day();
        self.seed = state.seed;
        // They go where a loaded game would put them, so on a map with no traps fenced off and no cells set by hand.
        let is_open = |object: &SceneObject| objects::is_open(&state.story, &self.region, object);
        let mut map = self.layout.map_with(is_open).expect("its regions were built before");
        let exits = exits::place(campaign, &self.region, &self.layout, &self.zones, &mut map);
        let mut wilds = Wilds {
            campaign,
            host: &self.region,
            layout: &self.layout,
            zones: &self.zones,
            exits: &exits,
            map: &mut map,
            seed: self.seed,
            day: self.day,
        };
        let resources = wilds.resources();
        let mut creatures = wilds.creatures();
        creatures.extend(presence::spawned(&state.story, &self.region, &self.layout));
        self.layout.objects.truncate(self.own_object_count);
        self.layout.objects.extend(resources);
        let old_ids = self.creatures.iter().map(|creature| &creature.id);
        let has_changed = old_ids.ne(creatures.iter().map(|creature| &creature.id));
        self.creatures = creatures;
        has_changed
    }

    /// Follows an edit to the campaign's regions and connections. Everyone's plan is to be made again.
    pub(crate) fn follow_edits(&mut self, campaign: &Campaign) {
        self.zones = Zones::new(campaign, &self.region, &self.layout);
        self.exits =
            exits::place(campaign, &self.region, &self.layout, &self.zones, &mut self.actors.map);
        self.plans.clear();
    }
}
