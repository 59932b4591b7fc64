//! The grid of cells over an area: what is blocked, and changing that.

mod bitmap;
mod cell;
mod clearance;
mod islands;
mod raster;
mod spec;
mod terrain;

pub(crate) use bitmap::Bitmap;
pub use cell::Cell;
pub(crate) use clearance::Clearance;
pub(crate) use islands::Islands;
pub use spec::{GridError, GridSpec};
pub(crate) use terrain::Terrain;
pub use terrain::Zone;

use crate::{Rect, Shape, search::CornerGraph};
use glam::{IVec2, Vec2};
use std::{collections::HashMap, sync::OnceLock};

/// Where a body of one size can stand, and how it gets from one place to another.
#[derive(Clone, Debug)]
pub struct Grid {
    pub(crate) spec: GridSpec,
    pub(crate) blocked: Bitmap,
    pub(crate) islands: Islands,
    pub(crate) terrain: Option<Terrain>,
    /// Built by the first search, since an editor's overlay needs only the cells.
    corners: OnceLock<CornerGraph>,
    margin: f32,
    /// What the obstacles alone block.
    solid: Bitmap,
    /// Cells blocked or opened by hand, which outlast a change of obstacles.
    overrides: HashMap<Cell, bool>,
}

impl Grid {
    /// The most columns or rows in a grid.
    pub const MAX_SIDE: i32 = spec::MAX_SIDE;
    /// The most cells in a grid.
    pub const MAX_CELLS: i32 = spec::MAX_CELLS;

    /// Blocks the cells in whose middle the body would overlap one of `obstacles`.
    pub fn new(spec: &GridSpec, obstacles: &[Shape]) -> Result<Self, GridError> {
        let solid = rasterise(spec, spec.cells()?, obstacles);
        Ok(Self::with_solid(*spec, solid, Clearance::THROUGH_CENTRES))
    }

    /// A grid whose walls are whole cells of one unit, for a body of no size.
    pub fn from_cells(size: IVec2, is_blocked: impl Fn(Cell) -> bool) -> Result<Self, GridError> {
        let spec = GridSpec {
            cell_size: 1.0,
            radius: 0.0,
            ..GridSpec::new(Rect::new(Vec2::ZERO, size.as_vec2()))
        };
        let mut solid = Bitmap::new(spec.cells()?);
        for cell in spec.cells_under(spec.area, size).filter(|&cell| is_blocked(cell)) {
            solid.set(cell, true);
        }
        Ok(Self::with_solid(spec, solid, Clearance::ALONG_EDGES))
    }

    fn with_solid(spec: GridSpec, solid: Bitmap, margin: f32) -> Self {
        Self {
            spec,
            blocked: solid.clone(),
            islands: Islands::new(&solid),
            terrain: None,
            corners: OnceLock::new(),
            margin,
            solid,
            overrides: HashMap::new(),
        }
    }

    /// Builds the corner graph now, so that the first search need not wait for it.
    pub fn prepare(&self) {
        self.corners();
    }

    /// Drops the corner graph, so that the next search builds it afresh.
    pub(crate) fn unprepare(&mut self) {
        self.corners.take();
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
        let cell = self.spec.to_cells(point).floor().as_ivec2();
        if point.is_finite() && self.blocked.contains(cell) { Some(cell) } else { None }
    }

    /// Whether nobody can stand in `cell`. Cells outside the grid are blocked.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked.get(cell)
    }

    /// Whether both cells are open, and one can be walked to from the other.
    pub fn are_joined(&self, a: Cell, b: Cell) -> bool {
        self.islands.of(a).is_some_and(|island| self.islands.of(b) == Some(island))
    }

    /// How many times longer `cell` takes to cross than plain ground.
    pub fn cost(&self, cell: Cell) -> f32 {
        self.terrain.as_ref().map_or(1.0, |terrain| terrain.cost(cell))
    }

    /// Whether the whole body stays clear on the straight way between two points.
    pub fn line_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.clearance().line_clear(self.spec.to_cells(from), self.spec.to_cells(to))
    }

    /// The nearest place to `point` where the body fits, if there is any.
    pub fn nearest_open(&self, point: Vec2) -> Option<Vec2> {
        let (_, place) = self.settle(self.spec.to_cells(point))?;
        Some(self.spec.to_pixels(place))
    }

    /// Blocks or opens cells by hand, as a door does. This outlasts [`set_obstacles`](Self::set_obstacles).
    pub fn set_blocked(&mut self, cells: impl IntoIterator<Item = Cell>, is_blocked: bool) {
        for cell in cells.into_iter().filter(|&cell| self.blocked.contains(cell)) {
            // A door that is open again must not keep a later wall out of its cell.
            if is_blocked || self.solid.get(cell) {
                self.overrides.insert(cell, is_blocked);
            } else {
                self.overrides.remove(&cell);
            }
        }
        self.refresh();
    }

    /// Replaces the obstacles. The search's graph is patched only where cells have changed.
    pub fn set_obstacles(&mut self, obstacles: &[Shape]) {
        self.solid = rasterise(&self.spec, self.size(), obstacles);
        self.refresh();
    }

    /// Replaces the terrain costs.
    pub fn set_zones(&mut self, zones: &[Zone]) {
        self.terrain = Terrain::new(&self.spec, self.size(), zones);
    }

    /// The cells that were blocked by hand.
    pub(crate) fn shut_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<_> =
            self.overrides.iter().filter(|(_, is_shut)| **is_shut).map(|(cell, _)| *cell).collect();
        cells.sort_by_key(Cell::to_array);
        cells
    }

    pub(crate) fn corners(&self) -> &CornerGraph {
        self.corners.get_or_init(|| CornerGraph::new(&self.blocked, &self.islands))
    }

    pub(crate) fn clearance(&self) -> Clearance<'_> {
        Clearance { blocked: &self.blocked, margin: self.margin }
    }

    /// The nearest open cell to `point`, and the nearest place in it that the body fits, in cells.
    pub(crate) fn settle(&self, point: Vec2) -> Option<(Cell, Vec2)> {
        let mut cell = point.floor().as_ivec2();
        if self.blocked.get(cell) || !point.is_finite() {
            cell = *self.islands.nearest(point, None).first()?;
        }
        Some((cell, self.clearance().fit(cell, point)))
    }

    /// Recomputes the blocked cells from obstacles and overrides, then the islands and corner
    /// graph.
    fn refresh(&mut self) {
        let mut blocked = self.solid.clone();
        for (&cell, &is_blocked) in &self.overrides {
            blocked.set(cell, is_blocked);
        }
        let changed = blocked.differences(&self.blocked);
        if changed.is_empty() {
            return;
        }
        self.islands = Islands::new(&blocked);
        self.blocked = blocked;
        if changed.len() > CornerGraph::MOST_PATCHED_CELLS {
            self.corners.take();
        } else if let Some(corners) = self.corners.get_mut() {
            corners.patch(&self.blocked, &changed);
        }
    }
}

fn rasterise(spec: &GridSpec, size: IVec2, obstacles: &[Shape]) -> Bitmap {
    let mut solid = Bitmap::new(size);
    for obstacle in obstacles {
        raster::block(&mut solid, spec, obstacle);
    }
    solid
}
