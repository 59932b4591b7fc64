//! Scene files: loading them, reading their layout, checking them and making new ones.

mod blockout;
mod builder;
mod cache;
mod cache_folder;
mod campaign_io;
mod extract;
mod fingerprint;
mod library;
mod loader;
mod node_ids;
mod prefab;
mod refresh;
mod rename;
mod resources;
mod text;

pub use builder::SceneBuilder;
pub use cache::SceneCache;
pub use extract::layout;
pub use library::Library;
pub use loader::{LoadedScene, Scenes};
pub use node_ids::make_ids_unique;
pub use prefab::PropArt;
pub use rename::rename_in_node;
pub use resources::SceneAssets;
pub use text::scene_text;

pub(crate) use extract::{footprint, is_background, tiles_to_map};
pub(crate) use loader::{SceneSource, new_engine, register};
pub(crate) use resources::load_ahead;
