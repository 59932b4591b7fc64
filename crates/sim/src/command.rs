//! Everything that a player, a test or a tool can ask of the world.

use rushlight_content::NpcId;
use serde::{Deserialize, Serialize};

/// A request. As JSON it reads `{"action": "move_to", "x": 10, "y": 20}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Command {
    /// Walks to a place, or as near to it as can be reached. Ends any conversation.
    MoveTo {
        /// Map pixels from the left.
        x: f32,
        /// Map pixels from the top.
        y: f32,
    },
    /// Walks to an NPC and starts talking.
    TalkTo {
        /// Whom to talk to.
        npc: NpcId,
    },
    /// Answers in the open conversation.
    Reply {
        /// The reply's number as it is shown, from 1.
        number: usize,
    },
    /// Walks away from the open conversation.
    EndTalk,
    /// Turns the fog of war off or on in this region.
    ToggleFog,
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A coordinate is infinite or not a number.
    #[error("that is not a place")]
    NotAPlace,
    /// The NPC is not in this region.
    #[error("there is nobody called `{0}` here")]
    NobodyHere(NpcId),
    /// No conversation is open.
    #[error("nobody is being talked to")]
    NotTalking,
    /// The conversation offers no reply of this number.
    #[error("there is no reply {0}")]
    NoSuchReply(usize),
}
