//! The types that data files hold, exactly as they are typed.

pub(crate) mod ability;
pub(crate) mod amount;
pub(crate) mod asset;
pub(crate) mod behaviour;
pub(crate) mod bonus;
pub(crate) mod character;
pub(crate) mod colour;
pub(crate) mod combat;
pub(crate) mod connection;
pub(crate) mod dialogue;
pub(crate) mod direction;
pub(crate) mod id;
pub(crate) mod item;
pub(crate) mod logic;
pub(crate) mod miniatures;
pub(crate) mod npc;
pub(crate) mod object;
pub(crate) mod quest;
pub(crate) mod region;
pub(crate) mod rename;
pub(crate) mod roll;
pub(crate) mod script;
pub(crate) mod settings;
pub(crate) mod table;
pub(crate) mod tactics;
mod text_schema;
pub mod unique_keys;
