//! Places: `data/world.ron`.

use super::unique_keys;
use crate::Effect;
use crate::{AssetPath, Colour, Condition, Connection, CreatureId, ItemId, NpcId, RegionId};
use glam::{Vec2, Vec3, Vec3Swizzles};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, f32::consts::PI};

/// The contents of `data/world.ron`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "World", deny_unknown_fields)]
pub struct WorldFile {
    /// Every region of the world.
    pub regions: Vec<Region>,
    /// The connections between regions.
    #[serde(default)]
    pub connections: Vec<Connection>,
}

impl WorldFile {
    /// How many regions a world may have.
    pub const MOST_REGIONS: usize = 20_000;
    /// The file's path in a campaign.
    pub const PATH: &str = "data/world.ron";

    /// Gives each connection that has no id one made of its ends.
    pub fn name_connections(&mut self) {
        let mut taken: HashSet<_> =
            self.connections.iter().map(|connection| connection.id.to_string()).collect();
        for connection in &mut self.connections {
            if !connection.id.as_str().is_empty() {
                continue;
            }
            let ends = format!("{}-{}", connection.from, connection.to);
            let mut ids =
                [ends.clone()].into_iter().chain((2..).map(|number| format!("{ends}-{number}")));
            connection.id =
                ids.find(|id| taken.insert(id.clone())).unwrap_or_default().as_str().into();
        }
    }
}

/// A place in the world.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// The id by which other records refer to the region.
    pub id: RegionId,
    /// The name that players see.
    pub name: String,
    /// What sort of place the region is.
    #[serde(default)]
    pub kind: RegionKind,
    /// The region's `.rgs` scene. With none, it plays on plain ground.
    #[schemars(extend("x-asset" = AssetPath::SCENES))]
    pub scene: Option<AssetPath>,
    /// The region's position in world-map units. The map's plane is x and z; y is height.
    #[serde(default)]
    #[schemars(with = "(f32, f32, f32)", extend("x-new" = "(0, 0, 0)"))]
    pub centre: Vec3,
    /// The region's shape and size round its centre, in world-map units.
    #[serde(default)]
    pub bounds: Bounds,
    /// One of forest, marsh, mountain, desert, savanna and tundra. It colours the map and plain ground.
    pub biome: Option<String>,
    /// How dangerous the region is, from 1 to 10. It sets how many packs roam here, and how hard a race
    /// to here is.
    #[serde(default = "one::<u32>")]
    pub difficulty: u32,
    /// The party cannot travel here below this level.
    #[serde(default = "one::<u32>")]
    pub level: u32,
    /// Makes this region a zone in the scene of the region named here.
    pub inside: Option<RegionId>,
    /// Whether the region is on the map before it has been visited.
    #[serde(default)]
    pub known: bool,
    /// NPCs who are here as well as in their own region.
    #[serde(default)]
    pub npcs: Vec<NpcId>,
    /// The creatures that roam here.
    #[serde(default)]
    pub spawns: Vec<Spawn>,
    /// What can be gathered here, afresh each day.
    #[serde(default)]
    pub resources: Vec<Resource>,
    /// Things to do here. Each is complete from the moment that its condition holds here.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    pub objectives: IndexMap<String, Condition>,
    /// What happens each time that the party comes into the region.
    #[serde(default)]
    pub on_arrival: Vec<Effect>,
    /// What happens each time that the party wins a fight in the region.
    #[serde(default)]
    pub on_victory: Vec<Effect>,
    /// A background sound that loops in the region.
    #[schemars(extend("x-asset" = AssetPath::SOUNDS))]
    pub ambience: Option<AssetPath>,
    /// Music that loops in the region.
    #[schemars(extend("x-asset" = AssetPath::SOUNDS))]
    pub music: Option<AssetPath>,
    /// The region's weather.
    #[serde(default)]
    pub weather: Weather,
    /// Whether the region starts under fog of war. By default its scene decides or, if it has none, the
    /// words in its id.
    pub fog: Option<bool>,
    /// A colour such as #ffe0c0 that multiplies the scene's own light.
    pub light: Option<Colour>,
}

pub(super) fn one<T: From<u8>>() -> T {
    1.into()
}

impl Region {
    /// The colour of its biome, in sRGB.
    pub fn colour(&self) -> [u8; 3] {
        match self.biome.as_deref() {
            Some("forest") => [66, 98, 52],
            Some("marsh") => [70, 104, 92],
            Some("mountain") => [124, 122, 118],
            Some("desert") => [196, 168, 112],
            Some("savanna") => [164, 150, 80],
            Some("tundra") => [196, 206, 212],
            _ if self.kind.is_indoors() => [110, 92, 76],
            _ => [92, 118, 62],
        }
    }
}

