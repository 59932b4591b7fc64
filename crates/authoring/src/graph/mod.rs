//! Pictures of a campaign's graphs.

mod dialogue;
mod layers;
mod svg;
mod world;

pub use dialogue::{Card, CardLine, LineRole, cards, dialogue};
pub use world::world;
