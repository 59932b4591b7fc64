//! What single scene nodes say.

use crate::actor::ActorId;
use rushlight_content::ObjectId;
use rushlight_content::{CreatureId, Dialogue, NpcId};
use rushlight_nav::{AgentSettings, Shape, Vec2};
use serde::{Deserialize, Serialize};

/// Something that blocks feet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneNode {
    /// The name shown in the editor.
    pub name: String,
    /// The id that tells it from other nodes of that name.
    pub id: u128,
}

/// An NPC's place in a scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NpcSpawn {
    /// The node that marks it.
    pub node: SceneNode,
    /// Who stands here.
    pub npc: NpcId,
    /// Where the node is.
    pub position: Vec2,
    /// How far from there they stroll, in pixels.
    pub wander: f32,
    /// The names of the routes that they walk in place of strolling.
    pub routes: Vec<String>,
    /// What they say if the data has no dialogue for them.
    #[serde(with = "super::words")]
    pub words: Option<Dialogue>,
}

/// A creature that a scene places. Once it is defeated it does not come back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CreatureSpawn {
    /// The node that marks it.
    pub node: SceneNode,
    /// The kind of creature.
    pub creature: CreatureId,
    /// Where the node is.
    pub position: Vec2,
    /// How far from there it strolls, in pixels.
    pub wander: f32,
}

/// A line that people walk, which is known by its node's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PatrolRoute {
    /// The node that draws it.
    pub node: SceneNode,
    /// Each corner, and the seconds to wait there.
    pub points: Vec<(Vec2, f32)>,
    /// Whether it goes round. If not, it is walked back and forth.
    pub is_loop: bool,
}

/// A nav agent that a scene gives to the hero, an NPC or a node of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AgentSpawn {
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

impl AgentSpawn {
    /// One that stands still until it is sent somewhere.
    pub fn new(node: SceneNode, actor: ActorId, position: Vec2) -> Self {
        Self { node, actor, position, settings: AgentSettings::default(), target: None }
    }
}

/// A part of a scene that is there only while a record's `present` holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PresenceGroup {
    /// The Presence node.
    pub node: SceneNode,
    /// Its record in `objects.ron`.
    pub record: ObjectId,
    /// The ids of all the nodes under it.
    pub members: Vec<u128>,
    /// What blocks the way only while it is there.
    pub obstacles: Vec<Obstacle>,
}
