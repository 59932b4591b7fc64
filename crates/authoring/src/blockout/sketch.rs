//! A scene drawn as text: an optional legend, then one character for each cell.

use super::{
    Blockout, LONGEST_SIDE, Patch, Prop, RoomSet,
    symbols::{Symbol, is_called},
};
use crate::rooms::{CELL, RoomGrid, Tile, WallStyle};
use glam::{IVec2, ivec2};
use indexmap::IndexSet;
use pathfinding::prelude::bfs_reach;
use rushlight_content::{Problem, Text};
use rushlight_nav::{Rect, Vec2};
use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

/// A door's own width, in cells.
const DOOR_CELLS: f32 = 2.0;
const FLOOR: char = '.';
const ENTRANCE: char = '@';
const USUAL_LEGEND: [(char, &str); 6] = [
    (FLOOR, "grass"),
    ('=', "earth"),
    ('~', "water"),
    ('#', "wall-keep"),
    ('+', "door-wood"),
    ('T', "oak"),
];
const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];

/// A sketch whose characters have been looked up.
struct Sketch {
    size: IVec2,
    rows: Vec<Vec<Symbol>>,
    /// The ground of `.`.
    plain: PathBuf,
}

pub(super) fn read(root: &Path, text: &Text) -> Result<Blockout, Problem> {
    let sketch = Sketch::read(root, text)?;
    let size = sketch.size.as_vec2() * CELL;
    let mut blockout = Blockout { size, entrance: size / 2.0, ..Blockout::default() };
    let floors = sketch.floors();
    sketch.add_ground(&floors, &mut blockout);
    sketch.add_rooms(&floors, &mut blockout);
    sketch.add_things(&mut blockout);
    Ok(blockout)
}

impl Sketch {
    fn read(root: &Path, text: &Text) -> Result<Self, Problem> {
        let mut lines = text.as_str().lines().map(str::trim_end).peekable();
        let mut legend = BTreeMap::from(USUAL_LEGEND);
        while let Some(line) = lines.next_if(|line| line.is_empty() || entry(line).is_some()) {
            legend.extend(entry(line));
        }
        let mut rows: Vec<_> = lines.collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if rows.is_empty() || columns.max(rows.len()) as f32 * CELL > LONGEST_SIDE {
            let message = format!(
                "a sketch has from 1 to {} cells each way, not {columns} by {}",
                LONGEST_SIDE / CELL,
                rows.len()
            );
            return Err(Problem::in_file(text.path(), message));
        }

        let mut known = BTreeMap::from([(' ', Symbol::Blank), (ENTRANCE, Symbol::Entrance)]);
        let mut meaning = |key: char, at: &str| {
            if let Some(symbol) = known.get(&key) {
                return Ok(symbol.clone());
            }
            let name = legend.get(&key).ok_or_else(|| {
                text.problem_at(at, format!("`{key}` is not in the legend"))
                    .with_help(format!("begin the file with a line such as `{key} = barrel`"))
            })?;
            let symbol = Symbol::named(root, name).map_err(|hint| {
                text.problem_at(at, format!("there is no ground or prefab `{name}`"))
                    .with_help(hint)
            })?;
            known.insert(key, symbol.clone());
            Ok::<_, Problem>(symbol)
        };
        let Symbol::Ground(plain) = meaning(FLOOR, rows[0])? else {
            return Err(text.problem_at(legend[&FLOOR], "`.` must be a ground"));
        };
        let mut symbols = Vec::new();
        for row in &rows {
            let cells =
                row.char_indices().map(|(at, key)| meaning(key, &row[at..at + key.len_utf8()]));
            symbols.push(cells.collect::<Result<_, _>>()?);
        }
        Ok(Self { size: ivec2(columns as i32, rows.len() as i32), rows: symbols, plain })
    }

    fn get(&self, cell: IVec2) -> &Symbol {
        let [x, y] = cell.as_usizevec2().to_array();
        self.rows.get(y).and_then(|row| row.get(x)).unwrap_or(&Symbol::Blank)
    }

    fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    /// A cell's own ground or, under anything else, the commonest beside it that can be stood on.
    fn ground_of(&self, cell: IVec2) -> &Path {
        if let Symbol::Ground(picture) = self.get(cell) {
            return picture;
        }
        let beside = Vec::from_iter(SIDES.iter().filter_map(|&side| match self.get(cell + side) {
            Symbol::Ground(picture) if !is_called(picture, "water") => Some(picture),
            _ => None,
        }));
        let count = |picture: &PathBuf| beside.iter().filter(|other| **other == picture).count();
        // A road is as wide as whoever stands on it, so it wins a tie.
        let commonest =
            beside.iter().max_by_key(|picture| (count(picture), ***picture != self.plain));
        commonest.copied().unwrap_or(&self.plain)
    }

