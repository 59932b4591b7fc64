//! Anyone who walks.

use rushlight_content::{AssetPath, CreatureId, Equipment, Hero, NpcId};
use rushlight_nav::{AgentId, Vec2};
use serde::{Deserialize, Serialize};
use std::fmt;

const CREATURE_PREFIX: &str = "creature:";
const NODE_PREFIX: &str = "node:";

/// Names an actor. As text it is `hero`, an NPC's id, or `node:` and a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum ActorId {
    /// The player's character.
    Hero,
    /// Someone with a record in `data/npcs/`.
    Npc(NpcId),
    /// A creature, by its kind and a number of its own. As text it is `creature:goblin:1`.
    Creature(CreatureId, u32),
    /// A scene node that has a nav agent, such as a cart. The scene draws it.
    Node(String),
}

impl fmt::Display for ActorId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hero => Hero::ID.fmt(formatter),
            Self::Npc(id) => id.fmt(formatter),
            Self::Creature(kind, number) => write!(formatter, "{CREATURE_PREFIX}{kind}:{number}"),
            Self::Node(name) => write!(formatter, "{NODE_PREFIX}{name}"),
        }
    }
}

impl From<&str> for ActorId {
    fn from(id: &str) -> Self {
        match id.strip_prefix(NODE_PREFIX) {
            Some(name) => Self::Node(name.to_owned()),
            None if id == Hero::ID => Self::Hero,
            None => {
                let creature =
                    id.strip_prefix(CREATURE_PREFIX).and_then(|rest| rest.rsplit_once(':'));
                creature
                    .and_then(|(kind, number)| {
                        Some(Self::Creature(kind.into(), number.parse().ok()?))
                    })
                    .unwrap_or(Self::Npc(id.into()))
            }
        }
    }
}

impl From<String> for ActorId {
    fn from(id: String) -> Self {
        id.as_str().into()
    }
}

impl From<ActorId> for String {
    fn from(id: ActorId) -> Self {
        id.to_string()
    }
}

/// Someone on the map.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actor {
    /// Who it is.
    pub id: ActorId,
    /// The name that players see.
    pub name: String,
    /// The model drawn for it.
    pub miniature: Option<AssetPath>,
    /// What it wears and holds.
    pub equipment: Equipment,
    /// Whether it lies on the ground.
    pub is_down: bool,
    /// Where its feet are, in map pixels.
    pub position: Vec2,
    /// How it is moving or, if its agent has no auto-move, how it wants to; in pixels a second.
    pub velocity: Vec2,
    /// The way it faces, as a unit vector.
    pub facing: Vec2,
    pub(crate) agent: AgentId,
}

impl Actor {
    pub(crate) fn new(id: ActorId, agent: AgentId, position: Vec2) -> Self {
        Self {
            name: id.to_string(),
            id,
            miniature: None,
            equipment: Equipment::default(),
            is_down: false,
            position,
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            agent,
        }
    }

    pub(crate) fn face(&mut self, point: Vec2) {
        self.facing = (point - self.position).normalize_or(self.facing);
    }
}
