//! Walls and floors that are drawn on a grid.

use crate::units;
use fyrox::{
    core::{
        algebra::Vector2, color::Color, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    resource::texture::TextureResource,
    scene::{base::Base, node::Node},
};
use glam::ivec2;
use rushlight_authoring::rooms::{RoomGrid, WallStyle};
use rushlight_nav::Rect;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Rooms and corridors. Their walls block walking and sight.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Rooms {
    pub(super) base: Base,
    /// What the walls are built of.
    pub walls: InheritableVariable<Walls>,
    /// The picture of each kind of floor that the rooms have.
    pub floors: InheritableVariable<Vec<Option<TextureResource>>>,
    /// A colour that the floors are multiplied by. White leaves them unchanged.
    pub tint: InheritableVariable<Color>,
    /// Whether the floors are under a roof, and have no weather.
    pub indoors: InheritableVariable<bool>,
    #[reflect(hidden)]
    corner: Vector2<i32>,
    #[reflect(hidden)]
    rows: Vec<String>,
}

impl Default for Rooms {
    fn default() -> Self {
        Self {
            base: Base::default(),
            walls: Walls::Keep.into(),
            floors: Vec::new().into(),
            tint: Color::WHITE.into(),
            indoors: true.into(),
            corner: Vector2::zeros(),
            rows: Vec::new(),
        }
    }
}

impl Rooms {
    /// The cells, whose origin is this node.
    pub fn grid(&self) -> RoomGrid {
        RoomGrid { corner: ivec2(self.corner.x, self.corner.y), rows: self.rows.clone() }
    }

    /// Replaces the cells.
    pub fn set_grid(&mut self, RoomGrid { corner, rows }: RoomGrid) {
        self.corner = Vector2::new(corner.x, corner.y);
        self.rows = rows;
    }

    /// Where an area of the grid is on the map. Rooms can be moved, but not turned or scaled.
    pub fn on_map(&self, area: Rect) -> Rect {
        Rect::new(area.min + units::position(self).round(), area.size())
    }
}

/// A [`WallStyle`], as a scene stores it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6c1d84fa-3e27-4b95-a0d6-92f7e5b1c438")]
pub enum Walls {
    /// Grey masonry.
    Crypt,
    /// Pale, dressed stone.
    #[default]
    Keep,
    /// Plaster in a frame of beams.
    Timber,
    /// Bare rock.
    Cave,
}

impl From<Walls> for WallStyle {
    fn from(walls: Walls) -> Self {
        match walls {
            Walls::Crypt => Self::Crypt,
            Walls::Keep => Self::Keep,
            Walls::Timber => Self::Timber,
            Walls::Cave => Self::Cave,
        }
    }
}

impl From<WallStyle> for Walls {
    fn from(style: WallStyle) -> Self {
        match style {
            WallStyle::Crypt => Self::Crypt,
            WallStyle::Keep => Self::Keep,
            WallStyle::Timber => Self::Timber,
            WallStyle::Cave => Self::Cave,
        }
    }
}
