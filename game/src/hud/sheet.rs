//! The character sheet, and the page on which a level's choice is made.

use super::{
    Intent, Page, faces,
    key::Key,
    window::{List, ListEntry, Window},
    words::{self, sentences},
};
use crate::{session::Session, skin::Image};
use rushlight_content::{Bonus, Kind, Message, NpcId, language::interface, name_of};
use rushlight_sim::{
    ActorId, Command, Fighter, World,
    rules::{characters, companions, descriptions, levels},
};

pub(super) fn page(session: &mut Session) -> Option<Window> {
    let id = session.world.leader().id.clone();
    let party = party(session);
    let Session { world, .. } = session;
    let campaign = world.campaign();
    let story = world.story();
    let fighter = characters::fighter(campaign, story, &id)?;
    let mut powers = Vec::new();
    for active in story.statuses(&id) {
        let Some(status) = campaign.ruleset().statuses().get(&active.id) else { continue };
        let Some((title, text)) = words::status(world, &id, active) else { continue };
        powers.push(ListEntry {
            icon: Image::of_icon(status.icon.as_ref()),
            title,
            text,
            ..ListEntry::default()
        });
    }
    for slot in world.fight().abilities(&id).into_iter().filter(|slot| slot.item.is_none()) {
        powers.push(ListEntry {
            icon: Image::of_icon(slot.ability.icon.as_ref()),
            title: name_of(campaign, Kind::Ability, slot.id),
            text: sentences(descriptions::ability(world.rules(), &fighter, slot.ability)),
            ..ListEntry::default()
        });
    }
    let mut keys = vec![Key::close()];
    if levels::open_choice(campaign, story, &id).is_some() {
        keys.insert(0, Key::new("level-up", interface::level_up(), Intent::Toggle(Page::LevelUp)));
    }
    let list = |heading, width, entries, if_empty| List { heading, width, entries, if_empty };
    Some(Window {
        title: interface::name_and_rank(story.name_of(campaign, &id), rank(world, &id, &fighter)),
        lists: vec![
            list(interface::numbers(), 210.0, numbers(world, &id, &fighter), Message::default()),
            list(interface::powers(), 290.0, powers, interface::no_powers()),
            list(interface::the_party(), 280.0, party, Message::default()),
        ],
        footer: words::experience(campaign, story, &id),
        keys,
    })
}

/// The leader's first open choice, beside all else that its level gives.
pub(super) fn level_up(Session { world, .. }: &mut Session) -> Option<Window> {
    let id = &world.leader().id;
    let campaign = world.campaign();
    let choice = levels::open_choice(campaign, world.story(), id)?;
    let fighter = characters::fighter(campaign, world.story(), id)?;
    let class = fighter.class?;
    let entry = |title: Message, bonuses: &[Bonus]| {
        let (grants, others): (Vec<_>, Vec<_>) =
            bonuses.iter().cloned().partition(|bonus| matches!(bonus, Bonus::Grants(_)));
        let abilities = Vec::from_iter(grants.iter().filter_map(|bonus| match bonus {
            Bonus::Grants(id) => campaign.ruleset().abilities().get_key_value(id),
            _ => None,
        }));
        let mut phrases = Vec::from_iter(descriptions::bonuses(campaign, &others));
        for (id, ability) in &abilities {
            if ability.name != title.to_string() {
                phrases.push(interface::new_ability(name_of(campaign, Kind::Ability, id)));
            }
            phrases.extend(descriptions::ability(world.rules(), &fighter, ability));
        }
        let icon = abilities
            .first()
            .and_then(|(_, ability)| ability.icon.as_ref())
            .or(class.icon.as_ref());
        ListEntry {
            icon: Image::of_icon(icon),
            title,
            text: sentences(phrases),
            ..ListEntry::default()
        }
    };
    let each_level = class.each_level.iter().filter(|_| choice.level > 1);
    let given =
        Vec::from_iter(each_level.chain(&class.levels[choice.level as usize - 1].bonuses).cloned());
    let gains = if given.is_empty() {
        Vec::new()
    } else {
        vec![entry(name_of(campaign, Kind::Class, world.story().class_of(campaign, id)?), &given)]
    };
    let talents = choice.talents.iter().filter_map(|&talent| {
        let record = campaign.ruleset().talents().get(talent)?;
        let pick = Intent::Send(Command::PickTalent { actor: id.clone(), talent: talent.clone() });
        Some(ListEntry {
            keys: vec![Key::new(format!("talent-{talent}"), interface::choose(), pick)],
            ..entry(name_of(campaign, Kind::Talent, talent), &record.bonuses)
        })
    });
    Some(Window {
        title: interface::new_level(world.leader().name.clone(), choice.level),
        lists: vec![
            List {
                heading: interface::level_gives(),
                width: 300.0,
                entries: gains,
                if_empty: interface::only_a_choice(),
            },
            List {
                heading: interface::one_of_these(),
                width: 480.0,
                entries: talents.collect(),
                if_empty: Message::default(),
            },
        ],
        footer: interface::choice_is_final(),
        keys: vec![Key::new("close", interface::later(), Intent::Close)],
    })
}

