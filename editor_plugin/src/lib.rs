//! The Rushlight plugin for the Fyrox editor, and the editor with it installed.

mod backups;
mod balancer;
mod checker;
mod dialog;
mod docking;
mod documents;
mod inbox;
mod inspector;
mod keyboard;
mod launch;
mod menu;
mod open_scenes;
mod panels;
mod play;
mod plugin;
mod prover;
mod saving;
mod scene_files;
mod studio;
mod ui;
mod viewport;
mod waker;
mod workspace;

pub use launch::{EditError, edit, edit_with};
