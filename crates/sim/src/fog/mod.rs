//! Fog of war: what has been explored, and what is in sight now.

mod sight;

use rushlight_nav::{GridError, GridSpec, IVec2, Rect, Shape, Vec2};

/// A viewer who has moved less than this sees nothing new, in pixels.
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
    opaque: Vec<bool>,
    /// Whether the party sees past walls. Nobody else does.
    sees_through_walls: bool,
    /// Where the party stood when sight was last worked out.
    viewers: Vec<Vec2>,
    /// How far it saw then.
    sight: f32,
    /// Whether the walls have changed since then.
    is_stale: bool,
    revision: u64,
}

impl Fog {
    /// A cell's side, in pixels.
    pub const CELL: f32 = sight::CELL;

    pub(crate) fn new(bounds: Rect) -> Self {
        let size = (bounds.size() / Self::CELL).ceil().as_ivec2();
        let count = size.element_product() as usize;
        Self {
            origin: bounds.min,
            size,
            cells: vec![[0, 0]; count],
            opaque: vec![false; count],
            sees_through_walls: false,
            viewers: Vec::new(),
            sight: 0.0,
            is_stale: true,
            revision: 0,
        }
    }

    /// A fog of `area` whose cells have been explored this well, row by row.
    pub(crate) fn remembered(
        area: Rect,
        explored: impl Iterator<Item = u8>,
        viewers: Vec<Vec2>,
    ) -> Result<Self, GridError> {
        Self::check_bounds(area)?;
        let mut fog = Self { viewers, ..Self::new(area) };
        for (cell, value) in fog.cells.iter_mut().zip(explored) {
            cell[0] = value;
        }
        Ok(fog)
    }

    /// Fails if a fog of `bounds` would have more cells than any grid may.
    pub(crate) fn check_bounds(bounds: Rect) -> Result<(), GridError> {
        GridSpec { cell_size: Self::CELL, ..GridSpec::new(bounds) }.cells().map(drop)
    }

    pub(crate) fn viewers(&self) -> &[Vec2] {
        &self.viewers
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

    /// How well the best seen part of `area` has ever been seen and is seen now, 0 to 255.
    pub fn best_in(&self, area: Rect) -> [u8; 2] {
        let cells = self.cells_under(area).map(|cell| self.cells[self.index(cell)]);
        cells.fold([0, 0], |best, cell| [best[0].max(cell[0]), best[1].max(cell[1])])
    }

    pub(crate) fn visibility(&self, area: Rect) -> Visibility {
        match self.best_in(area) {
            [_, FAINT..=u8::MAX] => Visibility::InSight,
            [FAINT..=u8::MAX, _] => Visibility::Remembered,
            _ => Visibility::Unexplored,
        }
    }

    /// Takes over what `earlier` had explored, wherever the two overlap.
    pub(crate) fn remember(&mut self, earlier: &Self) {
        if self.area() == earlier.area() {
            for (cell, known) in self.cells.iter_mut().zip(&earlier.cells) {
                cell[0] = known[0];
            }
        } else {
            for cell in self.cells_under(earlier.area()) {
                let index = self.index(cell);
                self.cells[index][0] = earlier.best_in(Rect::new(self.centre(cell), Vec2::ZERO))[0];
            }
        }
        self.revision = earlier.revision + 1;
    }

    /// Explores the ground within `radius` of `centre`, whatever is in the way, but for what `is_hidden`.
    pub(crate) fn explore_round(
        &mut self,
        centre: Vec2,
        radius: f32,
        is_hidden: impl Fn(Vec2) -> bool,
    ) {
        /// The outermost share of the radius fades into the dark.
        const FADE: f32 = 0.2;
        for cell in self.cells_under(Rect::new(centre, Vec2::ZERO).grown(radius)) {
            let point = self.centre(cell);
            let strength = ((1.0 - point.distance(centre) / radius) / FADE).clamp(0.0, 1.0);
            let index = self.index(cell);
            if !is_hidden(point) {
                self.cells[index][0] = self.cells[index][0].max((strength * 255.0) as u8);
            }
        }
        self.revision += 1;
    }

    pub(crate) fn set_walls<'a>(
        &mut self,
        walls: impl Iterator<Item = &'a Shape>,
        sees_through: bool,
    ) {
        self.sees_through_walls = sees_through;
        // Sight goes from centre to centre, so a wall between two must claim one, however thin it is.
        let reach = Self::CELL / 2.0;
        self.opaque.fill(false);
        for wall in walls {
            for cell in self.cells_under(wall.bounds().grown(reach)) {
                let index = self.index(cell);
                self.opaque[index] =
                    self.opaque[index] || wall.distance_to(self.centre(cell)) <= reach;
            }
        }
        self.is_stale = true;
    }

    /// Where a look from `from` toward `to` ends: there, or at the first wall.
    pub(crate) fn look_along(&self, from: Vec2, to: Vec2) -> Vec2 {
        let steps = (from.distance(to) / (Self::CELL / 2.0)) as u32;
        let is_wall = |point: &Vec2| {
            let place = (*point - self.origin) / Self::CELL;
            let is_inside = place.cmpge(Vec2::ZERO).all() && place.cmplt(self.size.as_vec2()).all();
            is_inside && self.opaque[self.index(place.as_ivec2())]
        };
        (1..steps).map(|step| from.lerp(to, step as f32 / steps as f32)).find(is_wall).unwrap_or(to)
    }

    pub(crate) fn is_line_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.look_along(from, to) == to
    }

    /// Does nothing unless a viewer has moved, or the walls or the length of sight have changed.
    pub(crate) fn look_from(&mut self, viewers: Vec<Vec2>, sight: f32) {
        let is_still = |(before, now): (&Vec2, &Vec2)| before.distance(*now) <= STILL;
        let is_same = self.viewers.len() == viewers.len() && self.sight == sight;
        if is_same && !self.is_stale && self.viewers.iter().zip(&viewers).all(is_still) {
            return;
        }
        if let Some(group) = Rect::around(self.viewers.iter().copied()) {
            for cell in self.cells_under(group.grown(self.sight)) {
                let index = self.index(cell);
                self.cells[index][1] = 0;
            }
        }
        let walls = if self.sees_through_walls { None } else { Some(&self.opaque[..]) };
        for &viewer in &viewers {
            sight::spread(viewer, sight, self.origin, self.size, walls, &mut self.cells);
        }
        self.viewers = viewers;
        self.sight = sight;
        self.is_stale = false;
        self.revision += 1;
    }

    fn cells_under(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let first = self.cell_at(area.min).max(IVec2::ZERO);
        let last = self.cell_at(area.max).min(self.size - 1);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / Self::CELL).floor().as_ivec2()
    }

    fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * Self::CELL
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
