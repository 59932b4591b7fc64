//! The rules of the story, as functions that need no scene.
//!
//! The game, `rushlight talk`, the editor's try-out and the prover all call these.

pub mod characters;
pub mod checks;
pub mod companions;
pub mod conditions;
pub mod creation;
pub mod crossing;
pub mod descriptions;
pub mod dialogue;
pub mod effects;
pub mod equipment;
mod formulas;
pub mod items;
pub mod levels;
pub mod lines;
mod needs;
pub mod objects;
pub(crate) mod people;
pub mod quests;
pub mod replies;
mod rulebook;
pub mod sneaking;
pub mod statuses;
pub mod trade;
pub mod variables;
pub mod wording;

pub use rulebook::Rulebook;
