//! Conversations: the files in `data/dialogue/`.

use super::unique_keys;
use crate::{DialogueId, NodeId};
use indexmap::IndexMap;
use serde::Deserialize;

/// A tree of things said and the replies between them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dialogue {
    /// Defaults to the file's name.
    #[serde(default)]
    pub id: DialogueId,
    /// The node that opens the conversation.
    pub start: NodeId,
    /// Every node, in the order of the file.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub nodes: IndexMap<NodeId, Node>,
}

/// One thing said to the player.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Node {
    /// Who says it. Defaults to the NPC being talked to.
    pub speaker: Option<String>,
    /// What is said.
    pub text: String,
    /// What the player can answer. With none, the conversation ends here.
    #[serde(default)]
    pub replies: Vec<Reply>,
}

/// One thing that the player can answer.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Reply {
    /// What the hero says.
    pub text: String,
    /// The node that follows. With none, the conversation ends.
    pub next: Option<NodeId>,
}
