//! Pictures of a campaign's graphs.

mod dialogue;
mod svg;

pub use dialogue::dialogue;
