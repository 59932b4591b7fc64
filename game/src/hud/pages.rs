//! The contents of the inventory, the shop, the journal and the ending.

use super::{
    Intent,
    window::{Key, List, ListEntry, Window},
};
use crate::session::Session;
use rushlight_content::{Gear, Item, ItemId, Slot};
use rushlight_miniatures::ModelCache;
use rushlight_sim::{
    Command, Ware, World,
    rules::{conditions, trade, wording},
};

const HALF: f32 = 400.0;
const WHOLE: f32 = 620.0;

pub(super) fn inventory(Session { world, models, .. }: &mut Session) -> Window {
    let leader = world.leader();
    let story = world.story();
    let campaign = world.campaign();
    let worn = Slot::ALL.map(|slot| {
        let Some(gear) = &leader.equipment[slot] else {
            return ListEntry {
                title: format!("No {}", slot.name()),
                is_faded: true,
                ..ListEntry::default()
            };
        };
        let title = capitalised(campaign.item(&gear.id()).map_or(slot.name(), |item| &item.name));
        // Gear with no item record cannot be taken off, because the pack could not hold it.
        let mut keys = Vec::new();
        if campaign.item(&gear.id()).is_some() {
            let take_off = Intent::Send(Command::TakeOff { actor: leader.id.clone(), slot });
            keys.push(Key::new(format!("take-off-{}", slot.name()), "Take off", take_off));
        }
        ListEntry {
            icon: models.gear(campaign, slot, gear),
            title,
            text: campaign.item_of(gear).map(combat_stats).unwrap_or_default().trim().to_owned(),
            keys,
            ..ListEntry::default()
        }
    });
    let carried = story.pack().iter().filter_map(|(id, &count)| {
        let item = campaign.item(id)?;
        let mut entry = item_entry(world, models, id, count)?;
        let lack = conditions::unmet(world.rules(), story, item.when.as_ref())
            .map(|when| wording::lack(world.rules(), story, when));
        let key = |name: &str, label: &str, command: Command| {
            let intent = if lack.is_none() { Some(Intent::Send(command)) } else { None };
            Key::new(format!("{name}-{id}"), label, intent)
        };
        if item.slot.is_some() {
            let wear = Command::Wear { actor: leader.id.clone(), item: id.clone() };
            entry.keys.push(key("wear", "Equip", wear));
        }
        if !item.effects.is_empty() {
            entry.keys.push(key("use", "Use", Command::UseItem { item: id.clone() }));
        }
        if let Some(lack) = &lack {
            entry.text += &format!(" Needs {lack}.");
        }
        Some(entry)
    });
    let level = story.level(campaign);
    let experience = story.experience();
    let levels = &campaign.settings().rules.levels;
    let next = levels.get(level as usize - 1).map(|needed| format!(" of {needed}"));
    let heading = match world.scene().health(&leader.id) {
        Some(health) => format!("{}, {} of {} hit points", leader.name, health.left, health.most),
        None => leader.name.clone(),
    };
    Window {
        title: "Inventory".to_owned(),
        lists: vec![
            List { heading, width: 330.0, entries: worn.into(), if_empty: "" },
            List {
                heading: "The party's pack".to_owned(),
                width: 470.0,
                entries: carried.collect(),
                if_empty: "It is empty.",
            },
        ],
        footer: format!(
            "{} gold      Level {level}      {experience}{} experience",
            story.gold(),
            next.unwrap_or_default()
        ),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    }
}

pub(super) fn shop(Session { world, models, .. }: &mut Session) -> Option<Window> {
    let trader = world.shop()?;
    let story = world.story();
    let campaign = world.campaign();
    let mut list = |heading: &str, wares: Vec<Ware>, is_buying: bool, if_empty| {
        let entry = |Ware { item, count, price, .. }| {
            let key = if is_buying {
                let buy = Intent::Send(Command::Buy { item: ItemId::clone(&item) });
                let intent = if price <= story.gold() { Some(buy) } else { None };
                Key::new(format!("buy-{item}"), format!("Buy {price}"), intent)
            } else {
                let sell = Intent::Send(Command::Sell { item: ItemId::clone(&item) });
                Key::new(format!("sell-{item}"), format!("Sell {price}"), sell)
            };
            Some(ListEntry { keys: vec![key], ..item_entry(world, models, &item, count)? })
        };
        List {
            heading: heading.to_owned(),
            width: HALF,
            entries: wares.into_iter().filter_map(entry).collect(),
            if_empty,
        }
    };
    Some(Window {
        title: trader.name.clone(),
        lists: vec![
            list("For sale", trade::for_sale(campaign, story, trader), true, "Sold out."),
            list(
                "Yours to sell",
                trade::sellable(campaign, story, trader),
                false,
                "Nothing worth selling.",
            ),
        ],
        footer: format!("You have {} gold", story.gold()),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    })
}

