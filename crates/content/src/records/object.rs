//! What doors, chests, signs, pickups and triggers do: `data/objects.ron`.

use crate::{Condition, DialogueId, Effect};
use schemars::JsonSchema;
use serde::Deserialize;

/// What happens when something in a scene is used. The scene says what it is, and where.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ObjectRecord {
    /// A Presence node that names this record has its children in the scene only while this holds. So
    /// does an object.
    pub present: Option<Condition>,
    /// The object cannot be used unless this condition holds.
    pub when: Option<Condition>,
    /// What the log says when the object cannot be used. By default it says what the condition lacks.
    pub refusal: Option<String>,
    /// What happens when the object is used.
    pub effects: Vec<Effect>,
    /// What happens when a check on it is failed: the one in its `when`, or one to disarm it.
    pub on_failure: Vec<Effect>,
    /// What happens when it is a trap, and is disarmed.
    pub on_disarming: Vec<Effect>,
    /// Whether a trap can be looked for and tried again after a failed check.
    pub retry: bool,
    /// A conversation that opens when the object is used.
    pub dialogue: Option<DialogueId>,
    /// Whether a sign or a trigger works only the first time, as the other kinds always do.
    pub once: bool,
}
