//! One campaign that has a file open in the client, with its unsaved text.

use crate::{
    lines::{Encoding, Lines},
    uris,
};
use lsp_types::{Location, Uri};
use rushlight_content::{
    Campaign, Changes, Loaded, Loader, MAX_SCENE_BYTES, Name, Problem, Text, Watcher,
};
use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

/// What the server cannot do without the engine.
#[derive(Clone, Copy)]
pub struct Tools {
    /// Every problem that `rushlight check` finds in the campaign in a folder.
    pub check: fn(&Path, &Loaded) -> Vec<Problem>,
    /// The scenes whose nodes name something.
    pub scenes_naming: fn(&Path, &Campaign, &Name) -> Vec<PathBuf>,
    /// Adds each scene that a rename changes.
    pub rename_in_scenes: fn(&Path, &Name, &str, &mut Changes) -> Result<(), String>,
}

/// Files are named by their paths from `root`.
pub(crate) struct Project {
    pub(crate) root: PathBuf,
    pub(crate) tools: Tools,
    pub(crate) loaded: Loaded,
    /// The latest version that had no errors.
    pub(crate) campaign: Option<Campaign>,
    encoding: Encoding,
    /// The files that are open, each with the client's own spelling of its URI.
    open: BTreeMap<PathBuf, (Uri, String)>,
    loader: Loader,
    watcher: Watcher,
    is_stale: bool,
    /// What the slow checks of assets and scenes found in the files as they are on disk.
    asset_problems: Vec<Problem>,
    asset_check: Option<JoinHandle<Vec<Problem>>>,
    is_asset_check_due: bool,
    has_news: bool,
}

impl Project {
    pub(crate) fn new(root: &Path, tools: Tools, encoding: Encoding) -> Self {
        Self {
            root: root.to_owned(),
            tools,
            loaded: Loaded::default(),
            campaign: None,
            encoding,
            open: BTreeMap::new(),
            loader: Loader::new(root),
            watcher: Watcher::new(root),
            is_stale: true,
            asset_problems: Vec::new(),
            asset_check: None,
            is_asset_check_due: true,
            has_news: false,
        }
    }

    pub(crate) fn set_text(&mut self, file: &Path, uri: Uri, text: String) {
        self.open.insert(file.to_owned(), (uri, text));
        self.is_stale = true;
    }

    pub(crate) fn close(&mut self, file: &Path) {
        self.open.remove(file);
        self.is_stale = true;
    }

    /// The open files, as changes to what is on disk.
    pub(crate) fn unsaved(&self) -> Changes {
        let mut changes = Changes::default();
        for (file, (_, text)) in self.open.iter().filter(|(file, _)| file.starts_with("data")) {
            changes.write(file, text.as_str());
        }
        changes
    }

    /// Loads whatever has been typed or saved since the last call.
    pub(crate) fn catch_up(&mut self) {
        let changed = self.watcher.take_changed();
        if !changed.is_empty() {
            self.loader.forget(|file| changed.iter().any(|path| file.starts_with(path)));
            self.is_stale = true;
            self.is_asset_check_due = true;
        }
        if std::mem::take(&mut self.is_stale) {
            let mut loaded = self.loader.load_after(&self.unsaved());
            let is_there =
                |file: &Path| self.open.contains_key(file) || self.root.join(file).exists();
            loaded.recall_unread(&self.loaded, is_there);
            self.campaign = loaded.campaign.take().or(self.campaign.take());
            self.loaded = loaded;
            self.has_news = true;
        }
        if let Some(check) = self.asset_check.take_if(|check| check.is_finished()) {
            self.asset_problems = check.join().unwrap_or_default();
            self.has_news = true;
        }
        if self.asset_check.is_none() && std::mem::take(&mut self.is_asset_check_due) {
            let (root, check) = (self.root.clone(), self.tools.check);
            self.asset_check = Some(thread::spawn(move || {
                let saved = Campaign::load(&root);
                let mut problems = check(&root, &saved);
                problems.retain(|problem| !saved.problems.contains(problem));
                problems
            }));
        }
    }

    /// Whether the problems may have changed since the last call.
    pub(crate) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Every problem. One that the slow checks found is left out once its line has been changed.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        let still_stands = |problem: &&Problem| {
            let Some((_, text)) = self.open.get(Path::new(&problem.file)) else { return true };
            text.lines()
                .nth(problem.line.saturating_sub(1))
                .is_some_and(|line| line.contains(problem.marked()))
        };
        self.loaded.problems.iter().chain(self.asset_problems.iter().filter(still_stands))
    }

    /// A file's text as the designer sees it. It is blank if the file is not text.
    pub(crate) fn lines(&self, file: &Path) -> Lines {
        match self.open.get(file) {
            Some((_, text)) => Lines::new(text, self.encoding),
            None => {
                let saved = Text::read(&self.root, file, MAX_SCENE_BYTES);
                Lines::new(saved.as_ref().map_or("", Text::as_str), self.encoding)
            }
        }
    }

    pub(crate) fn uri(&self, file: &Path) -> Uri {
        self.open
            .get(file)
            .map_or_else(|| uris::from_path(&self.root.join(file)), |(uri, _)| uri.clone())
    }

    pub(crate) fn location(&self, file: &Path, lines: &Lines, span: &Range<usize>) -> Location {
        Location::new(self.uri(file), lines.range(span))
    }
}

/// A place in one of a project's files.
pub(crate) struct Cursor<'a> {
    pub(crate) project: &'a Project,
    pub(crate) file: PathBuf,
    pub(crate) lines: Lines,
    pub(crate) offset: usize,
}