/// As in "level 3 Warden".
fn rank(world: &World, id: &ActorId, fighter: &Fighter) -> Message {
    match world.story().class_of(world.campaign(), id) {
        Some(class) => {
            interface::rank(fighter.level, name_of(world.campaign(), Kind::Class, class))
        }
        None => interface::rank_alone(fighter.level),
    }
}

fn numbers(world: &World, id: &ActorId, fighter: &Fighter) -> Vec<ListEntry> {
    let campaign = world.campaign();
    let ruleset = campaign.ruleset();
    let totals = &fighter.totals;
    let health = characters::health_of(world.rules(), world.story(), id, fighter);
    let mut fighting = vec![interface::hit_points(health.left, health.most)];
    for resource in ruleset.resources().keys().filter(|resource| totals.resources.get(resource) > 0)
    {
        let name = name_of(campaign, Kind::Resource, resource).capitalised();
        let left = characters::resource_left(world.story(), id, fighter, resource);
        fighting.push(interface::resource_left(name, left, totals.resources.get(resource)));
    }
    fighting.extend(words::fighting_numbers(fighter));
    let others = [
        (totals.power, Bonus::Power as fn(i32) -> Bonus),
        (totals.speed, Bonus::Speed),
        (totals.haste, Bonus::Haste),
    ];
    let others =
        others.into_iter().filter(|(amount, _)| *amount != 0).map(|(amount, bonus)| bonus(amount));
    let resisted = ruleset.damage_types().keys().filter(|kind| totals.resistances.get(kind) != 0);
    let resisted = resisted.map(|kind| Bonus::Resist(kind.clone(), totals.resistances.get(kind)));
    fighting.extend(others.chain(resisted).map(|bonus| descriptions::bonus(campaign, &bonus)));

    let score = |kind, id: &str, score| {
        interface::score(name_of(campaign, kind, id).capitalised(), words::signed(score))
    };
    let attributes = ruleset
        .attributes()
        .keys()
        .map(|id| score(Kind::Attribute, id.as_str(), totals.attributes.get(id)));
    let skills =
        ruleset.skills().keys().map(|id| score(Kind::Skill, id.as_str(), totals.skills.get(id)));
    let talents = fighter
        .class
        .into_iter()
        .flat_map(|class| levels::talents(campaign, world.story(), id, class, fighter.level));
    let groups = [
        (interface::in_a_fight(), fighting),
        (interface::attributes(), attributes.collect()),
        (interface::skills(), skills.collect()),
        (
            interface::talents(),
            talents.map(|(id, _)| name_of(campaign, Kind::Talent, id)).collect(),
        ),
    ];
    let groups = groups.into_iter().filter(|(_, lines)| !lines.is_empty());
    groups
        .map(|(title, lines)| ListEntry {
            title,
            text: Message::join(lines, "\n"),
            ..ListEntry::default()
        })
        .collect()
}

/// The members, and then those who are waiting to be called.
fn party(Session { world, models, .. }: &mut Session) -> Vec<ListEntry> {
    let campaign = world.campaign();
    let story = world.story();
    let waiting =
        companions::on_call(campaign, story).into_iter().map(|npc| ActorId::from(&npc.id));
    let swap = |leaves: Option<&NpcId>, joins: Option<&NpcId>| {
        Intent::Send(Command::Swap { leaves: leaves.cloned(), joins: joins.cloned() })
    };
    let members = story.party(campaign);
    let entry = |id: ActorId| {
        let is_member = members.contains(&id);
        let fighter = characters::fighter(campaign, story, &id)?;
        let approval = id.npc().map(|npc| interface::approval(words::signed(story.approval(npc))));
        let key = id.npc().filter(|npc| companions::can_be_swapped(campaign, npc)).map(|npc| {
            match is_member {
                true => {
                    Key::new(format!("wait-{npc}"), interface::wait_here(), swap(Some(npc), None))
                }
                false if companions::is_full(campaign, story) => {
                    Key::new(format!("join-{npc}"), interface::no_room(), None)
                }
                false => {
                    Key::new(format!("join-{npc}"), interface::join_party(), swap(None, Some(npc)))
                }
            }
        });
        Some(ListEntry {
            icon: Some(faces::face(campaign, story, models, &id)),
            title: story.name_of(campaign, &id),
            text: Message::join(
                [rank(world, &id, &fighter).capitalised()].into_iter().chain(approval),
                "\n",
            ),
            is_faded: !is_member,
            keys: Vec::from_iter(key),
            ..ListEntry::default()
        })
    };
    members.iter().cloned().chain(waiting).filter_map(entry).collect()
}
