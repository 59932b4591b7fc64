//! Writes a campaign, with what plays it, as a folder or a zip file for players.
//!
//! The game is put together in a scratch folder beside its destination, read back, and only then moved there.

mod archive;
mod contents;
mod destination;
mod error;
mod export;
mod manifest;
mod notices;
mod player;
mod server;
mod target;
mod web;
mod windows;

pub use contents::{Contents, SceneFiles};
pub use error::ExportError;
pub use export::{Export, Exported};
pub use player::find_player;
pub use server::Server;
pub use target::Target;
