//! Checks: a d20 and a skill against a difficulty.
//!
//! A check's die follows from the game's seed, its place and how often it has been rolled. So loading
//! a save, or doing other things first, changes nothing.

use super::{characters, rulebook::Rulebook};
use crate::{
    actor::ActorId,
    combat_rules::D20,
    dice::Dice,
    fighter::Fighter,
    message,
    state::{Attempts, CheckId, CheckSite, Rolled, Story},
};
use rushlight_content::{
    Campaign, Condition, Dialogue, Kind, Message, NodeId, ObjectId, Roller, SkillId, SkillUse,
    name_of,
};

/// What stands for the die where nobody rolls, such as in a greeting's condition.
pub const PASSIVE_DIE: i32 = 10;

/// A check that is yet to be rolled, as the player is shown it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// Who would roll.
    pub actor: ActorId,
    /// The chance of success, from 0 to 100.
    pub percent: u32,
    /// The skill, who would roll and the chance, in words.
    pub words: Message,
}

/// What holds a condition whose checks are rolled.
#[derive(Clone, Copy)]
pub(crate) enum Holder<'a> {
    /// A node, and which of its conditions it is: its own, then its replies', then its branches'.
    Talk(&'a Dialogue, &'a NodeId, usize),
    Object(&'a ObjectId),
}

/// Rolls the checks that decide `condition`, and says whether it holds.
/// `holds` judges a part that has no check, so that a check which cannot matter is not rolled.
pub(crate) fn settle(
    rules: Rulebook,
    story: &mut Story,
    holder: Holder,
    condition: &Condition,
    holds: fn(Rulebook, &Story, &Condition) -> bool,
) -> bool {
    match condition {
        Condition::Check(skill, difficulty) | Condition::Try(skill, difficulty) => {
            let id = holder.id(skill, *difficulty);
            match outcome(story, &id) {
                Some(has_passed) if matches!(condition, Condition::Check(..)) => has_passed,
                _ => roll(rules, story, id).margin() >= 0,
            }
        }
        Condition::Not(inner) => !settle(rules, story, holder, inner, holds),
        Condition::All(parts) | Condition::Any(parts) => {
            let (plain, rolled): (Vec<_>, Vec<_>) =
                parts.iter().partition(|part| part.checks().is_empty());
            let mut in_turn = plain.into_iter().chain(rolled);
            let settle = |part| settle(rules, story, holder, part, holds);
            if matches!(condition, Condition::All(_)) {
                in_turn.all(settle)
            } else {
                in_turn.any(settle)
            }
        }
        _ => holds(rules, story, condition),
    }
}

/// `condition` with each check replaced by how it went or, if it can still be rolled, by `otherwise`.
pub(crate) fn assuming(
    story: &Story,
    holder: Holder,
    condition: &Condition,
    otherwise: bool,
) -> Condition {
    let constant = |is_true| if is_true { Condition::All } else { Condition::Any }(Vec::new());
    let each = |parts: &[Condition]| {
        Vec::from_iter(parts.iter().map(|part| assuming(story, holder, part, otherwise)))
    };
    match condition {
        Condition::Check(skill, difficulty) => {
            constant(outcome(story, &holder.id(skill, *difficulty)).unwrap_or(otherwise))
        }
        Condition::Try(..) => constant(otherwise),
        // What is hoped for is the whole condition, so under a `Not` it is a failure.
        Condition::Not(inner) => {
            Condition::Not(Box::new(assuming(story, holder, inner, !otherwise)))
        }
        Condition::All(parts) => Condition::All(each(parts)),
        Condition::Any(parts) => Condition::Any(each(parts)),
        other => other.clone(),
    }
}

