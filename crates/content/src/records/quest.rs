//! Quests: the files in `data/quests/`.

use super::unique_keys;
use crate::{Effect, QuestId, RegionId, StageId};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Something to be done, and how far it has got.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// The id by which other records refer to the quest. Defaults to the file's name.
    #[serde(default)]
    pub id: QuestId,
    /// The quest's heading in the journal.
    pub title: String,
    /// The stages that the quest can be at. Effects move it from one to another.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub stages: IndexMap<StageId, Stage>,
}

/// One state of a quest.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// The stage's entry in the journal.
    pub text: String,
    /// The region that the world map marks while the quest is at this stage.
    pub region: Option<RegionId>,
    /// Whether reaching this stage ends the quest.
    #[serde(default)]
    pub ends: bool,
    /// What happens the first time that the quest reaches this stage.
    #[serde(default)]
    pub effects: Vec<Effect>,
}
