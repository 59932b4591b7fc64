//! Fog of war: what has been explored, and what is in sight now.

use rushlight_nav::{IVec2, Rect, Vec2};

/// How far anyone sees, in pixels.
const SIGHT: f32 = 425.0;
/// Sight is whole up to here, and fades beyond.
const CLEAR: f32 = 300.0;
/// A viewer who has moved less than this sees nothing new.
const STILL: f32 = 5.0;
/// A cell counts as seen or explored from this strength.
const FAINT: u8 = 64;

/// What the player knows of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Never seen.
    Unexplored,
    /// Seen before, but not now.
    Remembered,
    /// Seen now.
    InSight,
}

/// The fog over one map.
#[derive(Clone, Debug)]
pub struct Fog {
    origin: Vec2,
    size: IVec2,
    cells: Vec<[u8; 2]>,
    viewer: Option<Vec2>,
    is_on: bool,
    revision: u64,
}

impl Fog {
    /// A cell's side, in pixels.
    pub const CELL: f32 = 8.0;

    pub(crate) fn new(bounds: Rect) -> Self {
        let size = (bounds.size() / Self::CELL).ceil().as_ivec2();
        Self {
            origin: bounds.min,
            size,
            cells: vec![[0, 0]; size.element_product() as usize],
            viewer: None,
            is_on: true,
            revision: 0,
        }
    }

    /// Whether the fog hides anything. Exploration goes on while it does not.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// The ground that the cells cover.
    pub fn area(&self) -> Rect {
        Rect::new(self.origin, self.size.as_vec2() * Self::CELL)
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// How well each cell has ever been seen and is seen now, 0 to 255, row by row.
    pub fn cells(&self) -> &[[u8; 2]] {
        &self.cells
    }

    /// Rises whenever the cells change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the player knows of `point`. With the fog off, everything is in sight.
    pub fn visibility(&self, point: Vec2) -> Visibility {
        match self.index(self.cell_at(point)).map_or([0, 0], |index| self.cells[index]) {
            _ if !self.is_on => Visibility::InSight,
            [_, FAINT..=u8::MAX] => Visibility::InSight,
            [FAINT..=u8::MAX, _] => Visibility::Remembered,
            _ => Visibility::Unexplored,
        }
    }

    pub(crate) fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    pub(crate) fn look_from(&mut self, viewer: Vec2) {
        if self.viewer.is_some_and(|last| last.distance(viewer) <= STILL) {
            return;
        }
        if let Some(last) = self.viewer.replace(viewer) {
            self.for_cells_around(last, |[_, in_sight], _| *in_sight = 0);
        }
        self.for_cells_around(viewer, |[explored, in_sight], distance| {
            let share = ((SIGHT - distance) / (SIGHT - CLEAR)).clamp(0.0, 1.0);
            *in_sight = (share * share * (3.0 - 2.0 * share) * 255.0) as u8;
            *explored = (*explored).max(*in_sight);
        });
        self.revision += 1;
    }

    fn for_cells_around(&mut self, viewer: Vec2, mut change: impl FnMut(&mut [u8; 2], f32)) {
        let first = self.cell_at(viewer - SIGHT).max(IVec2::ZERO);
        let last = self.cell_at(viewer + SIGHT).min(self.size - 1);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let centre = self.origin + (IVec2::new(x, y).as_vec2() + 0.5) * Self::CELL;
                change(&mut self.cells[(y * self.size.x + x) as usize], centre.distance(viewer));
            }
        }
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / Self::CELL).floor().as_ivec2()
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }
}
