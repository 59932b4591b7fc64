//! Quests: the files in `data/quests/`.

use super::unique_keys;
use crate::{Effect, QuestId, StageId};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Something to be done, and how far it has got.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// Defaults to the file's name.
    #[serde(default)]
    pub id: QuestId,
    /// Its heading in the journal.
    pub title: String,
    /// The states that it can be in. Effects say which it is.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub stages: IndexMap<StageId, Stage>,
}

/// One state of a quest.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Its entry in the journal.
    pub text: String,
    /// Whether the quest is over here.
    #[serde(default)]
    pub ends: bool,
    /// What happens the first time that it is reached.
    #[serde(default)]
    pub effects: Vec<Effect>,
}
