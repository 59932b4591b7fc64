//! The JSON of a world definition.

use super::Extra;
use indexmap::IndexMap;
use rushlight_content::unique_keys;
use serde::Deserialize;
use serde_json::Value;
use std::{collections::BTreeMap, fmt};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonWorld {
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub(super) regions: IndexMap<String, JsonRegion>,
    #[serde(default)]
    pub(super) connections: Vec<JsonConnection>,
    pub(super) start_region: Option<String>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

/// A point, written as a list or as an object with `x`, `y` and `z`.
#[derive(Deserialize)]
pub(super) struct JsonPoint {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) z: f32,
}

impl fmt::Display for JsonPoint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {}, {})", self.x, self.y, self.z)
    }
}

#[derive(Deserialize)]
pub(super) struct JsonCorner {
    pub(super) x: f32,
    #[serde(alias = "z")]
    pub(super) y: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonRegion {
    pub(super) id: Option<String>,
    pub(super) name: Option<String>,
    #[serde(rename = "type")]
    pub(super) kind: Option<JsonRegionKind>,
    pub(super) center: Option<JsonPoint>,
    pub(super) radius: Option<f32>,
    pub(super) size: Option<JsonPoint>,
    pub(super) bounds: Option<JsonBounds>,
    pub(super) biome: Option<String>,
    pub(super) difficulty: Option<u32>,
    pub(super) level: Option<u32>,
    #[serde(default)]
    pub(super) spawn_table: Tables,
    pub(super) resources: Option<Resources>,
    #[serde(default)]
    pub(super) npcs: Vec<Named>,
    pub(super) ambient_audio: Option<String>,
    pub(super) music: Option<String>,
    pub(super) weather: Option<Named>,
    pub(super) lighting: Option<Named>,
    #[serde(default)]
    pub(super) discovered: bool,
    #[serde(default)]
    pub(super) visit_count: u32,
    #[serde(default)]
    pub(super) completed_objectives: Vec<String>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum JsonRegionKind {
    Biome,
    Dungeon,
    Building,
    Zone,
    Room,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum JsonBounds {
    Sphere { radius: f32 },
    Box { size: JsonPoint },
    Cylinder { radius: f32, height: f32 },
    Polygon { vertices: Vec<JsonCorner>, height: f32 },
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tables {
    pub(super) creatures: Vec<JsonRow>,
    pub(super) resources: Vec<JsonRow>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of resources, each with an `id`")]
pub(super) enum Resources {
    List(Vec<JsonRow>),
    Table { resources: Vec<JsonRow> },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonRow {
    pub(super) id: String,
    pub(super) weight: Option<f32>,
    pub(super) pack_size: Option<(u32, u32)>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

/// A name, or an object that has one.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name, or an object with an `id` or a `type`")]
pub(super) enum Named {
    Bare(String),
    Object {
        #[serde(alias = "type", alias = "preset", alias = "npcId")]
        id: String,
        #[serde(flatten)]
        extra: Extra,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonConnection {
    pub(super) id: Option<String>,
    pub(super) from: String,
    pub(super) to: String,
    #[serde(rename = "type")]
    pub(super) kind: Option<JsonConnectionKind>,
    pub(super) from_position: Option<JsonPoint>,
    pub(super) to_position: Option<JsonPoint>,
    #[serde(default)]
    pub(super) path: Vec<JsonPoint>,
    pub(super) bidirectional: Option<bool>,
    pub(super) traversal_mode: Option<String>,
    #[serde(default)]
    pub(super) traversal_config: BTreeMap<String, Value>,
    pub(super) unlocked: Option<bool>,
    pub(super) unlock_condition: Option<JsonLock>,
    pub(super) visual_type: Option<JsonLook>,
    #[serde(default)]
    pub(super) visual_config: BTreeMap<String, Value>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum JsonConnectionKind {
    Path,
    Door,
    Portal,
    Waterway,
    Ladder,
    Bridge,
    Gap,
    Elevator,
    Custom,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum JsonLook {
    #[serde(rename = "none")]
    Hidden,
    Path,
    River,
    Door,
    Portal,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub(super) enum JsonLock {
    Default,
    FirstTraverse {
        mode: Option<String>,
    },
    Key {
        item_id: String,
        #[serde(default)]
        consumable: bool,
    },
    Quest {
        quest_id: String,
    },
    Level {
        min_level: u32,
    },
    Reputation {
        faction: String,
        min_rep: i32,
    },
    Ability {
        ability_id: String,
    },
    Time {
        time_range: (f32, f32),
    },
    Custom {
        check: Option<String>,
    },
}
