//! What bonuses, abilities, statuses and items do, in words and numbers for the player.

use super::{checks::skill_name, rulebook::Rulebook};
use crate::{fighter::Fighter, message};
use rushlight_content::{
    Ability, AbilityEffect, AbilityTarget, Affected, Amount, Area, Bonus, Campaign, Item, Kind,
    Message, Restriction, Status, name_of,
};

/// One bonus, as in "+2 armour".
pub fn bonus(campaign: &Campaign, bonus: &Bonus) -> Message {
    let signed = |amount: &i32| Message::plain(format!("{amount:+}"));
    match bonus {
        Bonus::HitPoints(amount) => message::bonus_hit_points(signed(amount)),
        Bonus::Armour(amount) => message::bonus_armour(signed(amount)),
        Bonus::Attack(amount) => message::bonus_attack(signed(amount)),
        Bonus::Damage(amount) => message::bonus_damage(signed(amount)),
        Bonus::Power(amount) => message::bonus_power(signed(amount)),
        Bonus::Speed(amount) => message::bonus_speed(signed(amount)),
        Bonus::Haste(amount) => message::bonus_haste(signed(amount)),
        Bonus::Attribute(id, amount) => {
            message::bonus_named(signed(amount), name_of(campaign, Kind::Attribute, id))
        }
        Bonus::Skill(id, amount) => message::bonus_named(signed(amount), skill_name(campaign, id)),
        Bonus::Resource(id, amount) => {
            message::bonus_named(signed(amount), name_of(campaign, Kind::Resource, id))
        }
        Bonus::Resist(id, amount) => {
            message::bonus_resist(signed(amount), name_of(campaign, Kind::DamageType, id))
        }
        Bonus::Grants(id) => message::bonus_ability(name_of(campaign, Kind::Ability, id)),
        Bonus::Immune(id) => message::bonus_immune(name_of(campaign, Kind::Status, id)),
    }
}

/// Several bonuses as one phrase, unless there are none.
pub fn bonuses(campaign: &Campaign, all: &[Bonus]) -> Option<Message> {
    list(all.iter().map(|one| bonus(campaign, one)))
}

/// A line on how an ability is aimed, one on what it costs, and one for each thing that it does in these hands.
pub fn ability(rules: Rulebook, user: &Fighter, ability: &Ability) -> Vec<Message> {
    let campaign = rules.campaign;
    let mut aim = vec![match ability.target {
        AbilityTarget::User => message::aimed_at_self(),
        AbilityTarget::Ally => message::aimed_at_ally(),
        AbilityTarget::Foe => message::aimed_at_foe(),
        AbilityTarget::Ground => message::aimed_at_ground(),
    }];
    if let Some(area) = ability.area {
        let who = match ability.affected() {
            Affected::Foes => message::all_foes(),
            Affected::Friends => message::all_friends(),
            Affected::Everyone => message::friend_and_foe(),
        };
        aim.push(match area {
            Area::Circle(_) => message::in_circle(who),
            Area::Cone(..) => message::in_cone(who),
            Area::Line(..) => message::in_line(who),
        });
    }
    let costs = ability
        .cost
        .iter()
        .map(|(id, amount)| message::costs(*amount, name_of(campaign, Kind::Resource, id)));
    let mut price = Vec::from_iter(costs);
    if ability.casting > 0.0 {
        price.push(message::takes_seconds(Message::plain(ability.casting)));
    }
    if ability.cooldown > 0.0 {
        price.push(message::recharges(Message::plain(ability.cooldown)));
    }
    let span = |amount: &Amount| match &ability.spell {
        Some(spell) => {
            let [least, most] = [1, i32::from(spell.strength.sides)].map(|face| {
                let mut roll = |dice: rushlight_content::Roll| {
                    face * i32::from(dice.count) + i32::from(dice.bonus)
                };
                rules.customs.combat().spell(user, spell, &mut roll) as i32
            });
            between(least, most)
        }
        None => span_of(amount, user, user.totals.power),
    };
    let effects = ability.does.iter().map(|one| effect(campaign, user, one, &span));
    [list(aim), list(price)].into_iter().flatten().chain(effects).collect()
}

/// All that a status does as one phrase, with its numbers as they are when `source` inflicts it.
pub fn status(campaign: &Campaign, source: &Fighter, status: &Status) -> Option<Message> {
    let mut parts = Vec::from_iter(status.restricts.iter().map(|restriction| match restriction {
        Restriction::NoActions => message::no_actions(),
        Restriction::NoMoving => message::no_moving(),
        Restriction::NoAbilities => message::no_abilities(),
        Restriction::MustAttack => message::must_attack(),
        Restriction::MustFlee => message::must_flee(),
    }));
    parts.extend(bonuses(campaign, &status.bonuses));
    let span = |amount: &Amount| span_of(amount, source, 0);
    parts.extend(status.absorbs.iter().map(|amount| message::soaks(span(amount))));
    let phrase = |effects: &[AbilityEffect]| {
        list(effects.iter().map(|one| brief_effect(campaign, source, one, &span)))
    };
    parts.extend(
        phrase(&status.does).map(|does| message::every(does, Message::plain(status.every))),
    );
    parts.extend(phrase(&status.afterwards).map(message::afterwards));
    if status.stacks > 1 {
        parts.push(message::stacks_to(status.stacks));
    }
    list(parts)
}

