//! What the inventory, the shop, the journal and the last page list.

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
        let title = capitalised(campaign.item_of(gear).map_or(slot.name(), |item| &item.name));
        // What has no record could not be put in the pack.
        let take_off = campaign
            .item_of(gear)
            .map(|_| Intent::Send(Command::TakeOff { actor: leader.id.clone(), slot }));
        let keys = Vec::from_iter(
            take_off
                .map(|intent| Key::new(format!("take-off-{}", slot.name()), "Take off", intent)),
        );
        ListEntry {
            icon: models.gear(campaign, slot, gear),
            title,
            text: campaign.item_of(gear).map(worth).unwrap_or_default().trim().to_owned(),
            keys,
            ..ListEntry::default()
        }
    });
    let carried = story.pack().iter().filter_map(|(id, &count)| {
        let item = campaign.item(id)?;
        let mut entry = item_entry(world, models, id, count)?;
        let wear = item.slot.map(|_| {
            ("wear", "Equip", Command::Wear { actor: leader.id.clone(), item: id.clone() })
        });
        let uses = (!item.effects.is_empty())
            .then(|| ("use", "Use", Command::UseItem { item: id.clone() }));
        let lack = conditions::unmet(world.rules(), story, item.when.as_ref())
            .map(|when| wording::lack(world.rules(), story, when));
        let key = |(name, label, command)| {
            Key::new(format!("{name}-{id}"), label, lack.is_none().then_some(Intent::Send(command)))
        };
        entry.keys = wear.into_iter().chain(uses).map(key).collect();
        if let Some(lack) = &lack {
            entry.text += &format!(" Needs {lack}.");
        }
        Some(entry)
    });
    let level = story.level(campaign);
    let experience = story.experience();
    let next = campaign
        .settings()
        .rules
        .levels
        .get(level as usize - 1)
        .map(|needed| format!(" of {needed}"));
    Window {
        title: "Inventory".to_owned(),
        lists: vec![
            List {
                heading: world
                    .scene()
                    .health(&leader.id)
                    .iter()
                    .fold(leader.name.clone(), |name, health| {
                        format!("{name}, {} of {} hit points", health.left, health.most)
                    }),
                width: 330.0,
                entries: worn.into(),
                if_empty: "",
            },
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
            let key = match is_buying {
                true => Key::new(
                    format!("buy-{item}"),
                    format!("Buy {price}"),
                    (price <= story.gold())
                        .then(|| Intent::Send(Command::Buy { item: ItemId::clone(&item) })),
                ),
                false => Key::new(
                    format!("sell-{item}"),
                    format!("Sell {price}"),
                    Intent::Send(Command::Sell { item: ItemId::clone(&item) }),
                ),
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
    let standings = story
        .reputation()
        .iter()
        .map(|(faction, standing)| format!("{} {standing:+}", capitalised(faction)));
    Window {
        title: "Journal".to_owned(),
        lists: vec![List {
            heading: String::new(),
            width: WHOLE,
            entries,
            if_empty: "Nothing yet. Talk to people.",
        }],
        footer: Vec::from_iter(
            standings.chain(story.abilities().iter().map(|ability| capitalised(ability))),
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
    let has_look = item.slot.is_some() || item.model.is_some();
    Some(ListEntry {
        icon: has_look
            .then(|| {
                models.gear(campaign, item.slot.unwrap_or(Slot::Helm), &Gear::Item(id.clone()))
            })
            .flatten(),
        title: capitalised(&item.name)
            + &if count > 1 { format!(" ×{count}") } else { String::new() },
        text: wording::fill(campaign, world.story(), &item.description, "") + &worth(item),
        ..ListEntry::default()
    })
}

/// What it is good for in a fight.
fn worth(item: &Item) -> String {
    let damage = item.damage.map(|damage| {
        format!(
            " Damage {}{}.",
            String::from(damage),
            if item.missile.is_some() { ", from afar" } else { "" }
        )
    });
    damage
        .into_iter()
        .chain((item.protection != 0).then(|| format!(" Armour {:+}.", item.protection)))
        .collect()
}

fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}
