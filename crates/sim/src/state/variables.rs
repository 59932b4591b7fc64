//! What scripts remember beyond flags and counters.

use rushlight_content::{DialogueId, NodeId, Value};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ScriptMemory {
    /// What a script's number has beyond the whole number that its counter holds.
    pub(crate) fractions: BTreeMap<String, f64>,
    pub(crate) texts: BTreeMap<String, String>,
    /// The first value that each declared variable was given.
    pub(crate) declared: BTreeMap<String, Value>,
    /// How many times each Yarn node has been left, and each RON node with `later` texts has been said.
    pub(crate) visits: BTreeMap<(DialogueId, NodeId), u32>,
    /// With `rolls`, decides the next random choice. So loading a save gives no new one.
    pub(crate) seed: u64,
    pub(crate) rolls: u64,
}
