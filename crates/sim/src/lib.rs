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
mod fight;
mod floor_plan;
mod fog;
mod gestures;
mod graph;
mod inventory;
mod layout;
mod life;
mod log;
mod measures;
mod modes;
mod objects;
mod party;
mod places;
mod refusal;
mod regions;
mod save;
mod spyglass;
mod stage;
mod story;
mod talk;
mod traps;
mod travel;
mod wilds;
mod world;

pub use actor::{Actor, ActorId};
pub use command::Command;
pub use console::{Request, read_effect};
pub use event::Event;
pub use fight::{CombatRules, Fighter, Health};
pub use floor_plan::{Doorway, FloorPlan, Presence, Room};
pub use fog::{Fog, Visibility};
pub use gestures::{Gesture, Missile};
pub use graph::{Locks, Passage, Route, WorldGraph};
pub use layout::{
    Den, Layout, LayoutProblem, Layouts, Mover, Object, ObjectKind, Obstacle, PatrolRoute, Post,
    SceneNode, Setting, starts_fogged_by_name,
};
pub use life::{Doing, Life, Patrol, State};
pub use log::{Line, Log, Voice};
pub use measures::TICK_SECONDS;
pub use modes::{Mode, ModeSetup, Race};
pub use refusal::Refusal;
pub use save::{SAVE_FORMAT, Save};
pub use story::{Customs, Offer, Rulebook, Story, Ware, clock};
pub use talk::Prompt;
pub use travel::Exit;
pub use world::{Beginning, World};
