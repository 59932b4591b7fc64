//! What each of the designer's strokes does to a grid. Walls grow round floors by themselves.

use super::{
    CELL, RoomGrid, Tile, TooLarge, Trim,
    grid::{block, neighbours},
};
use glam::{IVec2, Vec2, ivec2};
use rushlight_nav::Rect;

const WALL: Tile = Tile::Wall(Trim::Plain);

/// One thing that is drawn between two cells. A number is the index of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A rectangle of floor.
    Room(u8),
    /// A passage two cells wide, which turns once. Floor that is there already keeps its kind.
    Corridor(u8),
    /// A rectangle of wall.
    Wall,
    /// Gives the walls in a rectangle this trim.
    Trim(Trim),
    /// Takes away what is in a rectangle.
    Erase,
}

/// Two cells between jambs, in which a door can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doorway {
    cells: [IVec2; 2],
}

impl Stroke {
    /// The opposite corners of each rectangle that it covers.
    pub fn rectangles(self, from: IVec2, to: IVec2) -> Vec<[IVec2; 2]> {
        let Self::Corridor(_) = self else { return vec![[from, to]] };
        let reach = to.saturating_sub(from).abs();
        let turn = if reach.x >= reach.y { ivec2(to.x, from.y) } else { ivec2(from.x, to.y) };
        let widened = |a: IVec2, b: IVec2| [a.min(b), a.max(b).saturating_add(IVec2::ONE)];
        vec![widened(from, turn), widened(turn, to)]
    }

    /// Draws it, or changes nothing if the grid would grow too large.
    pub fn draw(self, grid: &mut RoomGrid, from: IVec2, to: IVec2) -> Result<(), TooLarge> {
        let mut cells = Vec::new();
        for [first, last] in self.rectangles(from, to) {
            cells.extend(block(first, last)?);
        }
        let filled = |tile: Tile| Vec::from_iter(cells.iter().map(|&cell| (cell, tile)));
        let changes = match self {
            Self::Room(floor) => walled(grid, filled(Tile::Floor(floor))),
            Self::Corridor(floor) => {
                let mut floors = filled(Tile::Floor(floor));
                floors.retain(|(cell, _)| !grid.get(*cell).is_floor());
                walled(grid, floors)
            }
            Self::Wall => filled(WALL),
            Self::Trim(trim) => {
                let mut walls = filled(Tile::Wall(trim));
                walls.retain(|(cell, _)| grid.get(*cell).is_wall());
                walls
            }
            Self::Erase => erased(grid, &cells)?,
        };
        grid.set(&changes)
    }
}

impl Doorway {
    /// The doorway for a click at `point`, if that is on a straight wall, or in a gap or a corridor that is
    /// two cells wide.
    pub fn at(grid: &RoomGrid, point: Vec2) -> Option<Self> {
        let cell = RoomGrid::cell_at(point);
        let lean = point - RoomGrid::area(cell, cell).centre();
        [IVec2::X, IVec2::Y].into_iter().find_map(|along| {
            let across = along.perp();
            let is_wall = |cell: IVec2| grid.get(cell).is_wall();
            let is_thin = |cell| {
                grid.get(cell) != Tile::Nothing
                    && !is_wall(cell + across)
                    && !is_wall(cell - across)
            };
            let nearer = if lean.dot(along.as_vec2()) < 0.0 { -along } else { along };
            let step = [nearer, -nearer].into_iter().find(|&step| {
                let has_jambs = is_wall(cell - step) && is_wall(cell + step * 2);
                is_thin(cell) && is_thin(cell + step) && has_jambs
            })?;
            Some(Self { cells: [cell, cell + step] })
        })
    }

    /// Whether its wall runs north and south.
    pub fn is_side_on(self) -> bool {
        self.cells[0].x == self.cells[1].x
    }

    /// The ground of the gap.
    pub fn area(self) -> Rect {
        RoomGrid::area(self.cells[0], self.cells[1])
    }

    /// Where a door's foot goes.
    pub fn foot(self) -> Vec2 {
        self.area().centre() + Vec2::Y * if self.is_side_on() { CELL } else { CELL / 2.0 }
    }

    /// Makes the gap, with the floor of the room beside it.
    pub fn cut(self, grid: &mut RoomGrid) -> Result<(), TooLarge> {
        let mut near = self.cells.into_iter().chain(neighbours(self.cells[0]));
        let floor = near.find(|&cell| grid.get(cell).is_floor());
        let floor = floor.map_or(Tile::Floor(0), |cell| grid.get(cell));
        grid.set(&self.cells.map(|cell| (cell, floor)))
    }
}

/// `floors`, with a wall on each empty cell beside them.
fn walled(grid: &RoomGrid, floors: Vec<(IVec2, Tile)>) -> Vec<(IVec2, Tile)> {
    let beside = floors.iter().flat_map(|(cell, _)| neighbours(*cell));
    let walls = beside.filter(|&cell| grid.get(cell) == Tile::Nothing).map(|cell| (cell, WALL));
    walls.chain(floors.iter().copied()).collect()
}

/// Where floor is erased, the walls close round what is left. Where only wall is, it leaves a way through.
fn erased(grid: &RoomGrid, cells: &[IVec2]) -> Result<Vec<(IVec2, Tile)>, TooLarge> {
    if !cells.iter().any(|&cell| grid.get(cell).is_floor()) {
        let opened = |&cell: &IVec2| {
            let sides =
                [IVec2::X, IVec2::Y].map(|way| [cell - way, cell + way].map(|side| grid.get(side)));
            let between = sides.into_iter().find(|pair| pair.iter().all(|side| side.is_floor()));
            (
                cell,
                between
                    .filter(|_| grid.get(cell).is_wall())
                    .map_or(Tile::Nothing, |[floor, _]| floor),
            )
        };
        return Ok(cells.iter().map(opened).collect());
    }
    let mut changes = Vec::from_iter(cells.iter().map(|&cell| (cell, Tile::Nothing)));
    let mut after = grid.clone();
    after.set(&changes)?;
    let touches_floor =
        |grid: &RoomGrid, cell| neighbours(cell).any(|other| grid.get(other).is_floor());
    for &cell in cells.iter().filter(|&&cell| grid.get(cell) != Tile::Nothing) {
        if touches_floor(&after, cell) {
            changes.push((cell, WALL));
        }
        let is_left_alone = |&other: &IVec2| {
            after.get(other).is_wall()
                && touches_floor(grid, other)
                && !touches_floor(&after, other)
        };
        changes.extend(neighbours(cell).filter(is_left_alone).map(|wall| (wall, Tile::Nothing)));
    }
    Ok(changes)
}
