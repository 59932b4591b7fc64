//! The parts of a game's state, each of which is one whole number.

use super::range::Range;
use rushlight_content::{
    ConnectionId, CreatureId, DialogueId, ItemId, NodeId, NpcId, ObjectId, QuestId, RegionId,
    SkillId, StageId,
};

pub(crate) type FactId = usize;

/// Unless it says otherwise, a fact is an amount, or is 1 for so and 0 for not so.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    Flag(String),
    Counter(String),
    /// A script's text variable, as the number of one of the texts that scripts spell out.
    Text(String),
    Ability(String),
    /// The rank of a quest's present stage, from 1. Those that end it rank last.
    Stage(QuestId),
    Reached(QuestId, StageId),
    /// The place in `world.ron` of the region that the party is in.
    Region,
    Visited(RegionId),
    Heard(DialogueId, NodeId),
    /// How many times a script's node has been left.
    Visits(DialogueId, NodeId),
    /// Whether a once-only reply or branch has been taken. Branches are counted after replies.
    Spent(DialogueId, NodeId, usize),
    /// How many more times a branch has been taken than the least taken of its node.
    Turns(DialogueId, NodeId, usize),
    /// A check at the place that the text names: 1 once it has succeeded, and -1 once it has failed.
    Check(String, SkillId, i32),
    /// One of the random numbers of the script's node in hand.
    Roll(u32),
    Gold,
    Experience,
    Reputation(String),
    Approval(NpcId),
    /// How many the party has, apart from its companions' own gear. Wearing one loses nothing.
    Pack(ItemId),
    Stock(NpcId, ItemId),
    /// Whether a companion still wears this piece of the gear that their record gives them.
    OwnGear(NpcId, ItemId),
    InParty(NpcId),
    OnCall(NpcId),
    /// The place of a created hero's class among those on offer.
    Class,
    /// 0 where their record says, -1 if removed, or else one of the places that they can be sent to.
    Whereabouts(NpcId),
    Defeated(NpcId),
    Grudge(NpcId),
    /// Whether an NPC has come to fight since the party last travelled, and so is still in its scene.
    Lingers(NpcId),
    /// Whether a creature that a scene places has been killed.
    Slain(RegionId, usize),
    /// How many creatures that effects have made at a marker of a scene are alive.
    Spawned(RegionId, CreatureId, String),
    /// 1 once an object has been opened, and -1 once it has been shut.
    Opened(ObjectId),
    Used(ObjectId),
    /// 1 once a connection has been unlocked, and -1 once it has been locked.
    Unlocked(ConnectionId),
    Connected(ConnectionId),
    Owed(Debt),
    /// How many times a [`Source`] has done its work.
    Tally(usize),
}

/// Something that the game will do once the party is free.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Debt {
    /// The effects of arriving in a region.
    Arrival(RegionId),
    /// The conversation of an object that has just been used.
    Words(DialogueId),
    Shop(NpcId),
    Fight(NpcId),
    Talk(DialogueId),
    /// A trigger or a trap that the party is in, by its scene and its place among the objects there.
    Area(RegionId, usize),
}

/// One effect that adds a constant to an amount, or takes one from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source {
    pub(crate) fact: FactId,
    pub(crate) amount: i64,
    pub(crate) tally: FactId,
}

impl Fact {
    /// The values that it can have in any campaign.
    pub(crate) fn limits(&self) -> Range {
        match self {
            Self::Counter(_) | Self::Reputation(_) | Self::Approval(_) | Self::Roll(_) => {
                Range::ANY
            }
            Self::Whereabouts(_) => Range::new(-1, Range::ENDLESS),
            Self::Check(..) | Self::Opened(_) | Self::Unlocked(_) => Range::new(-1, 1),
            Self::Text(_)
            | Self::Stage(_)
            | Self::Region
            | Self::Visits(..)
            | Self::Turns(..)
            | Self::Gold
            | Self::Experience
            | Self::Pack(_)
            | Self::Stock(..)
            | Self::Class
            | Self::Spawned(..)
            | Self::Tally(_) => Range::NOT_NEGATIVE,
            Self::Flag(_)
            | Self::Ability(_)
            | Self::Reached(..)
            | Self::Visited(_)
            | Self::Heard(..)
            | Self::Spent(..)
            | Self::OwnGear(..)
            | Self::InParty(_)
            | Self::OnCall(_)
            | Self::Defeated(_)
            | Self::Grudge(_)
            | Self::Lingers(_)
            | Self::Slain(..)
            | Self::Used(_)
            | Self::Connected(_)
            | Self::Owed(_) => Range::new(0, 1),
        }
    }

    /// Whether it is something that a player gathers or spends.
    pub(crate) fn is_amount(&self) -> bool {
        matches!(
            self,
            Self::Counter(_)
                | Self::Reputation(_)
                | Self::Approval(_)
                | Self::Gold
                | Self::Experience
                | Self::Pack(_)
                | Self::Visits(..)
        )
    }

    /// Whether it is the prover's own bookkeeping, so that a change to it alone is no deed of the player's.
    pub(crate) fn is_incidental(&self) -> bool {
        matches!(
            self,
            Self::Region
                | Self::Lingers(_)
                | Self::Owed(_)
                | Self::Roll(_)
                | Self::Tally(_)
                | Self::Turns(..)
        )
    }

    /// What to tell a designer when an answer hangs on its exact value.
    pub(crate) fn as_cause(&self) -> String {
        match self {
            Self::Text(name) => format!("the string `${name}`"),
            Self::Flag(name) | Self::Counter(name) => format!("the value of `{name}`"),
            Self::Reputation(faction) => format!("the party's standing with `{faction}`"),
            Self::Approval(npc) => format!("the approval of `{npc}`"),
            Self::Pack(item) | Self::Stock(_, item) => format!("how many of `{item}` there are"),
            Self::Gold => "how much gold the party has".to_owned(),
            Self::Visits(dialogue, node) | Self::Turns(dialogue, node, _) => {
                format!("how often `{node}` of `{dialogue}` has been heard")
            }
            _ => "a number that has no bound".to_owned(),
        }
    }
}