/// The odds of the first check in `condition` that can still be rolled.
pub(crate) fn first_odds(
    rules: Rulebook,
    story: &Story,
    holder: Holder,
    condition: &Condition,
) -> Option<Odds> {
    match condition {
        Condition::Check(skill, difficulty) => {
            let id = holder.id(skill, *difficulty);
            if outcome(story, &id).is_some() { None } else { Some(odds(rules, story, &id)) }
        }
        Condition::Try(skill, difficulty) => {
            Some(odds(rules, story, &holder.id(skill, *difficulty)))
        }
        Condition::Not(inner) => first_odds(rules, story, holder, inner),
        Condition::All(parts) | Condition::Any(parts) => {
            parts.iter().find_map(|part| first_odds(rules, story, holder, part))
        }
        _ => None,
    }
}

/// Whether a check holds where nobody rolls.
pub(super) fn holds_passively(
    rules: Rulebook,
    story: &Story,
    skill: &SkillId,
    difficulty: i32,
) -> bool {
    let (_, bonus) =
        roller(rules.campaign, story, skill, |fighter| fighter.totals.skills.get(skill));
    PASSIVE_DIE + bonus >= difficulty
}

/// Whether the latest attempt at a check succeeded, if there has been one.
pub(crate) fn outcome(story: &Story, id: &CheckId) -> Option<bool> {
    story.checks.attempts.get(id).map(|attempts| attempts.has_passed)
}

/// Rolls a check, and remembers how it went.
pub(crate) fn roll(rules: Rulebook, story: &mut Story, id: CheckId) -> Rolled {
    let count = story.checks.attempts.get(&id).map_or(0, |attempts| attempts.count);
    let name = format!("check {} {count}", lasting_text(rules.campaign, &id));
    let die = Dice::new(story.scripts.seed, &name).roll(D20);
    let (actor, bonus) =
        roller(rules.campaign, story, &id.skill, |fighter| bonus(rules, fighter, &id, die));
    let rolled = Rolled { actor, skill: id.skill.clone(), die, bonus, difficulty: id.difficulty };
    let attempts = Attempts { count: count.saturating_add(1), has_passed: rolled.margin() >= 0 };
    story.checks.attempts.insert(id, attempts);
    story.checks.untold.push(rolled.clone());
    rolled
}

/// The chance of a check, and who would roll it.
pub(crate) fn odds(rules: Rulebook, story: &Story, id: &CheckId) -> Odds {
    let campaign = rules.campaign;
    let (actor, _) =
        roller(campaign, story, &id.skill, |fighter| bonus(rules, fighter, id, PASSIVE_DIE));
    let fighter = characters::fighter(campaign, story, &actor);
    let passes = |die: &i32| {
        fighter
            .as_ref()
            .is_some_and(|fighter| die + bonus(rules, fighter, id, *die) >= id.difficulty)
    };
    let percent = 5 * (1..=20).filter(passes).count() as u32;
    let words =
        message::odds(skill_name(campaign, &id.skill), story.name_of(campaign, &actor), percent);
    Odds { actor, percent, words }
}

/// The check that the game itself makes for this purpose. Its skill is blank if the campaign has none for it.
pub(crate) fn own(
    campaign: &Campaign,
    purpose: SkillUse,
    site: CheckSite,
    difficulty: i32,
) -> CheckId {
    let skill = campaign.ruleset().skill_for(purpose).cloned().unwrap_or_default();
    CheckId { site, skill, difficulty }
}

/// Takes the rolls that the player has yet to be shown, each with its line for the log.
pub fn take_rolls(campaign: &Campaign, story: &mut Story) -> Vec<(Rolled, Message)> {
    let rolls = std::mem::take(&mut story.checks.untold);
    let with_line = |rolled: Rolled| {
        let Rolled { actor, skill, die, bonus, difficulty } = &rolled;
        let line = if rolled.margin() >= 0 { message::check_passed } else { message::check_failed };
        let name = story.name_of(campaign, actor);
        let line = line(
            name,
            skill_name(campaign, skill),
            *die,
            Message::plain(format!("{bonus:+}")),
            *difficulty,
        );
        (rolled, line)
    };
    rolls.into_iter().map(with_line).collect()
}

pub(super) fn skill_name(campaign: &Campaign, id: &SkillId) -> Message {
    let skill = campaign.ruleset().skills().get(id);
    skill.map_or(message::traps(), |_| name_of(campaign, Kind::Skill, id))
}

