//! The inventory and the shop.

use super::{
    Intent,
    window::{Key, List, ListEntry, Picture, Window},
    words::{capitalised, sentences},
};
use crate::session::{Aiming, Session};
use rushlight_content::{Campaign, Gear, Item, ItemId, Slot, Socket};
use rushlight_sim::{
    Command, Ware, World,
    rules::{characters, conditions, descriptions, equipment, levels, trade, wording},
};

const HALF: f32 = 400.0;

pub(super) fn page(session: &mut Session) -> Window {
    let slots = Vec::from_iter(session.world.campaign().slots());
    let worn = slots.into_iter().map(|slot| worn_entry(session, slot)).collect();
    let pack = session.world.story().pack().clone();
    let carried =
        pack.iter().filter_map(|(id, &count)| carried_entry(session, id, count)).collect();
    let world = &session.world;
    let leader = world.leader();
    let campaign = world.campaign();
    let level = levels::level(campaign, world.story(), &leader.id);
    let experience = levels::experience(campaign, world.story(), &leader.id);
    let next = campaign
        .settings()
        .rules
        .levels
        .get(level as usize - 1)
        .map(|needed| format!(" of {needed}"));
    let heading = match world.scene().health(&leader.id) {
        Some(health) => format!("{}, {} of {} hit points", leader.name, health.left, health.most),
        None => leader.name.clone(),
    };
    Window {
        title: "Inventory".to_owned(),
        lists: vec![
            List { heading, width: 330.0, entries: worn, if_empty: "" },
            List {
                heading: "The party's pack".to_owned(),
                width: 470.0,
                entries: carried,
                if_empty: "It is empty.",
            },
        ],
        footer: format!(
            "{} gold      Level {level}      {experience}{} experience",
            world.story().gold(),
            next.unwrap_or_default()
        ),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    }
}

pub(super) fn shop(session: &mut Session) -> Option<Window> {
    let world = &session.world;
    let trader = world.shop()?;
    let title = trader.name.clone();
    let gold = world.story().gold();
    let for_sale = trade::for_sale(world.campaign(), world.story(), trader);
    let sellable = trade::sellable(world.campaign(), world.story(), trader);
    let mut list = |heading: &str, wares: Vec<Ware>, is_buying: bool, if_empty| {
        let entry = |Ware { item, count, price, .. }| {
            let key = if is_buying {
                let buy = Intent::Send(Command::Buy { item: ItemId::clone(&item) });
                Key::new(
                    format!("buy-{item}"),
                    format!("Buy {price}"),
                    if price <= gold { Some(buy) } else { None },
                )
            } else {
                let sell = Intent::Send(Command::Sell { item: ItemId::clone(&item) });
                Key::new(format!("sell-{item}"), format!("Sell {price}"), sell)
            };
            Some(ListEntry { keys: vec![key], ..item_entry(session, &item, count)? })
        };
        List {
            heading: heading.to_owned(),
            width: HALF,
            entries: wares.into_iter().filter_map(entry).collect(),
            if_empty,
        }
    };
    Some(Window {
        title,
        lists: vec![
            list("For sale", for_sale, true, "Sold out."),
            list("Yours to sell", sellable, false, "Nothing worth selling."),
        ],
        footer: format!("You have {gold} gold"),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    })
}

fn worn_entry(session: &mut Session, slot: Slot) -> ListEntry {
    let leader = session.world.leader().clone();
    let place = slot_name(session.world.campaign(), &slot);
    let Some(gear) = leader.equipment.get(&slot) else {
        return ListEntry { title: format!("No {place}"), is_faded: true, ..ListEntry::default() };
    };
    let icon = picture(session, gear, slot.socket());
    let campaign = session.world.campaign();
    let item = campaign.item(&gear.id());
    let name = format!("take-off-{}", slot.name());
    // Gear with no item record cannot be taken off, because the pack could not hold it.
    let take_off = item.map(|_| {
        Key::new(
            name,
            "Take off",
            Intent::Send(Command::TakeOff { actor: leader.id.clone(), slot }),
        )
    });
    ListEntry {
        icon,
        title: capitalised(item.map_or(&place, |item| &item.name)),
        text: sentences(item.and_then(|item| descriptions::gear(campaign, item))),
        keys: Vec::from_iter(take_off),
        ..ListEntry::default()
    }
}

