//! The grid of cells over an area, and the change of units between the two.

use crate::{
    Path, Rect, Shape, bitmap::Bitmap, cell_search, clearance::Clearance, islands::Islands, raster,
    taut,
};
use glam::{IVec2, Vec2};

/// A cell's column and row, counted from the grid's top-left corner.
pub type Cell = IVec2;

/// How to lay a grid over an area.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridSpec {
    /// The ground that the grid covers.
    pub area: Rect,
    /// A cell's side, in pixels.
    pub cell_size: f32,
    /// Half the width of those who walk here, in pixels.
    pub radius: f32,
}

impl GridSpec {
    /// 16 px cells for a body of radius 8.
    pub fn new(area: Rect) -> Self {
        Self { area, cell_size: 16.0, radius: 8.0 }
    }

    fn cells(&self) -> Result<IVec2, GridError> {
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
        if cells.max_element() > Grid::MAX_SIDE as f32 {
            return Err(GridError::TooLarge(cells.x, cells.y));
        }
        Ok(cells.as_ivec2())
    }
}

/// Why a grid cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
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
    /// The columns and rows, of which one exceeds [`Grid::MAX_SIDE`].
    #[error("the grid would have {0} by {1} cells, and the limit is {max} a side", max = Grid::MAX_SIDE)]
    TooLarge(f32, f32),
}

/// Where a body of one size can stand, and how it gets from one place to another.
#[derive(Clone, Debug)]
pub struct Grid {
    spec: GridSpec,
    blocked: Bitmap,
    islands: Islands,
}

impl Grid {
    /// The most columns or rows in a grid.
    pub const MAX_SIDE: i32 = 4096;

    /// Blocks the cells in whose middle the body would overlap one of `obstacles`.
    pub fn new(spec: &GridSpec, obstacles: &[Shape]) -> Result<Self, GridError> {
        let mut blocked = Bitmap::new(spec.cells()?);
        for obstacle in obstacles {
            raster::block(&mut blocked, spec, obstacle);
        }
        Ok(Self { spec: *spec, islands: Islands::new(&blocked), blocked })
    }

    /// What the grid was built from.
    pub fn spec(&self) -> &GridSpec {
        &self.spec
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.blocked.size()
    }

    /// The cell under `point`, unless that is outside the grid.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let cell = self.to_cells(point).floor().as_ivec2();
        (point.is_finite() && self.blocked.contains(cell)).then_some(cell)
    }

    /// The ground that `cell` covers.
    pub fn cell_area(&self, cell: Cell) -> Rect {
        let corner = self.to_pixels(cell.as_vec2());
        Rect::new(corner, Vec2::splat(self.spec.cell_size))
    }

    /// Whether nobody can stand in `cell`. Cells outside the grid are blocked.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked.get(cell)
    }

    /// Whether the whole body stays clear on the straight way between two points.
    pub fn line_clear(&self, from: Vec2, to: Vec2) -> bool {
        (self.clearance()).line_clear(self.to_cells(from), self.to_cells(to))
    }

    /// The nearest place to `point` where the body fits, if there is any.
    pub fn nearest_open(&self, point: Vec2) -> Option<Vec2> {
        let (_, place) = self.settle(self.to_cells(point))?;
        Some(self.to_pixels(place))
    }

    /// The shortest way to `to`, or to the nearest place to it that can be reached.
    pub fn find_path(&self, from: Vec2, to: Vec2) -> Path {
        let mut path =
            (self.find_in_cells(self.to_cells(from), self.to_cells(to))).unwrap_or_default();
        for point in &mut path.points {
            *point = self.to_pixels(*point);
        }
        path
    }

    fn find_in_cells(&self, from: Vec2, to: Vec2) -> Option<Path> {
        let clearance = self.clearance();
        if clearance.line_clear(from, to) {
            return Some(Path::new(vec![to], true));
        }
        let (start, first) = self.settle(from)?;
        let ends = self.islands.nearest(to, self.islands.of(start));
        let route = (ends.into_iter())
            .filter_map(|end| cell_search::shortest(&self.blocked, start, end))
            .min_by_key(|route| route.cost)?;
        let end = *route.cells.last()?;
        let mut points = Vec::from_iter((first != from).then_some(first));
        let last = clearance.fit(end, to);
        taut::pull(clearance, first, &route.cells, last, &mut points);
        Some(Path::new(points, end == to.floor().as_ivec2()))
    }

    /// The nearest open cell to `point`, and the nearest place in it that the body fits.
    fn settle(&self, point: Vec2) -> Option<(Cell, Vec2)> {
        let cell = *self.islands.nearest(point, None).first()?;
        Some((cell, self.clearance().fit(cell, point)))
    }

    fn clearance(&self) -> Clearance<'_> {
        Clearance::through_centres(&self.blocked)
    }

    fn to_cells(&self, point: Vec2) -> Vec2 {
        (point - self.spec.area.min) / self.spec.cell_size
    }

    fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.spec.area.min + point * self.spec.cell_size
    }
}
