//! What is wrong with a script, and where.

use crate::{Problem, Text};
use std::ops::Range;

/// A range of bytes in a script's text.
pub(super) type Span = Range<usize>;

#[derive(Debug)]
pub(crate) struct ScriptFault {
    pub(super) span: Span,
    pub(super) message: String,
    pub(super) help: Option<String>,
}

pub(super) fn fault(span: &Span, message: impl Into<String>) -> ScriptFault {
    ScriptFault { span: span.clone(), message: message.into(), help: None }
}

impl ScriptFault {
    pub(super) fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub(crate) fn locate(self, text: &Text) -> Problem {
        text.problem(self.span, self.message).with_help(self.help)
    }
}
