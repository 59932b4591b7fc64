//! The page on which the player creates the hero.

use super::{
    Intent,
    key::Key,
    window::{List, ListEntry, Window},
    words::sentences,
};
use crate::{
    session::Session,
    skin::{Image, art},
};
use rushlight_content::{Kind, Message, description_of, language::interface, name_of};
use rushlight_miniatures::Motion;
use rushlight_sim::{
    ActorId, HeroChoices, Story,
    rules::{creation, descriptions},
};

pub(super) fn page(session: &mut Session, hero: &HeroChoices) -> Option<Window> {
    let looks = looks(session, hero);
    let Session { world, .. } = session;
    let campaign = world.campaign();
    let limits = campaign.settings().hero.creation.as_ref()?;
    let classes = creation::classes(campaign).into_iter().filter_map(|id| {
        let class = campaign.ruleset().classes().get(id)?;
        let choice = HeroChoices { class: Some(id.clone()), ..hero.clone() };
        Some(ListEntry {
            icon: Image::of_icon(class.icon.as_ref()),
            title: name_of(campaign, Kind::Class, id),
            text: description_of(Kind::Class, id, &class.description),
            keys: vec![choose(format!("class-{id}"), hero, choice)],
            ..ListEntry::default()
        })
    });
    let points_left = creation::points_left(campaign, hero);
    let attributes = campaign.ruleset().attributes().iter().map(|(id, attribute)| {
        let points = hero.attributes.get(id).copied().unwrap_or(0);
        let with = |points: u32| {
            let mut changed = hero.clone();
            changed.attributes.insert(id.clone(), points);
            Intent::Shape(changed)
        };
        let raised =
            if points < limits.most && points_left > 0 { Some(with(points + 1)) } else { None };
        ListEntry {
            title: interface::score(name_of(campaign, Kind::Attribute, id).capitalised(), points),
            text: sentences(
                descriptions::bonuses(campaign, &attribute.each).map(interface::each_point),
            ),
            keys: vec![
                Key::new(
                    format!("lower-{id}"),
                    Message::default(),
                    points.checked_sub(1).map(with),
                )
                .pictured(&art::MINUS),
                Key::new(format!("raise-{id}"), Message::default(), raised).pictured(&art::PLUS),
            ],
            ..ListEntry::default()
        }
    });
    let list =
        |heading, width, entries| List { heading, width, entries, if_empty: Message::default() };
    let mut lists = vec![
        list(interface::name_and_figure(), 240.0, looks),
        list(interface::class(), 380.0, classes.collect()),
        list(interface::points_to_give(points_left), 330.0, attributes.collect()),
    ];
    lists.retain(|list| !list.entries.is_empty());
    let fault = creation::fault(campaign, hero);
    let begin = if fault.is_none() { Some(Intent::Begin(Some(hero.clone()))) } else { None };
    Some(Window {
        title: interface::create_hero(),
        lists,
        footer: fault.unwrap_or_else(interface::type_name),
        keys: vec![
            Key::new("begin", interface::begin(), begin),
            Key::new("close", interface::back(), Intent::Close),
        ],
    })
}

/// The name, and each figure in the gear that the hero would have.
fn looks(Session { world, models, .. }: &mut Session, hero: &HeroChoices) -> Vec<ListEntry> {
    let campaign = world.campaign();
    let mut story = Story::default();
    creation::create(campaign, &mut story, hero.clone());
    let gear = story.equipment(campaign, &ActorId::Hero);
    let name =
        ListEntry { title: Message::plain(format!("{}_", hero.name)), ..ListEntry::default() };
    let figures = (1..).zip(creation::figures(campaign)).map(|(number, figure)| ListEntry {
        icon: Some(Image::Figure(
            models.figure(campaign, Some(figure), &gear, &Motion::default()).bust(),
        )),
        keys: vec![choose(
            format!("figure-{number}"),
            hero,
            HeroChoices { figure: Some(figure.clone()), ..hero.clone() },
        )],
        ..ListEntry::default()
    });
    [name].into_iter().chain(figures).collect()
}

/// The button that changes the hero from `now` to `choice`, or the word that says that it is so already.
fn choose(name: String, now: &HeroChoices, choice: HeroChoices) -> Key {
    if choice == *now {
        Key::new(name, interface::chosen(), Intent::Shape(choice)).switched(true)
    } else {
        Key::new(name, interface::choose(), Intent::Shape(choice))
    }
}
