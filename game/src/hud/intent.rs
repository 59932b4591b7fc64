//! What the player can ask of the HUD.

use super::dial::Dial;
use rushlight_content::{Action, RegionId, SpellId};
use rushlight_sim::{ActorId, Command};

/// What a click or a key asks for.
#[derive(Clone, PartialEq)]
pub(crate) enum Intent {
    Send(Command),
    /// Casts the spell being aimed at this actor. With no spell, selects a party member or, with
    /// shift, adds or drops one.
    Pick(ActorId),
    /// Makes the camera follow the leader again.
    Follow,
    LookOnMinimap,
    /// Shrinks the log to its last line.
    FoldLog,
    Slide(Dial),
    /// Binds the next key press to an action.
    Rebind(Action),
    Toggle(Page),
    /// Closes whatever is on top.
    Close,
    /// Moves the highlight through the replies: 1 for down, -1 for up.
    Choose(isize),
    /// Goes on to the next page of an ending.
    NextSlide,
    OpenConsole,
    /// Picks a region on the world map.
    Inspect(RegionId),
    Pause,
    /// Makes the next click aim a party member's spell.
    Aim(ActorId, SpellId),
    /// Toggles the debug view.
    ShowWorkings,
    NewGame,
    /// Writes over whatever save has this name.
    Save(String),
    SaveAsNew(String),
    Load(String),
    ShowTitle,
    Quit,
}

/// A window that the player opens.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Inventory,
    Journal,
    Options,
    Controls,
    Map,
    Menu,
    Save,
    Load,
}