pub(super) fn journal(world: &World) -> Window {
    let story = world.story();
    let campaign = world.campaign();
    let entries = story.quests().iter().rev().filter_map(|(id, reached)| {
        let quest = campaign.quest(id)?;
        let stages: Vec<_> =
            reached.iter().rev().filter_map(|stage| quest.stages.get(stage)).collect();
        let is_over = stages.first()?.ends;
        let entry = |(index, stage): (usize, &&rushlight_content::Stage)| ListEntry {
            title: if index == 0 {
                format!("{}{}", quest.title, if is_over { " (ended)" } else { "" })
            } else {
                String::new()
            },
            text: wording::fill(campaign, story, &stage.text, ""),
            is_faded: is_over || index > 0,
            ..ListEntry::default()
        };
        Some((is_over, Vec::from_iter(stages.iter().enumerate().map(entry))))
    });
    let mut quests: Vec<_> = entries.collect();
    quests.sort_by_key(|(is_over, _)| *is_over);
    let objectives = world.scene().surroundings().flat_map(|region| {
        region.objectives.keys().enumerate().map(move |(index, words)| {
            let is_done = story.has_completed(&region.id, index);
            let title = if index == 0 { region.name.clone() } else { String::new() };
            ListEntry {
                title,
                text: format!("{words}{}", if is_done { " (done)" } else { "" }),
                is_faded: is_done,
                ..ListEntry::default()
            }
        })
    });
    let entries = quests.into_iter().flat_map(|(_, entries)| entries).chain(objectives).collect();
    let standings = story.reputation().iter().map(|(faction, standing)| {
        format!("{} {standing:+}", wording::faction_name(world.campaign(), faction))
    });
    Window {
        title: "Journal".to_owned(),
        lists: vec![List {
            heading: String::new(),
            width: WHOLE,
            entries,
            if_empty: "Nothing yet. Talk to people.",
        }],
        footer: Vec::from_iter(
            standings.chain(
                story
                    .abilities()
                    .iter()
                    .map(|ability| wording::ability_name(world.campaign(), ability)),
            ),
        )
        .join("      "),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    }
}

pub(super) fn ending(world: &World) -> Option<Window> {
    let story = world.story();
    let campaign = world.campaign();
    let ending = campaign.settings().endings.get(story.ending()?)?;
    let entries = vec![ListEntry {
        text: wording::fill(campaign, story, &ending.text, ""),
        is_prose: true,
        ..ListEntry::default()
    }];
    Some(Window {
        title: ending.title.clone(),
        lists: vec![List { heading: String::new(), width: WHOLE, entries, if_empty: "" }],
        footer: "The End".to_owned(),
        keys: vec![
            Key::new("again", "Play again", Intent::NewGame),
            Key::new("title", "Title", Intent::ShowTitle),
        ],
    })
}

fn item_entry(
    world: &World,
    models: &mut ModelCache,
    id: &ItemId,
    count: u32,
) -> Option<ListEntry> {
    let campaign = world.campaign();
    let item = world.campaign().item(id)?;
    let icon = if item.slot.is_some() || item.model.is_some() {
        models.gear(campaign, item.slot.unwrap_or(Slot::Helm), &Gear::Item(id.clone()))
    } else {
        None
    };
    Some(ListEntry {
        icon,
        title: capitalised(&item.name)
            + &if count > 1 { format!(" ×{count}") } else { String::new() },
        text: wording::fill(campaign, world.story(), &item.description, "") + &combat_stats(item),
        ..ListEntry::default()
    })
}

/// Describes an item's damage and armour.
fn combat_stats(item: &Item) -> String {
    let mut text = String::new();
    if let Some(damage) = item.damage {
        let range = if item.missile.is_some() { ", from afar" } else { "" };
        text += &format!(" Damage {}{range}.", String::from(damage));
    }
    if item.protection != 0 {
        text += &format!(" Armour {:+}.", item.protection);
    }
    text
}

fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}
