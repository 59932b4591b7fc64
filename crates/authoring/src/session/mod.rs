//! A campaign's data while it is being edited: unsaved files, undo, and changes on disk meanwhile.
//!
//! [`EditSession`] knows of files and their text. Its modules say what each kind of edit does to that text.

pub mod adding;
mod definitions;
pub mod figures;
pub mod form;
mod history;
mod pages;
mod parsing;
mod records;
pub mod renaming;
pub mod talk;
pub mod world;

pub use figures::Look;
pub use form::{FormControl, FormOption, FormRow};
pub use pages::Page;
pub use records::{Record, Records};
pub use talk::{Spoken, Utterance};

use crate::{
    assets,
    unsaved::{Fingerprint, UnsavedFile, UnsavedWork},
};
use definitions::Definitions;
use history::{Direction, FileChange, History, UndoStep};
use rushlight_content::{
    Campaign, Changes, Dialogue, Document, Loaded, Loader, Place, Problem, Rename, WorldFile, yarn,
};
use std::{
    cell::OnceCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A part of the data that has an undo history of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// Regions and connections.
    World,
    /// Conversations.
    Dialogue,
    /// All the rest.
    Records,
}

impl Subject {
    /// Every subject.
    pub const ALL: [Self; 3] = [Self::World, Self::Dialogue, Self::Records];

    /// The subject that a file belongs to.
    pub fn of(file: &Path) -> Self {
        if file == Path::new(WorldFile::PATH) {
            Self::World
        } else if file.starts_with("data/dialogue") {
            Self::Dialogue
        } else {
            Self::Records
        }
    }
}

/// A change to one value. The strings are RON.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Puts a value at a place.
    Set(Place, String),
    /// Adds an item to the list at a place.
    Push(Place, String),
    /// Takes a value out.
    Remove(Place),
}

/// A file with unsaved edits. A version is `None` if the file does not exist in it.
struct EditedFile {
    now: Option<Document>,
    /// The version on disk when editing began.
    base: Option<Document>,
    /// Whether the file on disk has changed from `base`.
    has_clash: bool,
}

/// Which version of a file stays, when it has changed both in the editor and on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Keep the version with the unsaved edits.
    Edits,
    /// Keep the version on disk.
    Disk,
}

/// A campaign's data with its unsaved edits and undo histories.
pub struct EditSession {
    root: PathBuf,
    edited_files: BTreeMap<PathBuf, EditedFile>,
    histories: BTreeMap<Subject, History>,
    renames: Vec<Rename>,
    loader: Loader,
    loaded: Loaded,
    definitions: Definitions,
    /// It is listed when it is first asked for, and again after a change on disk.
    asset_files: OnceCell<Vec<String>>,
    campaign: Option<Arc<Campaign>>,
    world: WorldFile,
    revision: u64,
}

impl EditSession {
    /// Starts editing the campaign in the folder `root`.
    pub fn open(root: &Path) -> Self {
        let mut session = Self {
            root: root.to_owned(),
            edited_files: BTreeMap::new(),
            histories: BTreeMap::new(),
            renames: Vec::new(),
            loader: Loader::new(root),
            loaded: Loaded::default(),
            definitions: Definitions::default(),
            asset_files: OnceCell::new(),
            campaign: None,
            world: WorldFile::default(),
            revision: 0,
        };
        session.refresh();
        session
    }

