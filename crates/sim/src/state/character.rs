//! What play has done to one character.

use super::anxiety::Anxiety;
use crate::actor::ActorId;
use rushlight_content::{
    AbilityId, AssetPath, AttributeId, ClassId, Gear, RegionId, ResourceId, Slot, StatusId,
    TalentId,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How one character differs from their record.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Character {
    /// The slots that play has changed.
    pub(crate) equipment: BTreeMap<Slot, Option<Gear>>,
    /// The hit points that they have lost.
    pub(crate) wounds: u32,
    pub(crate) posture: Posture,
    /// Whether the party has ever beaten them in a fight.
    pub(crate) was_defeated: bool,
    /// Whether they have turned on the party, and so stay its enemy between fights.
    pub(crate) has_grudge: bool,
    /// A guard's own anxiety, on top of the one that all guards share.
    pub(crate) anxiety: Anxiety,
    pub(crate) whereabouts: Whereabouts,
    /// Until they have a count of their own, a member has the hero's and anyone else has none.
    pub(crate) experience: Option<u32>,
    /// The talent that the player has picked at each level.
    pub(crate) talents: BTreeMap<u32, TalentId>,
    /// The abilities that effects have given them.
    pub(crate) taught: Vec<AbilityId>,
    pub(crate) statuses: Vec<ActiveStatus>,
    /// How much of each resource they have used up.
    pub(crate) spent: BTreeMap<ResourceId, f32>,
    /// What they think of the hero.
    pub(crate) approval: i32,
    /// Whether the player can call them into the party.
    pub(crate) is_on_call: bool,
    /// Whether the player has left them to choose their own abilities in a fight.
    pub(crate) uses_ai: bool,
    pub(crate) conjured: Option<Conjured>,
}

/// Whether a character is on their feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Posture {
    #[default]
    Standing,
    /// They were told to fall as a gesture, and are not hurt by it.
    Lying,
    /// They have no hit points left.
    Fallen,
}

/// Where effects have put an NPC.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    /// Where their record and their schedule say.
    #[default]
    Usual,
    /// In this region, and at this marker if there is one.
    Moved(RegionId, Option<String>),
    Removed,
}

/// A status that is on someone.
#[derive(Clone, Debug, PartialEq)]
pub struct ActiveStatus {
    /// Which one.
    pub id: StatusId,
    /// How many times it is on them.
    pub stacks: u32,
    /// The seconds until it ends, unless it lasts until a rest.
    pub seconds_left: f32,
    /// The damage that it can still soak up.
    pub absorbs: u32,
    /// Who inflicted it last.
    pub source: ActorId,
    /// The seconds until its `does` next happens.
    pub(crate) next_in: f32,
}

/// What holds a creature that an ability has summoned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conjured {
    pub(crate) by: ActorId,
    pub(crate) seconds_left: f32,
}

/// What the player has chosen about the hero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HeroChoices {
    /// The name that is shown.
    pub name: String,
    /// A model other than the one that `campaign.ron` gives.
    pub figure: Option<AssetPath>,
    /// A class other than the one that `campaign.ron` gives.
    pub class: Option<ClassId>,
    /// The points given to each attribute. They replace the scores that `campaign.ron` gives.
    pub attributes: BTreeMap<AttributeId, u32>,
}

impl ActiveStatus {
    /// One stack that soaks up nothing.
    pub(crate) fn new(id: &StatusId, seconds: f32, source: &ActorId) -> Self {
        let source = source.clone();
        Self { id: id.clone(), stacks: 1, seconds_left: seconds, absorbs: 0, source, next_in: 0.0 }
    }
}
