//! Where things are in one scene, as plain data.

mod check;
mod check_life;
mod object;
mod reach;
mod setting;

pub use check::LayoutProblem;
pub use object::{Object, ObjectKind};
pub use setting::{Setting, starts_fogged_by_name};

use crate::{ActorId, Fog};
use rushlight_content::{ConnectionId, CreatureId, Dialogue, NpcId, Problem, Region, RegionId};
use rushlight_nav::{
    AgentSettings, GridError, GridSpec, NavMap, Rect, Shape, Vec2, Walkable, Zone,
};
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
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
    pub zones: Vec<(SceneNode, Zone)>,
    /// Where the hero begins. Without it, that is the middle of the map.
    pub entrance: Option<Vec2>,
    /// Where NPCs stand.
    pub posts: Vec<Post>,
    /// Where single creatures live.
    pub dens: Vec<Den>,
    /// The lines that people walk.
    pub routes: Vec<PatrolRoute>,
    /// Where connections meet the scene.
    pub exits: Vec<(SceneNode, ConnectionId, Vec2)>,
    /// The regions that are drawn in it as zones.
    pub regions: Vec<(SceneNode, RegionId, Vec<Shape>)>,
    /// Named places.
    pub markers: BTreeMap<String, Vec2>,
    /// The scene's nav agents.
    pub movers: Vec<Mover>,
    /// What can be clicked and used.
    pub objects: Vec<Object>,
    /// What it says of its fog.
    pub setting: Setting,
}

/// Something that blocks feet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The ground that it covers.
    pub shape: Shape,
    /// Whether it blocks sight too.
    pub is_opaque: bool,
}

impl Obstacle {
    /// One that blocks sight, as a wall does, or does not, as a fence or water.
    pub fn new(shape: Shape, is_opaque: bool) -> Self {
        Self { shape, is_opaque }
    }
}

/// The scene node that something came from, so that a problem can point at it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SceneNode {
    /// The name shown in the editor.
    pub name: String,
    /// The id that tells it from other nodes of that name.
    pub id: u128,
}

/// An NPC's place in a scene.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Post {
    /// The node that marks it.
    pub node: SceneNode,
    /// Who stands here.
    pub npc: NpcId,
    /// Where.
    pub position: Vec2,
    /// How far from there they stroll, in pixels.
    pub wander: f32,
    /// The names of the routes that they walk in place of that.
    pub routes: Vec<String>,
    /// What they say if the data has no tree for them.
    pub words: Option<Dialogue>,
}

/// A creature that a scene places. Once it is defeated it does not come back.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Den {
    /// The node that marks it.
    pub node: SceneNode,
    /// What it is.
    pub creature: CreatureId,
    /// Where.
    pub position: Vec2,
    /// How far from there it strolls, in pixels.
    pub wander: f32,
}

/// A line that people walk, which is known by its node's name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PatrolRoute {
    /// The node that draws it.
    pub node: SceneNode,
    /// Each corner, and the seconds to wait there.
    pub points: Vec<(Vec2, f32)>,
    /// Whether it goes round. If not, it is walked back and forth.
    pub is_loop: bool,
}

/// A nav agent that a scene gives to the hero, an NPC or a node of its own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mover {
    /// The agent's node.
    pub node: SceneNode,
    /// Whom it moves.
    pub actor: ActorId,
    /// Where its parent is.
    pub position: Vec2,
    /// How it walks.
    pub settings: AgentSettings,
    /// Where it goes when the scene begins.
    pub target: Option<Vec2>,
}

impl Mover {
    /// One that stands still until it is sent somewhere.
    pub fn new(node: SceneNode, actor: ActorId, position: Vec2) -> Self {
        Self { node, actor, position, settings: AgentSettings::default(), target: None }
    }
}

/// Plain ground.
impl Default for Layout {
    fn default() -> Self {
        Self {
            bounds: Rect::new(Vec2::ZERO, Vec2::new(2560.0, 1440.0)),
            nav_regions: Vec::new(),
            nav_points: Vec::new(),
            obstacles: Vec::new(),
            zones: Vec::new(),
            entrance: None,
            posts: Vec::new(),
            dens: Vec::new(),
            routes: Vec::new(),
            exits: Vec::new(),
            regions: Vec::new(),
            markers: BTreeMap::new(),
            movers: Vec::new(),
            objects: Vec::new(),
            setting: Setting::default(),
        }
    }
}

impl Layout {
    /// The grids that walkers use here when the scene begins.
    pub fn map(&self) -> Result<NavMap, GridError> {
        self.map_with(|object| object.starts_open)
    }

    pub(crate) fn all_obstacles(
        &self,
        is_open: impl Fn(&Object) -> bool,
    ) -> impl Iterator<Item = &Obstacle> {
        let of_objects = (self.objects.iter()).flat_map(move |object| {
            if is_open(object) { &object.while_open } else { &object.while_shut }
        });
        self.obstacles.iter().chain(of_objects)
    }

    pub(crate) fn walkable(&self, is_open: impl Fn(&Object) -> bool) -> Walkable {
        let mut walkable = Walkable::default();
        walkable.regions = self.nav_regions.iter().map(|(_, spec)| *spec).collect();
        walkable.zones = self.zones.iter().map(|(_, zone)| zone.clone()).collect();
        walkable.obstacles =
            self.all_obstacles(is_open).map(|obstacle| obstacle.shape.clone()).collect();
        walkable.points.clone_from(&self.nav_points);
        if walkable.regions.is_empty() && walkable.points.is_empty() {
            let mut spec = GridSpec::new(self.bounds);
            (spec.cell_size, spec.radius) = (20.0, 14.0);
            walkable.regions.push(spec);
        }
        walkable
    }

    /// The fog's cells cover the bounds, and have the same limits as any grid.
    pub(crate) fn check_bounds(&self) -> Result<(), GridError> {
        let mut spec = GridSpec::new(self.bounds);
        spec.cell_size = Fog::CELL;
        spec.cells().map(drop)
    }
}
