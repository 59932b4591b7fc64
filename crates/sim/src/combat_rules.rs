//! The arithmetic of fights and traps, all in one place.

use crate::fighter::Fighter;
use rushlight_content::{Roll, Spell};

pub(crate) const D20: Roll = Roll { count: 1, sides: 20, bonus: 0 };

/// Implement this, and give it to [`Customs::with_combat`](crate::Customs::with_combat), to change any rule.
/// `roll` throws the world's own dice.
pub trait CombatRules: Send + Sync {
    /// The damage that brings someone down.
    fn hit_points(&self, fighter: &Fighter) -> u32 {
        fighter.stats.hit_points.saturating_add_signed(fighter.totals.hit_points)
    }

    /// The missile with which they strike from afar, if they do.
    fn missile<'a>(&self, fighter: &Fighter<'a>) -> Option<&'a str> {
        fighter.gear.iter().find_map(|item| item.missile.as_deref())
    }

    /// How near they must be to strike or, given a spell, to cast it. In pixels.
    fn reach(&self, fighter: &Fighter, spell: Option<&Spell>) -> f32 {
        if spell.is_some() || self.missile(fighter).is_some() { 330.0 } else { 72.0 }
    }

    /// The seconds from one blow or ability to the next, before haste.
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
        let throw = roll(D20);
        let hits = throw == 20 || throw > 1 && throw + attacker.attack() >= defender.armour();
        if !hits {
            return None;
        }
        let damage = (roll(attacker.damage_dice()) + attacker.totals.damage).max(1) as u32;
        Some(if throw == 20 { damage * 2 } else { damage })
    }

    /// What an entry of `spells.ron` does or mends. It never misses.
    fn spell(&self, caster: &Fighter, spell: &Spell, roll: &mut dyn FnMut(Roll) -> i32) -> u32 {
        (roll(spell.strength) + caster.level as i32 - 1 + caster.totals.power).max(0) as u32
    }

    /// By how much an attempt to find or disarm a trap succeeds. Below zero it fails, and below -9 it springs the trap.
    fn trap(&self, fighter: &Fighter, difficulty: i32, roll: &mut dyn FnMut(Roll) -> i32) -> i32 {
        (roll(D20) + fighter.stats.traps + fighter.totals.traps).saturating_sub(difficulty)
    }
}

pub(crate) struct UsualRules;

impl CombatRules for UsualRules {}
