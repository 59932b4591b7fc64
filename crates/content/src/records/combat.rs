//! The numbers of fights: what a fighter can do, and creatures.

use super::unique_keys;
use crate::{
    AbilityId, Appearance, AssetPath, AttributeId, Bonus, ClassId, DamageTypeId, Effect, Equipment,
    Roll, TacticsId, TalentId,
};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// What someone brings to a fight, before equipment and levels.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    /// The damage that brings them down.
    pub hit_points: u32,
    /// What a d20 and an attacker's bonus must reach to hit them.
    pub armour: i32,
    /// What they add to a d20 in order to hit.
    pub attack: i32,
    /// The dice that their blow does, such as 1d6+1, unless their weapon says.
    pub damage: Roll,
    /// The type of that damage.
    pub damage_type: Option<DamageTypeId>,
    /// How fast they chase as a foe, by default 160 pixels a second. The hero's is the pace of the
    /// whole party, by default 200.
    pub speed: Option<f32>,
    /// What they add to a d20 for finding and disarming traps.
    pub traps: i32,
    /// The spells that they can cast.
    pub spells: Vec<AbilityId>,
    /// The abilities that they have, besides those of their class.
    pub abilities: Vec<AbilityId>,
    /// How they grow. With none, each level gives 4 hit points, and every second one 1 attack and 1 damage.
    pub class: Option<ClassId>,
    /// The level at which they begin.
    pub level: u32,
    /// Their score in each attribute. Any other is zero.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = "Attribute"))]
    pub attributes: IndexMap<AttributeId, i32>,
    /// The talents that they have picked already. Each counts as the choice of a level that offers it.
    pub talents: Vec<TalentId>,
    /// Whatever else is added to them, such as skills and resistances.
    pub bonuses: Vec<Bonus>,
    /// How they fight by themselves.
    pub tactics: Option<TacticsId>,
    /// What the party's check must reach in order to sneak past them.
    pub watch: i32,
    /// The experience that the party gains by defeating them.
    pub experience: u32,
    /// What else may happen when they are defeated.
    pub loot: Vec<Loot>,
}

impl Default for Stats {
    fn default() -> Self {
        let damage = Roll { count: 1, sides: 4, bonus: 0 };
        Self {
            hit_points: 12,
            armour: 10,
            attack: 2,
            damage,
            speed: None,
            traps: 0,
            spells: Vec::new(),
            damage_type: None,
            abilities: Vec::new(),
            class: None,
            level: 1,
            attributes: IndexMap::new(),
            talents: Vec::new(),
            bonuses: Vec::new(),
            tactics: None,
            watch: 10,
            experience: 10,
            loot: Vec::new(),
        }
    }
}

impl Stats {
    /// How fast they chase as a foe, in pixels a second.
    pub fn chasing_speed(&self) -> f32 {
        self.speed.unwrap_or(160.0)
    }
}

/// One thing that a defeat may bring.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// What happens if this row comes up.
    pub effects: Vec<Effect>,
    /// How likely it is to happen, from 0 to 1.
    #[serde(default = "super::region::one::<f32>")]
    pub chance: f32,
}

/// A kind of creature: one entry of `data/creatures.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// The name that players see.
    pub name: String,
    /// The model drawn for it.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub miniature: Option<AssetPath>,
    /// Its own size and colours.
    #[serde(default)]
    pub appearance: Appearance,
    /// Whether it fights only when it is attacked.
    #[serde(default)]
    pub peaceful: bool,
    /// What it wears and holds.
    #[serde(default)]
    pub equipment: Equipment,
    /// How it fights.
    #[serde(default)]
    pub stats: Stats,
}
