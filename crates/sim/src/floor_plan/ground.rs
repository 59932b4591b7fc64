//! The cells of a scene that its permanent obstacles leave open, numbered across all its grids.

use crate::{
    actor::ActorId,
    layout::{Layout, Obstacle},
};
use rushlight_nav::{AgentSettings, Cell, Grid, GridError, GridSpec, Rect, Shape, Vec2};

/// No point of a cell is further from its centre than this share of its side.
const HALF_DIAGONAL: f32 = 0.71;
/// The side of a cell in a scene that has only nav points, in pixels.
const USUAL_CELL: f32 = 20.0;
/// What an obstacle blocks depends on other obstacles that are up to this many cells away.
const CONTEXT_CELLS: f32 = 4.0;

/// The open cells, and the steps between them. Elsewhere a cell is an index into `cells`.
#[derive(Default)]
pub(super) struct Ground {
    pub(super) cells: Vec<OpenCell>,
    /// Each step from a cell on the rim of one grid to a cell of another.
    pub(super) seams: Vec<(usize, usize)>,
    grids: Vec<NumberedGrid>,
    /// The permanent obstacles, each with its bounds.
    walls: Vec<(Shape, Rect)>,
    /// How far a step between two grids must keep from an obstacle, in pixels.
    seam_clearance: f32,
}

pub(super) struct OpenCell {
    /// Its centre.
    pub(super) place: Vec2,
    /// How far from its centre a point in it can be.
    pub(super) extent: f32,
    /// Whether an earlier grid lies over it. A walk can pass through such a cell, but cannot end there.
    pub(super) is_overlaid: bool,
    pub(super) neighbours: Vec<usize>,
}

struct NumberedGrid {
    grid: Grid,
    /// Row by row, the number of each cell that is open.
    numbers: Vec<Option<usize>>,
}

impl Ground {
    /// The ground as the hero's body finds it.
    pub(super) fn new(layout: &Layout) -> Result<Self, GridError> {
        let hero = layout.agent_spawns.iter().find(|spawn| spawn.actor == ActorId::Hero);
        let body_radius = hero.map_or(AgentSettings::default(), |hero| hero.settings).body_radius;
        let mut specs = layout.walkable(|object| object.starts_open).regions;
        if specs.is_empty() {
            specs.push(GridSpec {
                cell_size: USUAL_CELL,
                radius: 0.0,
                ..GridSpec::new(layout.bounds)
            });
        }
        let shapes = Vec::from_iter(layout.obstacles.iter().map(|wall| wall.shape.clone()));
        let mut ground = Self {
            walls: shapes.iter().map(|shape| (shape.clone(), shape.bounds())).collect(),
            seam_clearance: (body_radius - 0.1).max(0.01),
            ..Self::default()
        };
        for mut spec in specs {
            if body_radius > spec.radius {
                spec.radius = body_radius.ceil();
            }
            ground.add_grid(Grid::new(&spec, &shapes)?);
        }
        ground.seams = ground.find_seams();
        for &(from, to) in &ground.seams {
            ground.cells[from].neighbours.push(to);
            ground.cells[to].neighbours.push(from);
        }
        Ok(ground)
    }

    /// The cells that `area` touches.
    pub(super) fn cells_in(&self, area: Rect) -> Vec<usize> {
        let mut found = Vec::new();
        for grid in &self.grids {
            found.extend(cells_between(grid.span(area)).filter_map(|cell| grid.number(cell)));
        }
        found
    }

    /// The cells that `shape` covers, or comes so near that a step from them may cross it.
    pub(super) fn covered_by(&self, shape: &Shape) -> Vec<usize> {
        let widest = self.grids.iter().map(|grid| grid.grid.spec().cell_size).fold(0.0, f32::max);
        let mut covered = self.cells_in(shape.bounds().grown(widest));
        covered.retain(|&cell| {
            let cell = &self.cells[cell];
            shape.distance_to(cell.place) <= cell.extent
        });
        covered.extend(self.seams_within(shape, f32::EPSILON));
        covered
    }

    /// The cells that would be blocked if `obstacles` were there too.
    pub(super) fn blocked_by(&self, obstacles: &[Obstacle]) -> Vec<usize> {
        let bounds = obstacles.iter().map(|obstacle| obstacle.shape.bounds()).reduce(Rect::union);
        let Some(bounds) = bounds else { return Vec::new() };
        let mut blocked = Vec::new();
        for grid in &self.grids {
            // A small grid round the obstacles blocks the same cells as the whole one, at less cost.
            let spec = *grid.grid.spec();
            let affected = bounds.grown(spec.radius + 2.0 * spec.cell_size);
            let (first, last) = grid.span(affected.grown(CONTEXT_CELLS * spec.cell_size));
            if first.cmpgt(last).any() {
                continue;
            }
            let area = spec.cell_area(first).union(spec.cell_area(last));
            let walls = self.walls_in(area.grown(spec.radius + spec.cell_size));
            let added = obstacles.iter().map(|obstacle| obstacle.shape.clone());
            let shapes = Vec::from_iter(walls.cloned().chain(added));
            let window = Grid::new(&GridSpec { area, ..spec }, &shapes)
                .expect("it is a part of a grid that was built");
            for cell in cells_between(grid.span(affected)) {
                if window.is_blocked(cell - first) {
                    blocked.extend(grid.number(cell));
                }
            }
        }
        for obstacle in obstacles {
            blocked.extend(self.seams_within(&obstacle.shape, self.seam_clearance));
        }
        blocked
    }

