//! Damage, from its dice through resistances and shields to the wound, with its arithmetic for the log.

use super::{encounter::Arena, sides, tally::Cause, wounds};
use crate::{
    actor::{ActorId, Side},
    event::Event,
    fighter::Fighter,
    message,
    rules::{characters, descriptions},
};
use rushlight_content::{DamageTypeId, Kind, Message, Spell, name_of};
use rushlight_nav::Vec2;

/// A weakness can at most multiply damage by this, in percent.
const WORST_WEAKNESS: i64 = 1000;

/// Whoever and whatever is doing something to someone.
pub(super) struct Source<'a> {
    pub(super) id: ActorId,
    pub(super) side: Side,
    pub(super) fighter: Fighter<'a>,
    /// What the log calls it: the attacker, the ability or the status.
    pub(super) name: Message,
    pub(super) cause: Cause,
    /// What is added to each amount of damage or healing that is not a blow's.
    pub(super) power: i32,
    /// The entry of `spells.ron` that it is, whose strength the rules of fights decide.
    pub(super) spell: Option<&'a Spell>,
    /// Where it lands.
    pub(super) place: Vec2,
}

/// Strikes a blow that does `extra` more damage than usual, and says whether it hit.
pub(super) fn strike(arena: &mut Arena, source: &Source, target: &ActorId, extra: i32) -> bool {
    let story = &arena.state.story;
    let defender = characters::fighter(arena.rules.campaign, story, target);
    let Some(defender) = defender.filter(|_| !story.roster.is_down(target)) else { return false };
    let attacker = &source.fighter;
    let mut throws = Vec::new();
    let mut roll = |dice| *throws.push_mut(arena.state.dice.roll(dice));
    let damage = arena.rules.customs.combat().blow(attacker, &defender, &mut roll);

    let mut working = Vec::new();
    if !arena.rules.customs.has_own_combat() {
        working.push(message::to_hit(
            throws[0],
            Message::plain(format!("{:+}", attacker.attack())),
            defender.armour(),
        ));
        if let Some(&rolled) = throws.get(1) {
            let bonus = attacker.totals.damage;
            let bonus = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
            working.push(message::rolled(
                Message::plain(String::from(attacker.damage_dice())),
                rolled,
                Message::Plain(bonus),
            ));
            working.extend([message::doubled()].into_iter().filter(|_| throws[0] == 20));
        }
    }
    let Some(damage) = damage else {
        narrate(arena, message::misses(source.name.clone(), arena.name(target)), working);
        arena.outbox.report(Event::Missed(target.clone()));
        return false;
    };
    if extra != 0 {
        working.push(message::more_damage(extra));
    }
    deal(
        arena,
        source,
        target,
        (damage.saturating_add_signed(extra), attacker.damage_type()),
        working,
    );
    true
}

/// Does damage of a type, or of none. `working` says how it was rolled.
pub(super) fn deal(
    arena: &mut Arena,
    source: &Source,
    target: &ActorId,
    (rolled, kind): (u32, Option<&DamageTypeId>),
    mut working: Vec<Message>,
) {
    let campaign = arena.rules.campaign;
    let Some(defender) = characters::fighter(campaign, &arena.state.story, target) else { return };
    let mut damage = rolled;
    if let Some(kind) = kind {
        let share =
            (100 - i64::from(defender.totals.resistances.get(kind))).clamp(0, WORST_WEAKNESS);
        damage = ((i64::from(rolled) * share + 50) / 100).try_into().unwrap_or(u32::MAX);
        let line = if damage < rolled { message::resisted } else { message::weak_to };
        if damage != rolled {
            working.push(line(damage.abs_diff(rolled), name_of(campaign, Kind::DamageType, kind)));
        }
    }
    damage = absorb(arena, target, damage, &mut working);
    let left = characters::health_of(arena.rules, &arena.state.story, target, &defender).left;
    // What lingers after a fight wears someone down, but does not finish them.
    if !arena.encounter.is_on() && matches!(source.cause, Cause::Status(_)) {
        damage = damage.min(left.saturating_sub(1));
    }
    narrate(
        arena,
        message::hits(source.name.clone().capitalised(), arena.name(target), damage),
        working,
    );
    arena.encounter.tally.of(source.side, &source.cause).damage += u64::from(damage.min(left));
    if wounds::wound(arena, target, damage) {
        sides::settle_fall(arena, target);
    }
}

/// Lets the target's shields take what they can of `damage`, and returns the rest. A shield that is used up ends.
fn absorb(arena: &mut Arena, target: &ActorId, mut damage: u32, working: &mut Vec<Message>) -> u32 {
    let side = arena.side(target).unwrap_or(Side::Foes);
    let Some(character) = arena.state.story.roster.characters.get_mut(target) else {
        return damage;
    };
    character.statuses.retain_mut(|active| {
        let soaked = active.absorbs.min(damage);
        if soaked == 0 {
            return true;
        }
        damage -= soaked;
        active.absorbs -= soaked;
        working.push(message::absorbed(
            soaked,
            name_of(arena.rules.campaign, Kind::Status, &active.id),
        ));
        arena.encounter.tally.of(side, &Cause::Status(active.id.clone())).healing +=
            u64::from(soaked);
        active.absorbs > 0
    });
    damage
}

/// Writes an outcome in the log, with its arithmetic if there is any.
pub(super) fn narrate(arena: &mut Arena, outcome: Message, working: Vec<Message>) {
    arena.outbox.narrate(match descriptions::list(working) {
        Some(working) => message::explained(outcome, working),
        None => outcome,
    });
}
