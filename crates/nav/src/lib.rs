//! Walkable grids, the paths over them, and crowds that follow those paths.
//!
//! A [`Grid`] serves one area and one size of body. A [`NavMap`] holds a scene's grids, and a
//! [`Crowd`] walks agents over one.
//!
//! Positions are map pixels, x right and y down. The crate knows nothing of engines or campaigns.
//!
//! ```
//! use rushlight_nav::{Grid, GridSpec, Rect, Shape, Vec2};
//!
//! let field = Rect::new(Vec2::ZERO, Vec2::new(640.0, 480.0));
//! let house = Shape::rect(Rect::new(Vec2::new(200.0, 100.0), Vec2::new(200.0, 200.0)));
//! let grid = Grid::new(&GridSpec::new(field), &[house])?;
//!
//! let path = grid.find_path(Vec2::new(100.0, 150.0), Vec2::new(500.0, 150.0));
//! assert!(path.reached);
//! assert_eq!(path.points.len(), 3); // Two corners of the house, then the goal.
//! # Ok::<(), rushlight_nav::GridError>(())
//! ```

mod crowd;
mod grid;
mod map;
mod path;
mod rect;
mod search;
mod shape;

pub use crowd::{Agent, AgentEvent, AgentId, AgentSettings, Crowd};
pub use glam::{Affine2, IVec2, Vec2};
pub use grid::{Cell, Grid, GridError, GridSpec, Zone};
pub use map::{NavMap, Walkable};
pub use path::Path;
pub use rect::Rect;
pub use shape::Shape;
