//! The crate's behaviour, through its public API and real files.

mod folder;
mod problems;
mod reload;
mod saved_forms;
