//! The page that shows the controls, and on which keys are changed.

use super::{
    Intent,
    window::{Key, List, ListEntry, Window},
};
use rushlight_content::{Action, Options};
use rushlight_sim::Command;

const FIXED: [(&str, &str); 8] = [
    ("Click the ground", "Walk there. With shift, add a waypoint."),
    ("Click someone or something", "Talk, attack, use it or travel."),
    ("Click a portrait, drag a box, or 1 to 6", "Select. With shift, add or drop."),
    ("Right drag, arrows or the minimap", "Look around. The wheel zooms."),
    ("Click a reply, or 1 to 9", "Answer. So do up, down and Enter."),
    ("Escape", "Close the top window, or open the menu."),
    ("Click a selected companion", "Talk to them."),
    ("Mouse, or up and down", "Steer a boat."),
];

/// Builds the page. `waiting` is the action that the next key press will be bound to.
pub(super) fn page(options: &Options, waiting: Option<Action>) -> Window {
    let fixed = FIXED.map(|(title, text)| ListEntry {
        title: title.to_owned(),
        text: text.to_owned(),
        ..ListEntry::default()
    });
    let keys = Action::TABLE.iter().map(|&(action, _, words)| {
        let label = if waiting == Some(action) { "..." } else { options.key(action) };
        ListEntry {
            text: words.to_owned(),
            keys: vec![Key::new(format!("bind-{action:?}"), label, Intent::Rebind(action))],
            ..ListEntry::default()
        }
    });
    let list = |heading: &str, entries| List {
        heading: heading.to_owned(),
        width: 380.0,
        entries,
        if_empty: "",
    };
    let mut defaults = options.clone();
    defaults.reset_keys();
    let reset = if defaults == *options {
        None
    } else {
        Some(Intent::Send(Command::SetOptions { options: defaults }))
    };
    let footer = match waiting {
        Some(_) => "Press the new key, or Escape to keep the old one.",
        None => "Click a key to change it.",
    };
    Window {
        title: "Controls".to_owned(),
        lists: vec![list("Playing", fixed.into()), list("Keys", keys.collect())],
        footer: footer.to_owned(),
        keys: vec![
            Key::new("reset-keys", "Usual keys", reset),
            Key::new("close", "Close", Intent::Close),
        ],
    }
}
