//! Where things are in one scene, as plain data.

mod check;
mod check_life;
mod fog_options;
mod names;
mod nodes;
mod object;
mod problem;
mod reach;
mod scene_layout;
mod words;

pub use check::{check_layout, check_layout_characters};
pub use fog_options::{FogOptions, starts_fogged_by_name};
pub use names::{follow_renames, names_in};
pub use nodes::{
    AgentSpawn, CreatureSpawn, NpcSpawn, Obstacle, PatrolRoute, PresenceGroup, SceneNode,
};
pub use object::{SceneObject, SceneObjectKind};
pub use problem::LayoutProblem;
pub use scene_layout::{Layout, Layouts};
