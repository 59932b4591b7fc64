//! All that one scene says.

use super::nodes::PresenceGroup;
use super::{
    fog_options::FogOptions,
    nodes::{AgentSpawn, CreatureSpawn, NpcSpawn, Obstacle, PatrolRoute, SceneNode},
    object::SceneObject,
};
use crate::fog::Fog;
use rushlight_content::{ConnectionId, NpcId, Problem, Region, RegionId};
use rushlight_nav::{GridError, GridSpec, NavMap, Rect, Shape, Vec2, Walkable, Zone};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::{collections::BTreeMap, fmt::Debug};

/// Where a world finds its scenes, since it reads no files itself.
pub trait Layouts: Debug + Send + Sync {
    /// The layout of the region's scene.
    fn layout(&self, region: &Region) -> Result<Layout, Problem>;
}

/// A region that is not listed is plain ground.
impl Layouts for BTreeMap<RegionId, Layout> {
    fn layout(&self, region: &Region) -> Result<Layout, Problem> {
        Ok(self.get(&region.id).cloned().unwrap_or_default())
    }
}

/// What a scene says, in map pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The map's extent, which the camera stays inside.
    pub bounds: Rect,
    /// Where there are grids. With none, and no nav points, one covers the bounds.
    pub nav_regions: Vec<(SceneNode, GridSpec)>,
    /// Paths go by way of these where there is no grid.
    pub nav_points: Vec<Vec2>,
    /// Whatever blocks feet.
    pub obstacles: Vec<Obstacle>,
    /// Ground with a cost of its own.
    pub terrain: Vec<(SceneNode, Zone)>,
    /// Where the hero begins. Without it, that is the middle of the map.
    pub entrance: Option<Vec2>,
    /// Where NPCs stand.
    pub npc_spawns: Vec<NpcSpawn>,
    /// Where single creatures live.
    pub creature_spawns: Vec<CreatureSpawn>,
    /// The lines that people walk.
    pub routes: Vec<PatrolRoute>,
    /// Where connections meet the scene.
    pub exits: Vec<(SceneNode, ConnectionId, Vec2)>,
    /// The regions that are drawn in it as zones.
    pub regions: Vec<(SceneNode, RegionId, Vec<Shape>)>,
    /// Named places.
    pub markers: BTreeMap<String, Vec2>,
    /// The scene's nav agents.
    pub agent_spawns: Vec<AgentSpawn>,
    /// What can be clicked and used.
    pub objects: Vec<SceneObject>,
    /// What it says of its fog.
    pub fog_options: FogOptions,
    /// The ground that is indoors, and has no weather.
    pub roofed: Vec<Rect>,
    /// The parts that come and go with the story.
    pub groups: Vec<PresenceGroup>,
    /// The ids of the nodes that the story has taken away. A scene that is not in play has none.
    pub absent: BTreeSet<u128>,
}

/// Plain ground.
impl Default for Layout {
    fn default() -> Self {
        Self {
            bounds: Rect::new(Vec2::ZERO, Vec2::new(2560.0, 1440.0)),
            nav_regions: Vec::new(),
            nav_points: Vec::new(),
            obstacles: Vec::new(),
            terrain: Vec::new(),
            entrance: None,
            npc_spawns: Vec::new(),
            creature_spawns: Vec::new(),
            routes: Vec::new(),
            exits: Vec::new(),
            regions: Vec::new(),
            markers: BTreeMap::new(),
            agent_spawns: Vec::new(),
            objects: Vec::new(),
            fog_options: FogOptions::default(),
            roofed: Vec::new(),
            groups: Vec::new(),
            absent: BTreeSet::new(),
        }
    }
}

impl Layout {
    /// The grids that walkers use here when the scene begins.
    pub fn map(&self) -> Result<NavMap, GridError> {
        self.map_with(|object| object.starts_open)
    }

    /// The grids with these objects open, and the rest shut.
    pub fn map_with(&self, is_open: impl Fn(&SceneObject) -> bool) -> Result<NavMap, GridError> {
        self.check_bounds()?;
        NavMap::new(self.walkable(is_open))
    }

    /// Where the hero begins.
    pub fn entrance_or_middle(&self) -> Vec2 {
        self.entrance.unwrap_or(self.bounds.centre())
    }

    /// The fog as one viewer with this length of sight leaves it.
    pub fn sight_from(&self, viewer: Vec2, sight: f32) -> Result<Fog, GridError> {
        self.check_bounds()?;
        let mut fog = Fog::new(self.bounds);
        self.set_walls(&mut fog, |object| object.starts_open);
        fog.look_from(vec![viewer], sight);
        Ok(fog)
    }

    /// Whether `point` is indoors.
    pub fn is_roofed(&self, point: Vec2) -> bool {
        self.roofed.iter().any(|area| area.contains(point))
    }

    /// Whether a node is there, and has not been taken away by the story.
    pub fn has(&self, node: &SceneNode) -> bool {
        !self.absent.contains(&node.id)
    }

    pub(crate) fn npc_spawn(&self, npc: &NpcId) -> Option<&NpcSpawn> {
        self.npc_spawns.iter().find(|spawn| spawn.npc == *npc)
    }

    /// Tells `fog` what blocks sight, with these objects open and the rest shut.
    pub(crate) fn set_walls(&self, fog: &mut Fog, is_open: impl Fn(&SceneObject) -> bool) {
        let walls = self.all_obstacles(is_open).filter(|obstacle| obstacle.is_opaque);
        fog.set_walls(walls.map(|wall| &wall.shape), self.fog_options.sees_through_walls);
    }

    pub(crate) fn walkable(&self, is_open: impl Fn(&SceneObject) -> bool) -> Walkable {
        let mut regions = Vec::from_iter(self.nav_regions.iter().map(|(_, spec)| *spec));
        if regions.is_empty() && self.nav_points.is_empty() {
            regions.push(GridSpec { cell_size: 20.0, radius: 14.0, ..GridSpec::new(self.bounds) });
        }
        Walkable {
            regions,
            zones: self.terrain.iter().map(|(_, terrain)| terrain.clone()).collect(),
            obstacles: self.all_obstacles(is_open).map(|obstacle| obstacle.shape.clone()).collect(),
            points: self.nav_points.clone(),
        }
    }

    /// The fog's cells cover the bounds, and have the same limits as any grid.
    pub(super) fn check_bounds(&self) -> Result<(), GridError> {
        Fog::check_bounds(self.bounds)
    }

    fn all_obstacles(
        &self,
        is_open: impl Fn(&SceneObject) -> bool,
    ) -> impl Iterator<Item = &Obstacle> {
        let of_objects =
            self.objects.iter().filter(|object| self.has(&object.node)).flat_map(move |object| {
                if is_open(object) { &object.while_open } else { &object.while_shut }
            });
        let groups = self.groups.iter().filter(|group| self.has(&group.node));
        self.obstacles.iter().chain(of_objects).chain(groups.flat_map(|group| &group.obstacles))
    }
}
