//! A scene drawn as text: an optional legend, then one character for each cell.

use super::{Blockout, LONGEST_SIDE, Patch, Prop, ground, prefab};
use rushlight_content::{NpcId, Problem, Text, did_you_mean};
use rushlight_nav::{Rect, Vec2};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// A cell's side in pixels, which is that of a block of wall.
const CELL: f32 = 64.0;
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

enum Symbol {
    Ground(PathBuf),
    Prop(PathBuf),
    Npc(NpcId),
}

pub(super) fn read(root: &Path, text: &Text) -> Result<Blockout, Problem> {
    let mut lines = text.as_str().lines().map(str::trim_end).peekable();
    let mut legend = BTreeMap::from(USUAL_LEGEND);
    while let Some(line) = lines.next_if(|line| line.is_empty() || entry(line).is_some()) {
        legend.extend(entry(line));
    }
    let mut rows: Vec<_> = lines.collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let size = Vec2::new(columns as f32, rows.len() as f32) * CELL;
    if rows.is_empty() || size.max_element() > LONGEST_SIDE {
        let message = format!(
            "a sketch has from 1 to {} cells each way, not {columns} by {}",
            LONGEST_SIDE / CELL,
            rows.len()
        );
        return Err(Problem::in_file(text.path(), message));
    }

    let mut blockout = Blockout { size, entrance: size / 2.0, ..Blockout::default() };
    let meaning = |key: char, at: &str| {
        let name = legend.get(&key).ok_or_else(|| {
            text.problem_at(at, format!("`{key}` is not in the legend"))
                .with_help(format!("begin the file with a line such as `{key} = barrel`"))
        })?;
        look_up(root, name).map_err(|hint| {
            text.problem_at(at, format!("there is no ground or prefab `{name}`")).with_help(hint)
        })
    };
    match meaning(FLOOR, rows[0])? {
        Symbol::Ground(picture) => blockout.add_ground(picture, Rect::new(Vec2::ZERO, size)),
        _ => return Err(text.problem_at(legend[&FLOOR], "`.` must be a ground")),
    }
    for (y, row) in rows.iter().enumerate() {
        let cells: Vec<_> = row.char_indices().enumerate().collect();
        for run in cells.chunk_by(|(_, (_, left)), (_, (_, right))| left == right) {
            let (x, (byte, key)) = run[0];
            let area = Rect::new(
                Vec2::new(x as f32, y as f32) * CELL,
                Vec2::new(run.len() as f32, 1.0) * CELL,
            );
            match key {
                FLOOR | ' ' => {}
                ENTRANCE => blockout.entrance = area.centre(),
                _ => blockout.add(meaning(key, &row[byte..byte + key.len_utf8()])?, area),
            }
        }
    }
    Ok(blockout)
}

impl Blockout {
    /// Adds a run of cells that are alike.
    fn add(&mut self, meaning: Symbol, area: Rect) {
        let cells = area.size().x / CELL;
        match meaning {
            Symbol::Ground(picture) => self.add_ground(picture, area),
            Symbol::Npc(id) => self.npcs.push((id, area.centre())),
            Symbol::Prop(prefab) if is_called(&prefab, "door") => {
                self.props.push(Prop {
                    prefab,
                    foot: area.centre().with_y(area.max.y),
                    stretch: cells / DOOR_CELLS,
                });
            }
            Symbol::Prop(prefab) => {
                let y =
                    if is_called(&prefab, "wall") { area.max.y } else { area.max.y - CELL / 4.0 };
                let feet = (0..cells as u32)
                    .map(|cell| Vec2::new(area.min.x + (cell as f32 + 0.5) * CELL, y));
                self.props.extend(feet.map(|foot| Prop {
                    prefab: prefab.clone(),
                    foot,
                    stretch: 1.0,
                }));
            }
        }
    }

    /// Adds a run of ground. It extends the patch above if that is equally wide, which leaves fewer
    /// patches to edit.
    fn add_ground(&mut self, picture: PathBuf, area: Rect) {
        let [top_left, top_right, bottom_right, bottom_left] = area.corners();
        let is_above = |patch: &&mut Patch| {
            patch.picture == picture && patch.points[2..] == [top_right, top_left]
        };
        match self.patches.iter_mut().rev().find(is_above) {
            Some(patch) => patch.points[2..].copy_from_slice(&[bottom_right, bottom_left]),
            None => self.patches.push(Patch {
                is_water: is_called(&picture, "water"),
                ..Patch::over(picture, area)
            }),
        }
    }
}

fn is_called(path: &Path, word: &str) -> bool {
    path.file_stem().is_some_and(|stem| stem.to_string_lossy().split('-').any(|part| part == word))
}

/// Parses a line of the legend, such as `b = barrel`.
fn entry(line: &str) -> Option<(char, &str)> {
    let mut characters = line.chars();
    let key = characters.next()?;
    let name = characters.as_str().strip_prefix(" = ")?;
    if name.starts_with(char::is_alphabetic) { Some((key, name)) } else { None }
}

/// Finds what a name in the legend stands for. The error is a spelling hint, if there is one.
fn look_up(root: &Path, name: &str) -> Result<Symbol, Option<String>> {
    match name.strip_prefix("npc ") {
        Some(id) => Ok(Symbol::Npc(id.trim().into())),
        None if root.join(ground(name)).is_file() => Ok(Symbol::Ground(ground(name))),
        None if root.join(prefab(name)).is_file() => Ok(Symbol::Prop(prefab(name))),
        None => {
            let folders = [ground("any"), prefab("any")]
                .into_iter()
                .filter_map(|path| fs::read_dir(root.join(path.parent()?)).ok());
            let mut names: Vec<_> = folders
                .flatten()
                .flatten()
                .filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()))
                .collect();
            names.sort();
            Err(did_you_mean(name, names))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(Vec::from_iter(props.iter().map(|prop| prop.foot.x)), [32.0, 128.0, 224.0]);
        let pond = Patch {
            is_water: true,
            ..Patch::over(ground("water"), Rect::new(Vec2::new(128.0, 64.0), Vec2::splat(128.0)))
        };
        assert_eq!(patches[1..], [pond]);
        assert_eq!(sketch(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), sketch(text));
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
