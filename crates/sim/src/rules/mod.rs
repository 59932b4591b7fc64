//! The rules of the story, as functions that need no scene.
//!
//! The game, `rushlight talk`, the editor's try-out and the prover all call these.

pub mod conditions;
pub mod crossing;
pub mod dialogue;
pub mod effects;
pub mod equipment;
pub mod items;
mod needs;
pub mod objects;
pub mod quests;
mod rulebook;
pub mod trade;
pub mod wording;

pub use rulebook::Rulebook;
