//! The checks that have been rolled.

use crate::actor::ActorId;
use rushlight_content::{DialogueId, NodeId, ObjectId, SkillId};
use std::collections::BTreeMap;

/// Where a check is made.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CheckSite {
    /// A node by its title, and how many checks of the same skill and difficulty come before it there.
    Talk(DialogueId, NodeId, u32),
    /// The condition of an object, such as a lock.
    Object(ObjectId),
    FindingTrap(ObjectId),
    DisarmingTrap(ObjectId),
    /// Someone whom the party sneaks past, and the day.
    Watcher(ActorId, u32),
}

/// What tells one check from every other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CheckId {
    pub(crate) site: CheckSite,
    /// It is blank for a trap in a campaign that has no skill for traps.
    pub(crate) skill: SkillId,
    pub(crate) difficulty: i32,
}

/// How a check has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempts {
    pub(crate) count: u32,
    /// Whether the latest one succeeded.
    pub(crate) has_passed: bool,
}

/// One roll of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    /// Who rolled.
    pub actor: ActorId,
    /// What they rolled for. It is blank for a trap in a campaign that has no skill for traps.
    pub skill: SkillId,
    /// What the d20 showed.
    pub die: i32,
    /// What was added to it.
    pub bonus: i32,
    /// What the sum had to reach.
    pub difficulty: i32,
}

impl Rolled {
    /// By how much it succeeded. Below zero it failed.
    pub fn margin(&self) -> i32 {
        (self.die + self.bonus).saturating_sub(self.difficulty)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Checks {
    pub(crate) attempts: BTreeMap<CheckId, Attempts>,
    /// The rolls that the player has yet to be shown.
    pub(crate) untold: Vec<Rolled>,
}
