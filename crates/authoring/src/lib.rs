//! Tools that work on a campaign, or on files made elsewhere, without the engine.

pub mod assets;
pub mod audit;
pub mod blockout;
pub mod generate;
pub mod graph;
pub mod import;
pub mod moving_ai;
pub mod portability;
pub mod programs;
pub mod prove;
pub mod rehearsal;
pub mod rename;
pub mod rooms;
pub mod scatter;
pub mod session;
pub mod simulate;
mod spoken;
pub mod translation;
pub mod unplaced;
pub mod unsaved;
pub mod voice;
