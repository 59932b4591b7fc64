//! People: the files in `data/npcs/`.

use crate::{AssetPath, DialogueId, Equipment, NpcId, RegionId};
use serde::Deserialize;

/// Who someone is. The scene says where they stand.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Npc {
    /// Defaults to the file's name.
    #[serde(default)]
    pub id: NpcId,
    /// The name that players see.
    pub name: String,
    /// Where they live.
    pub region: RegionId,
    /// The `.glb` model drawn for them.
    pub miniature: Option<AssetPath>,
    /// What they wear and hold.
    #[serde(default)]
    pub equipment: Equipment,
    /// Their conversation, when no dialogue has the NPC's own id.
    pub dialogue: Option<DialogueId>,
}
