//! The numbers of fights: what a fighter can do, creatures and spells.

use crate::{AssetPath, Effect, Equipment, Roll, SpellId};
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
    /// How fast they chase as a foe, by default 160 pixels a second. The hero's is the pace of the
    /// whole party, by default 200.
    pub speed: Option<f32>,
    /// What they add to a d20 for finding and disarming traps.
    pub traps: i32,
    /// The spells that they can cast.
    pub spells: Vec<SpellId>,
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

/// One entry of `data/spells.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// The name that players see.
    pub name: String,
    /// One of the `missiles` in `miniatures.ron`.
    #[schemars(extend("x-id" = "Missile"))]
    pub missile: String,
    /// The dice of damage that it does or mends, such as 2d6.
    pub strength: Roll,
    /// How many seconds pass before it can be cast again.
    pub recharge: f32,
    /// Whether it mends a friend, and does not hurt a foe.
    #[serde(default)]
    pub heals: bool,
    /// How far round its target it also works, in pixels.
    #[serde(default)]
    pub radius: f32,
    /// For how many seconds it slows its target.
    #[serde(default)]
    pub slows: f32,
}
