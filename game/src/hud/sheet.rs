//! The character sheet, and the page on which a level's choice is made.

use super::{
    Intent, Page,
    window::{Key, List, ListEntry, Picture, Window},
    words::{capitalised, sentences},
};
use crate::session::Session;
use rushlight_content::{Bonus, NpcId};
use rushlight_miniatures::Motion;
use rushlight_sim::{
    ActorId, Command, Fighter, World,
    rules::{characters, companions, descriptions, levels},
};

pub(super) fn page(session: &mut Session) -> Option<Window> {
    let id = session.world.leader().id.clone();
    let party = party(session);
    let Session { world, icons, .. } = session;
    let campaign = world.campaign();
    let story = world.story();
    let fighter = characters::fighter(campaign, story, &id)?;
    let mut powers = Vec::new();
    for active in story.statuses(&id) {
        let Some(status) = campaign.ruleset().statuses().get(&active.id) else { continue };
        let source = characters::fighter(campaign, story, &active.source);
        let lasts = if status.until_rest {
            "until a rest".to_owned()
        } else {
            format!("for {:.0} s", active.seconds_left.ceil())
        };
        let stacks =
            if active.stacks > 1 { format!(" ×{}", active.stacks) } else { String::new() };
        powers.push(ListEntry {
            icon: icons.get(status.icon.as_ref()).map(Picture::Icon),
            title: format!("{}{stacks}, {lasts}", capitalised(&status.name)),
            text: sentences(descriptions::status(
                campaign,
                source.as_ref().unwrap_or(&fighter),
                status,
            )),
            ..ListEntry::default()
        });
    }
    for slot in world.fight().abilities(&id).into_iter().filter(|slot| slot.item.is_none()) {
        powers.push(ListEntry {
            icon: icons.get(slot.ability.icon.as_ref()).map(Picture::Icon),
            title: slot.ability.name.clone(),
            text: sentences(descriptions::ability(world.rules(), &fighter, slot.ability)),
            ..ListEntry::default()
        });
    }
    let experience = levels::experience(campaign, story, &id);
    let next = campaign
        .settings()
        .rules
        .levels
        .get(fighter.level as usize - 1)
        .map(|needed| format!(" of {needed}"));
    let mut keys = vec![Key::new("close", "Close", Intent::Close)];
    if levels::open_choice(campaign, story, &id).is_some() {
        keys.insert(0, Key::new("level-up", "Level up", Intent::Toggle(Page::LevelUp)));
    }
    let list = |heading: &str, width, entries, if_empty| List {
        heading: heading.to_owned(),
        width,
        entries,
        if_empty,
    };
    Some(Window {
        title: format!("{}, {}", story.name_of(campaign, &id), rank(&fighter)),
        lists: vec![
            list("Numbers", 230.0, numbers(world, &id, &fighter), ""),
            list("Statuses and abilities", 310.0, powers, "None."),
            list("The party", 290.0, party, ""),
        ],
        footer: format!("{experience}{} experience", next.unwrap_or_default()),
        keys,
    })
}

/// The leader's first open choice, beside all else that its level gives.
pub(super) fn level_up(Session { world, icons, .. }: &mut Session) -> Option<Window> {
    let id = &world.leader().id;
    let campaign = world.campaign();
    let choice = levels::open_choice(campaign, world.story(), id)?;
    let fighter = characters::fighter(campaign, world.story(), id)?;
    let class = fighter.class?;
    let mut entry = |title: &str, bonuses: &[Bonus]| {
        let (grants, others): (Vec<_>, Vec<_>) =
            bonuses.iter().cloned().partition(|bonus| matches!(bonus, Bonus::Grants(_)));
        let abilities = Vec::from_iter(grants.iter().filter_map(|bonus| match bonus {
            Bonus::Grants(id) => campaign.ruleset().abilities().get(id),
            _ => None,
        }));
        let mut phrases =
            Vec::from_iter(descriptions::bonuses(campaign, &others).map(|all| all.to_string()));
        for ability in &abilities {
            phrases.extend(
                [format!("New ability: {}", ability.name)]
                    .into_iter()
                    .filter(|_| ability.name != title),
            );
            phrases.extend(
                descriptions::ability(world.rules(), &fighter, ability)
                    .iter()
                    .map(ToString::to_string),
            );
        }
        let icon =
            abilities.first().and_then(|ability| ability.icon.as_ref()).or(class.icon.as_ref());
        ListEntry {
            icon: icons.get(icon).map(Picture::Icon),
            title: title.to_owned(),
            text: sentences(phrases),
            ..ListEntry::default()
        }
    };
    let each_level = class.each_level.iter().filter(|_| choice.level > 1);
    let given =
        Vec::from_iter(each_level.chain(&class.levels[choice.level as usize - 1].bonuses).cloned());
    let gains = if given.is_empty() { Vec::new() } else { vec![entry(&class.name, &given)] };
    let talents = choice.talents.iter().filter_map(|&talent| {
        let record = campaign.ruleset().talents().get(talent)?;
        let pick = Intent::Send(Command::PickTalent { actor: id.clone(), talent: talent.clone() });
        Some(ListEntry {
            keys: vec![Key::new(format!("talent-{talent}"), "Choose", pick)],
            ..entry(&record.name, &record.bonuses)
        })
    });
    Some(Window {
        title: format!("{} reaches level {}", world.leader().name, choice.level),
        lists: vec![
            List {
                heading: "This level gives".to_owned(),
                width: 300.0,
                entries: gains,
                if_empty: "Only a choice.",
            },
            List {
                heading: "And one of these".to_owned(),
                width: 500.0,
                entries: talents.collect(),
                if_empty: "",
            },
        ],
        footer: "The choice is for good.".to_owned(),
        keys: vec![Key::new("close", "Later", Intent::Close)],
    })
}

