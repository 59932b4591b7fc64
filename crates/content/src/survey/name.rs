//! The kinds of thing that have ids.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The kind of thing that an id names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named after its record")]
pub enum Kind {
    Region,
    Npc,
    Dialogue,
    Node,
    Item,
    Quest,
    Stage,
    Object,
    Ending,
    Armour,
    Flag,
    Counter,
    Faction,
    Ability,
    Custom,
    Connection,
    Creature,
    Missile,
    Attribute,
    Skill,
    Resource,
    DamageType,
    Slot,
    Talent,
    Class,
    Status,
    Tactics,
}

impl Kind {
    /// The kinds whose ids only data and scenes know, and that can therefore be renamed.
    pub const RENAMABLE: [Self; 24] = [
        Self::Region,
        Self::Npc,
        Self::Dialogue,
        Self::Node,
        Self::Item,
        Self::Quest,
        Self::Stage,
        Self::Object,
        Self::Ending,
        Self::Flag,
        Self::Counter,
        Self::Faction,
        Self::Ability,
        Self::Connection,
        Self::Creature,
        Self::Attribute,
        Self::Skill,
        Self::Resource,
        Self::DamageType,
        Self::Slot,
        Self::Talent,
        Self::Class,
        Self::Status,
        Self::Tactics,
    ];

    /// Whether an id of this kind must be defined somewhere. A flag, for one, is there once it is set.
    /// An ability needs a record only in order to be used in fights.
    pub fn needs_record(self) -> bool {
        !matches!(self, Self::Flag | Self::Counter | Self::Faction | Self::Ability | Self::Custom)
    }

    /// Whether a scene's nodes can refer to an id of this kind.
    pub fn is_in_scenes(self) -> bool {
        matches!(
            self,
            Self::Npc
                | Self::Object
                | Self::Item
                | Self::Region
                | Self::Connection
                | Self::Creature
                | Self::Counter
        )
    }

    /// The kind of record that this one lives inside, if it does.
    pub fn owner(self) -> Option<Self> {
        match self {
            Self::Node => Some(Self::Dialogue),
            Self::Stage => Some(Self::Quest),
            _ => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Npc => "NPC".fmt(formatter),
            Self::Armour => "armour type".fmt(formatter),
            Self::DamageType => "damage type".fmt(formatter),
            other => format!("{other:?}").to_lowercase().fmt(formatter),
        }
    }
}

/// An id, with all that is needed to tell it from others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    /// The kind of thing that the id names.
    pub kind: Kind,
    /// The dialogue of a node or the quest of a stage, and otherwise empty.
    pub owner: String,
    /// The id itself.
    pub id: String,
}

impl Name {
    /// The name of something that has no owner.
    pub fn new(kind: Kind, id: impl AsRef<str>) -> Self {
        Self::within(kind, "", id)
    }

    /// The name of a node in the dialogue `owner`, or of a stage in the quest `owner`.
    pub fn within(kind: Kind, owner: impl AsRef<str>, id: impl AsRef<str>) -> Self {
        Self { kind, owner: owner.as_ref().to_owned(), id: id.as_ref().to_owned() }
    }
}
