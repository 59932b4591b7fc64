//! Wearing and using what is in the pack.

use super::{
    conditions,
    effects::{self, Outcome},
    rulebook::Rulebook,
    wording::lack,
};
use crate::{actor::ActorId, message, refusal::Refusal, state::Story};
use rushlight_content::{Campaign, Effect, Gear, Item, ItemId, Slot};

/// Replaces what anyone has in a slot. Nothing goes into the pack or comes out of it.
pub fn equip(
    campaign: &Campaign,
    story: &mut Story,
    actor: &ActorId,
    slot: Slot,
    gear: Option<Gear>,
) -> Result<(), Refusal> {
    if let Some(fault) = gear.as_ref().and_then(|gear| campaign.misfit(slot, gear)) {
        return Err(Refusal::Misfit(message::verbatim(fault)));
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
    let Some(slot) = usable(rules, story, id)?.slot else {
        return Err(Refusal::Misfit(message::not_wearable(id.as_str())));
    };
    take_off(rules.campaign, story, member, slot)?;
    story.add_items(id, -1);
    story.roster.get_mut(member).equipment.insert(slot, Some(Gear::Item(id.clone())));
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
    if let Some(gear) = &story.equipment(campaign, member)[slot]
        && campaign.item_of(gear).is_some()
    {
        story.add_items(&gear.id(), 1);
    }
    story.roster.get_mut(member).equipment.insert(slot, None);
    Ok(())
}

/// What using an item does, beginning with using it up if it is consumable.
pub fn effects_of_use(id: &ItemId, item: &Item) -> Vec<Effect> {
    let mut effects = item.effects.clone();
    if item.consumable {
        effects.insert(0, Effect::Take(id.clone()));
    }
    effects
}

/// Uses an item from the pack.
pub fn use_item(rules: Rulebook, story: &mut Story, id: &ItemId) -> Result<Outcome, Refusal> {
    let item = usable(rules, story, id)?;
    if item.effects.is_empty() {
        return Err(Refusal::Misfit(message::not_usable(id.as_str())));
    }
    let mut outcome =
        effects::apply(rules, story, &effects_of_use(id, item)).map_err(Refusal::Needs)?;
    if item.consumable {
        // That it was used up is no news.
        outcome.happened.remove(0);
    }
    Ok(outcome)
}

fn usable<'a>(rules: Rulebook<'a>, story: &Story, id: &ItemId) -> Result<&'a Item, Refusal> {
    let Some(item) = rules.campaign.item(id).filter(|_| story.pack.contains_key(id)) else {
        return Err(Refusal::NotCarried(id.clone()));
    };
    match conditions::unmet(rules, story, item.when.as_ref()) {
        Some(unmet) => Err(Refusal::Needs(lack(rules, story, unmet))),
        None => Ok(item),
    }
}
