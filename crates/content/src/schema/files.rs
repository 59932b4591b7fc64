//! The shape of each data file, by its path.

use super::shape::Shape;
use crate::{Kind, Ruleset, Settings, Theme, WorldFile};
use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

/// Each file that holds one record or one table, and each folder whose files hold one record each.
static FILES: LazyLock<Vec<(PathBuf, Shape)>> = LazyLock::new(|| {
    let record = |path: &str, name: &str| (path.into(), Shape::Named(name.to_owned()));
    let table = |path: PathBuf, kind: Kind, name: String| {
        (path, Shape::Table(Box::new(Shape::Id(kind)), Box::new(Shape::Named(name))))
    };
    let mut files = vec![
        record(Settings::PATH, "Campaign"),
        record(WorldFile::PATH, "World"),
        record("data/miniatures.ron", "Miniatures"),
        record(Theme::PATH, "Theme"),
        record("data/npcs", "Npc"),
        record("data/dialogue", "Dialogue"),
        record("data/quests", "Quest"),
        table("data/spells.ron".into(), Kind::Ability, "Spell".to_owned()),
    ];
    let others = [
        (Kind::Item, "items"),
        (Kind::Creature, "creatures"),
        (Kind::Object, "objects"),
        (Kind::Item, "rules/items"),
        (Kind::Creature, "rules/creatures"),
    ];
    let others = others.map(|(kind, name)| (kind, format!("data/{name}.ron").into()));
    let rules =
        Ruleset::TABLES.iter().filter_map(|&(kind, _)| Some((kind, Ruleset::file_of(kind)?)));
    files.extend(rules.chain(others).map(|(kind, path)| table(path, kind, Shape::type_of(kind))));
    files
});

/// The shape of the RON file at this path from the campaign's folder, if designers write such a file.
pub fn shape_of_file(file: &Path) -> Option<&'static Shape> {
    FILES.iter().find(|(path, _)| file.starts_with(path)).map(|(_, shape)| shape)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::SCHEMA;

    #[test]
    fn every_file_holds_records_that_the_schema_has() {
        for (path, shape) in FILES.iter() {
            let record = if let Shape::Table(_, record) = shape { record } else { shape };
            let Shape::Named(name) = record else { panic!("{shape:?}") };
            assert!(!SCHEMA.fields(name).is_empty(), "{}: {name}", path.display());
        }
    }
}
