//! A compiled campaign, with what its numbers stand for.

use super::{
    board::Board,
    fact::{Fact, FactId, Source},
    range::Range,
};
use crate::prove::action::PlayerAction;
use indexmap::IndexSet;
use rushlight_content::{
    CreatureId, DialogueId, ItemId, Name, NodeId, NpcId, Place, QuestId, RegionId, StageId,
};
use rustc_hash::FxBuildHasher;
use std::collections::BTreeMap;

pub(crate) struct Model {
    pub(crate) board: Board,
    pub(crate) facts: IndexSet<Fact, FxBuildHasher>,
    /// The value of each fact before the first move.
    pub(crate) start: Vec<Range>,
    /// The sources of each amount that nothing else changes, apart from trade and companions' own gear.
    pub(crate) sources: BTreeMap<FactId, Vec<Source>>,
    pub(crate) goals: IndexSet<Goal, FxBuildHasher>,
    /// What the prover cannot know, in words.
    pub(crate) causes: IndexSet<String>,
    /// One for each move.
    pub(crate) labels: Vec<Label>,
    /// For each site that is a room, the region whose scene it is in.
    pub(crate) scenes: Vec<Option<RegionId>>,
    /// For each site at which a conversation waits for the player, its node.
    pub(crate) prompts: Vec<Option<(DialogueId, NodeId)>>,
}

/// Something that a move can show to be within the player's reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Ending(String),
    Region(RegionId),
    Stage(QuestId, StageId),
    Item(ItemId),
    Node(DialogueId, NodeId),
    Reply(DialogueId, NodeId, usize),
    /// Something happens that could change anything, such as a custom effect. The text names it.
    Mystery(String),
}

/// A record, and a place in it.
pub(crate) type Origin = (Name, Option<Place>);

/// What a move is to the player.
#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    /// There is none for a move that the game makes.
    pub(crate) action: Option<PlayerAction>,
    pub(crate) words: String,
    pub(crate) origin: Option<Origin>,
    /// The fight that the move counts on winning.
    pub(crate) fight: Option<Fight>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Fight {
    Npcs(Vec<NpcId>),
    /// This many creatures of one kind.
    Pack(CreatureId, u32),
    /// A creature that a scene places, by its place among them, with those who come to its aid.
    Placed(RegionId, usize, CreatureId),
}

impl Label {
    pub(crate) fn new(action: PlayerAction, words: impl Into<String>) -> Self {
        Self { action: Some(action), words: words.into(), ..Self::default() }
    }

    /// Whether it is a trade, or takes a companion's own gear off them or gives it back.
    pub(crate) fn is_exchange(&self) -> bool {
        use PlayerAction::{Buy, PutOn, Sell, TakeOff};
        matches!(self.action, Some(Buy { .. } | Sell { .. } | TakeOff { .. } | PutOn { .. }))
    }

    pub(crate) fn of_record(self, name: Name) -> Self {
        Self { origin: Some((name, None)), ..self }
    }
}
