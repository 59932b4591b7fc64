//! Using doors, chests, signs, pickups, triggers and traps.

use super::{
    conditions,
    effects::{self, Outcome},
    rulebook::Rulebook,
    wording::{fill, lack},
};
use crate::{
    layout::{SceneObject, SceneObjectKind},
    message::{self, Message},
    state::Story,
};
use rushlight_content::{
    Campaign, Condition, DialogueId, Effect, ObjectId, ObjectRecord, RegionId,
};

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
    conditions::allows(rules, story, when)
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
        return Ok(Used { became_open: Some(false), outcome: None });
    }
    let Usage { key, when, effects, repeats, opens, .. } = usage(rules.campaign, region, object);
    let is_spent = !repeats && story.used.contains(&key);
    if !is_spent {
        let unmet = conditions::unmet(rules, story, when).map(|unmet| lack(rules, story, unmet));
        if let Some(lacking) = unmet.or_else(|| effects::obstacle(rules, story, &effects)) {
            let own_words =
                record(rules.campaign, object).and_then(|record| record.refusal.as_ref());
            return Err(match own_words {
                Some(text) => message::verbatim(fill(rules.campaign, story, text, &object.name)),
                None => message::object_needs(&object.name, lacking),
            });
        }
    }
    let mut used = Used { became_open: None, outcome: None };
    if opens && set_open(story, region, object, true) {
        used.became_open = Some(true);
    }
    if !is_spent {
        story.used.insert(key);
        used.outcome = Some(effects::force(rules, story, &effects));
    }
    Ok(used)
}

fn record<'a>(campaign: &'a Campaign, object: &SceneObject) -> Option<&'a ObjectRecord> {
    campaign.object(object.record.as_ref()?)
}
