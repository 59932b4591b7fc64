//! The actions that a player can bind to keys.

use serde::{Deserialize, Serialize};

/// Something that one key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the page of controls says each")]
pub enum Action {
    Controls,
    Pause,
    Inventory,
    Journal,
    Map,
    SceneMap,
    Highlight,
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

    /// Every action, with its default key.
    pub const TABLE: &[(Self, &str)] = &[
        (Self::Controls, "F1"),
        (Self::Pause, "Space"),
        (Self::Inventory, "I"),
        (Self::Journal, "J"),
        (Self::Map, "M"),
        (Self::SceneMap, "U"),
        (Self::Highlight, "AltLeft"),
        (Self::Options, "O"),
        (Self::Travel, "E"),
        (Self::Spyglass, "L"),
        (Self::FindTraps, "T"),
        (Self::Sheet, "K"),
        (Self::Rest, "R"),
        (Self::Sneak, "Q"),
        (Self::Ability1, "Z"),
        (Self::Ability2, "X"),
        (Self::Ability3, "V"),
        (Self::Ability4, "B"),
        (Self::Ability5, "N"),
        (Self::Ability6, "G"),
        (Self::Ability7, "H"),
        (Self::Ability8, "Y"),
        (Self::SelectAll, "Tab"),
        (Self::Follow, "C"),
        (Self::PanUp, "W"),
        (Self::PanLeft, "A"),
        (Self::PanDown, "S"),
        (Self::PanRight, "D"),
        (Self::Quicksave, "F5"),
        (Self::Quickload, "F9"),
        (Self::FullScreen, "F11"),
        (Self::Fog, "F"),
        (Self::Console, "Backquote"),
        (Self::Workings, "F3"),
    ];
}

/// Escape, Enter, the arrows and the digits cannot be rebound, so that every window stays usable.
pub(super) fn can_be_bound(key: &str) -> bool {
    const NAMED: &str = "Space Tab AltLeft ControlLeft Backspace Insert Delete Home End PageUp PageDown Backquote Minus Equal \
        BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash";
    matches!(key.as_bytes(), [b'A'..=b'Z'] | [b'F', b'1'..=b'9'] | [b'F', b'1', b'0'..=b'2'])
        || NAMED.split(' ').any(|name| name == key)
}
