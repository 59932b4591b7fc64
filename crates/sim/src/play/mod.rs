//! Joins the rules to the scene: what each command does, and what happens in a tick.
//!
//! Every function here takes the [`Content`](crate::content::Content) and the [`Play`]. Each module
//! calls only those that are listed after it:
//!
//! `commands`, `tick` and `reload`; `errands` and `camp`; `fights`, `traps`, `travel` and `spyglass`; `objects`;
//! `talk`; `effects`; `arrival` and `provoking`; `regions`, `renewal`, `party` and `partner`.

pub(crate) mod arrival;
pub(crate) mod camp;
pub(crate) mod commands;
pub(crate) mod directions;
pub(crate) mod effects;
mod errands;
mod fights;
mod objects;
pub(crate) mod partner;
mod parts;
pub(crate) mod party;
pub(crate) mod piles;
mod presence;
pub(crate) mod provoking;
pub(crate) mod regions;
pub(crate) mod reload;
mod remarks;
mod renewal;
pub(crate) mod spyglass;
pub(crate) mod talk;
pub(crate) mod tick;
mod traps;
pub(crate) mod travel;

pub(crate) use parts::Play;
