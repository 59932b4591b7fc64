//! From bytes on disk to records, and from a record's field back to its place in the file.

pub(crate) mod bytes;
pub(crate) mod document;
pub(crate) mod draft;
pub(crate) mod outline;
pub(crate) mod parse;
pub(crate) mod text;
