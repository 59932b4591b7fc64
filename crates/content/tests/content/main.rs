//! The crate's behaviour, through its public API and real files.

mod editing;
mod flow;
mod folder;
mod languages;
mod options;
mod problems;
mod reload;
mod rules;
mod saved_forms;
mod schema;
mod slips;
mod slots;
mod storage;
mod transactions;
mod yarn;
