//! People: the files in `data/npcs/`.

use super::unique_keys;
use crate::{AssetPath, Condition, DialogueId, Equipment, ItemId, NpcId, RegionId, Stats};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Who someone is. The scene says where they stand.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Npc {
    /// Defaults to the file's name.
    #[serde(default)]
    pub id: NpcId,
    /// The name that players see.
    pub name: String,
    /// Where they live.
    pub region: RegionId,
    /// The model drawn for them.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub miniature: Option<AssetPath>,
    /// Their conversation, when no dialogue has the NPC's own id.
    pub dialogue: Option<DialogueId>,
    /// A flat picture that stands on the pedestal in place of a model.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub sprite: Option<AssetPath>,
    /// The picture beside their words, in place of their miniature's head.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub portrait: Option<AssetPath>,
    /// A marker in the scene to stand at, if it has no node for them.
    pub marker: Option<String>,
    /// The party's standing with this faction changes their prices.
    pub faction: Option<String>,
    /// What they have to sell, and how many.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = "Item"))]
    pub stock: IndexMap<ItemId, u32>,
    /// What they wear and hold.
    #[serde(default)]
    pub equipment: Equipment,
    /// Where they are through the day, in order. With none they keep to their place in their own scene.
    #[serde(default)]
    pub schedule: Vec<Appointment>,
    /// Makes them watch for the party.
    pub guard: Option<Guard>,
    /// How they fight, for the party or against it.
    #[serde(default)]
    pub stats: Stats,
}

/// Where someone is from one hour until the next entry's. With only an hour, they are as their node says.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Appointment {
    /// The hour at which they get there.
    #[schemars(extend("x-new" = "19"))]
    pub hour: f32,
    /// A region other than their own.
    pub region: Option<RegionId>,
    /// A marker in that region's scene to stand at.
    pub marker: Option<String>,
    /// How far from their place they stroll, in pixels.
    pub wander: Option<f32>,
    /// The names of routes there to walk.
    #[serde(default)]
    pub routes: Vec<String>,
}

impl Appointment {
    /// Whether it says how the time is passed. If not, they do as their node says.
    pub fn has_own_pastime(&self) -> bool {
        self.marker.is_some() || self.wander.is_some() || !self.routes.is_empty()
    }
}

/// A guard who catches the party starts their conversation or, if they have none, a fight.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Guard {
    /// They mind the party only while this holds.
    pub when: Option<Condition>,
    /// The routes that they walk in place of their own while they are anxious.
    pub wary_routes: Vec<String>,
}

impl Npc {
    /// Their own region, and those that their schedule takes them to.
    pub fn regions(&self) -> impl Iterator<Item = &RegionId> {
        [&self.region].into_iter().chain(self.schedule.iter().flat_map(|entry| &entry.region))
    }

    /// The model or the flat picture that is drawn for them.
    pub fn figure(&self) -> Option<&AssetPath> {
        self.miniature.as_ref().or(self.sprite.as_ref())
    }

    /// The ids at which their tree is looked for, in order.
    pub(crate) fn dialogue_ids(&self) -> impl Iterator<Item = DialogueId> + use<> {
        Self::dialogue_ids_by_name(self.id.as_str()).into_iter().chain(self.dialogue.clone())
    }

    /// The ids of the trees that an NPC called `id` has with no need to name them.
    pub fn dialogue_ids_by_name(id: &str) -> [DialogueId; 2] {
        let bare = id.strip_prefix("npc-id-").or(id.strip_prefix("npc-")).unwrap_or(id);
        [id.into(), format!("dialogue-{bare}").as_str().into()]
    }
}
