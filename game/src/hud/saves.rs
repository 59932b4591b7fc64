//! The lists of saves.

use super::{
    Intent, faces,
    key::Key,
    window::{List, ListEntry, Window},
    words,
};
use crate::{save_cards::SaveCard, saves::shown_name, session::Session};
use rushlight_content::{Action, Kind, Message, language::interface, name_of};

/// The list of saves: for saving if `typed` holds the name being typed, and otherwise for loading.
pub(super) fn page(session: &mut Session, cards: &[SaveCard], typed: Option<&str>) -> Window {
    let mut entries = Vec::from_iter(typed.map(|name| new_save(cards, name)));
    for card @ SaveCard { name, .. } in cards {
        let key = match typed {
            Some(_) => {
                Key::new(format!("save-{name}"), interface::replace(), Intent::Save(name.clone()))
            }
            None => Key::new(format!("load-{name}"), interface::load(), Intent::Load(name.clone())),
        };
        entries.push(ListEntry { keys: vec![key], ..entry(session, card) });
    }
    let key = |action| words::key(session.world.options(), action);
    Window {
        title: if typed.is_some() { interface::save() } else { interface::load() },
        lists: vec![List {
            heading: Message::default(),
            width: 700.0,
            entries,
            if_empty: interface::no_saves(),
        }],
        footer: interface::quicksave_keys(key(Action::Quicksave), key(Action::Quickload)),
        keys: vec![Key::close()],
    }
}

pub(super) fn fallen(session: &mut Session, cards: &[SaveCard]) -> Option<Window> {
    if !session.world.has_fallen() {
        return None;
    }
    let keys = vec![
        Key::new("again", interface::new_game(), Intent::Begin(None)),
        Key::new("title", interface::to_title(), Intent::ShowTitle),
    ];
    Some(Window {
        title: interface::party_fallen(),
        footer: interface::load_to_retry(),
        keys,
        ..page(session, cards, None)
    })
}

fn new_save(cards: &[SaveCard], typed: &str) -> ListEntry {
    let name = typed.trim();
    let (text, key) = if cards.iter().any(|card| card.name == name) {
        (
            interface::save_name_taken(),
            Key::new("save-over", interface::replace(), Intent::Save(name.to_owned())),
        )
    } else {
        let intent = if name.is_empty() { None } else { Some(Intent::SaveAsNew(name.to_owned())) };
        (interface::type_save_name(), Key::new("save-new", interface::save(), intent))
    };
    ListEntry {
        title: Message::plain(format!("{typed}_")),
        text,
        keys: vec![key],
        ..ListEntry::default()
    }
}

fn entry(Session { world, models, .. }: &mut Session, card: &SaveCard) -> ListEntry {
    let campaign = world.campaign();
    let mut facts = Vec::new();
    let mut party = Vec::new();
    if let Some(story) = &card.story {
        facts.extend([name_of(campaign, Kind::Region, story.region()), words::day_and_time(story)]);
        party.extend(
            story.party(campaign).iter().map(|id| faces::face(campaign, story, models, id)),
        );
    }
    facts.extend(card.date().map(Message::Plain));
    ListEntry {
        icon: card.picture.clone(),
        is_snapshot: true,
        title: shown_name(&card.name),
        text: Message::join(facts, "  ·  "),
        faces: party,
        ..ListEntry::default()
    }
}
