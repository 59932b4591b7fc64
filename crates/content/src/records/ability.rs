//! Abilities, statuses, and what they do.

use super::unique_keys;
use crate::{
    Amount, AssetPath, Bonus, CreatureId, DamageTypeId, Hints, ResourceId, Roll, StatusId,
};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that a character can do besides a plain blow: one entry of `data/rules/abilities.ron`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// The name that players see.
    pub name: String,
    /// Shown under its name. The game adds what it does, in numbers.
    #[serde(default)]
    pub description: String,
    /// Its picture on the ability bar.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub icon: Option<AssetPath>,
    /// What it is aimed at.
    #[serde(default)]
    pub target: AbilityTarget,
    /// The ground that it covers, as far as walls allow. With none, it works on its target alone.
    pub area: Option<Area>,
    /// Who in its area it works on. By default that is friends if it is aimed at its user or an ally, and otherwise foes.
    pub affects: Option<Affected>,
    /// How near its user must be to the target, in pixels, from 40. By default that is the reach of their weapon.
    pub range: Option<f32>,
    /// How much of each resource it takes.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = "Resource"))]
    pub cost: IndexMap<ResourceId, u32>,
    /// The seconds that it takes to get ready. A hard hit or a stun in that time interrupts it.
    #[serde(default)]
    pub casting: f32,
    /// The seconds until it can be used again.
    #[serde(default)]
    pub cooldown: f32,
    /// One of the `missiles` in `miniatures.ron`, which carries it to its target.
    #[schemars(extend("x-id" = "Missile"))]
    pub missile: Option<String>,
    /// What it does to each one that it works on, in order.
    #[serde(default)]
    pub does: Vec<AbilityEffect>,
    /// When those who fight by themselves use it.
    #[serde(default)]
    pub ai: Hints,
    /// The entry of `spells.ron` that it is made from, if it is.
    #[serde(skip)]
    pub spell: Option<Spell>,
}

/// What an ability is aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum AbilityTarget {
    /// Its user.
    #[serde(rename = "Self")]
    User,
    /// Anyone on its user's side.
    Ally,
    /// Anyone on the other side.
    #[default]
    Foe,
    /// A point on the ground.
    Ground,
}

/// The ground that an ability covers. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Area {
    /// A circle of this radius round the target.
    #[schemars(extend("x-new" = "Circle(90)"))]
    Circle(f32),
    /// A cone from the user toward the target: its length, and its whole width in degrees.
    #[schemars(extend("x-new" = "Cone(150, 70)"))]
    Cone(f32, f32),
    /// A line from the user toward the target: its length and its width.
    #[schemars(extend("x-new" = "Line(300, 50)"))]
    Line(f32, f32),
}

/// Who in an area an ability works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Affected {
    /// Those on the other side.
    Foes,
    /// Those on its user's side.
    Friends,
    /// Both sides, but never its user.
    Everyone,
}

/// One thing that an ability or a status does to someone.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum AbilityEffect {
    /// A blow with the user's weapon, with this much more damage. If it misses, the rest of its list does not happen.
    #[schemars(extend("x-new" = "Strike(\"0\")"))]
    Strike(Amount),
    /// Damage of a type, which never misses.
    Damage(Amount, DamageTypeId),
    /// Damage of no type, which nothing resists.
    #[schemars(extend("x-new" = "Harm(\"1d6\")"))]
    Harm(Amount),
    /// Gives hit points back, even to one of the party who has fallen.
    #[schemars(extend("x-new" = "Mend(\"1d6\")"))]
    Mend(Amount),
    /// Gives some of a resource back.
    Refill(ResourceId, Amount),
    /// Puts a status on them for this many seconds.
    Inflict(StatusId, f32),
    /// Takes a status off them.
    Cure(StatusId),
    /// A creature appears and fights on the user's side for this many seconds.
    Summon(CreatureId, f32),
    /// These happen with this chance, from 0 to 1.
    #[schemars(extend("x-new" = "Sometimes(0.5, [])"))]
    Sometimes(f32, Vec<AbilityEffect>),
    /// These happen to the user.
    OnUser(Vec<AbilityEffect>),
}

