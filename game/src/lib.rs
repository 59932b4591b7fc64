//! The Fyrox side of Rushlight: scene nodes, drawing, input and the HUD.
//!
//! It shows a [`rushlight_sim::World`] and passes input on to it, and holds no rules of its own.

pub mod nodes;
pub mod preview;
pub mod scene;
pub mod units;

mod agents;
mod asset_state;
mod control;
mod dead_end;
mod display;
mod dozing;
mod dressing;
mod engine_scene;
mod game;
mod hud;
mod input;
mod launch;
mod locale;
mod platform;
mod play_options;
mod plugin;
mod preferences;
mod reload;
mod render;
mod save_cards;
mod save_files;
mod saves;
mod screenshot;
mod session;
mod skin;
mod sound_files;
mod sounds;
mod text;
mod view;

pub use display::DisplayError;
pub use input::key_by_letter;
pub use launch::{play, play_in_page, play_with};
pub use platform::{Browser, PageRequest};
pub use play_options::{LaunchError, PlayOptions};
pub use plugin::GamePlugin;
pub use sound_files::{check_sounds, read as read_sound};
