//! Wearing what is in the pack.

use super::{conditions, rulebook::Rulebook, wording::lack};
use crate::{actor::ActorId, message, refusal::Refusal, state::Story};
use rushlight_content::{Campaign, Gear, Item, ItemId, Kind, Message, Name, Slot};

/// Replaces what anyone has in a slot. Nothing goes into the pack or comes out of it.
pub fn equip(
    campaign: &Campaign,
    story: &mut Story,
    actor: &ActorId,
    slot: Slot,
    gear: Option<Gear>,
) -> Result<(), Refusal> {
    if let Slot::Extra(id) = &slot {
        campaign.require(&Name::new(Kind::Slot, id)).map_err(Refusal::Unknown)?;
    }
    if let Some(fault) = gear.as_ref().and_then(|gear| campaign.misfit(&slot, gear)) {
        return Err(Refusal::Misfit(Message::Plain(fault)));
    }
    story.roster.get_mut(actor).equipment.insert(slot, gear);
    Ok(())
}

/// Swaps an item from the pack with whatever a party member has in its slot.
pub fn wear(
    rules: Rulebook,
    story: &mut Story,
    member: &ActorId,
    id: &ItemId,
) -> Result<(), Refusal> {
    let Some(slot) = usable(rules, story, id)?.slot.clone() else {
        return Err(Refusal::Misfit(message::not_wearable(Message::plain(id))));
    };
    take_off(rules.campaign, story, member, slot.clone())?;
    story.add_items(id, -1);
    story.roster.get_mut(member).equipment.insert(slot, Some(Gear::of_pack(id)));
    Ok(())
}

/// Puts what a party member has in a slot into the pack.
pub fn take_off(
    campaign: &Campaign,
    story: &mut Story,
    member: &ActorId,
    slot: Slot,
) -> Result<(), Refusal> {
    if !story.party(campaign).contains(member) {
        return Err(Refusal::NotInParty(member.clone()));
    }
    if let Some(gear) = story.equipment(campaign, member).get(&slot)
        && campaign.item(&gear.id()).is_some()
    {
        story.add_items(&gear.id(), 1);
    }
    story.roster.get_mut(member).equipment.insert(slot, None);
    Ok(())
}

/// Puts in the pack whatever a companion wears that their record does not give them.
pub(super) fn return_gifts(campaign: &Campaign, story: &mut Story, companion: &ActorId) {
    let Some(record) = companion.record(campaign) else { return };
    for (slot, gear) in story.equipment(campaign, companion).worn() {
        if record.equipment.get(&slot) != Some(gear) {
            // It fails only for someone who is not in the party.
            _ = take_off(campaign, story, companion, slot);
        }
    }
}

/// The item, if it is in the pack and its condition holds.
pub(crate) fn usable<'a>(
    rules: Rulebook<'a>,
    story: &Story,
    id: &ItemId,
) -> Result<&'a Item, Refusal> {
    let Some(item) = rules.campaign.item(id).filter(|_| story.pack.contains_key(id)) else {
        return Err(Refusal::NotCarried(id.clone()));
    };
    match conditions::unmet(rules, story, item.when.as_ref()) {
        Some(unmet) => Err(Refusal::Needs(lack(rules, story, unmet))),
        None => Ok(item),
    }
}
