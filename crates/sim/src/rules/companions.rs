//! Joining the party, leaving it, and waiting to be called.

use super::{equipment, levels, statuses};
use crate::{
    actor::ActorId,
    message,
    refusal::Refusal,
    state::{Posture, Story, Whereabouts},
};
use rushlight_content::{Campaign, Kind, Npc, NpcId, name_of};

/// Whether the party has no room for anyone more.
pub fn is_full(campaign: &Campaign, story: &Story) -> bool {
    story.party(campaign).len() >= campaign.settings().rules.party_size
}

/// Whether the player can send this NPC to wait, and call them back.
pub fn can_be_swapped(campaign: &Campaign, npc: &NpcId) -> bool {
    campaign.npc(npc).is_some_and(|npc| npc.companion.is_some())
}

/// The companions whom the player can call into the party.
pub fn on_call<'a>(campaign: &'a Campaign, story: &Story) -> Vec<&'a Npc> {
    let characters = story.roster.characters.iter();
    let waiting =
        characters.filter(|(_, character)| character.is_on_call && !character.was_defeated);
    waiting.filter_map(|(id, _)| campaign.npc(id.npc()?)).collect()
}

/// Sends one companion to wait and calls in another who is waiting, or does either alone.
pub fn swap(
    campaign: &Campaign,
    story: &mut Story,
    leaves: Option<&NpcId>,
    joins: Option<&NpcId>,
) -> Result<(), Refusal> {
    if let Some(npc) = leaves {
        if !story.roster.is_in_party(campaign, &npc.into()) {
            return Err(Refusal::NotInParty(npc.into()));
        } else if !can_be_swapped(campaign, npc) {
            return Err(Refusal::Misfit(message::will_not_wait(name_of(campaign, Kind::Npc, npc))));
        }
    }
    if let Some(npc) = joins {
        if on_call(campaign, story).iter().all(|waiting| waiting.id != *npc) {
            return Err(Refusal::Misfit(message::not_on_call(name_of(campaign, Kind::Npc, npc))));
        } else if leaves.is_none() && is_full(campaign, story) {
            return Err(Refusal::Needs(message::lacks_room(name_of(campaign, Kind::Npc, npc))));
        }
    }
    if let Some(npc) = leaves {
        dismiss(campaign, story, npc);
        story.roster.get_mut(&npc.into()).is_on_call = true;
    }
    if let Some(npc) = joins {
        story.roster.end_grudge(&npc.into());
        recruit(campaign, story, npc);
    }
    Ok(())
}

/// Takes an NPC into the party or, if it is full, puts a companion on call. Says whether either was news.
pub(super) fn recruit(campaign: &Campaign, story: &mut Story, npc: &NpcId) -> bool {
    let id = ActorId::from(npc);
    if story.roster.is_in_party(campaign, &id) {
        return false;
    }
    if is_full(campaign, story) {
        story.roster.get_mut(&id).is_on_call = can_be_swapped(campaign, npc);
        return can_be_swapped(campaign, npc);
    }
    levels::catch_up(campaign, story, &id);
    story.roster.set_in_party(npc, true);
    let character = story.roster.get_mut(&id);
    character.posture = Posture::Standing;
    character.is_on_call = false;
    true
}

/// Has an NPC leave the party, and be on call no more. Says whether they were in it.
pub(super) fn dismiss(campaign: &Campaign, story: &mut Story, npc: &NpcId) -> bool {
    let id = ActorId::from(npc);
    if let Some(character) = story.roster.characters.get_mut(&id) {
        character.is_on_call = false;
    }
    if !story.roster.is_in_party(campaign, &id) {
        return false;
    }
    equipment::return_gifts(campaign, story, &id);
    levels::keep_own_count(campaign, story, &id);
    story.roster.set_in_party(npc, false);
    // Wounds and what is spent stay, so that a swap is no rest. But nothing ticks on someone who is away.
    for active in story.statuses(&id).to_vec() {
        if campaign.ruleset().statuses().get(&active.id).is_none_or(|status| !status.until_rest) {
            statuses::cure(story, &id, &active.id);
        }
    }
    let character = story.roster.get_mut(&id);
    // One who has fallen gets up to go.
    character.posture = Posture::Standing;
    let companion = campaign.npc(npc).and_then(|npc| npc.companion.as_ref());
    if let Some(companion) = companion
        && let Some(region) = &companion.waits_in
    {
        character.whereabouts = Whereabouts::Moved(region.clone(), companion.marker.clone());
    }
    true
}
