//! Using doors, chests, signs, pickups, triggers and traps.

use super::{
    checks::{self, Holder, Odds},
    conditions,
    effects::{self, Outcome},
    rulebook::Rulebook,
    wording::{fill, lack},
};
use crate::{
    layout::{SceneObject, SceneObjectKind},
    message,
    state::{CheckId, CheckSite, Story},
};
use rushlight_content::{
    Campaign, Condition, DialogueId, Effect, Kind, Message, ObjectId, ObjectRecord, RegionId,
    SkillUse, language::text_id,
};

/// An attempt to disarm that fails by more than this springs the trap.
pub const FUMBLE: i32 = 9;
/// The experience that disarming a trap gives.
pub const DISARMING_EXPERIENCE: u32 = 10;

/// What using an object asks and does, by its kind, its node and its record together.
#[derive(Clone, Debug, PartialEq)]
pub struct Usage<'a> {
    /// What the story knows the object by.
    pub key: ObjectId,
    /// What must hold for its effects to happen.
    pub when: Option<&'a Condition>,
    /// What it gives, and then what its record does.
    pub effects: Vec<Effect>,
    /// The conversation that its record opens.
    pub dialogue: Option<&'a DialogueId>,
    /// Whether its effects happen at every use, and not only the first.
    pub repeats: bool,
    /// Whether using it opens it, or takes it away.
    pub opens: bool,
}

/// What came of using an object.
#[derive(Clone, Debug, PartialEq)]
pub struct Used {
    /// Whether it is open now, if that has changed.
    pub became_open: Option<bool>,
    /// What its effects did, unless they were spent by an earlier use.
    pub outcome: Option<Outcome>,
    /// Whether its check was failed. The outcome is then that of its record's `on_failure`.
    pub has_failed: bool,
}

/// How `object`, which is in the scene of `region`, is used.
pub fn usage<'a>(campaign: &'a Campaign, region: &RegionId, object: &SceneObject) -> Usage<'a> {
    let record = record(campaign, object);
    let (can_repeat, opens) = match object.kind {
        SceneObjectKind::Door | SceneObjectKind::Chest | SceneObjectKind::Pickup => (false, true),
        SceneObjectKind::Sign | SceneObjectKind::Trigger => (true, false),
        SceneObjectKind::Trap => (false, false),
    };
    let gift = object.item.iter().filter(|item| campaign.item(item).is_some());
    let own = record.iter().flat_map(|record| &record.effects);
    Usage {
        key: object.key(region),
        when: record.and_then(|record| record.when.as_ref()),
        effects: gift.cloned().map(Effect::Give).chain(own.cloned()).collect(),
        dialogue: record.and_then(|record| record.dialogue.as_ref()),
        repeats: can_repeat && !record.is_some_and(|record| record.once),
        opens,
    }
}

/// Whether `object`, which is in the scene of `region`, is open or has been taken.
pub fn is_open(story: &Story, region: &RegionId, object: &SceneObject) -> bool {
    story.opened.get(&object.key(region)).copied().unwrap_or(object.starts_open)
}

/// Opens or shuts an object, and says whether that changed it.
pub fn set_open(story: &mut Story, region: &RegionId, object: &SceneObject, open: bool) -> bool {
    let is_change = is_open(story, region, object) != open;
    if is_change {
        story.opened.insert(object.key(region), open);
    }
    is_change
}

/// Whether the object's record has no condition, or one that holds.
pub fn is_allowed(rules: Rulebook, story: &Story, object: &SceneObject) -> bool {
    let when = record(rules.campaign, object).and_then(|record| record.when.as_ref());
    match when {
        // Only using it can roll a check, so until then it may go well.
        Some(when) if !when.checks().is_empty() => conditions::hopeless(
            rules,
            story,
            Holder::Object(&object.key(rules.campaign.host_of(&story.region))),
            Some(when),
        )
        .is_none(),
        plain => conditions::allows(rules, story, plain),
    }
}

/// Whether a trap would go off if someone walked into it.
pub fn is_set(rules: Rulebook, story: &Story, region: &RegionId, trap: &SceneObject) -> bool {
    !story.used.contains(&trap.key(region))
        && is_allowed(rules, story, trap)
        && effects::obstacle(rules, story, &usage(rules.campaign, region, trap).effects).is_none()
}

