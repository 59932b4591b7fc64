//! What doors, chests, signs, pickups and triggers do: `data/objects.ron`.

use crate::{Condition, DialogueId, Effect};
use schemars::JsonSchema;
use serde::Deserialize;

/// What happens when something in a scene is used. The scene says what it is, and where.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ObjectRecord {
    /// It cannot be used unless this holds.
    pub when: Option<Condition>,
    /// What the log says when it cannot. By default that is what the condition lacks.
    pub refusal: Option<String>,
    /// What happens when it is used.
    pub effects: Vec<Effect>,
    /// A conversation that then opens.
    pub dialogue: Option<DialogueId>,
    /// Whether a sign or a trigger works only the first time, as the other kinds always do.
    pub once: bool,
}
