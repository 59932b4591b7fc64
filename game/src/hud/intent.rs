//! What the player can ask of the HUD.

use super::{
    dial::Dial,
    thing::{Sorting, Thing},
};
use crate::session::Aiming;
use glam::Vec2;
use rushlight_content::{Action, RegionId, Tag};
use rushlight_sim::{ActorId, Command, HeroChoices};
use serde::Serialize;
use strum_macros::VariantArray;

/// What a click or a key asks for.
#[derive(Clone, PartialEq)]
pub(crate) enum Intent {
    Send(Command),
    /// Uses the ability being aimed on this actor. With none, selects a party member or, with
    /// shift, adds or drops one.
    Pick(ActorId),
    /// Makes the camera follow the leader again.
    Follow,
    LookOnMinimap,
    /// Shrinks the log to its last line.
    FoldLog,
    /// Sets a slider to where the pointer is on it.
    Slide(Dial),
    /// Moves a slider by this many of its steps.
    Nudge(Dial, f32),
    /// Picks an item, which the pointer may then drag.
    Hold(Thing),
    Sort(Sorting),
    /// Takes hold of the world map, to drag it.
    GrabChart,
    ZoomChart(f32),
    /// Changes the language.
    Speak(Tag),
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
    /// Makes the next click aim an ability, or uses at once one that needs no target.
    Aim(Aiming),
    /// Uses the ability being aimed at this point of the map.
    AimAt(Vec2),
    /// Selects a party member, and opens a page about them.
    Open(ActorId, Page),
    /// Changes the hero that is being created.
    Shape(HeroChoices),
    /// Toggles the debug view.
    ShowWorkings,
    /// Begins a game, with the hero as created or else as the campaign has them.
    Begin(Option<HeroChoices>),
    /// Writes over whatever save has this name.
    Save(String),
    SaveAsNew(String),
    Load(String),
    /// Hands the player this save as a file.
    Download(String),
    /// Asks the player for the file of a save.
    LoadFromFile,
    ShowTitle,
    Quit,
}

/// A window that the player opens.
#[derive(Clone, Copy, PartialEq, Serialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Page {
    Inventory,
    Sheet,
    LevelUp,
    Creation,
    Journal,
    Options,
    Controls,
    Map,
    SceneMap,
    Credits,
    Menu,
    Save,
    Load,
}
