//! The page that shows the controls, and on which keys are changed.

use super::{
    Intent,
    key::Key,
    window::{List, ListEntry, Window},
    words,
};
use rushlight_content::{Action, Audience, Message, language::interface};
use rushlight_sim::{Command, World};

/// Builds the page. `waiting` is the action that the next key press will be bound to.
pub(super) fn page(world: &World, audience: Audience, waiting: Option<Action>) -> Window {
    let options = world.options();
    let fixed = [
        (interface::click_ground(), interface::click_ground_does()),
        (interface::click_someone(), interface::click_someone_does()),
        (interface::click_portrait(), interface::click_portrait_does()),
        (interface::right_drag(), interface::right_drag_does()),
        (interface::click_reply(), interface::click_reply_does()),
        (interface::escape(), interface::escape_does()),
        (interface::click_companion(), interface::click_companion_does()),
        (interface::arrows_in_window(), interface::arrows_in_window_does()),
        (interface::steer(), interface::steer_does()),
    ];
    let fixed = fixed.map(|(title, text)| ListEntry { title, text, ..ListEntry::default() });
    let actions = Action::TABLE.iter().map(|&(action, _)| action);
    let offered = actions.filter(|&action| audience.may(action, world.campaign().settings()));
    let keys = offered.map(|action| {
        let label = if waiting == Some(action) {
            Message::plain("…")
        } else {
            words::key(options, action)
        };
        ListEntry {
            text: interface::action(action),
            keys: vec![Key::new(format!("bind-{action:?}"), label, Intent::Rebind(action))],
            ..ListEntry::default()
        }
    });
    let list =
        |heading, entries| List { heading, width: 380.0, entries, if_empty: Message::default() };
    let mut defaults = options.clone();
    defaults.reset_keys();
    let reset = if defaults == *options {
        None
    } else {
        Some(Intent::Send(Command::SetOptions { options: defaults }))
    };
    let footer = match waiting {
        Some(_) => interface::press_new_key(),
        None => interface::click_key_to_change(),
    };
    Window {
        title: interface::controls(),
        lists: vec![
            list(interface::playing(), fixed.into()),
            list(interface::keys(), keys.collect()),
        ],
        footer,
        keys: vec![Key::new("reset-keys", interface::usual_keys(), reset), Key::close()],
    }
}