/// What a fighter adds to this die.
fn bonus(rules: Rulebook, fighter: &Fighter, id: &CheckId, die: i32) -> i32 {
    match id.site {
        CheckSite::FindingTrap(_) | CheckSite::DisarmingTrap(_) => {
            let margin = rules.customs.combat().trap(fighter, id.difficulty, &mut |_| die);
            margin.saturating_add(id.difficulty).saturating_sub(die)
        }
        CheckSite::Talk(..) | CheckSite::Object(_) | CheckSite::Watcher(..) => {
            fighter.totals.skills.get(&id.skill)
        }
    }
}

/// Which of the party rolls for a skill, and their bonus. Of two who are as good, the earlier does.
fn roller(
    campaign: &Campaign,
    story: &Story,
    skill: &SkillId,
    bonus_of: impl Fn(&Fighter) -> i32,
) -> (ActorId, i32) {
    let rolled_by =
        campaign.ruleset().skills().get(skill).map_or(Roller::Best, |skill| skill.rolled_by);
    let standing = story.party(campaign).into_iter().filter(|id| !story.roster.is_down(id));
    let mut able = standing.filter_map(|id| {
        let bonus = bonus_of(&characters::fighter(campaign, story, &id)?);
        Some((id, bonus))
    });
    let found = match rolled_by {
        Roller::Best => able.min_by_key(|(_, bonus)| -i64::from(*bonus)),
        Roller::Worst => able.min_by_key(|(_, bonus)| *bonus),
        Roller::Hero => able.next(),
    };
    found.unwrap_or((ActorId::Hero, 0))
}

impl Holder<'_> {
    fn id(self, skill: &SkillId, difficulty: i32) -> CheckId {
        let site = match self {
            Self::Object(key) => CheckSite::Object(key.clone()),
            Self::Talk(dialogue, node, index) => {
                // A script's own node ids shift with every edit, so its checks are counted under their title.
                let title = dialogue.title_of(node);
                let siblings =
                    dialogue.nodes.iter().filter(|(id, _)| dialogue.title_of(id) == title);
                let conditions = siblings.flat_map(|(id, node)| {
                    node.conditions().enumerate().map(move |(index, when)| ((id, index), when))
                });
                let earlier = conditions.take_while(|(place, _)| *place != (node, index));
                let alike = earlier.filter(|(_, when)| {
                    when.is_some_and(|when| when.checks().contains(&(skill, difficulty)))
                });
                CheckSite::Talk(dialogue.id.clone(), title.into(), alike.count() as u32)
            }
        };
        CheckId { site, skill: skill.clone(), difficulty }
    }
}

/// A check's id as text that no rename changes.
fn lasting_text(campaign: &Campaign, CheckId { site, skill, difficulty }: &CheckId) -> String {
    let object = |key: &ObjectId| match key.as_str().split_once('/') {
        Some((region, name)) => {
            let (name, number) = name.split_at(name.find('#').unwrap_or(name.len()));
            let region = campaign.lasting_id(Kind::Region, region);
            format!("{region}/{}{number}", campaign.lasting_id(Kind::Object, name))
        }
        None => campaign.lasting_id(Kind::Object, key.as_str()),
    };
    let site = match site {
        CheckSite::Talk(dialogue, node, earlier) => {
            let dialogue = campaign.lasting_id(Kind::Dialogue, dialogue.as_str());
            format!("{dialogue} {} {earlier}", campaign.lasting_id(Kind::Node, node.as_str()))
        }
        CheckSite::Object(key) => object(key),
        CheckSite::FindingTrap(key) => format!("find {}", object(key)),
        CheckSite::DisarmingTrap(key) => format!("disarm {}", object(key)),
        CheckSite::Watcher(actor, day) => format!("{} {day}", actor.lasting_text(campaign)),
    };
    format!("{site} {} {difficulty}", campaign.lasting_id(Kind::Skill, skill.as_str()))
}
