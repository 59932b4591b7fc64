//! An item where it lies, and what moving it elsewhere means.

use crate::{
    hud::{Intent, tooltip::Tooltip},
    session::Aiming,
    skin::{Image, art},
};
use rushlight_content::{
    Campaign, Gear, Item, ItemId, Kind, Message, Slot, Socket,
    language::{interface, text_id},
    name_of,
};
use rushlight_miniatures::ModelCache;
use rushlight_sim::{
    ActorId, Command, World,
    rules::{characters, conditions, descriptions, equipment, wording},
};

/// Where an item is, or can be dropped.
#[derive(Clone, PartialEq)]
pub(crate) enum Place {
    Pack,
    Worn(ActorId, Slot),
    /// Anywhere on a member's figure or portrait.
    Member(ActorId),
    Ground,
    Shop,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Thing {
    pub(super) item: ItemId,
    pub(super) place: Place,
}

impl Thing {
    /// What dropping it on `to` asks for, if anything.
    pub(crate) fn moved_to(&self, to: &Place, world: &World) -> Option<Intent> {
        let item = self.item.clone();
        let record = world.campaign().item(&item)?;
        let command = match (&self.place, to) {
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

/// What an item does and, if it can be worn, what that would change for the leader.
pub(in crate::hud) fn describe(world: &World, id: &ItemId) -> Option<Tooltip> {
    let (campaign, story) = (world.campaign(), world.story());
    let item = campaign.item(id)?;
    let user = characters::fighter(campaign, story, &world.leader().id)?;
    let ability = item.ability.as_ref().and_then(|id| campaign.ruleset().abilities().get(id));
    let uses = ability
        .into_iter()
        .flat_map(|ability| descriptions::ability(world.rules(), &user, ability));
    let numbers =
        descriptions::gear(campaign, item).into_iter().chain(uses).map(Message::capitalised);
    let unmet = conditions::unmet(world.rules(), story, item.when.as_ref());
    Some(Tooltip {
        title: name_of(campaign, Kind::Item, id).capitalised(),
        description: wording::narration(
            campaign,
            story,
            text_id::part(Kind::Item, id, "description"),
            &item.description,
        ),
        lines: numbers
            .chain(compare(world, id, item))
            .chain(item.price.map(interface::worth))
            .collect(),
        hindrance: unmet
            .map(|unmet| interface::item_needs(wording::lack(world.rules(), story, unmet)))
            .unwrap_or_default(),
    })
}

/// How the leader's numbers would change with an item on, in place of what is in its slot.
fn compare(world: &World, id: &ItemId, item: &Item) -> Option<Message> {
    let campaign = world.campaign();
    let leader = world.leader();
    let slot = item
        .slot
        .clone()
        .filter(|slot| leader.equipment.get(slot).is_none_or(|worn| worn.id() != *id))?;
    let mut tried_on = world.story().clone();
    equipment::equip(campaign, &mut tried_on, &leader.id, slot, Some(Gear::of_pack(id))).ok()?;
    let now = characters::fighter(campaign, world.story(), &leader.id)?;
    let then = characters::fighter(campaign, &tried_on, &leader.id)?;
    Some(match descriptions::list(descriptions::changes(world.rules(), &now, &then)) {
        Some(changes) => interface::changes_on(leader.name.clone(), changes),
        None => interface::no_change_on(leader.name.clone()),
    })
}
