//! A place in a grid.

use glam::IVec2;

/// A cell's column and row, counted from the grid's top-left corner.
pub type Cell = IVec2;
