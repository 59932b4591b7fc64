//! How foes think, and those of the party who are left to themselves.

use crate::{AbilityId, Condition, StatusId, TacticsId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A way of fighting: one entry of `data/rules/tactics.ron`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tactics {
    /// Of those that can be done, the best rated is. Abilities that are not listed go by their own `ai`, and a plain attack is rated 1.
    pub actions: Vec<RatedAction>,
}

/// One thing that a fighter may choose to do.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RatedAction {
    /// How much it is preferred. Of two that are rated alike, the first listed wins.
    pub rating: u32,
    /// What it is.
    pub does: Tactic,
    /// Whom it is aimed at, of those for whom its `when` holds. By default that is the nearest foe, or the weakest friend.
    pub target: Option<TargetChoice>,
    /// It is chosen only while all of these hold.
    #[serde(default)]
    pub when: Vec<Situation>,
    /// Whether it is done just once in a fight.
    #[serde(default)]
    pub once: bool,
    /// A short line that floats over the fighter, the first time in a fight.
    pub say: Option<String>,
}

/// When an ability is used by someone whose tactics do not list it.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hints {
    /// How much it is preferred. At 0 it is never chosen.
    pub rating: u32,
    /// Whom it is aimed at, of those for whom its `when` holds. By default that is the nearest foe, or the weakest friend.
    pub target: Option<TargetChoice>,
    /// It is chosen only while all of these hold.
    pub when: Vec<Situation>,
}

impl Default for Hints {
    fn default() -> Self {
        Self { rating: 5, target: None, when: Vec::new() }
    }
}

/// What a rated action is.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Tactic {
    /// Strikes with their weapon.
    Attack,
    /// Uses an ability that they have.
    Use(AbilityId),
    /// Between blows, backs away from any foe within this many pixels.
    #[schemars(extend("x-new" = "KeepRange(160)"))]
    KeepRange(f32),
    /// Runs away, unless cornered.
    Flee,
    /// Opens a door that is all that keeps them from their foes, unless it is locked.
    OpenDoor,
    /// Brings every fierce creature and guard within this many pixels into the fight, even from out of sight.
    #[schemars(extend("x-new" = "CallForHelp(600)"))]
    CallForHelp(f32),
    /// Fights by these other tactics from now on. This is how a boss changes phase.
    Become(TacticsId),
}

/// Whom an action is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum TargetChoice {
    /// The closest.
    Nearest,
    /// The one who is furthest off.
    Furthest,
    /// The one with the fewest hit points.
    Weakest,
    /// The one with the most hit points.
    Strongest,
}

/// Something that holds at a moment of a fight, or does not.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Situation {
    /// They have this share of their hit points or less, from 0 to 1.
    #[schemars(extend("x-new" = "HealthBelow(0.5)"))]
    HealthBelow(f32),
    /// The target has this share of its hit points or less, from 0 to 1.
    #[schemars(extend("x-new" = "TargetBelow(0.5)"))]
    TargetBelow(f32),
    /// They have this status.
    Has(StatusId),
    /// The target has this status.
    TargetHas(StatusId),
    /// The target is getting an ability ready.
    TargetIsCasting,
    /// A foe is within this many pixels.
    #[schemars(extend("x-new" = "FoeWithin(100)"))]
    FoeWithin(f32),
    /// Nobody else on their side is standing.
    Alone,
    /// The ability would work on at least this many.
    Catches(u32),
    /// They have been in the fight for this many seconds.
    After(f32),
    /// This holds of the story.
    Story(Condition),
    /// This does not hold.
    Unless(Box<Situation>),
}
