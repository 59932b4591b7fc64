//! The cells of a set of rooms, kept as the rows of text that a scene stores.

use super::Trim;
use glam::{IVec2, Vec2, ivec2};
use rushlight_nav::Rect;

/// A cell's side, in map pixels.
pub const CELL: f32 = 64.0;
/// The most cells across or down, which is as much as the largest map holds.
const LONGEST_SIDE: i32 = 256;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Whatever is outside the rooms.
    Nothing,
    /// The floor at this index of the rooms' own list.
    Floor(u8),
    /// A block of wall.
    Wall(Trim),
}

/// The rooms would not fit on a map.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("rooms can be at most {LONGEST_SIDE} cells across and down")]
pub struct TooLarge;

/// A grid that grows to hold whatever is drawn on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomGrid {
    /// The cell of the first row's first character.
    pub corner: IVec2,
    /// A character for each cell: `#`, `T` or `O` for a wall, `.` or a digit for a floor, and a space for nothing.
    pub rows: Vec<String>,
}

impl Tile {
    /// How many kinds of floor one set of rooms can have.
    pub const MOST_FLOORS: usize = 10;

    /// Whether it is any kind of wall.
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall(_))
    }

    /// Whether it is any kind of floor.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor(_))
    }

    fn of(character: u8) -> Self {
        match character {
            b'#' => Self::Wall(Trim::Plain),
            b'T' => Self::Wall(Trim::Torch),
            b'O' => Self::Wall(Trim::Ornament),
            b'.' => Self::Floor(0),
            b'1'..=b'9' => Self::Floor(character - b'0'),
            _ => Self::Nothing,
        }
    }

    fn character(self) -> char {
        match self {
            Self::Nothing => ' ',
            Self::Floor(0) => '.',
            Self::Floor(index) => char::from(b'0' + index),
            Self::Wall(Trim::Plain) => '#',
            Self::Wall(Trim::Torch) => 'T',
            Self::Wall(Trim::Ornament) => 'O',
        }
    }
}

impl RoomGrid {
    /// The cell that holds a point, measured from the grid's origin.
    pub fn cell_at(point: Vec2) -> IVec2 {
        (point / CELL).floor().as_ivec2()
    }

    /// The ground of the cells from `first` to `last`, which may be any two opposite corners.
    pub fn area(first: IVec2, last: IVec2) -> Rect {
        Rect {
            min: first.min(last).as_vec2() * CELL,
            max: (first.max(last).as_vec2() + 1.0) * CELL,
        }
    }

    /// What a cell holds.
    pub fn get(&self, cell: IVec2) -> Tile {
        let within = cell.wrapping_sub(self.corner).as_usizevec2();
        let character = self.rows.get(within.y).and_then(|row| row.as_bytes().get(within.x));
        character.map_or(Tile::Nothing, |&character| Tile::of(character))
    }

