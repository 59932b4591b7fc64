//! The arithmetic of fights and traps, all in one place.

use rushlight_content::{Item, Roll, Spell, Stats};

const D20: Roll = Roll { count: 1, sides: 20, bonus: 0 };

/// All that the rules know of someone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fighter<'a> {
    /// The numbers in their record.
    pub stats: &'a Stats,
    /// The party's level, or 1 for anyone else.
    pub level: u32,
    /// What they wear and hold.
    pub gear: Vec<&'a Item>,
}

/// Implement this, and give it to [`Customs::with_combat`](crate::Customs::with_combat), to change any rule.
/// `roll` throws the world's own dice.
pub trait CombatRules: Send + Sync {
    /// The damage that brings someone down.
    fn hit_points(&self, fighter: &Fighter) -> u32 {
        fighter.stats.hit_points + 4 * (fighter.level - 1)
    }

    /// The missile with which they strike from afar, if they do.
    fn missile<'a>(&self, fighter: &Fighter<'a>) -> Option<&'a str> {
        fighter.gear.iter().find_map(|item| item.missile.as_deref())
    }

    /// How near they must be to strike or, given a spell, to cast it. In pixels.
    fn reach(&self, fighter: &Fighter, spell: Option<&Spell>) -> f32 {
        if spell.is_some() || self.missile(fighter).is_some() { 330.0 } else { 72.0 }
    }

    /// The seconds from one blow or spell to the next.
    fn round(&self, _fighter: &Fighter) -> f32 {
        1.6
    }

    /// The damage of a blow, unless it misses. A 20 always hits, and twice as hard; a 1 never does.
    fn blow(
        &self,
        attacker: &Fighter,
        defender: &Fighter,
        roll: &mut dyn FnMut(Roll) -> i32,
    ) -> Option<u32> {
        let armour =
            defender.stats.armour + defender.gear.iter().map(|item| item.protection).sum::<i32>();
        let throw = roll(D20);
        let practice = attacker.level as i32 / 2;
        let damage =
            attacker.gear.iter().find_map(|item| item.damage).unwrap_or(attacker.stats.damage);
        let hits = throw == 20 || throw > 1 && throw + attacker.stats.attack + practice >= armour;
        if !hits {
            return None;
        }
        let damage = (roll(damage) + practice).max(1) as u32;
        Some(if throw == 20 { damage * 2 } else { damage })
    }

    /// What a spell does or mends. It never misses.
    fn spell(&self, caster: &Fighter, spell: &Spell, roll: &mut dyn FnMut(Roll) -> i32) -> u32 {
        (roll(spell.strength) + caster.level as i32 - 1).max(0) as u32
    }

    /// By how much an attempt to find or disarm a trap succeeds. Below zero it fails, and below -9 it springs the trap.
    fn trap(&self, fighter: &Fighter, difficulty: i32, roll: &mut dyn FnMut(Roll) -> i32) -> i32 {
        (roll(D20) + fighter.stats.traps + fighter.level as i32).saturating_sub(difficulty)
    }
}

pub(crate) struct UsualRules;

impl CombatRules for UsualRules {}
