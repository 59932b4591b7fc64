//! The one vocabulary of dialogue, objects, items and quests.

use super::script::{Formula, Statement};
use crate::{
    AbilityId, AttributeId, ClassId, ConnectionId, CreatureId, DialogueId, ItemId, NodeId, NpcId,
    ObjectId, QuestId, RegionId, Roll, SkillId, StageId, StatusId,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A calculation in a script.
pub type Expression = Formula<Condition>;

/// Something that holds of the story so far, or does not. A number is always a least amount.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Condition {
    /// The flag is set.
    Flag(String),
    /// The counter has reached this.
    Counter(String, i32),
    /// The party carries or wears this item.
    Item(ItemId),
    /// The party carries or wears this many of an item.
    Items(ItemId, u32),
    /// The party has this much gold.
    Gold(u32),
    /// The quest has begun.
    Started(QuestId),
    /// The quest is at a stage that ends it.
    Ended(QuestId),
    /// The quest is at this stage now.
    Quest(QuestId, StageId),
    /// The quest is at this stage, or has been.
    Reached(QuestId, StageId),
    /// The hero has reached this level.
    Level(u32),
    /// The party's standing with the faction has reached this.
    Reputation(String, i32),
    /// The party has learnt the ability.
    Ability(String),
    /// The time of day is from the first hour up to the second, which may be after midnight.
    #[schemars(extend("x-new" = "Time(6, 20)"))]
    Time(f32, f32),
    /// The party has been in the region.
    Visited(RegionId),
    /// The party has heard this node of this dialogue.
    Heard(DialogueId, NodeId),
    /// The NPC is in the party.
    InParty(NpcId),
    /// The object is open, or has been taken.
    Open(ObjectId),
    /// The anxiety that all guards share has reached this, from 0 to 1.
    #[schemars(extend("x-new" = "Anxiety(0.5)"))]
    Anxiety(f32),
    /// This guard's own anxiety and the shared one together have reached this.
    Anxious(NpcId, f32),
    /// The NPC has been defeated in a fight.
    Defeated(NpcId),
    /// The party is in the region, or in a zone of it.
    At(RegionId),
    /// The NPC is in the region at this hour.
    In(NpcId, RegionId),
    /// The NPC's approval of the hero has reached this.
    Approval(NpcId, i32),
    /// A d20 and the skill reach this difficulty. It is rolled once, and asking again gives the same answer.
    Check(SkillId, i32),
    /// A d20 and the skill reach this difficulty. It is rolled anew each time.
    Try(SkillId, i32),
    /// The hero's score in the attribute has reached this.
    Attribute(AttributeId, i32),
    /// The hero is of this class.
    Class(ClassId),
    /// Someone in the party has this status.
    Status(StatusId),
    /// The amount in a `Counter`, `Items`, `Gold`, `Level`, `Reputation` or `Approval` is met exactly.
    #[schemars(extend("x-new" = "Exactly(Gold(0))"))]
    Exactly(Box<Condition>),
    /// The condition does not hold.
    Not(Box<Condition>),
    /// Every one holds.
    All(Vec<Condition>),
    /// At least one holds.
    Any(Vec<Condition>),
    /// Rust that a programmer has registered under this name says so.
    Custom(String),
    /// A script's calculation comes out true.
    #[serde(skip_deserializing)]
    #[schemars(skip)]
    Script(Expression),
}

