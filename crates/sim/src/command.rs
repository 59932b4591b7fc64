//! Everything that a player, a test or a tool can ask of the world.

use crate::actor::ActorId;
use rushlight_content::{
    AbilityId, ConnectionId, Effect, Gear, ItemId, NpcId, ObjectId, Options, QuestId, RegionId,
    Slot, TalentId,
};
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};

/// A request. As JSON it reads `{"action": "move_to", "x": 10, "y": 20}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Leaves items from the pack on the ground, where the leader stands.
    Leave {
        /// An item that has a price.
        item: ItemId,
        /// How many.
        count: u32,
    },
    /// Takes what the party has left within the leader's reach.
    Take {
        /// The item to take all of. With none, everything is taken.
        #[serde(default)]
        item: Option<ItemId>,
    },
    /// Keeps a quest's present stage in view.
    Track {
        /// The quest. With none, no quest is tracked.
        #[serde(default)]
        quest: Option<QuestId>,
    },
    /// Chooses the party members whom later orders are for.
    Select {
        /// One or more of the party.
        actors: Vec<ActorId>,
    },
    /// Those selected walk to a place in formation, or as near as they can. Ends any conversation.
    MoveTo {
        /// Map pixels from the left.
        x: f32,
        /// Map pixels from the top.
        y: f32,
    },
    /// Those selected walk to a place after everywhere else that they are going.
    AddWaypoint {
        /// Map pixels from the left.
        x: f32,
        /// Map pixels from the top.
        y: f32,
    },
    /// Gives any one actor a target.
    Send {
        /// Who walks.
        actor: ActorId,
        /// Map pixels from the left.
        x: f32,
        /// Map pixels from the top.
        y: f32,
    },
    /// Stops any one actor where it is.
    Stop {
        /// Who stops.
        actor: ActorId,
    },
    /// Says where an actor is, as the owner of an agent with no auto-move must.
    Place {
        /// Who is there.
        actor: ActorId,
        /// Map pixels from the left.
        x: f32,
        /// Map pixels from the top.
        y: f32,
    },
    /// Blocks or opens the nav cell under a point, until the party leaves the scene.
    SetBlocked {
        /// Map pixels from the left.
        x: f32,
        /// Map pixels from the top.
        y: f32,
        /// Whether to block it.
        blocked: bool,
    },
    /// The hero walks to an NPC and starts talking. Others who are selected follow.
    TalkTo {
        /// Whom to talk to.
        npc: NpcId,
    },
    /// Starts talking to an NPC at once, wherever they are.
    Converse {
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
    /// Closes even a conversation that the player cannot leave. It is for tools.
    AbandonTalk,
    /// Plays a cutscene at once, up to its next choice or its end.
    Skip,
    /// Turns the fog of war off or on in this region.
    ToggleFog,
    /// Plays by the player's options from now on.
    SetOptions {
        /// The options.
        options: Options,
    },
    /// Those selected walk to an object, and their leader uses it.
    Use {
        /// Which one.
        object: ObjectId,
    },
    /// Those selected walk to the nearest pickup that is or gives this, and take it.
    PickupItem {
        /// An item's id or an object's.
        #[serde(alias = "id", alias = "item_id", alias = "name")]
        item: String,
    },
    /// A party member swaps an item from the pack with whatever is in its slot.
    Wear {
        /// Who.
        actor: ActorId,
        /// What.
        item: ItemId,
    },
    /// A party member puts what is in a slot into the pack.
    TakeOff {
        /// Who.
        actor: ActorId,
        /// Which.
        slot: Slot,
    },
    /// Uses an item from the pack.
    UseItem {
        /// Which.
        item: ItemId,
    },
    /// Buys one in the open shop.
    Buy {
        /// What.
        item: ItemId,
    },
    /// Sells one in the open shop.
    Sell {
        /// What.
        item: ItemId,
    },
    /// Leaves the open shop.
    CloseShop,
    /// Makes an effect happen, as a playtester does.
    Cause {
        /// Any effect.
        effect: Effect,
    },
    /// Opens or shuts an object from afar.
    SetOpen {
        /// Which one.
        object: ObjectId,
        /// Whether to open it.
        open: bool,
    },
    /// Replaces what an actor has in a slot.
    Equip {
        /// Who wears it.
        actor: ActorId,
        /// Where.
        slot: Slot,
        /// A model's path or an item's id. With none, the slot is emptied.
        gear: Option<Gear>,
    },
    /// Has an actor do something on the spot.
    Perform {
        /// Who does it.
        actor: ActorId,
        /// What.
        gesture: Gesture,
    },
    /// Takes an exit of this scene, walking there first if need be.
    Travel {
        /// Its connection.
        connection: ConnectionId,
    },
    /// Goes to a discovered region by unlocked ways, in the game time that they take.
    FastTravel {
        /// Where to.
        region: RegionId,
    },
    /// Looks into the next region, until the next command.
    Spy {
        /// The connection at whose exit the leader stands.
        connection: ConnectionId,
    },
    /// Looks away again.
    LowerSpyglass,
    /// Those selected go for an enemy.
    Attack {
        /// Which one.
        target: ActorId,
    },
    /// A party member gets within reach and uses an ability.
    #[serde(alias = "cast")]
    UseAbility {
        /// Who.
        actor: ActorId,
        /// What.
        #[serde(alias = "spell")]
        ability: AbilityId,
        /// Whom it is aimed at. One that is for an ally is aimed at its user if this is left out.
        target: Option<ActorId>,
        /// The point that it is aimed at, if it has an area and no `target` is given.
        at: Option<Vec2>,
    },
    /// A party member gets within reach and uses the ability of an item in the pack.
    UseItemOn {
        /// Who.
        actor: ActorId,
        /// What.
        item: ItemId,
        /// Whom it is aimed at.
        target: Option<ActorId>,
        /// The point that it is aimed at, if no `target` is given.
        at: Option<Vec2>,
    },
    /// Leaves a party member to choose their own abilities in fights, or stops that.
    SetAi {
        /// Who.
        actor: ActorId,
        /// Whether they choose.
        on: bool,
    },
    /// Makes the first choice that a party member's levels have left open.
    PickTalent {
        /// Who.
        actor: ActorId,
        /// One of the talents on offer.
        talent: TalentId,
    },
    /// The party rests.
    Rest,
    /// The party begins or stops sneaking.
    Sneak {
        /// Whether it sneaks.
        on: bool,
    },
    /// Sends a companion to wait, calls in one who is waiting, or does both.
    Swap {
        /// Who leaves the party.
        leaves: Option<NpcId>,
        /// Who joins it.
        joins: Option<NpcId>,
    },
    /// The party looks for traps round it.
    FindTraps,
    /// Steers the mode that has taken over, such as a race.
    Steer {
        /// From -1 for up to 1 for down.
        toward: f32,
    },
    /// Puts the party somewhere at once.
    Teleport {
        /// The region.
        region: RegionId,
        /// A place in its scene other than the entrance.
        at: Option<Vec2>,
    },
}

/// Something that an actor does on the spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Gesture {
    /// Strikes a blow.
    Swing,
    /// Topples over.
    Fall,
    /// Stands up again.
    Rise,
    /// Turns to a place and sends a missile there.
    Shoot {
        /// One of the `missiles` in `miniatures.ron`.
        missile: String,
        /// The place, in map pixels.
        at: Vec2,
    },
}
