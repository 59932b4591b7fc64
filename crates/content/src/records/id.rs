//! Readable names by which records, scenes and game state refer to content.

use super::text_schema::typed_as_text;
use serde::{Deserialize, Serialize};
use std::{borrow::Borrow, fmt};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident of $kind:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        typed_as_text!($name, "x-id": stringify!($kind));

        impl $name {
            /// The id as it is typed.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self(id.to_owned())
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )*};
}

ids! {
    /// Names a [`Region`](crate::Region).
    RegionId of Region,
    /// Names an [`Npc`](crate::Npc).
    NpcId of Npc,
    /// Names a [`Dialogue`](crate::Dialogue).
    DialogueId of Dialogue,
    /// Names a [`Node`](crate::Node) within its dialogue.
    NodeId of Node,
    /// Names an [`Item`](crate::Item).
    ItemId of Item,
    /// Names something in a scene that can be used, such as a door.
    ObjectId of Object,
    /// Names a [`Quest`](crate::Quest).
    QuestId of Quest,
    /// Names a [`Stage`](crate::Stage) within its quest.
    StageId of Stage,
    /// Names a [`Connection`](crate::Connection).
    ConnectionId of Connection,
    /// Names a [`Creature`](crate::Creature).
    CreatureId of Creature,
    /// Names an [`Ability`](crate::Ability).
    AbilityId of Ability,
    /// Names a [`Status`](crate::Status).
    StatusId of Status,
    /// Names an [`Attribute`](crate::Attribute).
    AttributeId of Attribute,
    /// Names a [`Skill`](crate::Skill).
    SkillId of Skill,
    /// Names a [`ResourcePool`](crate::ResourcePool).
    ResourceId of Resource,
    /// Names a [`Talent`](crate::Talent).
    TalentId of Talent,
    /// Names a [`Class`](crate::Class).
    ClassId of Class,
    /// Names some [`Tactics`](crate::Tactics).
    TacticsId of Tactics,
    /// Names a type of damage.
    DamageTypeId of DamageType,
    /// Names one of a campaign's own slots for gear.
    SlotId of Slot,
}
