//! Getting past those who keep watch.

use super::{
    checks::{self, Odds},
    rulebook::Rulebook,
};
use crate::{
    actor::ActorId,
    state::{CheckId, CheckSite, Story},
};
use rushlight_content::{Campaign, SkillUse};

/// The share of its usual pace at which the party sneaks.
pub(crate) const PACE: f32 = 0.55;
/// The share of their sight that is left to someone whom the party has fooled.
const FOOLED_SIGHT: f32 = 0.35;

/// Whether the campaign has a skill for sneaking.
pub fn is_possible(campaign: &Campaign) -> bool {
    campaign.ruleset().skill_for(SkillUse::Sneaking).is_some()
}

/// What the party's sneaking multiplies someone's sight by.
pub(crate) fn sight_share(campaign: &Campaign, story: &Story, watcher: &ActorId) -> f32 {
    let is_fooled =
        story.is_sneaking && checks::outcome(story, &check(campaign, story, watcher)) == Some(true);
    if is_fooled { FOOLED_SIGHT } else { 1.0 }
}

/// The odds of sneaking past someone, unless today's check against them has been rolled.
pub(crate) fn odds(rules: Rulebook, story: &Story, watcher: &ActorId) -> Option<Odds> {
    let id = check(rules.campaign, story, watcher);
    if checks::outcome(story, &id).is_some() { None } else { Some(checks::odds(rules, story, &id)) }
}

/// Rolls today's check against someone, unless it has been rolled.
pub(crate) fn roll(rules: Rulebook, story: &mut Story, watcher: &ActorId) {
    let id = check(rules.campaign, story, watcher);
    if checks::outcome(story, &id).is_none() {
        let today = story.day();
        let is_stale = |id: &CheckId| matches!(id.site, CheckSite::Watcher(_, day) if day != today);
        story.checks.attempts.retain(|id, _| !is_stale(id));
        checks::roll(rules, story, id);
    }
}

fn check(campaign: &Campaign, story: &Story, watcher: &ActorId) -> CheckId {
    let watch = watcher.record(campaign).map_or(0, |record| record.stats.watch);
    checks::own(
        campaign,
        SkillUse::Sneaking,
        CheckSite::Watcher(watcher.clone(), story.day()),
        watch,
    )
}
