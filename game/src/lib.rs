//! The Fyrox side of Rushlight: scene nodes, drawing, input and the HUD.
//!
//! It shows a [`rushlight_sim::World`] and passes input on to it, and holds no rules of its own.

pub mod nodes;
pub mod preview;
pub mod scene;
pub mod units;

mod agents;
mod control;
mod display;
mod fonts;
mod game;
mod hud;
mod input;
mod launch;
mod plugin;
mod preferences;
mod reload;
mod render;
mod saves;
mod session;
mod sounds;
mod stage;
mod view;

pub use display::{DisplayError, open_display};
pub use fonts::Fonts;
pub use launch::{LaunchError, PlayOptions, play, play_with};
pub use plugin::GamePlugin;