    /// The nearest cell to `point` in which a walk can end, of those that `is_wanted` accepts.
    pub(super) fn nearest(&self, point: Vec2, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        const CLOSE_BY: f32 = 60.0;
        let distance = |cell: usize| self.cells[cell].place.distance(point);
        let nearest_of = |cells: Vec<usize>| {
            let wanted =
                cells.into_iter().filter(|&cell| !self.cells[cell].is_overlaid && is_wanted(cell));
            wanted.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        match nearest_of(self.cells_in(Rect::new(point, Vec2::ZERO).grown(CLOSE_BY))) {
            Some(cell) if distance(cell) <= CLOSE_BY => Some(cell),
            _ => nearest_of(Vec::from_iter(0..self.cells.len())),
        }
    }

    fn add_grid(&mut self, grid: Grid) {
        let spec = *grid.spec();
        let size = grid.size();
        let mut numbered = NumberedGrid { grid, numbers: Vec::new() };
        for cell in cells_between((Cell::ZERO, size - 1)) {
            if numbered.grid.is_blocked(cell) {
                numbered.numbers.push(None);
                continue;
            }
            let number = self.cells.len();
            numbered.numbers.push(Some(number));
            let mut neighbours = Vec::with_capacity(4);
            for earlier in [cell - Cell::X, cell - Cell::Y] {
                if let Some(neighbour) = numbered.number(earlier) {
                    neighbours.push(neighbour);
                    self.cells[neighbour].neighbours.push(number);
                }
            }
            let place = spec.cell_area(cell).centre();
            self.cells.push(OpenCell {
                place,
                extent: HALF_DIAGONAL * spec.cell_size,
                is_overlaid: self.grids.iter().any(|other| other.grid.spec().area.contains(place)),
                neighbours,
            });
        }
        self.grids.push(numbered);
    }

    /// Walkers leave a grid at its rim, for the nearest open place of a grid that touches or overlaps it.
    fn find_seams(&self) -> Vec<(usize, usize)> {
        let mut seams = Vec::new();
        for (index, here) in self.grids.iter().enumerate() {
            for (other_index, there) in self.grids.iter().enumerate() {
                if index == other_index {
                    continue;
                }
                let reach = here.grid.spec().cell_size + there.grid.spec().cell_size;
                for from in here.rim() {
                    if let Some(to) = self.step_into(there, self.cells[from].place, reach) {
                        seams.push((from, to));
                    }
                }
            }
        }
        seams
    }

    /// The cell of `there` that is a clear step of at most `reach` from `point`, if one is.
    fn step_into(&self, there: &NumberedGrid, point: Vec2, reach: f32) -> Option<usize> {
        if !there.grid.spec().area.grown(reach).contains(point) {
            return None;
        }
        let beside = there.grid.nearest_open(point)?;
        let mut walls =
            self.walls_in(Rect::new(point, Vec2::ZERO).grown(reach + self.seam_clearance));
        if beside.distance(point) > reach
            || walls.any(|wall| wall.distance_to_line(point, beside) < self.seam_clearance)
        {
            return None;
        }
        there.number(there.grid.cell_at(beside)?)
    }

    /// The first cell of each seam that passes nearer to `shape` than `distance`.
    fn seams_within(&self, shape: &Shape, distance: f32) -> Vec<usize> {
        let is_near = |&&(from, to): &&(usize, usize)| {
            shape.distance_to_line(self.cells[from].place, self.cells[to].place) < distance
        };
        self.seams.iter().filter(is_near).map(|&(from, _)| from).collect()
    }

    fn walls_in(&self, area: Rect) -> impl Iterator<Item = &Shape> {
        self.walls.iter().filter(move |(_, bounds)| bounds.overlaps(area)).map(|(shape, _)| shape)
    }
}

impl NumberedGrid {
    fn number(&self, cell: Cell) -> Option<usize> {
        let size = self.grid.size();
        if cell.cmplt(Cell::ZERO).any() || cell.cmpge(size).any() {
            return None;
        }
        self.numbers[(cell.y * size.x + cell.x) as usize]
    }

    /// The first and the last cell under `area`. If there are none, the first is beyond the last.
    fn span(&self, area: Rect) -> (Cell, Cell) {
        let spec = self.grid.spec();
        let cell_at = |point: Vec2| ((point - spec.area.min) / spec.cell_size).floor().as_ivec2();
        (cell_at(area.min).max(Cell::ZERO), cell_at(area.max).min(self.grid.size() - 1))
    }

    /// The open cells along its four sides.
    fn rim(&self) -> Vec<usize> {
        let last = self.grid.size() - 1;
        let is_on_rim = |cell: &Cell| cell.cmpeq(Cell::ZERO).any() || cell.cmpeq(last).any();
        let rim = cells_between((Cell::ZERO, last)).filter(is_on_rim);
        rim.filter_map(|cell| self.number(cell)).collect()
    }
}

/// Every cell of a rectangle, row by row.
fn cells_between((first, last): (Cell, Cell)) -> impl Iterator<Item = Cell> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
}
