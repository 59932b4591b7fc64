//! A fault in a scene.

use super::nodes::SceneNode;
use rushlight_content::Severity;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Something in a scene that cannot work, or does not agree with the campaign's data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayoutProblem {
    /// How much it matters.
    #[serde(with = "StoredSeverity")]
    pub severity: Severity,
    /// The node at fault, unless it is the scene as a whole.
    pub node: Option<SceneNode>,
    /// The cause.
    pub message: String,
    /// What might mend it.
    pub help: Option<String>,
}

/// Tells serde how to write a [`Severity`] and read it back.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Severity")]
enum StoredSeverity {
    Error,
    Warning,
}

impl LayoutProblem {
    /// With no `node`, it is about the scene as a whole.
    pub(super) fn error<'a>(
        node: impl Into<Option<&'a SceneNode>>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            severity: Severity::Error,
            node: node.into().cloned(),
            message: message.into(),
            help: None,
        }
    }

    pub(super) fn warning<'a>(
        node: impl Into<Option<&'a SceneNode>>,
        message: impl Into<String>,
    ) -> Self {
        Self { severity: Severity::Warning, ..Self::error(node, message) }
    }

    pub(super) fn with_help(self, help: Option<String>) -> Self {
        Self { help, ..self }
    }
}

/// The node and the cause.
impl fmt::Display for LayoutProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(node) = &self.node {
            write!(formatter, "node \"{}\": ", node.name)?;
        }
        formatter.write_str(&self.message)
    }
}