/// Uses an object, or changes nothing and says why it cannot be used.
pub fn use_object(
    rules: Rulebook,
    story: &mut Story,
    region: &RegionId,
    object: &SceneObject,
) -> Result<Used, Message> {
    if object.kind == SceneObjectKind::Door && set_open(story, region, object, false) {
        return Ok(Used { became_open: Some(false), outcome: None, has_failed: false });
    }
    let Usage { key, when, effects, repeats, opens, .. } = usage(rules.campaign, region, object);
    let is_spent = !repeats && story.used.contains(&key);
    if !is_spent {
        let unmet = conditions::hopeless(rules, story, Holder::Object(&key), when);
        let unmet = unmet.map(|unmet| lack_after_checks(rules, story, &key, unmet));
        if let Some(lacking) = unmet.or_else(|| effects::obstacle(rules, story, &effects)) {
            let own_words =
                record(rules.campaign, object).and_then(|record| record.refusal.as_ref());
            let name = object.label(rules.campaign);
            return Err(match own_words.zip(object.record.as_ref()) {
                Some((text, record)) => {
                    let id = text_id::part(Kind::Object, record, "refusal");
                    fill(rules.campaign, story, id, text, &name)
                }
                None => message::object_needs(name, lacking),
            });
        }
        if !conditions::settle(rules, story, Holder::Object(&key), when) {
            let outcome = effects::apply(rules, story, on_failure(rules.campaign, object)).ok();
            return Ok(Used { became_open: None, outcome, has_failed: true });
        }
    }
    let mut used = Used { became_open: None, outcome: None, has_failed: false };
    if opens && set_open(story, region, object, true) {
        used.became_open = Some(true);
    }
    if !is_spent {
        story.used.insert(key);
        used.outcome = Some(effects::force(rules, story, &effects));
    }
    Ok(used)
}

/// The odds of the check that using an object would roll, if it would roll one.
pub fn odds(
    rules: Rulebook,
    story: &Story,
    region: &RegionId,
    object: &SceneObject,
) -> Option<Odds> {
    if object.kind == SceneObjectKind::Trap {
        let id = disarming(rules.campaign, region, object);
        return if can_try(rules.campaign, story, object, &id) {
            Some(checks::odds(rules, story, &id))
        } else {
            None
        };
    }
    let Usage { key, when, repeats, .. } = usage(rules.campaign, region, object);
    let is_spent = !repeats && story.used.contains(&key);
    if is_spent { None } else { conditions::odds(rules, story, Holder::Object(&key), when) }
}

/// The check that finds a trap.
pub(crate) fn finding(campaign: &Campaign, region: &RegionId, trap: &SceneObject) -> CheckId {
    checks::own(
        campaign,
        SkillUse::Traps,
        CheckSite::FindingTrap(trap.key(region)),
        trap.find_difficulty,
    )
}

/// The check that disarms a trap.
pub(crate) fn disarming(campaign: &Campaign, region: &RegionId, trap: &SceneObject) -> CheckId {
    checks::own(
        campaign,
        SkillUse::Traps,
        CheckSite::DisarmingTrap(trap.key(region)),
        trap.disarm_difficulty,
    )
}

/// Whether one of a trap's checks can be rolled now. With no skill for traps, it can be as often as the player likes.
pub(crate) fn can_try(
    campaign: &Campaign,
    story: &Story,
    trap: &SceneObject,
    check: &CheckId,
) -> bool {
    checks::outcome(story, check).is_none()
        || check.skill.as_str().is_empty()
        || record(campaign, trap).is_some_and(|record| record.retry)
}

/// What happens when a check on an object is failed.
pub fn on_failure<'a>(campaign: &'a Campaign, object: &SceneObject) -> &'a [Effect] {
    record(campaign, object).map_or(&[], |record| &record.on_failure)
}

/// What happens when a trap is disarmed, besides the experience.
pub fn on_disarming<'a>(campaign: &'a Campaign, object: &SceneObject) -> &'a [Effect] {
    record(campaign, object).map_or(&[], |record| &record.on_disarming)
}

/// What an object's condition lacks. A check that has been failed cannot help, so another way is named if there is one.
fn lack_after_checks(rules: Rulebook, story: &Story, key: &ObjectId, unmet: &Condition) -> Message {
    let Condition::Any(ways) = unmet else { return lack(rules, story, unmet) };
    let is_open = |way: &&Condition| {
        way.checks().is_empty()
            || conditions::odds(rules, story, Holder::Object(key), Some(way)).is_some()
    };
    let left = Vec::from_iter(ways.iter().filter(is_open).cloned());
    if left.is_empty() {
        lack(rules, story, unmet)
    } else {
        lack(rules, story, &Condition::Any(left))
    }
}

fn record<'a>(campaign: &'a Campaign, object: &SceneObject) -> Option<&'a ObjectRecord> {
    campaign.object(object.record.as_ref()?)
}
