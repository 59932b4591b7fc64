//! The lists of saves.

use super::{
    Intent, faces,
    key::Key,
    window::{List, ListEntry, Window},
    words,
};
use crate::{save_cards::SaveCard, saves::shown_name, session::Session};
use rushlight_content::{Action, Kind, Message, language::interface, name_of};

/// The page for saving. `typed` is the name being typed for a new save.
pub(super) fn save_page(session: &mut Session, cards: &[SaveCard], typed: &str) -> Window {
    let mut entries = vec![new_save(cards, typed)];
    for card @ SaveCard { name, .. } in cards {
        let key =
            Key::new(format!("save-{name}"), interface::replace(), Intent::Save(name.clone()));
        entries.push(ListEntry { keys: vec![key], ..entry(session, card) });
    }
    page(session, interface::save(), entries)
}

/// The page for loading. In a browser, it also takes and gives saves as files.
pub(super) fn load_page(session: &mut Session, cards: &[SaveCard], is_in_browser: bool) -> Window {
    let mut entries = Vec::new();
    for card @ SaveCard { name, .. } in cards {
        let mut keys =
            vec![Key::new(format!("load-{name}"), interface::load(), Intent::Load(name.clone()))];
        if is_in_browser {
            let download = Intent::Download(name.clone());
            keys.push(Key::new(format!("download-{name}"), interface::download_save(), download));
        }
        entries.push(ListEntry { keys, ..entry(session, card) });
    }
    let mut window = page(session, interface::load(), entries);
    if is_in_browser {
        window
            .keys
            .insert(0, Key::new("from-file", interface::load_from_file(), Intent::LoadFromFile));
    }
    window
}

fn page(session: &Session, title: Message, entries: Vec<ListEntry>) -> Window {
    let key = |action| words::key(session.world.options(), action);
    Window {
        title,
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
        ..load_page(session, cards, false)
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