    /// The campaign's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The latest version of the campaign that had no errors.
    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.campaign.as_ref()
    }

    /// The regions and connections as they are now, even while other data has errors.
    pub fn world(&self) -> &WorldFile {
        &self.world
    }

    /// A conversation with its unsaved edits, even while other data has errors.
    pub fn dialogue(&self, id: &str) -> Option<&Dialogue> {
        self.loaded.dialogue(id)
    }

    /// The campaign's assets that have one of `extensions`, apart from prefabs and shadows.
    pub fn assets(&self, extensions: &[impl AsRef<str>]) -> Vec<String> {
        assets::of_kinds(self.asset_files(), extensions)
    }

    /// The path of every file under `assets`, in order.
    pub fn asset_files(&self) -> &[String] {
        self.asset_files.get_or_init(|| assets::list(&self.root))
    }

    /// Finds records, and what names them.
    pub fn records(&self) -> Records<'_> {
        Records { session: self }
    }

    /// What is wrong with the data as it is now.
    pub fn problems(&self) -> &[Problem] {
        &self.loaded.problems
    }

    /// A counter that rises whenever the data may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A file with its unsaved edits, or `None` if it is missing or is not text.
    pub fn document(&self, file: &Path) -> Option<Document> {
        self.edited_files.get(file).map_or_else(|| self.on_disk(file), |edited| edited.now.clone())
    }

    /// The files that differ from those on disk.
    pub fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.edited_files.keys().map(PathBuf::as_path)
    }

    /// The unsaved files that have also changed on disk.
    pub fn clashes(&self) -> impl Iterator<Item = &Path> {
        self.edited_files
            .iter()
            .filter(|(_, edited)| edited.has_clash)
            .map(|(file, _)| file.as_path())
    }

    /// Makes `edits` as one undo step. They are refused if the file would no longer parse.
    pub fn edit(&mut self, file: &Path, edits: &[Edit]) -> Result<(), Problem> {
        if yarn::is_script(file) {
            return Err(Problem::in_file(
                file,
                "only the words of a Yarn script can be changed here",
            ));
        }
        let document = self.document(file).or_else(|| Page::blank_file(file));
        let mut document =
            document.ok_or_else(|| Problem::in_file(file, "the file cannot be read"))?;
        for edit in edits {
            match edit {
                Edit::Set(place, value) => document.set(place, value),
                Edit::Push(place, value) if document.has(place) => document.push(place, value),
                Edit::Push(place, value) => document.set(place, &format!("[{value}]")),
                Edit::Remove(place) => document.remove(place),
            }
        }
        self.replace(file, document)
    }

    /// Replaces a line of a file, counted from 1. The result need not parse, so that a broken file
    /// can be mended a line at a time.
    pub fn rewrite_line(&mut self, file: &Path, line: usize, text: &str) {
        let before = self.document(file);
        let mut after = before.clone();
        if let Some(document) = &mut after {
            document.set_line(line, text);
        }
        self.apply_and_record(Subject::of(file), UndoStep::of_file(file, before, after));
    }

    /// Takes back the subject's last step. It fails if one of its files has changed in another way since.
    pub fn undo(&mut self, subject: Subject) -> Result<(), Problem> {
        self.undo_or_redo(subject, Direction::Undo)
    }

    /// Repeats the subject's last undone step.
    pub fn redo(&mut self, subject: Subject) -> Result<(), Problem> {
        self.undo_or_redo(subject, Direction::Redo)
    }

    /// How many of the subject's steps can be undone.
    pub fn undo_depth(&self, subject: Subject) -> usize {
        self.histories.get(&subject).map_or(0, |history| history.undo.len())
    }

    /// The renames since the last save that scenes must follow, in order.
    pub fn renames(&self) -> &[Rename] {
        &self.renames
    }

    /// A copy of the unsaved data, for recovery after a crash.
    pub fn unsaved_work(&self) -> UnsavedWork {
        let unsaved = |(path, edited): (&PathBuf, &EditedFile)| UnsavedFile {
            path: path.clone(),
            text: edited.now.as_ref().map(|document| document.text().to_owned()),
            base: fingerprint(edited.base.as_ref()),
        };
        UnsavedWork {
            data: self.edited_files.iter().map(unsaved).collect(),
            scenes: Vec::new(),
            renames: self.renames.clone(),
        }
    }

    /// Makes the data edits in `work` again. A file that has changed on disk since then clashes.
    pub fn restore(&mut self, work: &UnsavedWork) {
        for UnsavedFile { path, text, base } in &work.data {
            let on_disk = self.on_disk(path);
            let blank = Document::new(path, "");
            let now =
                text.clone().map(|text| on_disk.clone().unwrap_or(blank.clone()).with_text(text));
            // A blank base differs from the changed file on disk, which causes the clash.
            let base = if fingerprint(on_disk.as_ref()) == *base { on_disk } else { Some(blank) };
            self.edited_files.insert(path.clone(), EditedFile { now, base, has_clash: false });
        }
        self.renames.extend_from_slice(&work.renames);
        self.refresh();
    }

    /// Writes every unsaved file and all of `scenes`, or nothing.
    pub fn save(&mut self, scenes: Changes) -> Result<(), Problem> {
        self.detect_clashes();
        if let Some(file) = self.clashes().next() {
            return Err(Problem::in_file(
                file,
                "it has changed on disk too; choose which to keep before saving",
            ));
        }
        let mut changes = self.pending();
        changes.extend(scenes);
        changes.commit(&self.root)?;
        self.edited_files.clear();
        self.renames.clear();
        self.revision += 1;
        Ok(())
    }

    /// Reads the files again. Those with unsaved edits stay as they are, and may now clash.
    pub fn refresh(&mut self) {
        self.refresh_files(|_| true);
    }

    /// Does as [`refresh`](Self::refresh) does, where it is known which files have changed on disk.
    pub fn refresh_files(&mut self, has_changed: impl Fn(&Path) -> bool) {
        self.loader.forget(has_changed);
        self.asset_files.take();
        self.reload();
    }

    fn reload(&mut self) {
        self.detect_clashes();
        self.loaded = self.loader.load_after(&self.pending());
        self.definitions = Definitions::of(&self.loaded);
        if let Some(campaign) = self.loaded.campaign.take() {
            self.campaign = Some(Arc::new(campaign));
        }
        if let Some(Ok(world)) =
            self.document(Path::new(WorldFile::PATH)).map(|document| document.read())
        {
            self.world = world;
            self.world.name_connections();
        }
        self.revision += 1;
    }

    /// Resolves a clash. An undo brings back the version that was not kept.
    pub fn settle(&mut self, file: &Path, keep: Keep) {
        let Some(edited) = self.edited_files.remove(file).map(|edited| edited.now) else { return };
        let step = match keep {
            Keep::Edits => UndoStep::of_file(file, self.on_disk(file), edited),
            Keep::Disk => UndoStep::of_file(file, edited, self.on_disk(file)),
        };
        self.apply_and_record(Subject::of(file), step);
    }

    fn replace(&mut self, file: &Path, document: Document) -> Result<(), Problem> {
        // A file that is there but cannot be read must not be taken for a missing one, and written over.
        if !self.edited_files.contains_key(file) && self.root.join(file).exists() {
            Document::open(&self.root, file)?;
        }
        parsing::check_shape(file, &document)?;
        self.apply_and_record(
            Subject::of(file),
            UndoStep::of_file(file, self.document(file), Some(document)),
        );
        Ok(())
    }

    /// Makes all that `change` does to records one undo step.
    fn as_one_step(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let depth = self.undo_depth(Subject::Records);
        let outcome = change(self);
        self.histories.entry(Subject::Records).or_default().merge_after(depth);
        outcome
    }

    fn apply_and_record(&mut self, subject: Subject, mut step: UndoStep) {
        step.files.retain(|change| change.before != change.after);
        self.apply(&step);
        if !step.files.is_empty() {
            let history = self.histories.entry(subject).or_default();
            history.undo.push(step.reversed());
            history.redo.clear();
        }
    }

    fn undo_or_redo(&mut self, subject: Subject, direction: Direction) -> Result<(), Problem> {
        let mut history = self.histories.remove(&subject).unwrap_or_default();
        let (from, to) = match direction {
            Direction::Undo => (&mut history.undo, &mut history.redo),
            Direction::Redo => (&mut history.redo, &mut history.undo),
        };
        let mut changes = from.last().into_iter().flat_map(|step| &step.files);
        let problem =
            changes.find(|change| self.document(&change.file) != change.before).map(|change| {
                Problem::in_file(&change.file, "it has changed in another way since that step")
            });
        if problem.is_none()
            && let Some(step) = from.pop()
        {
            self.apply(&step);
            to.push(step.reversed());
        }
        self.histories.insert(subject, history);
        problem.map_or(Ok(()), Err)
    }

    fn apply(&mut self, step: &UndoStep) {
        for FileChange { file, after, .. } in &step.files {
            let base = self.on_disk(file);
            let unedited = EditedFile { now: None, base, has_clash: false };
            self.edited_files.entry(file.clone()).or_insert(unedited).now.clone_from(after);
        }
        self.renames.extend(step.rename.clone());
        self.reload();
    }

    /// Marks the edited files that have changed on disk, and forgets those with nothing to save.
    fn detect_clashes(&mut self) {
        let mut edited_files = std::mem::take(&mut self.edited_files);
        edited_files.retain(|file, edited| {
            let on_disk = self.on_disk(file);
            edited.has_clash = on_disk != edited.base;
            edited.now != on_disk && edited.now != edited.base
        });
        self.edited_files = edited_files;
    }

    fn on_disk(&self, file: &Path) -> Option<Document> {
        Document::open(&self.root, file).ok()
    }

    /// The changes that saving would write.
    pub fn pending(&self) -> Changes {
        let mut changes = Changes::default();
        for (file, edited) in &self.edited_files {
            match &edited.now {
                Some(document) => changes.write(file, document.to_bytes()),
                None => changes.remove(file),
            }
        }
        changes
    }
}

fn fingerprint(document: Option<&Document>) -> Fingerprint {
    document.map(|document| Fingerprint::of(&document.to_bytes())).unwrap_or_default()
}
