//! People: the files in `data/npcs/`.

use super::unique_keys;
use crate::{AssetPath, DialogueId, Equipment, ItemId, NpcId, RegionId};
use indexmap::IndexMap;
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
    /// A flat picture that stands on the pedestal in place of a model.
    pub sprite: Option<AssetPath>,
    /// The picture beside their words, in place of their miniature's head.
    pub portrait: Option<AssetPath>,
    /// The party's standing with this faction changes their prices.
    pub faction: Option<String>,
    /// A marker in the scene to stand at, if it has no node for them.
    pub marker: Option<String>,
    /// What they have to sell, and how many.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    pub stock: IndexMap<ItemId, u32>,
    /// What they wear and hold.
    #[serde(default)]
    pub equipment: Equipment,
    /// Their conversation, when no dialogue has the NPC's own id.
    pub dialogue: Option<DialogueId>,
}

impl Npc {
    /// The model or the flat picture that is drawn for them.
    pub fn figure(&self) -> Option<&AssetPath> {
        self.miniature.as_ref().or(self.sprite.as_ref())
    }

    /// The ids at which their tree is looked for, in order.
    pub fn dialogue_ids(&self) -> impl Iterator<Item = DialogueId> + use<> {
        Self::dialogue_ids_by_name(self.id.as_str()).into_iter().chain(self.dialogue.clone())
    }

    /// The ids of the trees that an NPC called `id` has with no need to name them.
    pub fn dialogue_ids_by_name(id: &str) -> [DialogueId; 2] {
        let bare = id.strip_prefix("npc-id-").or(id.strip_prefix("npc-")).unwrap_or(id);
        [id.into(), format!("dialogue-{bare}").as_str().into()]
    }
}
