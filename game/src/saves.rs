//! Where the player's saves are kept, and what they are called.

use crate::platform::Platform;
use rushlight_content::{Campaign, Message, Problem, Slots, language::interface};

/// The two saves that the game replaces without asking.
pub(crate) const QUICKSAVE: &str = "Quicksave";
pub(crate) const AUTOSAVE: &str = "Autosave";

/// The saves of a campaign, in the player's data folder. A playtest has its own.
pub(crate) fn slots(
    platform: &Platform,
    campaign: Option<&Campaign>,
    is_playtest: bool,
) -> Result<Slots, Problem> {
    let (Some(folder), Some(campaign)) = (&platform.saves_folder, campaign) else {
        return Err(Problem::in_file("saves", "there is no home folder to keep saves in"));
    };
    let slots = Slots::in_storage(platform.storage.clone(), folder, campaign.settings().identity());
    Ok(if is_playtest { slots.for_playtest() } else { slots })
}

/// What the player is told a save is called. The game's own two have the same files in every language.
pub(crate) fn shown_name(name: &str) -> Message {
    match name {
        QUICKSAVE => interface::quicksave(),
        AUTOSAVE => interface::autosave(),
        typed => Message::plain(typed),
    }
}

/// `stem`, with a number after it if a new save cannot have that name.
pub(crate) fn free_name(slots: &Slots, stem: &str) -> String {
    let stem: String = stem.chars().take(Slots::LONGEST_NAME - " (9999)".len()).collect();
    let numbered = (2..).map(|number| format!("{stem} ({number})"));
    let mut names = [stem.clone()].into_iter().chain(numbered);
    names.find(|name| objection(slots, name).is_none()).unwrap_or_default()
}

/// Why a new save cannot have the name that the player has typed, if it cannot.
pub(crate) fn objection(slots: &Slots, name: &str) -> Option<Message> {
    if [QUICKSAVE, AUTOSAVE].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        Some(interface::save_name_reserved(Message::plain(name)))
    } else if slots.is_taken(name) {
        Some(interface::save_name_exists(Message::plain(name)))
    } else {
        None
    }
}
