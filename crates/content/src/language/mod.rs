//! Text as a player reads it.
//!
//! The rules never know the player's language. They make [`Message`]s, which hold the source text with
//! its id and its values, and a [`Language`] turns one into words at the moment when it is shown. So a
//! save is the same in every language, and a change of language reaches even the lines already said.

mod catalog;
mod faults;
pub mod interface;
mod languages;
mod message;
pub mod po;
mod pseudo;
mod show;
mod tag;
pub mod text_id;

pub use catalog::{Progress, after_renames, kit_entries};
pub use languages::{Languages, MAX_TRANSLATION_BYTES, translation_files};
pub use message::{Message, Wording};
pub use pseudo::pseudo_translation;
pub use show::{Language, Shown};
pub use tag::Tag;
