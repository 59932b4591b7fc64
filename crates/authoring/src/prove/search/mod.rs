//! Answers questions about a compiled campaign.
//!
//! `playtest` plays whole games, which reach most goals cheaply. `reach` answers for any that are left, and
//! `always` shows that an ending can be reached from wherever the player can get to. Both search a `graph`
//! of a narrowed board, and follow more facts only when `blame` says that the answer hangs on them.
//! `docs/proving.md` has the whole method.

pub(super) mod always;
mod amounts;
mod blame;
mod context;
pub(super) mod doom;
mod escapes;
mod follow;
mod game;
mod graph;
mod links;
mod milestones;
mod narrowing;
mod navigate;
mod outlook;
mod plain;
mod playtest;
mod precision;
pub(super) mod reach;
pub(super) mod shorten;
mod steer;
mod suspects;
mod table;
mod target;
mod waste;
mod wishes;

pub(super) use context::Context;
pub(super) use game::{Game, Played};
pub(super) use playtest::{Playtests, Sighting};
pub(super) use table::Table;
pub(super) use target::Target;
