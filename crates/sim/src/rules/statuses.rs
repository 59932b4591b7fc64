//! Putting statuses on people, and taking them off.

use super::characters;
use crate::{
    actor::ActorId,
    state::{ActiveStatus, Posture, Story},
};
use rushlight_content::{Campaign, Restriction, StatusId};

/// Puts a status on someone or adds a stack of it, and says whether they were not immune.
pub(crate) fn inflict(
    campaign: &Campaign,
    story: &mut Story,
    target: &ActorId,
    fresh: ActiveStatus,
) -> bool {
    let Some(status) = campaign.ruleset().statuses().get(&fresh.id) else { return false };
    let fighter = characters::fighter(campaign, story, target);
    if fighter.is_none_or(|fighter| fighter.totals.immunities.contains(&&fresh.id)) {
        return false;
    }
    let statuses = &mut story.roster.get_mut(target).statuses;
    match statuses.iter_mut().find(|active| active.id == fresh.id) {
        Some(active) => {
            active.stacks = status.stacks.min(active.stacks + 1);
            active.seconds_left = active.seconds_left.max(fresh.seconds_left);
            active.absorbs = active.absorbs.max(fresh.absorbs);
            active.source = fresh.source;
        }
        None => statuses.push(ActiveStatus { next_in: status.every, ..fresh }),
    }
    true
}

/// Takes a status off someone, and says whether they had it.
pub(crate) fn cure(story: &mut Story, target: &ActorId, status: &StatusId) -> bool {
    let had_it = has(story, target, status);
    if had_it {
        story.roster.get_mut(target).statuses.retain(|active| active.id != *status);
    }
    had_it
}

/// Whether someone has this status.
pub fn has(story: &Story, id: &ActorId, status: &StatusId) -> bool {
    story.statuses(id).iter().any(|active| active.id == *status)
}

/// The status that restricts someone in this way, if any does.
pub fn restricting<'a>(
    campaign: &Campaign,
    story: &'a Story,
    id: &ActorId,
    restriction: Restriction,
) -> Option<&'a ActiveStatus> {
    let restricts = |active: &&ActiveStatus| {
        let status = campaign.ruleset().statuses().get(&active.id);
        status.is_some_and(|status| status.restricts.contains(&restriction))
    };
    story.statuses(id).iter().find(restricts)
}

/// Whether someone goes where they are sent.
pub(crate) fn can_be_sent(campaign: &Campaign, story: &Story, id: &ActorId) -> bool {
    let is_free = |restriction| restricting(campaign, story, id, restriction).is_none();
    !story.roster.is_down(id)
        && [Restriction::NoMoving, Restriction::MustAttack, Restriction::MustFlee]
            .into_iter()
            .all(is_free)
}

/// Gives someone back all their hit points and resources, and ends every status.
pub(crate) fn refresh(story: &mut Story, id: &ActorId) {
    let character = story.roster.get_mut(id);
    character.wounds = 0;
    character.posture = Posture::Standing;
    character.spent.clear();
    character.statuses.clear();
}