    /// The cells that walls and doors close in. A lawn among them is a yard, and not a floor.
    fn floors(&self) -> HashSet<IVec2> {
        let is_open = |cell: &IVec2| {
            cell.cmpge(IVec2::NEG_ONE).all()
                && cell.cmple(self.size).all()
                && !self.get(*cell).is_in_wall()
        };
        let onward = |&cell: &IVec2| {
            Vec::from_iter(SIDES.map(|side| cell + side).into_iter().filter(is_open))
        };
        let outside = HashSet::<_>::from_iter(bfs_reach(IVec2::NEG_ONE, onward));
        let is_floor = |cell: &IVec2| {
            !outside.contains(cell)
                && !matches!(self.get(*cell), Symbol::Wall(..))
                && !is_called(self.ground_of(*cell), "grass")
        };
        let has_walls = self.cells().any(|cell| matches!(self.get(cell), Symbol::Wall(..)));
        self.cells().filter(|cell| has_walls && is_floor(cell)).collect()
    }

    /// Adds all the ground that is not a floor, and all water.
    fn add_ground(&self, floors: &HashSet<IVec2>, blockout: &mut Blockout) {
        let is_outdoors = |cell: IVec2| {
            !floors.contains(&cell) && !matches!(self.get(cell), Symbol::Wall(..) | Symbol::Blank)
        };
        if floors.is_empty() || self.cells().any(is_outdoors) {
            blockout.add_patch(&self.plain, Rect::new(Vec2::ZERO, blockout.size));
        }
        let patch_of = |cell: IVec2| {
            let picture = self.ground_of(cell);
            let is_own = is_outdoors(cell) && picture != self.plain;
            if is_own || is_called(picture, "water") && picture != self.plain {
                Some(picture)
            } else {
                None
            }
        };
        let cells = Vec::from_iter(self.cells().map(|cell| (cell, patch_of(cell))));
        for run in cells.chunk_by(|(a, left), (b, right)| a.y == b.y && left == right) {
            if let (first, Some(picture)) = run[0] {
                blockout.add_patch(picture, RoomGrid::area(first, run[run.len() - 1].0));
            }
        }
    }

    /// Adds a set of rooms for each style of wall. The floors go in that of the first wall.
    fn add_rooms(&self, floors: &HashSet<IVec2>, blockout: &mut Blockout) {
        let mut sets = Vec::<(WallStyle, Vec<_>)>::new();
        let mut pictures = IndexSet::from([self.plain.as_path()]);
        let mut floor_tiles = Vec::new();
        for cell in self.cells() {
            if let Symbol::Wall(style, trim) = *self.get(cell) {
                match sets.iter_mut().find(|(own, _)| *own == style) {
                    Some((_, tiles)) => tiles.push((cell, Tile::Wall(trim))),
                    None => sets.push((style, vec![(cell, Tile::Wall(trim))])),
                }
            } else if floors.contains(&cell) {
                let picture = self.ground_of(cell);
                let has_room = pictures.len() < Tile::MOST_FLOORS || pictures.contains(picture);
                let is_own = has_room && !is_called(picture, "water");
                let index = if is_own { pictures.insert_full(picture).0 } else { 0 };
                floor_tiles.push((cell, Tile::Floor(index as u8)));
            }
        }
        for (style, mut tiles) in sets {
            tiles.append(&mut floor_tiles);
            let mut grid = RoomGrid::default();
            grid.set(&tiles).expect("a sketch is no larger than a map");
            let floors = pictures.iter().map(|&picture| picture.to_owned()).collect();
            blockout.rooms.push(RoomSet { grid, style, floors });
        }
    }

    fn add_things(&self, blockout: &mut Blockout) {
        for cell in self.cells() {
            let area = RoomGrid::area(cell, cell);
            match self.get(cell) {
                Symbol::Entrance => blockout.entrance = area.centre(),
                // Several cells of one NPC in a row are still one person.
                Symbol::Npc(_) if self.get(cell - IVec2::X) == self.get(cell) => {}
                Symbol::Npc(id) => blockout.npcs.push((id.clone(), area.centre())),
                Symbol::Prop(prefab) => {
                    let setback = if is_called(prefab, "wall") { 0.0 } else { CELL / 4.0 };
                    let foot = area.centre().with_y(area.max.y - setback);
                    blockout.props.push(Prop { prefab: prefab.clone(), foot, stretch: Vec2::ONE });
                }
                Symbol::Door(front, side) => blockout.props.extend(self.door(cell, front, side)),
                Symbol::Ground(_) | Symbol::Wall(..) | Symbol::Blank => {}
            }
        }
    }

