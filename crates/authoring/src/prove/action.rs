//! The things that a player can do, as the steps of a proof name them.

use glam::Vec2;
use rushlight_content::{ClassId, ConnectionId, CreatureId, ItemId, NpcId, ObjectId, RegionId};
use serde::Serialize;

/// What one step of a proof does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "deed", rename_all = "snake_case")]
#[allow(missing_docs, reason = "a step's words say each")]
pub enum PlayerAction {
    /// Begins the game. It is a step only if the dice must fall in some way as it does.
    Begin,
    /// Begins the game with a hero of this class.
    Create {
        class: ClassId,
    },
    /// Has the party rest.
    Rest,
    Travel {
        connection: ConnectionId,
    },
    /// Looks through the spyglass of an exit, which is at `at`.
    Spy {
        connection: ConnectionId,
        at: Vec2,
    },
    FastTravel {
        to: RegionId,
    },
    /// Walks into another room of the scene, opening `door` on the way if it is shut.
    Pass {
        to: Vec2,
        door: Option<ObjectId>,
    },
    /// Walks into a zone, a trigger or a trap, or out of one.
    Walk {
        to: Vec2,
    },
    Talk {
        npc: NpcId,
    },
    /// Lets a guard catch the party.
    BeCaught {
        npc: NpcId,
    },
    /// Gives a reply. `index` counts all the node's replies, from 0.
    Reply {
        index: usize,
    },
    /// Goes on to the next line of a conversation.
    Continue,
    /// Leaves a conversation, a shop or a fight.
    Leave,
    Use {
        object: ObjectId,
    },
    /// Looks for this trap.
    Search {
        object: ObjectId,
    },
    UseItem {
        item: ItemId,
    },
    Gather {
        item: ItemId,
    },
    Buy {
        trader: NpcId,
        item: ItemId,
    },
    Sell {
        trader: NpcId,
        item: ItemId,
    },
    /// Takes a piece of a companion's own gear off them.
    TakeOff {
        npc: NpcId,
        item: ItemId,
    },
    /// Gives a companion back a piece of their own gear.
    PutOn {
        npc: NpcId,
        item: ItemId,
    },
    /// Sends a companion to wait, calls in one who is waiting, or does both.
    Swap {
        leaves: Option<NpcId>,
        joins: Option<NpcId>,
    },
    /// Begins a fight with an NPC whom the party has run from.
    Attack {
        npc: NpcId,
    },
    /// Fells an NPC. A guard who is not in the fight yet is drawn into it first.
    Defeat {
        npc: NpcId,
    },
    /// Kills a creature that is placed at `near`, or else one of the day's packs.
    Hunt {
        creature: CreatureId,
        near: Option<Vec2>,
        /// Whether the party then runs from another foe, and so has no victory.
        runs_away: bool,
    },
}
