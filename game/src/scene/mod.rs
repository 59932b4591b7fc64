//! Scene files: loading them, reading their layout, checking them and making new ones.

mod builder;
mod campaign_io;
mod extract;
mod loader;

pub use builder::{PropArt, SceneBuilder};
pub use extract::layout;
pub use loader::{LoadedScene, Scenes};

pub(crate) use loader::{REGISTRY, SceneSource, new_engine};
