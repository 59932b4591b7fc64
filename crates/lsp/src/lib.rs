//! The language server for a campaign's RON and Yarn, with no engine in sight.
//!
//! Problems and the places of ids come from the same loader as `rushlight check`. What belongs at the cursor is read
//! from the text before it (`ron_spot`, `yarn_spot`) and the schema, so it is known in a file that does not parse.

mod completion;
mod diagnostics;
mod hover;
mod lines;
mod navigation;
mod outline;
mod project;
mod renaming;
mod ron_spot;
mod server;
mod spot;
mod uris;
mod yarn_spot;

pub use project::Tools;
pub use server::serve;
