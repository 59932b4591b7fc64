//! What a scene is to hold, in terms that need no engine.

use crate::{
    moving_ai::Map,
    rooms::{RoomGrid, Stroke, WallStyle},
};
use glam::ivec2;
use rushlight_content::{ConnectionId, NpcId, RegionKind};
use rushlight_nav::{Rect, Vec2};
use rushlight_sim::Layout;
use std::path::PathBuf;

/// The longest side of a map, in pixels.
pub(super) const LONGEST_SIDE: f32 = 16384.0;

/// What a new scene holds. Places are in map pixels, and paths are from the campaign's folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blockout {
    /// The map's width and height. At zero it is as large as its rooms, and grows with them.
    pub size: Vec2,
    /// What sort of light and fog it has.
    pub setting: Setting,
    /// Where the hero begins.
    pub entrance: Vec2,
    /// The patches of ground. Later ones lie on top.
    pub patches: Vec<Patch>,
    /// The walls and floors, a set for each style.
    pub rooms: Vec<RoomSet>,
    /// The tile grid, if the scene is made from one.
    pub tiles: Option<Tiles>,
    /// The prefabs that stand on the ground.
    pub props: Vec<Prop>,
    /// Each NPC and their position.
    pub npcs: Vec<(NpcId, Vec2)>,
    /// Each connection and the position of its exit.
    pub exits: Vec<(ConnectionId, Vec2)>,
}

/// What sort of light and fog a scene has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    /// Daylight.
    #[default]
    Outdoors,
    /// Warm light, and no fog.
    Interior,
    /// Gloom, in which the party carries a light.
    Underground,
}

/// Walls of one style, and the floors within them.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomSet {
    /// Where they are.
    pub grid: RoomGrid,
    /// What the walls are built of.
    pub style: WallStyle,
    /// The picture of each kind of floor.
    pub floors: Vec<PathBuf>,
}

/// A stretch of one kind of ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// A picture that tiles.
    pub picture: PathBuf,
    /// The patch's corners, or the course of a road.
    pub points: Vec<Vec2>,
    /// The width, if the patch is a road.
    pub road_width: Option<f32>,
    /// How wide and ragged its edge is.
    pub softness: f32,
    /// Whether it is too deep to cross.
    pub is_water: bool,
}

impl Patch {
    pub(crate) fn over(picture: PathBuf, area: Rect) -> Self {
        Self {
            picture,
            points: area.corners().into(),
            road_width: None,
            softness: 12.0,
            is_water: false,
        }
    }
}

/// An instance of a prefab.
#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    /// The prefab's `.rgs` file.
    pub prefab: PathBuf,
    /// The point where the prop touches the ground.
    pub foot: Vec2,
    /// Factors on the prefab's width and height.
    pub stretch: Vec2,
}

/// Square tiles of floor and wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    /// Which tiles are floor and which are wall.
    pub map: Map,
    /// A tile's side.
    pub side: f32,
    /// The floor's picture.
    pub floor: PathBuf,
    /// The walls' picture.
    pub wall: PathBuf,
}

impl Blockout {
    /// What a new scene of this kind of region begins as: one room, or else a field.
    pub fn of_kind(kind: RegionKind) -> Self {
        let (style, setting, last) = match kind {
            RegionKind::Biome | RegionKind::Zone => return Self::field(),
            RegionKind::Building => (WallStyle::Timber, Setting::Interior, ivec2(12, 8)),
            RegionKind::Room => (WallStyle::Keep, Setting::Interior, ivec2(8, 6)),
            RegionKind::Dungeon => (WallStyle::Crypt, Setting::Underground, ivec2(8, 6)),
        };
        let first = ivec2(1, 1);
        let mut grid = RoomGrid::default();
        Stroke::Room(0).draw(&mut grid, first, last).expect("one small room fits");
        let rooms = vec![RoomSet { grid, style, floors: vec![ground(style.floor())] }];
        Self { setting, entrance: RoomGrid::area(first, last).centre(), rooms, ..Self::default() }
    }

    fn field() -> Self {
        let area = Layout::default().bounds;
        let patches = vec![Patch::over(ground("grass"), area)];
        Self { size: area.size(), entrance: area.centre(), patches, ..Self::default() }
    }
}

/// The path of the ground that has this name.
pub fn ground(name: &str) -> PathBuf {
    format!("assets/sprites/ground/{name}.png").into()
}

/// The path of the prefab that has this name.
pub fn prefab(name: &str) -> PathBuf {
    format!("assets/prefabs/{name}.rgs").into()
}
