//! The JSON of a world definition.

use super::Extra;
use indexmap::IndexMap;
use rushlight_content::unique_keys;
use serde::Deserialize;
use serde_json::Value;
use std::{collections::BTreeMap, fmt};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub(super) regions: IndexMap<String, Region>,
    #[serde(default)]
    pub(super) connections: Vec<Connection>,
    pub(super) start_region: Option<String>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

/// As a list, or with `x`, `y` and `z`.
#[derive(Deserialize)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) z: f32,
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {}, {})", self.x, self.y, self.z)
    }
}

#[derive(Deserialize)]
pub(super) struct Corner {
    pub(super) x: f32,
    #[serde(alias = "z")]
    pub(super) y: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Region {
    pub(super) id: Option<String>,
    pub(super) name: Option<String>,
    #[serde(rename = "type")]
    pub(super) kind: Option<RegionKind>,
    pub(super) center: Option<Point>,
    pub(super) radius: Option<f32>,
    pub(super) size: Option<Point>,
    pub(super) bounds: Option<Bounds>,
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
pub(super) enum RegionKind {
    Biome,
    Dungeon,
    Building,
    Zone,
    Room,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Bounds {
    Sphere { radius: f32 },
    Box { size: Point },
    Cylinder { radius: f32, height: f32 },
    Polygon { vertices: Vec<Corner>, height: f32 },
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tables {
    pub(super) creatures: Vec<Row>,
    pub(super) resources: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of resources, each with an `id`")]
pub(super) enum Resources {
    List(Vec<Row>),
    Table { resources: Vec<Row> },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Row {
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
pub(super) struct Connection {
    pub(super) id: Option<String>,
    pub(super) from: String,
    pub(super) to: String,
    #[serde(rename = "type")]
    pub(super) kind: Option<ConnectionKind>,
    pub(super) from_position: Option<Point>,
    pub(super) to_position: Option<Point>,
    #[serde(default)]
    pub(super) path: Vec<Point>,
    pub(super) bidirectional: Option<bool>,
    pub(super) traversal_mode: Option<String>,
    #[serde(default)]
    pub(super) traversal_config: BTreeMap<String, Value>,
    pub(super) unlocked: Option<bool>,
    pub(super) unlock_condition: Option<Lock>,
    pub(super) visual_type: Option<Look>,
    #[serde(default)]
    pub(super) visual_config: BTreeMap<String, Value>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ConnectionKind {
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
pub(super) enum Look {
    #[serde(rename = "none")]
    Hidden,
    Path,
    River,
    Door,
    Portal,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub(super) enum Lock {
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