/// Something that lasts on a character for a while: one entry of `data/rules/statuses.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    /// The name that players see.
    pub name: String,
    /// The picture by which it is shown.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub icon: Option<AssetPath>,
    /// How many times it can be on someone at once. Inflicting it again adds a stack, and keeps the longer time.
    pub stacks: u32,
    /// What each stack adds to whoever has it.
    pub bonuses: Vec<Bonus>,
    /// What it keeps them from doing, or makes them do.
    pub restricts: Vec<Restriction>,
    /// How much damage it soaks up before it ends, worked out for whoever inflicts it.
    pub absorbs: Option<Amount>,
    /// The seconds between one time that its `does` happens and the next.
    pub every: f32,
    /// What each stack does again and again, worked out for whoever inflicted it.
    pub does: Vec<AbilityEffect>,
    /// What happens when its time runs out.
    pub afterwards: Vec<AbilityEffect>,
    /// Whether it lasts until the party rests, for however many seconds it is inflicted.
    pub until_rest: bool,
    /// Whether it comes on each of the party who gets up after falling.
    pub after_falling: bool,
}

impl Default for Status {
    fn default() -> Self {
        Self {
            name: String::new(),
            icon: None,
            stacks: 1,
            bonuses: Vec::new(),
            restricts: Vec::new(),
            absorbs: None,
            every: 2.0,
            does: Vec::new(),
            afterwards: Vec::new(),
            until_rest: false,
            after_falling: false,
        }
    }
}

/// How a status limits whoever has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Restriction {
    /// They can neither strike nor use an ability.
    NoActions,
    /// They cannot walk.
    NoMoving,
    /// They cannot use an ability.
    NoAbilities,
    /// They attack whoever inflicted it, and do nothing else.
    MustAttack,
    /// They run from whoever inflicted it, and do nothing else.
    MustFlee,
}

/// The short way to write a simple ability: one entry of `data/spells.ron`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// The name that players see.
    pub name: String,
    /// Its picture on the ability bar.
    #[serde(default)]
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub icon: Option<AssetPath>,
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

impl Ability {
    /// Who in its area it works on.
    pub fn affected(&self) -> Affected {
        self.affects.unwrap_or(match self.target {
            AbilityTarget::User | AbilityTarget::Ally => Affected::Friends,
            AbilityTarget::Foe | AbilityTarget::Ground => Affected::Foes,
        })
    }
}

impl From<&Spell> for Ability {
    fn from(spell: &Spell) -> Self {
        let Spell { name, icon, missile, strength, recharge, heals, radius, slows } = spell.clone();
        let mut does = Vec::new();
        if slows > 0.0 {
            does.push(AbilityEffect::Inflict(Status::SLOWED_BY_SPELL.into(), slows));
        }
        does.push(if heals { AbilityEffect::Mend } else { AbilityEffect::Harm }(strength.into()));
        Self {
            name,
            icon,
            target: if heals { AbilityTarget::Ally } else { AbilityTarget::Foe },
            area: if radius > 0.0 { Some(Area::Circle(radius)) } else { None },
            cooldown: recharge,
            missile: Some(missile),
            does,
            // A friend who is badly hurt comes before any attack.
            ai: Hints { rating: if heals { 6 } else { 5 }, ..Hints::default() },
            spell: Some(spell.clone()),
            ..Self::default()
        }
    }
}

impl AbilityEffect {
    /// Each of `effects`, with all that are inside it.
    pub fn flatten(effects: &[Self]) -> Vec<&Self> {
        let mut all = Vec::new();
        for effect in effects {
            all.push(effect);
            if let Self::Sometimes(_, inner) | Self::OnUser(inner) = effect {
                all.extend(Self::flatten(inner));
            }
        }
        all
    }
}

impl Status {
    /// The id of the status that a spell's `slows` inflicts. A campaign with any spell has it.
    pub const SLOWED_BY_SPELL: &str = "spell:slowed";

    pub(crate) fn slowed_by_spell() -> Self {
        let bonuses = vec![Bonus::Speed(-55), Bonus::Haste(-55)];
        Self { name: "Slowed".to_owned(), bonuses, ..Self::default() }
    }
}
