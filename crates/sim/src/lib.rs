//! The rules of play, with no engine in sight.
//!
//! A [`World`] changes in only two ways: [`World::apply`] takes a [`Command`], and [`World::tick`]
//! moves its clock on. It owns its dice, so a seed and a list of commands replay exactly.

mod activity;
mod actor;
mod combat;
mod combat_rules;
mod command;
mod console;
mod content;
mod customs;
mod dice;
mod event;
mod fight_view;
mod fighter;
mod floor_plan;
mod fog;
mod graph;
mod landmarks;
mod layout;
mod log;
mod measures;
pub mod message;
mod modes;
mod npc;
mod outbox;
mod play;
mod refusal;
mod routine;
pub mod rules;
mod save;
mod scene;
mod skirmish;
mod sky;
mod staging;
mod state;
mod view;
mod world;

pub use actor::{Actor, ActorId, Side};
pub use combat::{Aim, Cause, Contribution, Hindrance, Missile, Order, Tally, sides::PACK_RANGE};
pub use combat_rules::CombatRules;
pub use command::{Command, Gesture};
pub use console::{ConsoleRequest, read_effect};
pub use customs::Customs;
pub use event::Event;
pub use fight_view::{AbilitySlot, FightView};
pub use fighter::{Fighter, Health, Sums, Totals};
pub use floor_plan::{Barrier, Doorway, FloorPlan, Presence, Room, RoomPlan};
pub use fog::{Fog, Visibility};
pub use graph::{Locks, WorldGraph, WorldRoute};
pub use layout::{
    AgentSpawn, CreatureSpawn, FogOptions, Layout, LayoutProblem, Layouts, NpcSpawn, Obstacle,
    PatrolRoute, PresenceGroup, SceneNode, SceneObject, SceneObjectKind, check_layout,
    check_layout_characters, follow_renames, names_in, starts_fogged_by_name,
};
pub use log::{Log, LogLine, Quote, Voice};
pub use measures::{TICK_SECONDS, party_speed};
pub use modes::{BUILT_IN_MODES, Mode, ModeSetup, Race};
pub use play::talk::Prompt;
pub use refusal::Refusal;
pub use routine::{Doing, Patrol};
pub use rules::{
    Rulebook, checks::Odds, crossing::Passage, replies::Offer, trade::Ware, wording::clock,
};
pub use save::{SAVE_FORMAT, Save, saved_story};
pub use scene::SceneExit;
pub use skirmish::{Battle, Opponent, Orders, Skirmish, SkirmishResult};
pub use staging::Staging;
pub use state::{ActiveStatus, Awareness, HeroChoices, Life, Notebook, Pile, Rolled, Story};
pub use view::SceneView;
pub use world::{Beginning, World};
