//! Pictures of a campaign's graphs.

mod dialogue;
mod svg;
mod world;

pub use dialogue::dialogue;
pub use world::world;
