//! Where the replies of one dialogue can lead.

use crate::{DialogueId, NodeId};

/// What one dialogue's own links show about its nodes, which are given by index. Loading follows the
/// jumps between dialogues before it reports any of them.
#[derive(Debug, Default)]
pub(crate) struct Flow {
    /// The nodes that no greeting leads to.
    pub(crate) unreached: Vec<usize>,
    /// The nodes from which the conversation cannot end inside this tree.
    pub(crate) trapped: Vec<usize>,
    /// The nodes of other trees that replies jump to.
    pub(crate) jumps: Vec<(DialogueId, NodeId)>,
}