/// What wearing an item gives, unless it gives nothing.
pub fn gear(campaign: &Campaign, item: &Item) -> Option<Message> {
    let mut parts = Vec::new();
    if let Some(dice) = item.damage {
        parts.push(match &item.damage_type {
            Some(kind) => message::does_damage(
                Message::plain(String::from(dice)),
                name_of(campaign, Kind::DamageType, kind),
            ),
            None => message::does_harm(Message::plain(String::from(dice))),
        });
    }
    parts.extend(item.missile.iter().map(|_| message::from_afar()));
    if item.protection != 0 {
        parts.push(bonus(campaign, &Bonus::Armour(item.protection)));
    }
    parts.extend(bonuses(campaign, &item.bonuses));
    list(parts)
}

/// Each number that differs between a character as they are and as they would be, such as in other gear.
pub fn changes(rules: Rulebook, now: &Fighter, then: &Fighter) -> Vec<Message> {
    let ruleset = rules.campaign.ruleset();
    let hit_points = |fighter| rules.customs.combat().hit_points(fighter) as i32;
    // Twice the mean of a blow, which is a whole number.
    let blow = |fighter: &Fighter| {
        let dice = fighter.damage_dice();
        i32::from(dice.count) * (i32::from(dice.sides) + 1)
            + 2 * (i32::from(dice.bonus) + fighter.totals.damage)
    };
    let mut changes = Vec::new();
    let harder = blow(then) - blow(now);
    if harder != 0 {
        changes.push(message::bonus_damage(Message::plain(format!("{:+}", harder as f32 / 2.0))));
    }
    let mut note = |change: i32, as_bonus: &dyn Fn(i32) -> Bonus| {
        if change != 0 {
            changes.push(bonus(rules.campaign, &as_bonus(change)));
        }
    };
    note(then.armour() - now.armour(), &Bonus::Armour);
    note(then.attack() - now.attack(), &Bonus::Attack);
    note(hit_points(then) - hit_points(now), &Bonus::HitPoints);
    let [now, then] = [&now.totals, &then.totals];
    note(then.power - now.power, &Bonus::Power);
    note(then.speed - now.speed, &Bonus::Speed);
    note(then.haste - now.haste, &Bonus::Haste);
    for id in ruleset.skills().keys() {
        note(then.skills.get(id) - now.skills.get(id), &|change| Bonus::Skill(id.clone(), change));
    }
    for id in ruleset.resources().keys() {
        note(then.resources.get(id) - now.resources.get(id), &|change| {
            Bonus::Resource(id.clone(), change)
        });
    }
    for id in ruleset.damage_types().keys() {
        note(then.resistances.get(id) - now.resistances.get(id), &|change| {
            Bonus::Resist(id.clone(), change)
        });
    }
    changes
}

/// An effect, and what any status that it inflicts does.
fn effect(
    campaign: &Campaign,
    user: &Fighter,
    one: &AbilityEffect,
    span: &dyn Fn(&Amount) -> Message,
) -> Message {
    let brief = brief_effect(campaign, user, one, span);
    let AbilityEffect::Inflict(id, _) = one else { return brief };
    match campaign.ruleset().statuses().get(id).and_then(|record| status(campaign, user, record)) {
        Some(details) => message::explained(brief, details),
        None => brief,
    }
}

fn brief_effect(
    campaign: &Campaign,
    user: &Fighter,
    one: &AbilityEffect,
    span: &dyn Fn(&Amount) -> Message,
) -> Message {
    let inner = |effects: &[AbilityEffect]| {
        let phrases = effects.iter().map(|one| brief_effect(campaign, user, one, span));
        list(phrases).unwrap_or_default()
    };
    match one {
        AbilityEffect::Strike(extra) if extra.range(user) == (0..=0) => message::does_blow(),
        AbilityEffect::Strike(extra) => message::does_hard_blow(span_of(extra, user, 0)),
        AbilityEffect::Damage(amount, kind) => {
            message::does_damage(span(amount), name_of(campaign, Kind::DamageType, kind))
        }
        AbilityEffect::Harm(amount) => message::does_harm(span(amount)),
        AbilityEffect::Mend(amount) => message::does_mend(span(amount)),
        AbilityEffect::Refill(id, amount) => {
            message::does_refill(span_of(amount, user, 0), name_of(campaign, Kind::Resource, id))
        }
        AbilityEffect::Inflict(id, seconds) => {
            message::does_inflict(name_of(campaign, Kind::Status, id), Message::plain(seconds))
        }
        AbilityEffect::Cure(id) => message::does_cure(name_of(campaign, Kind::Status, id)),
        AbilityEffect::Summon(id, seconds) => {
            let creature = name_of(campaign, Kind::Creature, id);
            message::does_summon(creature, Message::plain(seconds))
        }
        AbilityEffect::Sometimes(chance, effects) => {
            message::does_sometimes((chance * 100.0).round() as u32, inner(effects))
        }
        AbilityEffect::OnUser(effects) => message::does_to_user(inner(effects)),
    }
}

fn span_of(amount: &Amount, user: &Fighter, more: i32) -> Message {
    let range = amount.range(user);
    between((range.start() + more).max(0), (range.end() + more).max(0))
}

fn between(least: i32, most: i32) -> Message {
    if least == most { least.into() } else { Message::plain(format!("{least}–{most}")) }
}

/// A longer list would not be read, and each part makes the message one level deeper.
const MOST_LISTED: usize = 16;

/// Phrases with commas between them, unless there are none.
pub fn list(phrases: impl IntoIterator<Item = Message>) -> Option<Message> {
    phrases.into_iter().take(MOST_LISTED).reduce(message::listed)
}
