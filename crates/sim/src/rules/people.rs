//! Where the story says that someone is, and who strikes first.

use crate::{
    actor::ActorId,
    routine::Period,
    state::{Story, Whereabouts},
};
use rushlight_content::{Campaign, Npc, RegionId};

/// The region that an NPC is in at this hour, unless an effect has removed them.
pub(crate) fn region_of<'a>(
    campaign: &Campaign,
    story: &'a Story,
    npc: &'a Npc,
) -> Option<&'a RegionId> {
    let id = (&npc.id).into();
    if story.party(campaign).contains(&id) {
        return Some(&story.region);
    }
    match story.roster.whereabouts(&id) {
        Whereabouts::Usual => Some(Period::at(&npc.schedule, story.hours).region(npc)),
        Whereabouts::Moved(region, _) => Some(region),
        Whereabouts::Removed => None,
    }
}

/// Whether being in `region` is being in `wanted`: it is that region, or a zone of it.
pub(super) fn is_within(campaign: &Campaign, region: &RegionId, wanted: &RegionId) -> bool {
    region == wanted || campaign.host_of(region) == wanted
}

/// Whether `id` is a creature that is on its feet and attacks the party on sight.
pub(crate) fn is_fierce(campaign: &Campaign, story: &Story, id: &ActorId) -> bool {
    let ActorId::Creature(kind, _) = id else { return false };
    campaign.creature(kind).is_some_and(|creature| !creature.peaceful)
        && !story.roster.is_down(id)
        && story.roster.conjurer(id).is_none()
}
