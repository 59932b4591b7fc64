//! How a grid is laid over an area, and the limits on that.

use crate::{Cell, Rect};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

pub(super) const MAX_SIDE: i32 = 4096;
pub(super) const MAX_CELLS: i32 = 1 << 22;

/// How to lay a grid over an area.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridSpec {
    /// The ground that the grid covers.
    pub area: Rect,
    /// A cell's side, in pixels.
    pub cell_size: f32,
    /// Half the width of those who walk here, in pixels.
    pub radius: f32,
    /// Whether the search may step diagonally. It never cuts a corner.
    pub diagonals: bool,
    /// Whether paths keep to steps between cell centres, as in a tile-by-tile game.
    pub cell_steps: bool,
}

impl GridSpec {
    /// 16 px cells for a body of radius 8.
    pub fn new(area: Rect) -> Self {
        Self { area, cell_size: 16.0, radius: 8.0, diagonals: true, cell_steps: false }
    }

    /// The ground that `cell` covers.
    pub fn cell_area(&self, cell: Cell) -> Rect {
        Rect::new(self.to_pixels(cell.as_vec2()), Vec2::splat(self.cell_size))
    }

    pub(crate) fn to_cells(self, point: Vec2) -> Vec2 {
        (point - self.area.min) / self.cell_size
    }

    pub(crate) fn to_pixels(self, point: Vec2) -> Vec2 {
        self.area.min + point * self.cell_size
    }

    /// The cells under `area`, of a grid that has `size` of them.
    pub(crate) fn cells_under(
        &self,
        area: Rect,
        size: IVec2,
    ) -> impl Iterator<Item = Cell> + use<> {
        let first = self.to_cells(area.min).floor().as_ivec2().max(IVec2::ZERO);
        let last = self.to_cells(area.max).floor().as_ivec2().min(size - 1);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
    }

    /// The grid's columns and rows, or why it cannot be built.
    pub fn cells(&self) -> Result<IVec2, GridError> {
        let size = self.area.size();
        let is_positive = |value: f32| value.is_finite() && value > 0.0;
        if !(is_positive(size.x) && is_positive(size.y)) {
            return Err(GridError::Size(size.x, size.y));
        }
        if !is_positive(self.cell_size) {
            return Err(GridError::CellSize(self.cell_size));
        }
        if !(is_positive(self.radius) || self.radius == 0.0) {
            return Err(GridError::Radius(self.radius));
        }
        // A last, partial cell counts when its centre is on the map.
        let cells = (size / self.cell_size).round().max(Vec2::ONE);
        if cells.max_element() > MAX_SIDE as f32 || cells.element_product() > MAX_CELLS as f32 {
            return Err(GridError::TooLarge(cells.x, cells.y));
        }
        Ok(cells.as_ivec2())
    }
}

/// Why a grid cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum GridError {
    /// The area's width and height, of which one is not a positive number.
    #[error("the size must be above zero each way, but is {0} by {1}")]
    Size(f32, f32),
    /// The cell size, which is not a positive number.
    #[error("the cell size must be above zero, but is {0}")]
    CellSize(f32),
    /// The radius, which is negative or not a number.
    #[error("the agent radius must be zero or more, but is {0}")]
    Radius(f32),
    /// The columns and rows, which exceed [`crate::Grid::MAX_SIDE`] or [`crate::Grid::MAX_CELLS`].
    #[error("the grid would have {0} by {1} cells, and the limits are {side} a side and {all} in all", side = MAX_SIDE, all = MAX_CELLS)]
    TooLarge(f32, f32),
}