fn carried_entry(session: &mut Session, id: &ItemId, count: u32) -> Option<ListEntry> {
    let mut entry = item_entry(session, id, count)?;
    let world = &session.world;
    let user = world.leader().id.clone();
    let item = world.campaign().item(id)?;
    let unmet = conditions::unmet(world.rules(), world.story(), item.when.as_ref());
    let mut add_key = |name: &str, label: &str, intent: Intent| {
        entry.keys.push(Key::new(
            format!("{name}-{id}"),
            label,
            if unmet.is_none() { Some(intent) } else { None },
        ));
    };
    if item.slot.is_some() {
        add_key(
            "wear",
            "Equip",
            Intent::Send(Command::Wear { actor: user.clone(), item: id.clone() }),
        );
    }
    if let Some(ability) = item.ability.clone() {
        add_key("use", "Use", Intent::Aim(Aiming { user, ability, item: Some(id.clone()) }));
    } else if !item.effects.is_empty() {
        add_key("use", "Use", Intent::Send(Command::UseItem { item: id.clone() }));
    }
    if let Some(unmet) = unmet {
        entry.text += &format!(" Needs {}.", wording::lack(world.rules(), world.story(), unmet));
    }
    Some(entry)
}

/// An item with what it does and, if it can be worn, what that would change for the leader.
fn item_entry(session: &mut Session, id: &ItemId, count: u32) -> Option<ListEntry> {
    let socket = session.world.campaign().item(id)?.slot.as_ref().and_then(Slot::socket);
    let icon = picture(session, &Gear::of_pack(id), socket);
    let world = &session.world;
    let campaign = world.campaign();
    let item = campaign.item(id)?;
    let user = characters::fighter(campaign, world.story(), &world.leader().id)?;
    let ability = item.ability.as_ref().and_then(|id| campaign.ruleset().abilities().get(id));
    let uses = ability
        .into_iter()
        .flat_map(|ability| descriptions::ability(world.rules(), &user, ability));
    let numbers =
        descriptions::gear(campaign, item).into_iter().chain(uses).map(|line| line.to_string());
    let description = wording::fill(campaign, world.story(), &item.description, "");
    let mut text = format!("{description} {}", sentences(numbers)).trim().to_owned();
    if let Some(comparison) = compare(world, id, item) {
        text += &format!("\n{comparison}");
    }
    let amount = if count > 1 { format!(" ×{count}") } else { String::new() };
    Some(ListEntry { icon, title: capitalised(&item.name) + &amount, text, ..ListEntry::default() })
}

/// How the leader's numbers would change with an item on, in place of what is in its slot.
fn compare(world: &World, id: &ItemId, item: &Item) -> Option<String> {
    let campaign = world.campaign();
    let leader = world.leader();
    let mut tried_on = world.story().clone();
    equipment::equip(
        campaign,
        &mut tried_on,
        &leader.id,
        item.slot.clone()?,
        Some(Gear::of_pack(id)),
    )
    .ok()?;
    let now = characters::fighter(campaign, world.story(), &leader.id)?;
    let then = characters::fighter(campaign, &tried_on, &leader.id)?;
    let changes = descriptions::list(descriptions::changes(world.rules(), &now, &then));
    Some(format!(
        "On {}: {}.",
        leader.name,
        changes.map_or("no change".to_owned(), |changes| changes.to_string())
    ))
}

/// An item's icon or, with none, its model.
fn picture(
    Session { world, models, icons, .. }: &mut Session,
    gear: &Gear,
    socket: Option<Socket>,
) -> Option<Picture> {
    let campaign = world.campaign();
    let item = campaign.item_of(gear);
    if let Some(icon) = icons.get(item.and_then(|item| item.icon.as_ref())) {
        return Some(Picture::Icon(icon));
    }
    let own_model = item.and_then(|item| item.model.as_ref()).map(|_| Socket::Helm);
    models.gear(campaign, socket.or(own_model)?, gear).map(Picture::Figure)
}

fn slot_name(campaign: &Campaign, slot: &Slot) -> String {
    let own = if let Slot::Extra(id) = slot { campaign.ruleset().slots().get(id) } else { None };
    own.map_or(slot.name(), |label| &label.name).to_owned()
}
