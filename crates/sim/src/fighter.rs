//! A character's numbers, with every bonus added up.

use rushlight_content::{
    AbilityId, AttributeId, Bonus, Class, DamageTypeId, Item, Roll, Scores, Stats, StatusId,
};

/// No total is further from zero than this, so that the rules can add totals without overflow.
const LARGEST_TOTAL: i64 = 10_000_000;

/// All that the rules know of someone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fighter<'a> {
    /// The numbers in their record.
    pub stats: &'a Stats,
    /// Their level, from 1.
    pub level: u32,
    /// Their class, if they have one.
    pub class: Option<&'a Class>,
    /// What they wear and hold, the weapon first.
    pub gear: Vec<&'a Item>,
    /// What their levels, talents, attributes, gear and statuses add to `stats`.
    pub totals: Totals<'a>,
}

/// The sum of each kind of [`Bonus`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named after its bonus")]
pub struct Totals<'a> {
    pub hit_points: i32,
    pub armour: i32,
    pub attack: i32,
    pub damage: i32,
    pub power: i32,
    pub speed: i32,
    pub haste: i32,
    /// The skill that is for traps or, with none, their level.
    pub traps: i32,
    pub attributes: Sums<'a>,
    pub skills: Sums<'a>,
    pub resources: Sums<'a>,
    pub resistances: Sums<'a>,
    /// In the order in which they were gained.
    pub abilities: Vec<&'a AbilityId>,
    pub immunities: Vec<&'a StatusId>,
}

/// A number for each of a few ids. Any other id has zero.
#[derive(Clone, Debug, Default)]
pub struct Sums<'a>(Vec<(&'a str, i32)>);

/// Someone's hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    /// How many they have.
    pub left: u32,
    /// How many they have when they are whole.
    pub most: u32,
}

impl Health {
    /// The share that is left, from 0 to 1.
    pub fn share(self) -> f32 {
        self.left as f32 / self.most as f32
    }
}

impl<'a> Fighter<'a> {
    /// What a d20 and an attacker's bonus must reach to hit them.
    pub fn armour(&self) -> i32 {
        self.stats.armour + self.totals.armour
    }

    /// What they add to a d20 in order to hit.
    pub fn attack(&self) -> i32 {
        self.stats.attack + self.totals.attack
    }

    /// The dice of their blow: their weapon's, or else their own.
    pub fn damage_dice(&self) -> Roll {
        self.gear.iter().find_map(|item| item.damage).unwrap_or(self.stats.damage)
    }

    /// The type of their blow's damage, if it has one.
    pub fn damage_type(&self) -> Option<&'a DamageTypeId> {
        let weapon = self.gear.iter().find(|item| item.damage.is_some());
        weapon.map_or(self.stats.damage_type.as_ref(), |weapon| weapon.damage_type.as_ref())
    }

    /// What their walking speed is multiplied by.
    pub fn pace(&self) -> f32 {
        multiplier(self.totals.speed)
    }

    /// What the rate of their blows and their casting is multiplied by.
    pub fn tempo(&self) -> f32 {
        multiplier(self.totals.haste)
    }
}

impl Scores for Fighter<'_> {
    fn level(&self) -> u32 {
        self.level
    }

    fn attribute(&self, id: &AttributeId) -> i32 {
        self.totals.attributes.get(id)
    }
}

impl<'a> Totals<'a> {
    /// Adds each of `bonuses` this many times.
    pub(crate) fn add(&mut self, bonuses: &'a [Bonus], times: i32) {
        for bonus in bonuses {
            let (total, amount) = match bonus {
                Bonus::HitPoints(amount) => (&mut self.hit_points, amount),
                Bonus::Armour(amount) => (&mut self.armour, amount),
                Bonus::Attack(amount) => (&mut self.attack, amount),
                Bonus::Damage(amount) => (&mut self.damage, amount),
                Bonus::Power(amount) => (&mut self.power, amount),
                Bonus::Speed(amount) => (&mut self.speed, amount),
                Bonus::Haste(amount) => (&mut self.haste, amount),
                Bonus::Attribute(id, amount) => (self.attributes.entry(id.as_str()), amount),
                Bonus::Skill(id, amount) => (self.skills.entry(id.as_str()), amount),
                Bonus::Resource(id, amount) => (self.resources.entry(id.as_str()), amount),
                Bonus::Resist(id, amount) => (self.resistances.entry(id.as_str()), amount),
                Bonus::Grants(_) | Bonus::Immune(_) if times < 1 => continue,
                Bonus::Grants(ability) => {
                    self.grant(ability);
                    continue;
                }
                Bonus::Immune(status) => {
                    self.immunities.push(status);
                    continue;
                }
            };
            let sum = i64::from(*total) + i64::from(*amount) * i64::from(times);
            *total = sum.clamp(-LARGEST_TOTAL, LARGEST_TOTAL) as i32;
        }
    }

    pub(crate) fn grant(&mut self, ability: &'a AbilityId) {
        if !self.abilities.contains(&ability) {
            self.abilities.push(ability);
        }
    }
}

impl<'a> Sums<'a> {
    /// The number for this id.
    pub fn get(&self, id: impl AsRef<str>) -> i32 {
        self.0.iter().find(|(own, _)| *own == id.as_ref()).map_or(0, |(_, sum)| *sum)
    }

    pub(crate) fn entry(&mut self, id: &'a str) -> &mut i32 {
        match self.0.iter().position(|(own, _)| *own == id) {
            Some(index) => &mut self.0[index].1,
            None => &mut self.0.push_mut((id, 0)).1,
        }
    }
}

/// However slowed or hastened, nobody stops outright or becomes a blur.
fn multiplier(percent: i32) -> f32 {
    (1.0 + percent as f32 / 100.0).clamp(0.1, 4.0)
}
