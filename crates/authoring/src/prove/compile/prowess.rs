//! How high a skill, an attribute or the hero's hit points can be.
//!
//! Levels and companions are facts, so what they give is known. Talents, gear and a created hero's points are
//! the player's to take or leave, so the prover counts on none of them, and is in doubt where they could tell.

use super::{builder::Builder, party};
use crate::prove::model::{Fact, Test};
use rushlight_content::{AttributeId, Bonus, Campaign, ClassId, Effect, NpcId, Roller, SkillId};
use rushlight_sim::{
    ActorId, Customs, HeroChoices, Rulebook, Story,
    rules::{characters, creation, effects},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Score<'a> {
    Skill(&'a SkillId),
    /// The bonus for finding and disarming traps.
    Traps(Option<&'a SkillId>),
    Attribute(&'a AttributeId),
    HitPoints,
}

/// The test that a score is at least `least`. It is in doubt where that depends on the player's options.
pub(super) fn reaches(builder: &mut Builder, score: Score, least: i32) -> Test {
    let surely = surely_reaches(builder, score, least);
    if surely == Test::TRUE {
        return surely;
    }
    let with_options = party_reaches(builder, score, least, true);
    let cause = match score {
        Score::Skill(skill) => format!("how far talents and gear raise `{skill}`"),
        Score::Traps(_) => "how far talents and gear help with traps".to_owned(),
        Score::Attribute(attribute) => format!("how far the player raises `{attribute}`"),
        Score::HitPoints => "how many hit points talents and gear give".to_owned(),
    };
    if with_options == surely {
        surely
    } else {
        surely.or(with_options.and(builder.unknown(cause)))
    }
}

/// The test that a score is at least `least` with nothing that the player could leave out.
pub(super) fn surely_reaches(builder: &mut Builder, score: Score, least: i32) -> Test {
    party_reaches(builder, score, least, false)
}

pub(super) fn has_level(builder: &mut Builder, level: u32) -> Test {
    let Some(index) = level.checked_sub(2) else { return Test::TRUE };
    match builder.campaign.settings().rules.levels.get(index as usize) {
        Some(&needed) => Test::AtLeast(builder.fact(Fact::Experience), needed.into()),
        None => Test::FALSE,
    }
}

/// The classes that the hero can be of, their own first. There is just their own unless the player creates them.
pub(super) fn classes(campaign: &Campaign) -> Vec<Option<ClassId>> {
    let hero = &campaign.settings().hero;
    if hero.creation.is_none() {
        return vec![hero.stats.class.clone()];
    }
    let first = creation::suggested(campaign).class;
    let others = creation::classes(campaign).into_iter().cloned().map(Some);
    [first.clone()].into_iter().chain(others.filter(|class| *class != first)).collect()
}

/// The story as a game begins with a hero of this class, who has been given no points.
pub(super) fn new_story(campaign: &Campaign, class: Option<ClassId>) -> Story {
    let mut story = Story::new(campaign, &campaign.settings().start);
    if campaign.settings().hero.creation.is_some() {
        creation::create(campaign, &mut story, HeroChoices { class, ..HeroChoices::default() });
    }
    story
}

fn party_reaches(builder: &mut Builder, score: Score, least: i32, has_options: bool) -> Test {
    let key = format!("{score:?} {least} {has_options}");
    if let Some(known) = builder.prowess.get(&key) {
        return known.clone();
    }
    let campaign = builder.campaign;
    let by_class = classes(campaign).into_iter().map(|class| {
        let story = new_story(campaign, class);
        from_level(builder, story, None, score, least, has_options)
    });
    let by_class = Vec::from_iter(by_class);
    let hero = if by_class.iter().all(|test| *test == by_class[0]) {
        by_class[0].clone()
    } else {
        let class = builder.fact(Fact::Class);
        Test::any(
            by_class.into_iter().zip(0..).map(|(test, index)| Test::equals(class, index).and(test)),
        )
    };
    let roller = match score {
        Score::Skill(skill) | Score::Traps(Some(skill)) => {
            campaign.ruleset().skills().get(skill).map_or(Roller::Best, |skill| skill.rolled_by)
        }
        Score::Traps(None) => Roller::Best,
        Score::Attribute(_) | Score::HitPoints => Roller::Hero,
    };
    let mut whole = hero;
    for npc in builder.cast.companions.clone() {
        let is_in = party::has(builder, &npc);
        let story = new_story(campaign, None);
        let mut theirs =
            || from_level(builder, story.clone(), Some(&npc), score, least, has_options);
        whole = match roller {
            Roller::Hero => break,
            Roller::Best => whole.or(is_in.and(theirs())),
            Roller::Worst => whole.and(is_in.not().or(theirs())),
        };
    }
    builder.prowess.insert(key, whole.clone());
    whole
}

/// The test that the party has the level at which the hero's score, or a companion's, reaches `least`.
fn from_level(
    builder: &mut Builder,
    mut story: Story,
    companion: Option<&NpcId>,
    score: Score,
    least: i32,
    has_options: bool,
) -> Test {
    let campaign = builder.campaign;
    let customs = Customs::default();
    let rules = Rulebook { campaign, customs: &customs };
    let id = companion.map_or(ActorId::Hero, ActorId::from);
    if let Some(npc) = companion {
        let others = campaign.settings().party.iter().cloned().map(Effect::Dismiss);
        effects::force(
            rules,
            &mut story,
            &Vec::from_iter(others.chain([Effect::Recruit(npc.clone())])),
        );
    }
    let measure = |story: &Story, extra: &[Bonus]| {
        let Some(fighter) = characters::fighter_with(campaign, story, &id, extra) else { return 0 };
        match score {
            Score::Skill(skill) => fighter.totals.skills.get(skill),
            Score::Traps(_) => fighter.totals.traps + fighter.stats.traps,
            Score::Attribute(attribute) => fighter.totals.attributes.get(attribute),
            Score::HitPoints => characters::health_of(rules, story, &id, &fighter).most as i32,
        }
    };
    let plain = measure(&story, &[]);
    let options = if has_options { options(campaign) } else { Vec::new() };
    let extra: i32 = options.iter().map(|bonuses| (measure(&story, bonuses) - plain).max(0)).sum();
    for level in 1..=campaign.settings().rules.levels.len() as u32 + 1 {
        effects::force(rules, &mut story, &[Effect::Level(level)]);
        if measure(&story, &[]).saturating_add(extra) >= least {
            return has_level(builder, level);
        }
    }
    Test::FALSE
}

/// Each list of bonuses that a player may or may not come by.
fn options(campaign: &Campaign) -> Vec<Vec<Bonus>> {
    let ruleset = campaign.ruleset();
    let mut options = Vec::from_iter(campaign.items().map(|(_, item)| item.bonuses.clone()));
    options.extend(ruleset.talents().values().map(|talent| talent.bonuses.clone()));
    options.extend(ruleset.statuses().values().map(|status| status.bonuses.clone()));
    if let Some(creation) = &campaign.settings().hero.creation {
        let raised = |id: &AttributeId| vec![Bonus::Attribute(id.clone(), creation.most as i32)];
        options.extend(ruleset.attributes().keys().map(raised));
    }
    options.retain(|bonuses| !bonuses.is_empty());
    options
}
