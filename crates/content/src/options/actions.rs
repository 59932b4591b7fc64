//! The actions that a player can bind to keys.

use serde::{Deserialize, Serialize};

/// Something that one key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the table says each")]
pub enum Action {
    Controls,
    Pause,
    Inventory,
    Journal,
    Map,
    Options,
    Travel,
    Spyglass,
    FindTraps,
    Sheet,
    Rest,
    Sneak,
    Ability1,
    Ability2,
    Ability3,
    Ability4,
    Ability5,
    Ability6,
    Ability7,
    Ability8,
    SelectAll,
    Follow,
    PanUp,
    PanLeft,
    PanDown,
    PanRight,
    Quicksave,
    Quickload,
    FullScreen,
    Fog,
    Console,
    Workings,
}

impl Action {
    /// The actions of the ability bar, from the left.
    pub const ABILITIES: [Self; 8] = [
        Self::Ability1,
        Self::Ability2,
        Self::Ability3,
        Self::Ability4,
        Self::Ability5,
        Self::Ability6,
        Self::Ability7,
        Self::Ability8,
    ];

    /// Every action, with its default key and its label in the list of controls.
    pub const TABLE: &[(Self, &str, &str)] = &[
        (Self::Controls, "F1", "Show the controls"),
        (Self::Pause, "Space", "Pause"),
        (Self::Inventory, "I", "Inventory"),
        (Self::Journal, "J", "Journal"),
        (Self::Map, "M", "World map"),
        (Self::Options, "O", "Options"),
        (Self::Travel, "E", "Take the journey on offer"),
        (Self::Spyglass, "L", "Look through a spyglass"),
        (Self::FindTraps, "T", "Find traps"),
        (Self::Sheet, "K", "Character sheet"),
        (Self::Rest, "R", "Rest"),
        (Self::Sneak, "Q", "Sneak"),
        (Self::Ability1, "Z", "Ability 1"),
        (Self::Ability2, "X", "Ability 2"),
        (Self::Ability3, "V", "Ability 3"),
        (Self::Ability4, "B", "Ability 4"),
        (Self::Ability5, "N", "Ability 5"),
        (Self::Ability6, "G", "Ability 6"),
        (Self::Ability7, "H", "Ability 7"),
        (Self::Ability8, "Y", "Ability 8"),
        (Self::SelectAll, "Tab", "Select the whole party"),
        (Self::Follow, "C", "Follow the party"),
        (Self::PanUp, "W", "Pan up"),
        (Self::PanLeft, "A", "Pan left"),
        (Self::PanDown, "S", "Pan down"),
        (Self::PanRight, "D", "Pan right"),
        (Self::Quicksave, "F5", "Quicksave"),
        (Self::Quickload, "F9", "Load the quicksave"),
        (Self::FullScreen, "F11", "Full screen"),
        (Self::Fog, "F", "Toggle this scene's fog"),
        (Self::Console, "Backquote", "Playtest console"),
        (Self::Workings, "F3", "Show grids, paths and cones"),
    ];
}

/// Escape, Enter, the arrows and the digits cannot be rebound, so that every window stays usable.
pub(super) fn can_be_bound(key: &str) -> bool {
    const NAMED: &str = "Space Tab Backspace Insert Delete Home End PageUp PageDown Backquote Minus Equal \
        BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash";
    matches!(key.as_bytes(), [b'A'..=b'Z'] | [b'F', b'1'..=b'9'] | [b'F', b'1', b'0'..=b'2'])
        || NAMED.split(' ').any(|name| name == key)
}
