//! What a scene is to hold, in terms that need no engine.

use crate::moving_ai::Map;
use rushlight_content::{ConnectionId, NpcId};
use rushlight_nav::{Rect, Vec2};
use rushlight_sim::Layout;
use std::path::PathBuf;

/// The longest side of a map, in pixels.
pub(super) const LONGEST_SIDE: f32 = 16384.0;

/// What a new scene holds. Places are in map pixels, and paths are from the campaign's folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blockout {
    /// The map's width and height.
    pub size: Vec2,
    /// Where the hero begins.
    pub entrance: Vec2,
    /// The patches of ground. Later ones lie on top.
    pub patches: Vec<Patch>,
    /// The tile grid, if the scene is made from one.
    pub tiles: Option<Tiles>,
    /// The prefabs that stand on the ground.
    pub props: Vec<Prop>,
    /// Each NPC and their position.
    pub npcs: Vec<(NpcId, Vec2)>,
    /// Each connection and the position of its exit.
    pub exits: Vec<(ConnectionId, Vec2)>,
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
    /// A factor on the prefab's width.
    pub stretch: f32,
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
    /// An empty field of grass.
    pub fn field() -> Self {
        let area = Layout::default().bounds;
        let patches = vec![Patch::over(ground("grass"), area)];
        Self { size: area.size(), entrance: area.centre(), patches, ..Self::default() }
    }
}

pub(crate) fn ground(name: &str) -> PathBuf {
    format!("assets/sprites/ground/{name}.png").into()
}

pub(crate) fn prefab(name: &str) -> PathBuf {
    format!("assets/prefabs/{name}.rgs").into()
}
