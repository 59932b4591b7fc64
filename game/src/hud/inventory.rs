//! The inventory and the shop.

use super::{
    Intent,
    window::{Key, List, ListEntry, Picture, Window},
    words::{self, sentences},
};
use crate::session::{Aiming, Session};
use rushlight_content::{
    Campaign, Gear, Item, ItemId, Kind, Message, Slot, Socket, language::interface,
    language::text_id, name_of,
};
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
    let heading = match world.scene().health(&leader.id) {
        Some(health) => interface::name_and_health(leader.name.clone(), health.left, health.most),
        None => leader.name.clone(),
    };
    let experience = words::experience(campaign, world.story(), &leader.id);
    Window {
        title: interface::inventory(),
        lists: vec![
            List { heading, width: 330.0, entries: worn, if_empty: Message::default() },
            List {
                heading: interface::party_pack(),
                width: 470.0,
                entries: carried,
                if_empty: interface::pack_empty(),
            },
        ],
        footer: Message::join(
            [interface::gold(world.story().gold()), interface::level(level), experience],
            words::GAP,
        ),
        keys: vec![Key::close()],
    }
}

pub(super) fn shop(session: &mut Session) -> Option<Window> {
    let world = &session.world;
    let trader = world.shop()?;
    let title = name_of(world.campaign(), Kind::Npc, &trader.id);
    let gold = world.story().gold();
    let for_sale = trade::for_sale(world.campaign(), world.story(), trader);
    let sellable = trade::sellable(world.campaign(), world.story(), trader);
    let mut list = |heading, wares: Vec<Ware>, is_buying: bool, if_empty| {
        let entry = |Ware { item, count, price, .. }| {
            let key = if is_buying {
                let buy = Intent::Send(Command::Buy { item: ItemId::clone(&item) });
                Key::new(
                    format!("buy-{item}"),
                    interface::buy(price),
                    if price <= gold { Some(buy) } else { None },
                )
            } else {
                let sell = Intent::Send(Command::Sell { item: ItemId::clone(&item) });
                Key::new(format!("sell-{item}"), interface::sell(price), sell)
            };
            Some(ListEntry { keys: vec![key], ..item_entry(session, &item, count)? })
        };
        List {
            heading,
            width: HALF,
            entries: wares.into_iter().filter_map(entry).collect(),
            if_empty,
        }
    };
    Some(Window {
        title,
        lists: vec![
            list(interface::for_sale(), for_sale, true, interface::sold_out()),
            list(interface::yours_to_sell(), sellable, false, interface::nothing_to_sell()),
        ],
        footer: interface::gold_held(gold),
        keys: vec![Key::close()],
    })
}

fn worn_entry(session: &mut Session, slot: Slot) -> ListEntry {
    let leader = session.world.leader().clone();
    let Some(gear) = leader.equipment.get(&slot) else {
        return ListEntry {
            title: empty_slot(session.world.campaign(), &slot),
            is_faded: true,
            ..ListEntry::default()
        };
    };
    let icon = picture(session, gear, slot.socket());
    let campaign = session.world.campaign();
    let item = campaign.item(&gear.id());
    let name = format!("take-off-{}", slot.name());
    // Gear with no item record cannot be taken off, because the pack could not hold it.
    let take_off = item.map(|_| {
        Key::new(
            name,
            interface::take_off(),
            Intent::Send(Command::TakeOff { actor: leader.id.clone(), slot }),
        )
    });
    ListEntry {
        icon,
        title: name_of(campaign, Kind::Item, gear.id()).capitalised(),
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
    let mut add_key = |name: &str, label: Message, intent: Intent| {
        entry.keys.push(Key::new(
            format!("{name}-{id}"),
            label,
            if unmet.is_none() { Some(intent) } else { None },
        ));
    };
    if item.slot.is_some() {
        add_key(
            "wear",
            interface::equip(),
            Intent::Send(Command::Wear { actor: user.clone(), item: id.clone() }),
        );
    }
    if let Some(ability) = item.ability.clone() {
        add_key(
            "use",
            interface::use_item(),
            Intent::Aim(Aiming { user, ability, item: Some(id.clone()) }),
        );
    } else if !item.effects.is_empty() {
        add_key("use", interface::use_item(), Intent::Send(Command::UseItem { item: id.clone() }));
    }
    if let Some(unmet) = unmet {
        let needs = interface::item_needs(wording::lack(world.rules(), world.story(), unmet));
        entry.text = Message::join([entry.text, needs], " ");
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
    let numbers = sentences(descriptions::gear(campaign, item).into_iter().chain(uses));
    let text_id = text_id::part(Kind::Item, id, "description");
    let description = wording::narration(campaign, world.story(), text_id, &item.description);
    let text = Message::join([description, numbers], " ");
    Some(ListEntry {
        icon,
        title: words::counted(name_of(campaign, Kind::Item, id).capitalised(), count),
        text: Message::join([text].into_iter().chain(compare(world, id, item)), "\n"),
        ..ListEntry::default()
    })
}

/// How the leader's numbers would change with an item on, in place of what is in its slot.
fn compare(world: &World, id: &ItemId, item: &Item) -> Option<Message> {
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
    Some(match changes {
        Some(changes) => interface::changes_on(leader.name.clone(), changes),
        None => interface::no_change_on(leader.name.clone()),
    })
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

fn empty_slot(campaign: &Campaign, slot: &Slot) -> Message {
    match slot.socket() {
        Some(socket) => interface::empty_socket(socket),
        None => interface::empty_slot(name_of(campaign, Kind::Slot, slot.name()).capitalised()),
    }
}
