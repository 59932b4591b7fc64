//! The Rushlight plugin for the Fyrox editor, and the editor with it installed.

mod camera;
mod launch;
mod nav_overlay;
mod play;
mod plugin;
mod scene_pass;

pub use launch::{EditError, edit};
pub use plugin::RushlightPlugin;
