//! The ways between regions.

use crate::{Colour, Condition, ConnectionId, Effect, ItemId, QuestId, RegionId};
use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A way from one region to another.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Connection {
    /// The connection's id. Defaults to its ends' ids with a dash between, and a number if that is
    /// taken.
    #[serde(default)]
    pub id: ConnectionId,
    /// The region at one end.
    pub from: RegionId,
    /// The region at the other end.
    pub to: RegionId,
    /// How the connection is crossed, which sets how long that takes.
    #[serde(default)]
    pub kind: ConnectionKind,
    /// Whether the connection can be crossed only from its `from` region.
    #[serde(default)]
    pub one_way: bool,
    /// What the party needs in order to cross.
    #[serde(default)]
    pub lock: Lock,
    /// A condition that must hold at every crossing, in addition to the lock.
    pub when: Option<Condition>,
    /// What the player is told while the connection is locked. By default that is what the party lacks.
    pub refusal: Option<String>,
    /// A game mode that must be won to cross, such as `race`.
    pub mode: Option<String>,
    /// Numbers for the connection's mode, such as a race's length and speed.
    #[serde(default)]
    pub settings: BTreeMap<String, f32>,
    /// Whether each end has a spyglass. The ends are then so near that crossing takes no time.
    #[serde(default)]
    pub spyglass: bool,
    /// What happens each time that the party looks through the spyglass.
    #[serde(default)]
    pub on_spying: Vec<Effect>,
    /// Whether the connection is missing until an effect adds it.
    #[serde(default)]
    pub absent: bool,
    /// How near the exit the party must be for the journey to be offered, in map pixels.
    #[serde(default = "default_radius")]
    pub radius: f32,
    /// How the world map draws the connection. By default that follows its kind.
    pub look: Option<Look>,
    /// The colour of the line on the world map. By default `look` sets it.
    pub colour: Option<Colour>,
    /// The width of the line on the world map. By default `look` sets it, from 2 to 7.
    pub width: Option<f32>,
    /// Where the connection leaves its `from` region, in world-map units. By default that is the
    /// centre.
    #[schemars(with = "Option<(f32, f32, f32)>", extend("x-new" = "(0, 0, 0)"))]
    pub from_position: Option<Vec3>,
    /// Where the connection meets its `to` region, in world-map units. By default that is the centre.
    #[schemars(with = "Option<(f32, f32, f32)>", extend("x-new" = "(0, 0, 0)"))]
    pub to_position: Option<Vec3>,
    /// Points that the connection passes through, in world-map units. They also make it longer.
    #[serde(default)]
    #[schemars(with = "Vec<(f32, f32, f32)>", extend("x-new" = "(0, 0, 0)"))]
    pub path: Vec<Vec3>,
}

fn default_radius() -> f32 {
    90.0
}

impl Connection {
    /// The end that is not `region`.
    pub fn other_end(&self, region: &RegionId) -> &RegionId {
        if self.from == *region { &self.to } else { &self.from }
    }

    /// Whether it can be crossed from `region`, locks aside.
    pub fn leaves(&self, region: &RegionId) -> bool {
        self.from == *region || (self.to == *region && !self.one_way)
    }

    /// How the map draws it.
    pub fn look(&self) -> Look {
        self.look.unwrap_or(match self.kind {
            ConnectionKind::Waterway => Look::River,
            ConnectionKind::Door | ConnectionKind::Ladder | ConnectionKind::Elevator => Look::Door,
            ConnectionKind::Portal => Look::Portal,
            _ => Look::Path,
        })
    }

    /// Its colour and width on the map, unless it is not drawn.
    pub fn stroke(&self) -> Option<([u8; 3], f32)> {
        let (colour, width) = match self.look() {
            Look::Hidden => return None,
            Look::Path => ([138, 96, 52], 4.0),
            Look::River => ([62, 124, 168], 7.0),
            Look::Door => ([70, 50, 36], 3.0),
            Look::Portal => ([142, 84, 196], 2.0),
        };
        Some((self.colour.map_or(colour, |colour| colour.0), self.width.unwrap_or(width)))
    }
}

/// How a connection is crossed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum ConnectionKind {
    /// Crossed on foot, in a time that depends on its length.
    #[default]
    Path,
    /// Crossed at once.
    Door,
    /// Crossed at once, however far apart its ends are.
    Portal,
    /// Crossed by boat, twice as fast as on foot.
    Waterway,
    /// Crossed in a quarter of a game hour.
    Ladder,
    /// Crossed on foot. Locking raises the bridge, and disconnecting destroys it.
    Bridge,
    /// Crossed with the ability `jump` or `fly`, unless it has a lock of its own.
    Gap,
    /// Crossed in five game minutes.
    Elevator,
    /// Crossed at once, running the custom effect of this name.
    Custom(String),
}

/// How the map draws a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Look {
    Hidden,
    Path,
    River,
    Door,
    Portal,
}

/// What it takes to cross a connection. Once passed, any lock but `Time` stays open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Lock {
    /// The connection is not locked.
    #[default]
    None,
    /// It can be tried at once, but is not open to fast travel until it has been crossed.
    FirstTraversal,
    /// The party has this item.
    Key(ItemId),
    /// The party has this item, and the first crossing uses it up.
    ConsumableKey(ItemId),
    /// This quest has ended.
    Quest(QuestId),
    /// The party has reached this level.
    Level(u32),
    /// The party's standing with the faction has reached this.
    Reputation(String, i32),
    /// The party has this ability.
    Ability(String),
    /// The time of day is from the first hour up to the second, which may be after midnight.
    #[schemars(extend("x-new" = "Time(6, 20)"))]
    Time(f32, f32),
    /// The custom condition of this name holds.
    Custom(String),
}

impl Lock {
    /// The condition that must hold to pass the lock, if there is one.
    pub fn condition(&self) -> Option<Condition> {
        Some(match self.clone() {
            Self::None | Self::FirstTraversal => return None,
            Self::Key(item) | Self::ConsumableKey(item) => Condition::Item(item),
            Self::Quest(quest) => Condition::Ended(quest),
            Self::Level(level) => Condition::Level(level),
            Self::Reputation(faction, least) => Condition::Reputation(faction, least),
            Self::Ability(ability) => Condition::Ability(ability),
            Self::Time(from, until) => Condition::Time(from, until),
            Self::Custom(name) => Condition::Custom(name),
        })
    }
}
