//! Rooms that are drawn on a grid: their floors, the walls round them, and where doors go.

mod drawing;
mod grid;
mod style;

pub use drawing::{Doorway, Stroke};
pub use grid::{CELL, RoomGrid, Tile, TooLarge};
pub use style::{Trim, WALL_HEIGHT, WallStyle};