/// A change to the story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Effect {
    /// Sets a flag.
    Set(String),
    /// Clears a flag.
    Clear(String),
    /// Adds to a counter, or takes from it.
    Add(String, i32),
    /// Gives a counter a value.
    SetCounter(String, i32),
    /// Gives the party one of this item.
    Give(ItemId),
    /// Gives the party this many of an item.
    GiveItems(ItemId, u32),
    /// Takes one of this item from the party, which must have it.
    Take(ItemId),
    /// Takes this many of an item from the party, which must have them.
    TakeItems(ItemId, u32),
    /// Takes this many of an item, or as many as the party has.
    TakeUpTo(ItemId, u32),
    /// Gives the party gold.
    Earn(u32),
    /// Takes this much gold from the party, which must have it.
    Pay(u32),
    /// Takes this much gold, or as much as the party has.
    PayUpTo(u32),
    /// Moves a quest on to a stage. It never goes back, and never leaves its end.
    Quest(QuestId, StageId),
    /// Puts a quest at any stage, even an earlier one, and even if it has ended.
    SetQuest(QuestId, StageId),
    /// Gives each of the party this much experience.
    Experience(u32),
    /// Gives experience to one NPC, or to `hero`.
    ExperienceFor(NpcId, u32),
    /// Gives each of the party whatever experience the hero lacks for this level.
    Level(u32),
    /// Raises or lowers the party's standing with a faction.
    Reputation(String, i32),
    /// Raises or lowers an NPC's approval of the hero.
    Approve(NpcId, i32),
    /// The party learns something that conditions and locks can ask for, such as swimming.
    Learn(String),
    /// The party forgets something that it has learnt.
    Forget(String),
    /// One NPC, or `hero`, gains an ability for use in fights.
    Teach(NpcId, AbilityId),
    /// Lets this many hours pass.
    Wait(f32),
    /// Lets time pass until this hour comes round.
    WaitUntil(f32),
    /// Counts a region as visited.
    Visit(RegionId),
    /// Puts the party at a region's entrance.
    Teleport(RegionId),
    /// The NPC joins the party, which must have room. A `companion` for whom it has none waits to be swapped in.
    Recruit(NpcId),
    /// The NPC leaves the party, and goes home or to where they wait. What the player gave them goes in the pack.
    Dismiss(NpcId),
    /// Opens an object.
    Open(ObjectId),
    /// Shuts an object.
    Shut(ObjectId),
    /// Opens a connection, whatever its lock.
    Unlock(ConnectionId),
    /// Closes a connection until it is unlocked.
    Lock(ConnectionId),
    /// Adds a connection that is absent.
    Connect(ConnectionId),
    /// Removes a connection.
    Disconnect(ConnectionId),
    /// The NPC comes and attacks the party, and so does any guard within a shout of a guard.
    Fight(NpcId),
    /// Wounds whoever sprang the trap, or else the leader.
    #[schemars(extend("x-new" = "Hurt(\"1d6\")"))]
    Hurt(Roll),
    /// Mends each of the party.
    #[schemars(extend("x-new" = "Heal(\"1d6\")"))]
    Heal(Roll),
    /// Puts a status on whoever sprang the trap, or else the leader, for this many seconds.
    Inflict(StatusId, f32),
    /// Takes a status off each of the party.
    Cure(StatusId),
    /// Gives the party all that a rest does, and takes no time.
    Rest,
    /// Raises or lowers the anxiety that all guards share.
    #[schemars(extend("x-new" = "Alarm(0.3)"))]
    Alarm(f32),
    /// Opens the shop of this NPC.
    Shop(NpcId),
    /// Writes in the log.
    Say(String),
    /// Floats a short line over the NPC, if they are in the scene.
    Remark(NpcId, String),
    /// Begins a conversation or a cutscene, once any other and any fight is over.
    Talk(DialogueId),
    /// The NPC is in this region from now on, whatever their schedule.
    Move(NpcId, RegionId),
    /// The NPC is at this marker of this region from now on.
    MoveTo(NpcId, RegionId, String),
    /// The NPC leaves the world, and the party.
    Remove(NpcId),
    /// The NPC goes back to their own place and schedule.
    Restore(NpcId),
    /// A creature appears at this marker of the party's scene.
    Spawn(CreatureId, String),
    /// The first effects happen if the condition holds, and otherwise the second.
    If(Condition, Vec<Effect>, Vec<Effect>),
    /// The first effects happen with this chance, from 0 to 1, and otherwise the second.
    #[schemars(extend("x-new" = "Chance(0.5, [], [])"))]
    Chance(f32, Vec<Effect>, Vec<Effect>),
    /// One of these lists happens. Each is as likely as the others.
    OneOf(Vec<Vec<Effect>>),
    /// Ends the game with one of the campaign's endings.
    End(#[schemars(extend("x-id" = "Ending"))] String),
    /// Runs Rust that a programmer has registered under this name.
    Custom(String),
    /// A change that a script works out as it runs.
    #[serde(skip_deserializing)]
    #[schemars(skip)]
    Script(Statement<Condition>),
}

impl Condition {
    /// The skill and the difficulty of each `Check` and `Try` in it.
    pub fn checks(&self) -> Vec<(&SkillId, i32)> {
        match self {
            Self::Check(skill, difficulty) | Self::Try(skill, difficulty) => {
                vec![(skill, *difficulty)]
            }
            Self::Not(inner) => inner.checks(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::checks).collect(),
            _ => Vec::new(),
        }
    }
}
