//! Every data file as parsed, before references between them are checked.

use super::{
    outline::{Outline, Place},
    parse::parse,
};
use crate::{
    Dialogue, FORMAT, MAX_FILE_BYTES, Miniatures, Npc, Problem, Settings, Text,
    records::{item::ItemsFile, region::WorldFile, settings::Version},
};
use serde::de::DeserializeOwned;
use std::{
    cell::OnceCell,
    ffi::OsStr,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

pub(crate) const DATA: &str = "data";
pub(crate) const SETTINGS: &str = "data/campaign.ron";
const WORLD: &str = WorldFile::PATH;
const ITEMS: &str = "data/items.ron";
const MINIATURES: &str = "data/miniatures.ron";
const NPCS: &str = "data/npcs";
const DIALOGUE: &str = "data/dialogue";

/// A file that can point at its own values.
pub(crate) struct Source {
    text: Text,
    /// A second parse, which only a file with problems pays for.
    outline: OnceCell<Outline>,
}

impl Source {
    pub(crate) fn path(&self) -> &Path {
        self.text.path()
    }

    pub(crate) fn problem(&self, place: &Place, message: impl Into<String>) -> Problem {
        let outline = self.outline.get_or_init(|| Outline::new(self.text.as_str()));
        self.text.problem(outline.span(place), message)
    }
}

pub(crate) struct Parsed<T> {
    pub(crate) record: T,
    pub(crate) source: Source,
}

/// The records in one folder.
pub(crate) struct Folder<T> {
    pub(crate) files: Vec<Parsed<T>>,
    /// The likely ids of files that did not parse. Naming one is not a second problem.
    pub(crate) broken: Vec<String>,
}

impl<T> Default for Folder<T> {
    fn default() -> Self {
        Self { files: Vec::new(), broken: Vec::new() }
    }
}

#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) settings: Option<Parsed<Settings>>,
    pub(crate) world: Option<Parsed<WorldFile>>,
    pub(crate) items: Option<Parsed<ItemsFile>>,
    pub(crate) miniatures: Option<Parsed<Miniatures>>,
    pub(crate) npcs: Folder<Npc>,
    pub(crate) dialogues: Folder<Dialogue>,
}

impl Draft {
    pub(crate) fn read(root: &Path, problems: &mut Vec<Problem>) -> Self {
        let mut reader = Reader { root, problems };
        let mut draft = Self::default();
        if !reader.format_is_known() {
            return draft;
        }
        draft.settings = reader.file(Path::new(SETTINGS));
        draft.world = reader.file(Path::new(WORLD));
        draft.items = reader.optional(Path::new(ITEMS));
        draft.miniatures = reader.optional(Path::new(MINIATURES));
        for path in reader.data_files() {
            if path.starts_with(NPCS) {
                reader.add(&path, &mut draft.npcs, |npc| &mut npc.id);
            } else if path.starts_with(DIALOGUE) {
                reader.add(&path, &mut draft.dialogues, |dialogue| &mut dialogue.id);
            } else if ![SETTINGS, WORLD, ITEMS, MINIATURES]
                .iter()
                .any(|known| path == Path::new(known))
            {
                let help = format!("people go in {NPCS}/ and conversations in {DIALOGUE}/");
                let stray = Problem::in_file(path, "nothing reads this file");
                reader.problems.push(stray.with_help(help).as_warning());
            }
        }
        draft
    }
}

/// Editors keep swap, lock and backup files beside the real ones.
pub(crate) fn is_scratch(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name.as_encoded_bytes().starts_with(b"#")
}

pub(crate) fn is_data_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        && !path.file_name().is_some_and(is_scratch)
}

struct Reader<'a> {
    root: &'a Path,
    problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    /// Files of a later format would otherwise be reported as a heap of unknown fields.
    fn format_is_known(&mut self) -> bool {
        let Ok(Parsed { record: Version { format }, source }) =
            read(self.root, Path::new(SETTINGS))
        else {
            return true;
        };
        let is_known = (1..=FORMAT).contains(&format);
        if !is_known {
            let message =
                format!("format {format} is unknown; this Rushlight reads formats up to {FORMAT}");
            self.problems.push(source.problem(&Place::top("format"), message));
        }
        is_known
    }

    fn data_files(&mut self) -> Vec<PathBuf> {
        let relative = |path: &Path| path.strip_prefix(self.root).unwrap_or(path).to_owned();
        let walk = WalkDir::new(self.root.join(DATA)).follow_links(true).sort_by_file_name();
        let mut paths = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| !is_scratch(entry.file_name())) {
            match entry {
                Ok(entry) if is_data_file(entry.path()) => paths.push(relative(entry.path())),
                Ok(_) => {}
                // An editor's lock is a link to nowhere, which fails before the filter sees it.
                Err(error) if error.path().and_then(Path::file_name).is_some_and(is_scratch) => {}
                Err(error) => {
                    let path = error.path().map_or_else(|| DATA.into(), relative);
                    self.problems
                        .push(Problem::in_file(path, format!("cannot read this: {error}")));
                }
            }
        }
        paths
    }

    fn file<T: DeserializeOwned>(&mut self, path: &Path) -> Option<Parsed<T>> {
        read(self.root, path).map_err(|problem| self.problems.push(problem)).ok()
    }

    fn optional<T: DeserializeOwned + Default>(&mut self, path: &Path) -> Option<Parsed<T>> {
        if self.root.join(path).exists() {
            return self.file(path);
        }
        let source = Source { text: Text::new(path, String::new()), outline: OnceCell::new() };
        Some(Parsed { record: T::default(), source })
    }

    fn add<T, Id>(&mut self, path: &Path, folder: &mut Folder<T>, id_of: fn(&mut T) -> &mut Id)
    where
        T: DeserializeOwned,
        Id: AsRef<str> + for<'a> From<&'a str>,
    {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Some(mut parsed) = self.file(path) else {
            return folder.broken.push(stem.into_owned());
        };
        let id = id_of(&mut parsed.record);
        if id.as_ref().is_empty() {
            *id = Id::from(&stem);
        }
        folder.files.push(parsed);
    }
}

fn read<T: DeserializeOwned>(root: &Path, path: &Path) -> Result<Parsed<T>, Problem> {
    let text = Text::read(root, path, MAX_FILE_BYTES)?;
    Ok(Parsed { record: parse(&text)?, source: Source { text, outline: OnceCell::new() } })
}