    /// The door that fills a run of cells, if `cell` is the first of them.
    fn door(&self, cell: IVec2, front: &Path, side: &Path) -> Option<Prop> {
        let runs_along =
            |way: IVec2| [cell - way, cell + way].iter().all(|&next| self.get(next).is_in_wall());
        let is_side_on = runs_along(IVec2::Y) && !runs_along(IVec2::X);
        let way = if is_side_on { IVec2::Y } else { IVec2::X };
        let is_same = |step: &i32| self.get(cell + way * *step) == self.get(cell);
        if is_same(&-1) {
            return None;
        }
        let length = (0..).take_while(is_same).count() as i32;
        let area = RoomGrid::area(cell, cell + way * (length - 1));
        let stretch = Vec2::select(
            way.cmpgt(IVec2::ZERO),
            Vec2::splat(length as f32 / DOOR_CELLS),
            Vec2::ONE,
        );
        let prefab = if is_side_on { side } else { front }.to_owned();
        Some(Prop { prefab, foot: area.centre().with_y(area.max.y), stretch })
    }
}

impl Blockout {
    /// Adds a run of ground. It extends the patch above if that is equally wide, which leaves fewer
    /// patches to edit.
    fn add_patch(&mut self, picture: &Path, area: Rect) {
        let [top_left, top_right, bottom_right, bottom_left] = area.corners();
        let is_above = |patch: &&mut Patch| {
            patch.picture == picture && patch.points[2..] == [top_right, top_left]
        };
        match self.patches.iter_mut().rev().find(is_above) {
            Some(patch) => patch.points[2..].copy_from_slice(&[bottom_right, bottom_left]),
            None => self.patches.push(Patch {
                is_water: is_called(picture, "water"),
                ..Patch::over(picture.to_owned(), area)
            }),
        }
    }
}

/// Parses a line of the legend, such as `b = barrel`.
fn entry(line: &str) -> Option<(char, &str)> {
    let mut characters = line.chars();
    let key = characters.next()?;
    let name = characters.as_str().strip_prefix(" = ")?;
    if name.starts_with(char::is_alphabetic) { Some((key, name)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blockout::{ground, prefab};
    use std::fs;

    fn sketch(text: &str) -> Result<Blockout, String> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.txt"), text).unwrap();
        let campaign = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        crate::blockout::read(&campaign, &folder.path().join("a.txt"))
            .map_err(|p| format!("{}:{}: {}; {:?}", p.line, p.column, p.message, p.help))
    }

    #[test]
    fn a_sketch_becomes_ground_props_and_people() {
        let text = "é = npc ann\n\n#++#\n@é~~\n..~~\n";
        let Blockout { size, entrance, patches, props, npcs, .. } = sketch(text).unwrap();
        assert_eq!((size, entrance), (Vec2::new(256.0, 192.0), Vec2::new(32.0, 96.0)));
        assert_eq!(npcs, [("ann".into(), Vec2::splat(96.0))]);
        assert_eq!(Vec::from_iter(props.iter().map(|prop| prop.foot.x)), [128.0]);
        let pond = Patch {
            is_water: true,
            ..Patch::over(ground("water"), Rect::new(Vec2::new(128.0, 64.0), Vec2::splat(128.0)))
        };
        assert_eq!(patches[1..], [pond]);
        assert_eq!(sketch(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), sketch(text));
    }

    #[test]
    fn walls_and_what_they_close_in_are_one_set_of_rooms() {
        let text = ". = flagstone\np = planks\n\n#######\n#..#pp#\n#..+pp#\n#..+pp#\n#######\n";
        let Blockout { rooms, patches, props, .. } = sketch(text).unwrap();
        assert_eq!(rooms[0].grid.rows[1..3], ["#..#11#", "#..111#"]);
        assert_eq!(rooms[0].floors, [ground("flagstone"), ground("planks")]);
        assert_eq!((rooms.len(), patches.len()), (1, 0));
        let door = Prop {
            prefab: prefab("door-wood-side"),
            foot: Vec2::new(224.0, 256.0),
            stretch: Vec2::ONE,
        };
        assert_eq!(props, [door]);
    }

    #[test]
    fn someone_on_cobbles_has_cobbles_under_them() {
        let blockout = sketch("c = cobble\nm = npc ann\n\n.....\n.cmc.\n.....\n").unwrap();
        let street = Rect::new(Vec2::splat(64.0), Vec2::new(192.0, 64.0));
        assert_eq!(blockout.patches[1..], [Patch::over(ground("cobble"), street)]);
    }

    #[test]
    fn mistakes_are_located() {
        assert!(sketch("..\n.x").unwrap_err().starts_with("2:2: `x` is not in the legend"));
        assert_eq!(
            sketch("x = barel\n.x").unwrap_err(),
            "2:2: there is no ground or prefab `barel`; Some(\"did you mean `barrel`?\")"
        );
        assert!(sketch(&".".repeat(300)).unwrap_err().contains("not 300 by 1"));
    }
}
