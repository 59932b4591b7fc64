//! Readable names by which records, scenes and game state refer to content.

use serde::{Deserialize, Serialize};
use std::{borrow::Borrow, fmt};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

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
    RegionId,
    /// Names an [`Npc`](crate::Npc).
    NpcId,
    /// Names a [`Dialogue`](crate::Dialogue).
    DialogueId,
    /// Names a [`Node`](crate::Node) within its dialogue.
    NodeId,
    /// Names an [`Item`](crate::Item).
    ItemId,
    /// Names something in a scene that can be used, such as a door.
    ObjectId,
    /// Names a [`Quest`](crate::Quest).
    QuestId,
    /// Names a [`Stage`](crate::Stage) within its quest.
    StageId,
    /// Names a [`Connection`](crate::Connection).
    ConnectionId,
    /// Names a [`Creature`](crate::Creature).
    CreatureId,
    /// Names a [`Spell`](crate::Spell).
    SpellId,
}
