//! People: the files in `data/npcs/`.

use super::unique_keys;
use crate::{
    Appearance, AssetPath, Condition, DialogueId, Equipment, ItemId, NpcId, RegionId, Stats,
};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// A non-player character. The scene says where the NPC stands.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Npc {
    /// The id by which other records refer to the NPC. Defaults to the file's name.
    #[serde(default)]
    pub id: NpcId,
    /// The name that players see.
    pub name: String,
    /// The region in which the NPC lives.
    pub region: RegionId,
    /// The model drawn for the NPC.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub miniature: Option<AssetPath>,
    /// The NPC's conversation. A dialogue that is named after the NPC takes precedence.
    pub dialogue: Option<DialogueId>,
    /// A flat picture that stands on the pedestal in place of a model.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub sprite: Option<AssetPath>,
    /// The figure's own size and colours.
    #[serde(default)]
    pub appearance: Appearance,
    /// The picture beside the NPC's words, in place of the miniature's head.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub portrait: Option<AssetPath>,
    /// The marker at which the NPC stands, if the scene has no node for the NPC.
    pub marker: Option<String>,
    /// The NPC's faction. The party's reputation with it changes the NPC's prices.
    pub faction: Option<String>,
    /// The items that the NPC sells, and how many of each.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = "Item"))]
    pub stock: IndexMap<ItemId, u32>,
    /// What the NPC wears and holds.
    #[serde(default)]
    pub equipment: Equipment,
    /// Where the NPC is through the day, in order of hour. With no entries, the NPC stays at home.
    #[serde(default)]
    pub schedule: Vec<Appointment>,
    /// Makes the NPC a guard, who watches for the party.
    pub guard: Option<Guard>,
    /// How the NPC fights, for the party or against it.
    #[serde(default)]
    pub stats: Stats,
    /// Makes the NPC one whom the player can send to wait, call back, and take on when the party is full.
    pub companion: Option<Companion>,
    /// The NPC is in the world only while this condition holds.
    pub present: Option<Condition>,
    /// Short lines that float over the NPC.
    #[serde(default)]
    pub remarks: Vec<Remark>,
}

/// Where a companion waits while they are out of the party.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Companion {
    /// The region in which they wait. By default they go back to their own place and schedule.
    pub waits_in: Option<RegionId>,
    /// The marker at which they wait, in the scene of that region.
    pub marker: Option<String>,
}

/// Something that an NPC says unasked, when the party is near.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    /// What the NPC says.
    pub text: String,
    /// It is said only while this condition holds.
    pub when: Option<Condition>,
    /// Whether it is said just once, as soon as it can be. Otherwise it is said now and then.
    #[serde(default)]
    pub once: bool,
}

/// Where an NPC is from one hour until the next entry's. With only an hour, the NPC's scene node
/// decides.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Appointment {
    /// The hour at which the NPC arrives, from 0 to 24.
    #[schemars(extend("x-new" = "19"))]
    pub hour: f32,
    /// The region to be in. By default that is the NPC's home region.
    pub region: Option<RegionId>,
    /// The marker to stand at, in the scene of this entry's region.
    pub marker: Option<String>,
    /// How far the NPC strolls from this entry's position, in pixels.
    pub wander: Option<f32>,
    /// The names of the routes to walk, in the scene of this entry's region.
    #[serde(default)]
    pub routes: Vec<String>,
}

impl Appointment {
    /// Whether the entry says what the NPC does. If not, the NPC's scene node decides.
    pub fn has_own_pastime(&self) -> bool {
        self.marker.is_some() || self.wander.is_some() || !self.routes.is_empty()
    }
}

/// A guard who catches the party starts their conversation or, if they have none, a fight.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Guard {
    /// The guard watches for the party only while this condition holds.
    pub when: Option<Condition>,
    /// The routes that the guard walks while anxious, in place of the usual ones.
    pub wary_routes: Vec<String>,
}

impl Npc {
    /// The NPC's home region, and the regions in the NPC's schedule.
    pub fn regions(&self) -> impl Iterator<Item = &RegionId> {
        [&self.region].into_iter().chain(self.schedule.iter().flat_map(|entry| &entry.region))
    }

    /// The model or the flat picture that is drawn for the NPC.
    pub fn figure(&self) -> Option<&AssetPath> {
        self.miniature.as_ref().or(self.sprite.as_ref())
    }

    /// The ids under which the NPC's dialogue is looked for, in order.
    pub(crate) fn dialogue_ids(&self) -> impl Iterator<Item = DialogueId> + use<> {
        Self::dialogue_ids_by_name(self.id.as_str()).into_iter().chain(self.dialogue.clone())
    }

    /// The dialogue ids that belong to the NPC `id` by naming convention.
    pub fn dialogue_ids_by_name(id: &str) -> [DialogueId; 2] {
        let bare = id.strip_prefix("npc-id-").or(id.strip_prefix("npc-")).unwrap_or(id);
        [id.into(), format!("dialogue-{bare}").as_str().into()]
    }
}
