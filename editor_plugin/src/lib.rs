//! The Rushlight plugin for the Fyrox editor, and the editor with it installed.

mod checker;
mod dialog;
mod docking;
mod inspector;
mod launch;
mod menu;
mod panels;
mod play;
mod plugin;
mod prover;
mod scene_files;
mod studio;
mod ui;
mod viewport;
mod waker;
mod workspace;

pub use launch::{EditError, edit, edit_with};
