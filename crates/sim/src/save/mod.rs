//! A whole game as text, and back again under content that may have changed.
//!
//! A save has a lasting part, whose types are in the module of its format and never change, and a
//! cache of paths, routines and missiles, which is rebuilt if it cannot be read. A change to what
//! lasts is a new format, with a migration from the one before.

mod cache;
mod capture;
mod characters;
mod file;
mod fog;
mod format1;
mod format2;
mod log_lines;
mod renames;
mod restore;
mod summary;
mod talk_state;

pub(crate) use capture::capture;
pub use file::{SAVE_FORMAT, Save};
pub(crate) use restore::restore;
pub use summary::saved_story;
