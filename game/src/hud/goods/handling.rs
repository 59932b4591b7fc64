//! What moving or using an item asks for, and what it looks like.

use crate::{
    hud::{
        Intent,
        thing::{Place, Thing},
    },
    session::Aiming,
    skin::{Image, art},
};
use rushlight_content::{Campaign, Gear, Item, ItemId, Socket};
use rushlight_miniatures::ModelCache;
use rushlight_sim::{ActorId, Command, World};

/// What dropping `thing` on `to` asks for, if anything.
pub(crate) fn moving(thing: &Thing, to: &Place, world: &World) -> Option<Intent> {
    let item = thing.item.clone();
    let record = world.campaign().item(&item)?;
    let command = match (&thing.place, to) {
        (Place::Pack, Place::Member(actor)) if record.slot.is_some() => {
            Command::Wear { actor: actor.clone(), item }
        }
        (Place::Pack, Place::Member(actor)) => return use_of(actor, &item, record),
        (Place::Worn(actor, slot), Place::Pack) => {
            Command::TakeOff { actor: actor.clone(), slot: slot.clone() }
        }
        (Place::Pack, Place::Ground) => Command::Leave { item, count: 1 },
        (Place::Ground, Place::Pack | Place::Member(_)) => Command::Take { item: Some(item) },
        (Place::Pack, Place::Shop) => Command::Sell { item },
        (Place::Shop, Place::Pack | Place::Member(_)) => Command::Buy { item },
        _ => return None,
    };
    Some(Intent::Send(command))
}

/// What it means for `user` to use an item, if it has a use.
pub(super) fn use_of(user: &ActorId, id: &ItemId, item: &Item) -> Option<Intent> {
    match item.ability.clone() {
        Some(ability) => {
            Some(Intent::Aim(Aiming { user: user.clone(), ability, item: Some(id.clone()) }))
        }
        None if item.effects.is_empty() => None,
        None => Some(Intent::Send(Command::UseItem { item: id.clone() })),
    }
}

/// An item's icon; with none its model, or else its ability's icon, or else a sack. `socket` is where it is worn.
pub(in crate::hud) fn image_of(
    campaign: &Campaign,
    models: &mut ModelCache,
    gear: &Gear,
    socket: Option<Socket>,
) -> Image {
    let item = campaign.item_of(gear);
    let socket = socket.or_else(|| item?.slot.as_ref()?.socket());
    // A model that is worn nowhere is shown upright, as a helm would be.
    let socket = socket.or_else(|| item?.model.as_ref().map(|_| Socket::Helm));
    let ability = || campaign.ruleset().abilities().get(item?.ability.as_ref()?);
    Image::of_icon(item.and_then(|item| item.icon.as_ref()))
        .or_else(|| models.gear(campaign, socket?, gear).map(Image::Figure))
        .or_else(|| Image::of_icon(ability()?.icon.as_ref()))
        .unwrap_or(Image::Art(&art::ITEM))
}
