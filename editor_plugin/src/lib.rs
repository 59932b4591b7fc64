//! The Rushlight plugin for the Fyrox editor, and the editor with it installed.

mod audition;
mod backups;
mod balancer;
mod checker;
mod dialog;
mod docking;
mod documents;
mod inbox;
mod keyboard;
mod launch;
mod menu;
mod node_swap;
mod open_scenes;
mod own_art;
mod panels;
mod paths;
mod play;
mod plugin;
mod prover;
mod saving;
mod scene_files;
mod sidebars;
mod start;
mod studio;
mod thumbnails;
mod ui;
mod viewport;
mod waker;
mod wide_font;
mod workspace;

pub use launch::{EditError, choose_campaign, edit, edit_with};
