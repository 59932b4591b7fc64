//! What a character's record, levels, gear and statuses come to.

use super::{levels, rulebook::Rulebook};
use crate::{
    actor::ActorId,
    fighter::{Fighter, Health, Totals},
    state::{Posture, Story},
};
use rushlight_content::{Bonus, Campaign, Class, ResourceId, SkillUse, Stats};

/// What each level gives someone who has no class.
const CLASSLESS_HIT_POINTS: i32 = 4;

/// A character's numbers as they are now, unless they have no record.
pub fn fighter<'a>(campaign: &'a Campaign, story: &Story, id: &ActorId) -> Option<Fighter<'a>> {
    fighter_with(campaign, story, id, &[])
}

/// A character's numbers as they would be with `extra` bonuses, unless they have no record.
pub fn fighter_with<'a>(
    campaign: &'a Campaign,
    story: &Story,
    id: &ActorId,
    extra: &'a [Bonus],
) -> Option<Fighter<'a>> {
    let ruleset = campaign.ruleset();
    let stats = id.record(campaign)?.stats;
    let level = levels::level(campaign, story, id);
    let class = story.class_of(campaign, id).and_then(|class| ruleset.classes().get(class));
    let gear = story.roster.worn_items(campaign, id);
    let mut totals = Totals::default();
    stats.spells.iter().chain(&stats.abilities).for_each(|ability| totals.grant(ability));
    totals.add(&stats.bonuses, 1);
    add_levels(&mut totals, class, level);
    if let Some(class) = class {
        for (_, talent) in levels::talents(campaign, story, id, class, level) {
            totals.add(&talent.bonuses, 1);
        }
    }
    for item in &gear {
        totals.armour += item.protection;
        totals.add(&item.bonuses, 1);
    }
    if let Some(character) = story.roster.get(id) {
        for taught in &character.taught {
            if let Some((ability, _)) = ruleset.abilities().get_key_value(taught) {
                totals.grant(ability);
            }
        }
        for active in &character.statuses {
            if let Some(status) = ruleset.statuses().get(&active.id) {
                totals.add(&status.bonuses, active.stacks as i32);
            }
        }
    }
    totals.add(extra, 1);
    // Attributes come last, since anything else may have raised them.
    add_attributes(&mut totals, campaign, story, id, stats);
    let trap_skill = ruleset.skill_for(SkillUse::Traps);
    totals.traps = trap_skill.map_or(level as i32, |skill| totals.skills.get(skill));
    Some(Fighter { stats, level, class, gear, totals })
}

/// A character's hit points, unless they have no record.
pub fn health(rules: Rulebook, story: &Story, id: &ActorId) -> Option<Health> {
    Some(health_of(rules, story, id, &fighter(rules.campaign, story, id)?))
}

/// A character's hit points, given their numbers.
pub fn health_of(rules: Rulebook, story: &Story, id: &ActorId, fighter: &Fighter) -> Health {
    let most = rules.customs.combat().hit_points(fighter).max(1);
    let left = match story.roster.posture(id) {
        Posture::Fallen => 0,
        // An edit, or the end of a status, may have lowered their hit points below their wounds.
        Posture::Standing | Posture::Lying => most.saturating_sub(story.roster.wounds(id)).max(1),
    };
    Health { left, most }
}

/// How much of a resource a character has left.
pub fn resource_left(story: &Story, id: &ActorId, fighter: &Fighter, resource: &ResourceId) -> u32 {
    let spent = story.roster.get(id).and_then(|character| character.spent.get(resource));
    (fighter.totals.resources.get(resource) as f32 - spent.unwrap_or(&0.0)) as u32
}

fn add_levels<'a>(totals: &mut Totals<'a>, class: Option<&'a Class>, level: u32) {
    let gained = level as i32 - 1;
    match class {
        Some(class) => {
            totals.add(&class.each_level, gained);
            class.levels.iter().take(level as usize).for_each(|row| totals.add(&row.bonuses, 1));
        }
        None => {
            totals.hit_points += CLASSLESS_HIT_POINTS * gained;
            totals.attack += level as i32 / 2;
            totals.damage += level as i32 / 2;
        }
    }
}

fn add_attributes<'a>(
    totals: &mut Totals<'a>,
    campaign: &'a Campaign,
    story: &Story,
    id: &ActorId,
    stats: &Stats,
) {
    for (attribute, record) in campaign.ruleset().attributes() {
        let own = match story.choices_for(id) {
            Some(hero) => hero.attributes.get(attribute).map_or(0, |&points| points as i32),
            None => stats.attributes.get(attribute).copied().unwrap_or(0),
        };
        let score = totals.attributes.get(attribute) + own;
        if score != 0 || own != 0 {
            *totals.attributes.entry(attribute.as_str()) = score;
            totals.add(&record.each, score);
        }
    }
}
