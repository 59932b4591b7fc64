//! Finds and parses data files, and keeps each until it changes.

use crate::{
    Changes, MAX_FILE_BYTES, Place, Problem, Text,
    files::{
        names::{DATA, is_backup_or_note, is_data_file, is_of_translation},
        outline::Outline,
        pack,
        parse::parse,
    },
    survey::{Survey, Surveyed},
};
use serde::de::DeserializeOwned;
use std::{
    any::Any,
    collections::{BTreeSet, HashMap},
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::SystemTime,
};

/// A file that has been parsed, and can point at its own values.
#[derive(Debug)]
pub(crate) struct SourceFile {
    text: Text,
    /// Where each value is written. It takes a second parse, so it is built only to locate a problem.
    outline: OnceLock<Outline>,
    pub(crate) survey: Survey,
}

impl SourceFile {
    pub(crate) fn new(text: Text, survey: Survey) -> Self {
        Self { text, outline: OnceLock::new(), survey }
    }

    pub(crate) fn path(&self) -> &Path {
        self.text.path()
    }

    pub(crate) fn problem(&self, place: &Place, message: impl Into<String>) -> Problem {
        if let Some(span) = place.span() {
            return self.text.problem(span, message);
        }
        let outline = self.outline.get_or_init(|| Outline::new(self.text.as_str()));
        self.text.problem(outline.span(place), message)
    }
}

/// A record that one version of a campaign shares with the next, and so is quick to compare.
#[derive(Debug, Default)]
pub(crate) struct Shared<T> {
    record: Arc<T>,
}

impl<T> Shared<T> {
    pub(crate) fn new(record: T) -> Self {
        Self { record: Arc::new(record) }
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self { record: self.record.clone() }
    }
}

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.record, &other.record) || self.record == other.record
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.record
    }
}

pub(crate) type Parsed<T> = (Shared<T>, Arc<SourceFile>);

/// A file's length and time of change.
type FileStamp = Option<(u64, SystemTime)>;

/// The parsed data files of one campaign. A file is parsed again only when it has changed.
pub(crate) struct ParseCache {
    pub(crate) root: PathBuf,
    /// Unsaved changes, which are read in place of what is on disk.
    pub(crate) planned: Changes,
    /// Each file's [`Parsed`] value, whose type depends on the kind of file.
    parsed: HashMap<PathBuf, (FileStamp, Box<dyn Any + Send>)>,
}

impl ParseCache {
    pub(crate) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), planned: Changes::default(), parsed: HashMap::new() }
    }

    pub(crate) fn forget(&mut self, is_stale: impl Fn(&Path) -> bool) {
        self.parsed.retain(|path, _| !is_stale(path));
    }

    /// The paths of all data files, as they will be after the planned changes.
    pub(crate) fn list(&self, problems: &mut Vec<Problem>) -> BTreeSet<PathBuf> {
        let relative = |path: &Path| path.strip_prefix(&self.root).unwrap_or(path).to_owned();
        let mut paths: BTreeSet<_> = self.planned.paths().map(Path::to_owned).collect();
        for file in pack::files_under(&self.root.join(DATA)) {
            match file {
                Ok(file) => {
                    let path = relative(&file);
                    if !is_data_file(&path)
                        && !is_backup_or_note(&path)
                        && !is_of_translation(&path)
                    {
                        let help = "a data file's name ends in `.ron`, or a script's in `.yarn`; translations go in data/locale/"
                            .to_owned();
                        let problem = Problem::in_file(&path, "nothing reads this file");
                        problems.push(problem.with_help(help).as_warning());
                    }
                    paths.insert(path);
                }
                Err(error) => {
                    let path = error.path().map_or_else(|| DATA.into(), relative);
                    problems.push(Problem::in_file(path, format!("cannot read this: {error}")));
                }
            }
        }
        paths.retain(|path| is_data_file(path) && self.planned.files.get(path) != Some(&None));
        paths
    }

    /// Parses the file at `path`, unless the cache has a current result.
    pub(crate) fn get<T: DeserializeOwned + Surveyed + Send + Sync + 'static>(
        &mut self,
        path: &Path,
    ) -> Result<Parsed<T>, Problem> {
        self.keep(path, |cache| cache.read::<T>(path))
    }

    /// What `make` gives for the file at `path`, unless the cache has a current result.
    pub(crate) fn keep<T: Clone + Send + 'static>(
        &mut self,
        path: &Path,
        make: impl FnOnce(&Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let stamp = fs::metadata(self.root.join(path))
            .and_then(|file| Ok((file.len(), file.modified()?)))
            .ok();
        if let Some((cached_stamp, cached)) = self.parsed.get(path)
            && *cached_stamp == stamp
            && let Some(parsed) = cached.downcast_ref::<T>()
        {
            return Ok(parsed.clone());
        }
        let parsed = make(self)?;
        self.parsed.insert(path.to_owned(), (stamp, Box::new(parsed.clone())));
        Ok(parsed)
    }

    /// Parses the file at `path`, bypassing the cache.
    pub(crate) fn read<T: DeserializeOwned + Surveyed>(
        &self,
        path: &Path,
    ) -> Result<Parsed<T>, Problem> {
        let text = self.text(path)?;
        let mut record: T = parse(&text)?;
        record.name_after(&path.file_stem().unwrap_or_default().to_string_lossy());
        let source = SourceFile::new(text, Survey::of(&record));
        Ok((Shared::new(record), Arc::new(source)))
    }

    pub(crate) fn text(&self, path: &Path) -> Result<Text, Problem> {
        match self.planned.files.get(path) {
            Some(Some(bytes)) => Text::decode(path, bytes),
            _ => Text::read(&self.root, path, MAX_FILE_BYTES),
        }
    }
}
