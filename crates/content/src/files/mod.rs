//! Data files: finding, decoding and parsing them, and changing them safely.

pub(crate) mod bytes;
pub(crate) mod changes;
pub(crate) mod document;
pub(crate) mod names;
pub(crate) mod outline;
pub mod pack;
pub(crate) mod parse;
pub(crate) mod place;
pub(crate) mod scratch;
mod slips;
pub(crate) mod slots;
pub(crate) mod storage;
pub(crate) mod text;
pub(crate) mod tokens;
pub(crate) mod transaction;
