//! The map and scenario files of the Moving AI pathfinding benchmarks.

use rushlight_content::{Problem, Text};
use rushlight_nav::{Cell, Grid, GridSpec, IVec2, Rect, Vec2};
use std::{path::Path, str::FromStr};

const MAX_BYTES: u64 = 64 << 20;

/// A grid of land, water and blocked cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    size: IVec2,
    cells: Vec<MapCell>,
}

/// The terrain of a cell. Nobody passes between land and water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapCell {
    /// `.`, `G` or `S`.
    Land,
    /// `W`.
    Water,
    /// `@`, `O` or `T`, or off the map.
    Blocked,
}

/// A start and a goal on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// The cell where the path starts.
    pub start: Cell,
    /// The cell where the path should end.
    pub goal: Cell,
}

impl Map {
    /// Reads a `.map` file.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let text = Text::read(Path::new(""), path, MAX_BYTES)?;
        let mut lines = text.as_str().lines().map(str::trim_end).filter(|line| !line.is_empty());
        let mut size = IVec2::ZERO;
        for line in lines.by_ref().take_while(|line| *line != "map") {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["type", _] => {}
                ["width", width] => size.x = number(&text, width)?,
                ["height", height] => size.y = number(&text, height)?,
                _ => {
                    return Err(
                        text.problem_at(line, "expected `type`, `height`, `width` or `map`")
                    );
                }
            }
        }
        let mut spec = GridSpec::new(Rect::new(Vec2::ZERO, size.as_vec2()));
        spec.cell_size = 1.0;
        spec.cells().map_err(|error| Problem::in_file(path, error.to_string()))?;

        let mut cells = Vec::new();
        for row in lines {
            if let Some((at, odd)) = row.char_indices().find(|(_, c)| !".GS@OTW".contains(*c)) {
                return Err(
                    text.problem_at(&row[at..at + odd.len_utf8()], "expected one of . G S @ O T W")
                );
            }
            if row.len() != size.x as usize {
                return Err(text
                    .problem_at(row, format!("this row has {} cells, not {}", row.len(), size.x)));
            }
            cells.extend(row.chars().map(|cell| match cell {
                '.' | 'G' | 'S' => MapCell::Land,
                'W' => MapCell::Water,
                _ => MapCell::Blocked,
            }));
        }
        match cells.len() / size.x as usize {
            rows if rows == size.y as usize => Ok(Self { size, cells }),
            rows => Err(Problem::in_file(path, format!("the map has {rows} rows, not {}", size.y))),
        }
    }

    /// The number of columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Whether `cell` is on the map and can be walked on.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.terrain(cell) == MapCell::Land
    }

    /// The terrain of `cell`.
    pub fn terrain(&self, cell: Cell) -> MapCell {
        if !self.contains(cell) {
            return MapCell::Blocked;
        }
        self.cells[(cell.y * self.size.x + cell.x) as usize]
    }

    /// The map as a grid whose cells are one unit wide, and open where they are `terrain`.
    pub fn grid(&self, terrain: MapCell) -> Grid {
        Grid::from_cells(self.size, |cell| self.terrain(cell) != terrain)
            .expect("reading checked the size")
    }

    /// Reads a `.scen` file of queries on this map.
    pub fn read_queries(&self, path: &Path) -> Result<Vec<Query>, Problem> {
        let text = Text::read(Path::new(""), path, MAX_BYTES)?;
        let rows = text
            .as_str()
            .lines()
            .filter(|row| !row.trim().is_empty() && !row.starts_with("version"));
        rows.map(|row| {
            // Counted from the end, since the map's name may have spaces in it.
            let [_, _, .., _, _, x0, y0, x1, y1, _] =
                row.split_whitespace().collect::<Vec<_>>()[..]
            else {
                let message =
                    "expected bucket, map, width, height, start x and y, goal x and y, and length";
                return Err(text.problem_at(row, message));
            };
            let cell = |x, y| match Cell::new(number(&text, x)?, number(&text, y)?) {
                cell if self.contains(cell) => Ok(cell),
                cell => Err(text.problem_at(
                    x,
                    format!("{cell} is outside the {} by {} map", self.size.x, self.size.y),
                )),
            };
            Ok(Query { start: cell(x0, y0)?, goal: cell(x1, y1)? })
        })
        .collect()
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.cmpge(Cell::ZERO).all() && cell.cmplt(self.size).all()
    }
}

fn number<T: FromStr>(text: &Text, word: &str) -> Result<T, Problem> {
    word.parse().map_err(|_| text.problem_at(word, "expected a whole number"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n";
    const SCEN: &str = "version 1\n0\tmy maps/a.map\t3\t2\t0\t0\t1\t1\t2\n";

    fn read(map: &str, scen: &str) -> Result<(Map, Vec<Query>), String> {
        let folder = tempfile::tempdir().unwrap();
        let [map, scen] = [("a.map", map), ("a.scen", scen)].map(|(name, text)| {
            fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name)
        });
        let both = Map::read(&map).and_then(|map| Ok((map.clone(), map.read_queries(&scen)?)));
        both.map_err(|problem| format!("{}:{}: {}", problem.line, problem.column, problem.message))
    }

    #[test]
    fn windows_files_read_the_same() {
        let (map, queries) = read(MAP, SCEN).unwrap();
        assert!(map.is_open(Cell::new(1, 1)) && !map.is_open(Cell::new(2, 1)));
        assert_eq!(queries, [Query { start: Cell::ZERO, goal: Cell::ONE }]);
        let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(read(&windows(MAP), &windows(SCEN)), Ok((map, queries)));
    }

    #[test]
    fn water_leads_to_water_and_not_to_land() {
        let (map, _) = read("type octile\nheight 2\nwidth 3\nmap\nWWW\n.W.\n", SCEN).unwrap();
        let reaches = |from: Cell, to: Cell| {
            map.grid(map.terrain(from)).find_path(from.as_vec2() + 0.5, to.as_vec2() + 0.5).reached
        };
        assert!(reaches(Cell::new(0, 0), Cell::new(1, 1)));
        assert!(!reaches(Cell::new(0, 1), Cell::new(2, 1)));
        assert!(!reaches(Cell::new(0, 1), Cell::new(0, 0)));
    }

    #[test]
    fn mistakes_are_located() {
        let mistake = |map: &str, scen: &str| read(map, scen).unwrap_err();
        assert_eq!(mistake(&MAP.replace("..T", ".é."), SCEN), "6:2: expected one of . G S @ O T W");
        assert_eq!(mistake(&MAP.replace("..T", ".."), SCEN), "6:1: this row has 2 cells, not 3");
        assert_eq!(mistake(&MAP.replace("..T\n", ""), SCEN), "1:1: the map has 1 rows, not 2");
        assert_eq!(
            mistake(MAP, &SCEN.replace("1\t1", "9\t1")),
            "2:25: [9, 1] is outside the 3 by 2 map"
        );
        assert!(mistake(&MAP.replace("width 3", "width 99999"), SCEN).contains("limits"));
    }
}