    /// Each cell that holds something, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        let cells = self.rows.iter().zip(0..).flat_map(move |(row, y)| {
            row.bytes().zip(0..).map(move |(character, x)| {
                (self.corner.saturating_add(ivec2(x, y)), Tile::of(character))
            })
        });
        cells.filter(|(_, tile)| *tile != Tile::Nothing)
    }

    /// The ground that the grid covers, unless it is empty.
    pub fn bounds(&self) -> Option<Rect> {
        let width = self.rows.iter().map(String::len).max().filter(|&width| width > 0)?;
        let size = Vec2::new(width as f32, self.rows.len() as f32);
        Some(Rect::new(self.corner.as_vec2() * CELL, size * CELL))
    }

    /// Puts tiles in cells. Later ones win, and the grid is left no larger than it must be.
    pub fn set(&mut self, changes: &[(IVec2, Tile)]) -> Result<(), TooLarge> {
        let kept = Vec::from_iter(self.tiles());
        let drawn = changes.iter().filter(|(_, tile)| *tile != Tile::Nothing);
        let cells = kept.iter().chain(drawn).map(|(cell, _)| *cell);
        let Some((first, last)) = extent(cells) else { return Ok(()) };
        let size = last.saturating_sub(first).saturating_add(IVec2::ONE);
        if size.max_element() > LONGEST_SIDE {
            return Err(TooLarge);
        }
        let mut rows = vec![vec![' '; size.x as usize]; size.y as usize];
        for &(cell, tile) in kept.iter().chain(changes) {
            let within = cell.wrapping_sub(first).as_usizevec2();
            if let Some(character) = rows.get_mut(within.y).and_then(|row| row.get_mut(within.x)) {
                *character = tile.character();
            }
        }
        self.corner = first;
        self.rows = rows.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect();
        self.crop();
        Ok(())
    }

    /// A few rectangles that together cover just the cells for which `is_wanted` holds.
    pub fn areas(&self, is_wanted: impl Fn(Tile) -> bool) -> Vec<Rect> {
        let cells = Vec::from_iter(self.tiles().filter(|(_, tile)| is_wanted(*tile)));
        let mut areas: Vec<Rect> = Vec::new();
        // The indices of the areas that reach down to the last row, and to this one.
        let mut above = Vec::<usize>::new();
        for row in cells.chunk_by(|(a, _), (b, _)| a.y == b.y) {
            let mut reaching = Vec::new();
            for run in row.chunk_by(|(a, _), (b, _)| a.x + 1 == b.x) {
                let area = Self::area(run[0].0, run[run.len() - 1].0);
                let fits_under = |&&index: &&usize| {
                    areas[index].min.x == area.min.x
                        && areas[index].max == area.max.with_y(area.min.y)
                };
                match above.iter().find(fits_under) {
                    Some(&index) => {
                        areas[index].max = area.max;
                        reaching.push(index);
                    }
                    None => {
                        reaching.push(areas.len());
                        areas.push(area);
                    }
                }
            }
            above = reaching;
        }
        areas
    }

    /// The empty cells that touch a floor, as those outside a door do.
    pub fn brinks(&self) -> Vec<Rect> {
        let floors = self.tiles().filter(|(_, tile)| tile.is_floor());
        let beside = floors.flat_map(|(cell, _)| neighbours(cell));
        let mut empty = Vec::from_iter(beside.filter(|&cell| self.get(cell) == Tile::Nothing));
        empty.sort_unstable_by_key(IVec2::to_array);
        empty.dedup();
        empty.into_iter().map(|cell| Self::area(cell, cell)).collect()
    }

    /// Drops the blank rows and columns at the edges.
    fn crop(&mut self) {
        let Some((first, last)) = extent(self.tiles().map(|(cell, _)| cell)) else {
            *self = Self::default();
            return;
        };
        let skipped = (first - self.corner).as_usizevec2();
        let rows = &self.rows[skipped.y..=(last.y - self.corner.y) as usize];
        self.rows = rows.iter().map(|row| row.get(skipped.x..).unwrap_or("").to_owned()).collect();
        self.corner = first;
    }
}

/// The eight cells round one.
pub(super) fn neighbours(cell: IVec2) -> impl Iterator<Item = IVec2> {
    let block = (0..9).map(move |index| cell.saturating_add(ivec2(index % 3 - 1, index / 3 - 1)));
    block.filter(move |&other| other != cell)
}

/// The top left and the bottom right of some cells.
fn extent(cells: impl Iterator<Item = IVec2>) -> Option<(IVec2, IVec2)> {
    cells
        .map(|cell| (cell, cell))
        .reduce(|(first, last), (cell, _)| (first.min(cell), last.max(cell)))
}

/// Every cell from `first` to `last`, which may be any two opposite corners.
pub(super) fn block(first: IVec2, last: IVec2) -> Result<Vec<IVec2>, TooLarge> {
    let (first, last) = (first.min(last), first.max(last));
    if last.saturating_sub(first).max_element() >= LONGEST_SIDE {
        return Err(TooLarge);
    }
    Ok((first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))).collect())
}
