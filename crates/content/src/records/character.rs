//! What characters are made of: attributes, skills, resources, talents and classes.

use crate::{AssetPath, Bonus, ClassId, Colour, Equipment, TacticsId, TalentId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A score such as might, which is zero for an ordinary person: one entry of `data/rules/attributes.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attribute {
    /// The name that players see.
    pub name: String,
    /// Shown under its name.
    #[serde(default)]
    pub description: String,
    /// What each point of it gives.
    #[serde(default)]
    pub each: Vec<Bonus>,
}

/// What is added to a d20 in a check: one entry of `data/rules/skills.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// The name that players see.
    pub name: String,
    /// Which of the party makes its checks.
    #[serde(default)]
    pub rolled_by: Roller,
    /// The game's own checks that it is for, if any.
    pub used_for: Option<SkillUse>,
}

/// Which of the party makes a check. Those who have fallen are passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Roller {
    /// The one who is best at the skill.
    #[default]
    Best,
    /// The one who is worst at it.
    Worst,
    /// The hero.
    Hero,
}

/// A kind of check that the game makes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum SkillUse {
    /// Finding and disarming traps.
    Traps,
    /// Getting past guards and creatures.
    Sneaking,
}

/// What abilities cost, such as focus: one entry of `data/rules/resources.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResourcePool {
    /// The name that players see.
    pub name: String,
    /// The colour of its bar. It is blue by default.
    #[serde(default = "ResourcePool::blue")]
    pub colour: Colour,
    /// How much comes back in a minute of play. Resting brings it all back.
    #[serde(default)]
    pub regain: f32,
}

impl ResourcePool {
    fn blue() -> Colour {
        Colour([0x6f, 0x9f, 0xe0])
    }
}

/// A record that is only a name: one entry of `data/rules/damage_types.ron` or `data/rules/slots.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Label {
    /// The name that players see.
    pub name: String,
}

/// One of the things that a level offers a choice of: one entry of `data/rules/talents.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    /// The name that players see.
    pub name: String,
    /// What it gives.
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
}

/// How a character grows: one entry of `data/rules/classes.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Class {
    /// The name that players see.
    pub name: String,
    /// Shown under its name.
    #[serde(default)]
    pub description: String,
    /// The picture beside its name.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub icon: Option<AssetPath>,
    /// What a created hero of this class begins with, unless it is the class that `campaign.ron` gives them.
    #[serde(default)]
    pub equipment: Equipment,
    /// How its members fight by themselves, unless their own `stats` say.
    pub tactics: Option<TacticsId>,
    /// What each level after the first gives.
    #[serde(default)]
    pub each_level: Vec<Bonus>,
    /// What level 1 gives, then level 2, and so on.
    #[serde(default)]
    pub levels: Vec<ClassLevel>,
}

/// What one level of a class gives.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClassLevel {
    /// What everyone gets at this level.
    pub bonuses: Vec<Bonus>,
    /// The talents of which the player picks one.
    pub choose: Vec<TalentId>,
}

/// What the player may choose about the hero as a new game begins.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Creation {
    /// The models to choose from, besides the hero's own.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub figures: Vec<AssetPath>,
    /// The classes to choose from. With none listed, it is all of them.
    pub classes: Vec<ClassId>,
    /// How many points there are to share among the attributes.
    pub points: u32,
    /// The most points that one attribute can be given.
    pub most: u32,
}

impl Default for Creation {
    fn default() -> Self {
        Self { figures: Vec::new(), classes: Vec::new(), points: 4, most: 3 }
    }
}