/// What sort of place a region is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum RegionKind {
    /// Open country.
    #[default]
    Biome,
    /// Underground: sight is shorter, and there is no fast travel.
    Dungeon,
    /// Under a roof.
    Building,
    /// A part of open country.
    Zone,
    /// A part of a building or a dungeon.
    Room,
}

impl RegionKind {
    /// Whether day and night make no difference there.
    pub fn is_indoors(self) -> bool {
        matches!(self, Self::Dungeon | Self::Building | Self::Room)
    }
}

/// A region's shape round its centre, in world-map units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Bounds {
    /// A sphere, given by its radius.
    #[schemars(extend("x-new" = "Sphere(20)"))]
    Sphere(f32),
    /// A box, given by its whole size in x, y and z.
    #[schemars(extend("x-new" = "Box(40, 20, 40)"))]
    Box(f32, f32, f32),
    /// An upright cylinder, given by its radius and its whole height.
    #[schemars(extend("x-new" = "Cylinder(20, 20)"))]
    Cylinder(f32, f32),
    /// A polygon, given by its corners in x and z and its whole height.
    #[schemars(extend("x-new" = "Polygon([(-20, -20), (20, -20), (0, 20)], 20)"))]
    Polygon(#[schemars(with = "Vec<(f32, f32)>")] Vec<Vec2>, f32),
}

impl Default for Bounds {
    fn default() -> Self {
        Self::Sphere(20.0)
    }
}

impl Bounds {
    /// Whether the shape contains the point that is `offset` from its centre.
    pub fn contains(&self, offset: Vec3) -> bool {
        let flat = offset.xz();
        let rise = offset.y.abs() * 2.0;
        match self {
            Self::Sphere(radius) => offset.length() <= *radius,
            Self::Box(x, y, z) => (offset.abs() * 2.0).cmple(Vec3::new(*x, *y, *z)).all(),
            Self::Cylinder(radius, height) => flat.length() <= *radius && rise <= *height,
            Self::Polygon(corners, height) => {
                let crosses = |(a, b): &(&Vec2, &Vec2)| {
                    (a.y > flat.y) != (b.y > flat.y)
                        && flat.x < a.x + (b.x - a.x) * (flat.y - a.y) / (b.y - a.y)
                };
                // A point is inside if a ray from it crosses an odd number of edges.
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                edges.filter(crosses).count() % 2 == 1 && rise <= *height
            }
        }
    }

    /// The volume, in cubic world-map units.
    pub fn volume(&self) -> f32 {
        match self {
            Self::Sphere(radius) => 4.0 / 3.0 * PI * radius.powi(3),
            Self::Box(x, y, z) => x * y * z,
            Self::Cylinder(radius, height) => PI * radius.powi(2) * height,
            Self::Polygon(corners, height) => {
                // The shoelace formula.
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let area = edges.map(|(a, b)| a.perp_dot(*b)).sum::<f32>().abs() / 2.0;
                area * height
            }
        }
    }

    /// Its edge as the map shows it, in x and z from its centre.
    pub fn outline(&self) -> Vec<Vec2> {
        match self {
            Self::Sphere(radius) | Self::Cylinder(radius, _) => (0..24u8)
                .map(|step| Vec2::from_angle(f32::from(step) * PI / 12.0) * *radius)
                .collect(),
            Self::Box(x, _, z) => [(-x, -z), (*x, -z), (*x, *z), (-x, *z)]
                .map(|corner| Vec2::from(corner) / 2.0)
                .into(),
            Self::Polygon(corners, _) => corners.clone(),
        }
    }
}

/// A region's weather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Weather {
    /// Clear weather.
    #[default]
    Clear,
    /// Rain, which drifts a boat in a race.
    Rain,
    /// Heavy rain, which drifts a boat further.
    Storm,
    /// Snow, which drifts a boat as rain does.
    Snow,
    /// Mist, which shortens sight, in a race too.
    Mist,
}

/// One row of a spawn table.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    /// The kind of creature.
    pub creature: CreatureId,
    /// How likely this item is, relative to the weights of the other rows.
    #[serde(default = "one::<f32>")]
    pub weight: f32,
    /// The fewest and the most creatures in a pack.
    #[serde(default = "pack_of_one")]
    #[schemars(extend("x-new" = "(1, 1)"))]
    pub pack: (u32, u32),
}

fn pack_of_one() -> (u32, u32) {
    (1, 1)
}

/// One row of a table of things to gather.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Resource {
    /// The item that gathering gives.
    pub item: ItemId,
    /// How likely, against the other rows.
    #[serde(default = "one::<f32>")]
    pub weight: f32,
    /// The picture on the ground, in place of the kit's herb.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub sprite: Option<AssetPath>,
}
