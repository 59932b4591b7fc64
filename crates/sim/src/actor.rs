//! Anyone who walks.

use rushlight_content::{
    Appearance, AssetPath, Campaign, CreatureId, Equipment, Hero, Kind, Message, NpcId, Stats,
};
use rushlight_nav::{AgentId, Vec2};
use serde::{Deserialize, Serialize};
use std::fmt;

const CREATURE_PREFIX: &str = "creature:";
const NODE_PREFIX: &str = "node:";

/// Names an actor. As text it is `hero`, an NPC's id, or `node:` and a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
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

impl ActorId {
    /// The id of the NPC that this is, if it is one.
    pub fn npc(&self) -> Option<&NpcId> {
        match self {
            Self::Npc(npc) => Some(npc),
            Self::Hero | Self::Creature(..) | Self::Node(_) => None,
        }
    }

    /// What the campaign says of this actor. There is nothing for a scene node.
    pub(crate) fn record<'a>(&self, campaign: &'a Campaign) -> Option<ActorRecord<'a>> {
        let record = |figure, equipment, stats| ActorRecord { figure, equipment, stats };
        match self {
            Self::Hero => {
                let hero = &campaign.settings().hero;
                Some(record(hero.miniature.as_ref(), &hero.equipment, &hero.stats))
            }
            Self::Npc(id) => {
                let npc = campaign.npc(id)?;
                Some(record(npc.figure(), &npc.equipment, &npc.stats))
            }
            Self::Creature(kind, _) => {
                let kind = campaign.creature(kind)?;
                Some(record(kind.miniature.as_ref(), &kind.equipment, &kind.stats))
            }
            Self::Node(_) => None,
        }
    }

    /// The size and the colours that its record gives it.
    pub fn appearance<'a>(&self, campaign: &'a Campaign) -> Option<&'a Appearance> {
        match self {
            Self::Npc(id) => Some(&campaign.npc(id)?.appearance),
            Self::Creature(kind, _) => Some(&campaign.creature(kind)?.appearance),
            Self::Hero | Self::Node(_) => None,
        }
    }

    /// The same id as text that no rename changes, by which the actor's dice are seeded.
    pub(crate) fn lasting_text(&self, campaign: &Campaign) -> String {
        match self {
            Self::Npc(npc) => campaign.lasting_id(Kind::Npc, npc.as_str()),
            Self::Creature(kind, number) => {
                let kind = campaign.lasting_id(Kind::Creature, kind.as_str());
                Self::Creature(kind.as_str().into(), *number).to_string()
            }
            Self::Hero | Self::Node(_) => self.to_string(),
        }
    }
}

/// The fields that the records of the hero, NPCs and creatures have in common.
pub(crate) struct ActorRecord<'a> {
    pub(crate) figure: Option<&'a AssetPath>,
    pub(crate) equipment: &'a Equipment,
    pub(crate) stats: &'a Stats,
}

impl From<&NpcId> for ActorId {
    fn from(npc: &NpcId) -> Self {
        Self::Npc(npc.clone())
    }
}

impl From<&str> for ActorId {
    fn from(id: &str) -> Self {
        if id == Hero::ID {
            return Self::Hero;
        }
        if let Some(name) = id.strip_prefix(NODE_PREFIX) {
            return Self::Node(name.to_owned());
        }
        if let Some(rest) = id.strip_prefix(CREATURE_PREFIX)
            && let Some((kind, number)) = rest.rsplit_once(':')
            && let Ok(number) = number.parse()
        {
            return Self::Creature(kind.into(), number);
        }
        Self::Npc(id.into())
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
#[derive(Clone, Debug)]
pub struct Actor {
    /// Who it is.
    pub id: ActorId,
    /// The name that players see.
    pub name: Message,
    /// The model drawn for it.
    pub miniature: Option<AssetPath>,
    /// What it wears and holds.
    pub equipment: Equipment,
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
            name: Message::plain(&id),
            id,
            miniature: None,
            equipment: Equipment::default(),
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

/// One of the two sides in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The party, and what it has summoned.
    Party,
    /// Those who are against it.
    Foes,
}
