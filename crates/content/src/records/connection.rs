//! The ways between regions.

use crate::{Colour, Condition, ConnectionId, ItemId, QuestId, RegionId};
use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A way from one region to another.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Connection {
    /// Defaults to its ends' ids with a dash between, and a number if that is taken.
    #[serde(default)]
    pub id: ConnectionId,
    /// The region at one end.
    pub from: RegionId,
    /// The region at the other end.
    pub to: RegionId,
    /// How it is crossed.
    #[serde(default)]
    pub kind: ConnectionKind,
    /// Whether it can be crossed only from `from`.
    #[serde(default)]
    pub one_way: bool,
    /// What it takes to cross it.
    #[serde(default)]
    pub lock: Lock,
    /// A condition that must also hold at every crossing.
    pub when: Option<Condition>,
    /// What the player is told while it is locked, in place of what is lacking.
    pub refusal: Option<String>,
    /// A mode that must be won to cross it, such as `race`.
    pub mode: Option<String>,
    /// Numbers for its mode, such as a race's length and speed.
    #[serde(default)]
    pub settings: BTreeMap<String, f32>,
    /// Whether each end has a spyglass. The ends are then so near that crossing takes no time.
    #[serde(default)]
    pub spyglass: bool,
    /// Whether it is not there until an effect adds it.
    #[serde(default)]
    pub absent: bool,
    /// How near its exit the journey is offered, in map pixels.
    #[serde(default = "usual_radius")]
    pub radius: f32,
    /// How the map draws it. By default that follows its kind.
    pub look: Option<Look>,
    /// Its colour on the map, in place of its look's.
    pub colour: Option<Colour>,
    /// Its width on the map, in place of its look's.
    pub width: Option<f32>,
    /// Where it leaves the first region on the world map, if not at its centre.
    #[schemars(with = "Option<(f32, f32, f32)>", extend("x-new" = "(0, 0, 0)"))]
    pub from_position: Option<Vec3>,
    /// Where it meets the second region on the world map, if not at its centre.
    #[schemars(with = "Option<(f32, f32, f32)>", extend("x-new" = "(0, 0, 0)"))]
    pub to_position: Option<Vec3>,
    /// The points that it goes by, which also make it longer.
    #[serde(default)]
    #[schemars(with = "Vec<(f32, f32, f32)>", extend("x-new" = "(0, 0, 0)"))]
    pub path: Vec<Vec3>,
}

fn usual_radius() -> f32 {
    90.0
}

impl Connection {
    /// The end that is not `region`.
    pub fn other_end(&self, region: &RegionId) -> &RegionId {
        if self.from == *region { &self.to } else { &self.from }
    }

    /// Whether it can be crossed from `region`, locks aside.
    pub fn leaves(&self, region: &RegionId) -> bool {
        self.from == *region || self.to == *region && !self.one_way
    }

    /// Its colour and width on the map, unless it is not drawn.
    pub fn stroke(&self) -> Option<([u8; 3], f32)> {
        let usual = match self.kind {
            ConnectionKind::Waterway => Look::River,
            ConnectionKind::Door | ConnectionKind::Ladder | ConnectionKind::Elevator => Look::Door,
            ConnectionKind::Portal => Look::Portal,
            _ => Look::Path,
        };
        let (colour, width) = match self.look.unwrap_or(usual) {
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
    /// On foot, taking time by its length.
    #[default]
    Path,
    /// At once.
    Door,
    /// At once, however far.
    Portal,
    /// By boat, twice as fast as on foot.
    Waterway,
    /// In a quarter of an hour.
    Ladder,
    /// On foot. Locking it raises it, and disconnecting it destroys it.
    Bridge,
    /// With the ability `jump` or `fly`, unless it has a lock of its own.
    Gap,
    /// In five minutes.
    Elevator,
    /// At once, running the custom effect of this name.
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
    /// It is not locked.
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
    /// What must hold to pass it.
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
