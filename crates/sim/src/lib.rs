//! The rules of play, with no engine in sight.
//!
//! A [`World`] changes in only two ways: [`World::apply`] takes a [`Command`], and [`World::tick`]
//! moves its clock on. It owns its dice, so a seed and a list of commands replay exactly.

mod actor;
mod command;
mod consequences;
mod console;
mod dice;
mod errands;
mod event;
mod fog;
mod gestures;
mod graph;
mod inventory;
mod layout;
mod log;
mod modes;
mod objects;
mod party;
mod places;
mod regions;
mod save;
mod stage;
mod story;
mod talk;
mod townsfolk;
mod travel;
mod wilds;
mod world;

pub use actor::{Actor, ActorId};
pub use command::{Command, Refusal};
pub use console::Request;
pub use event::Event;
pub use fog::{Fog, Visibility};
pub use gestures::{Gesture, Missile};
pub use graph::{Locks, Passage, Route, WorldGraph};
pub use layout::{
    Layout, LayoutProblem, Layouts, Mover, Object, ObjectKind, Obstacle, Post, SceneNode, Setting,
};
pub use log::{Line, Log, Voice};
pub use modes::{Mode, ModeSetup, Race};
pub use save::{SAVE_FORMAT, Save};
pub use story::{Customs, Offer, Rulebook, Story, Ware};
pub use talk::Prompt;
pub use travel::Exit;
pub use world::{Beginning, TICK_SECONDS, World};
