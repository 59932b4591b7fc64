//! Compiles Yarn Spinner 3 scripts into the same dialogues that RON files make.
//!
//! A file is parsed alone (`parser`, `words`, `expression`). Variables, enums and node titles are shared
//! by all of a campaign's scripts, so they are gathered next (`project`), which also infers the type of
//! each variable that has no declaration (`types`). Then each file is compiled against them (`compiler`,
//! `lowering`). Wherever a script says what one of the kit's own conditions or effects can, it is compiled
//! to that, so that the prover and the editor understand it.

mod compiler;
mod definitions;
mod expression;
mod fault;
mod functions;
mod lowering;
mod parser;
mod project;
mod syntax;
mod tagging;
mod templates;
mod types;
pub mod vocabulary;
mod words;

pub(crate) use compiler::compile;
pub use definitions::{PROJECT_FILE, command_definitions};
pub use functions::{Signature, plain_functions};
pub(crate) use parser::parse;
pub use project::Host;
pub(crate) use project::Project;
pub(crate) use syntax::Script;
pub use tagging::tag_lines;

/// Whether `path` names a Yarn script.
pub fn is_script(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("yarn"))
}