/// As in "level 3 Warden".
fn rank(fighter: &Fighter) -> String {
    let class = fighter.class.map(|class| format!(" {}", class.name));
    format!("level {}{}", fighter.level, class.unwrap_or_default())
}

fn numbers(world: &World, id: &ActorId, fighter: &Fighter) -> Vec<ListEntry> {
    let campaign = world.campaign();
    let ruleset = campaign.ruleset();
    let totals = &fighter.totals;
    let health = characters::health_of(world.rules(), world.story(), id, fighter);
    let mut fighting = vec![format!("Hit points {} of {}", health.left, health.most)];
    for (resource, pool) in
        ruleset.resources().iter().filter(|(resource, _)| totals.resources.get(resource) > 0)
    {
        let left = characters::resource_left(world.story(), id, fighter, resource);
        fighting.push(format!(
            "{} {left} of {}",
            capitalised(&pool.name),
            totals.resources.get(resource)
        ));
    }
    let more = if totals.damage == 0 { String::new() } else { format!(" {:+}", totals.damage) };
    fighting.push(format!("Armour {}", fighter.armour()));
    fighting.push(format!("Attack {:+}", fighter.attack()));
    fighting.push(format!("Damage {}{more}", String::from(fighter.damage_dice())));
    let others = [
        (totals.power, Bonus::Power as fn(i32) -> Bonus),
        (totals.speed, Bonus::Speed),
        (totals.haste, Bonus::Haste),
    ];
    let others =
        others.into_iter().filter(|(amount, _)| *amount != 0).map(|(amount, bonus)| bonus(amount));
    let resisted = ruleset.damage_types().keys().filter(|kind| totals.resistances.get(kind) != 0);
    let resisted = resisted.map(|kind| Bonus::Resist(kind.clone(), totals.resistances.get(kind)));
    fighting.extend(
        others.chain(resisted).map(|bonus| descriptions::bonus(campaign, &bonus).to_string()),
    );

    let score = |name: &str, score: i32| format!("{} {score:+}", capitalised(name));
    let attributes = ruleset
        .attributes()
        .iter()
        .map(|(id, record)| score(&record.name, totals.attributes.get(id)));
    let skills =
        ruleset.skills().iter().map(|(id, record)| score(&record.name, totals.skills.get(id)));
    let talents = fighter
        .class
        .into_iter()
        .flat_map(|class| levels::talents(campaign, world.story(), id, class, fighter.level));
    let groups = [
        ("In a fight", fighting),
        ("Attributes", attributes.collect()),
        ("Skills", skills.collect()),
        ("Talents", talents.map(|talent| talent.name.clone()).collect()),
    ];
    let groups = groups.into_iter().filter(|(_, lines)| !lines.is_empty());
    groups
        .map(|(title, lines)| ListEntry {
            title: title.to_owned(),
            text: lines.join("\n"),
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
        let figure = models.figure(
            campaign,
            story.figure_of(campaign, &id),
            &story.equipment(campaign, &id),
            &Motion::default(),
        );
        let approval = id.npc().map(|npc| format!("Approval {:+}", story.approval(npc)));
        let key = id.npc().filter(|npc| companions::can_be_swapped(campaign, npc)).map(|npc| {
            match is_member {
                true => Key::new(format!("wait-{npc}"), "Wait", swap(Some(npc), None)),
                false if companions::is_full(campaign, story) => {
                    Key::new(format!("join-{npc}"), "No room", None)
                }
                false => Key::new(format!("join-{npc}"), "Join", swap(None, Some(npc))),
            }
        });
        Some(ListEntry {
            icon: Some(Picture::Figure(figure.bust())),
            title: story.name_of(campaign, &id).to_owned(),
            text: Vec::from_iter([capitalised(&rank(&fighter))].into_iter().chain(approval))
                .join("\n"),
            is_faded: !is_member,
            keys: Vec::from_iter(key),
            ..ListEntry::default()
        })
    };
    members.iter().cloned().chain(waiting).filter_map(entry).collect()
}
