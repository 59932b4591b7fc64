//! A campaign's data while it is being edited: unsaved files, undo, and changes on disk meanwhile.

mod adding;
mod form;
mod records;
mod schema;
mod world;

pub use form::{Control, Row};
pub use records::Record;

use rushlight_content::{Campaign, Changes, Document, Loaded, Place, Problem, WorldFile};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A part of the data that has an undo history of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Subject {
    /// Regions and connections.
    World,
    /// Conversations.
    Dialogue,
    /// NPCs, items, quests and creatures.
    Records,
}

impl Subject {
    /// The one that a file belongs to.
    pub fn of(file: &Path) -> Self {
        match file {
            _ if file == Path::new(WorldFile::PATH) => Self::World,
            _ if file.starts_with("data/dialogue") => Self::Dialogue,
            _ => Self::Records,
        }
    }
}

/// A change to one value. The strings are RON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Puts a value at a place.
    Set(Place, String),
    /// Adds an item to the list at a place.
    Push(Place, String),
    /// Takes a value out.
    Remove(Place),
}

/// A file that has been edited. Either version is none if there is no such file.
struct Sheet {
    now: Option<Document>,
    /// What it was edited from.
    base: Option<Document>,
    /// Whether the disk no longer has that.
    has_clash: bool,
}

/// Each file as it was before a step, and after.
type Step = Vec<(PathBuf, [Option<Document>; 2])>;

/// The data as it would be if it were saved.
pub struct Desk {
    root: PathBuf,
    sheets: BTreeMap<PathBuf, Sheet>,
    /// The steps that can be undone, and those that can be redone.
    histories: BTreeMap<Subject, [Vec<Step>; 2]>,
    loaded: Loaded,
    campaign: Option<Arc<Campaign>>,
    world: WorldFile,
    revision: u64,
}

impl Desk {
    /// For the campaign in the folder `root`.
    pub fn open(root: &Path) -> Self {
        let mut desk = Self {
            root: root.to_owned(),
            sheets: BTreeMap::new(),
            histories: BTreeMap::new(),
            loaded: Loaded::default(),
            campaign: None,
            world: WorldFile::default(),
            revision: 0,
        };
        desk.refresh();
        desk
    }

    /// The campaign's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The last content that had no errors.
    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.campaign.as_ref()
    }

    /// What is wrong with the data as it is now.
    pub fn problems(&self) -> &[Problem] {
        &self.loaded.problems
    }

    /// Rises whenever anything may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A file as it is now, if there is one and it is text.
    pub fn document(&self, file: &Path) -> Option<Document> {
        self.sheets.get(file).map_or_else(|| self.on_disk(file), |sheet| sheet.now.clone())
    }

    /// The files that differ from those on disk.
    pub fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.sheets.keys().map(PathBuf::as_path)
    }

    /// The unsaved files that have also changed on disk.
    pub fn clashes(&self) -> impl Iterator<Item = &Path> {
        self.sheets.iter().filter(|(_, sheet)| sheet.has_clash).map(|(file, _)| file.as_path())
    }

    /// Makes `edits` as one step. They are refused if the file could no longer be read.
    pub fn edit(&mut self, file: &Path, edits: &[Edit]) -> Result<(), Problem> {
        let mut document =
            self.document(file).ok_or_else(|| Problem::in_file(file, "the file cannot be read"))?;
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

    /// Puts `text` in place of a line of a file, counted from 1. It is not refused, so that a broken file can be mended.
    pub fn rewrite_line(&mut self, file: &Path, line: usize, text: &str) {
        let before = self.document(file);
        let mut after = before.clone();
        if let Some(document) = &mut after {
            document.set_line(line, text);
        }
        self.take_step(Subject::of(file), vec![(file.to_owned(), [before, after])]);
    }

    /// Takes back the subject's last step. It fails if one of its files has changed in another way since.
    pub fn undo(&mut self, subject: Subject) -> Result<(), Problem> {
        self.travel(subject, 0)
    }

    /// Makes the last step that was undone again.
    pub fn redo(&mut self, subject: Subject) -> Result<(), Problem> {
        self.travel(subject, 1)
    }

    /// Writes every unsaved file, or none.
    pub fn save(&mut self) -> Result<(), Problem> {
        self.notice_clashes();
        if let Some(file) = self.clashes().next() {
            return Err(Problem::in_file(
                file,
                "it has changed on disk too; choose which to keep before saving",
            ));
        }
        self.pending().commit(&self.root)?;
        self.sheets.clear();
        self.revision += 1;
        Ok(())
    }

    /// Reads the files again. Those with unsaved edits stay as they are, and may now clash.
    pub fn refresh(&mut self) {
        self.notice_clashes();
        self.loaded = Campaign::load_after(&self.root, &self.pending());
        self.campaign = self.loaded.campaign.take().map(Arc::new).or(self.campaign.take());
        if let Some(Ok(world)) =
            self.document(Path::new(WorldFile::PATH)).map(|document| document.read())
        {
            self.world = world;
            self.world.name_connections();
        }
        self.revision += 1;
    }

    /// Ends a clash. The version that loses is one undo away.
    pub fn settle(&mut self, file: &Path, keeps_own: bool) {
        let Some(own) = self.sheets.remove(file).map(|sheet| sheet.now) else { return };
        let mut versions = [own, self.on_disk(file)];
        if keeps_own {
            versions.reverse();
        }
        self.take_step(Subject::of(file), vec![(file.to_owned(), versions)]);
    }

    fn replace(&mut self, file: &Path, document: Document) -> Result<(), Problem> {
        records::check_shape(file, &document)?;
        self.take_step(
            Subject::of(file),
            vec![(file.to_owned(), [self.document(file), Some(document)])],
        );
        Ok(())
    }

    fn take_step(&mut self, subject: Subject, mut step: Step) {
        step.retain(|(_, [before, after])| before != after);
        self.put(&step, 1);
        if !step.is_empty() {
            let [done, undone] = self.histories.entry(subject).or_default();
            done.push(step);
            undone.clear();
        }
    }

    /// `side` is 0 to go back and 1 to go on.
    fn travel(&mut self, subject: Subject, side: usize) -> Result<(), Problem> {
        let Some(step) =
            self.histories.get(&subject).and_then(|history| history[side].last()).cloned()
        else {
            return Ok(());
        };
        if let Some((file, _)) =
            step.iter().find(|(file, versions)| self.document(file) != versions[1 - side])
        {
            return Err(Problem::in_file(file, "it has changed in another way since that step"));
        }
        let history = self.histories.entry(subject).or_default();
        history[side].pop();
        history[1 - side].push(step.clone());
        self.put(&step, side);
        Ok(())
    }

    fn put(&mut self, step: &Step, side: usize) {
        for (file, versions) in step {
            let base = self.on_disk(file);
            self.sheets
                .entry(file.clone())
                .or_insert(Sheet { now: None, base, has_clash: false })
                .now
                .clone_from(&versions[side]);
        }
        self.refresh();
    }

    fn notice_clashes(&mut self) {
        let mut sheets = std::mem::take(&mut self.sheets);
        sheets.retain(|file, sheet| {
            let on_disk = self.on_disk(file);
            sheet.has_clash = on_disk != sheet.base;
            sheet.now != on_disk && sheet.now != sheet.base
        });
        self.sheets = sheets;
    }

    fn on_disk(&self, file: &Path) -> Option<Document> {
        Document::open(&self.root, file).ok()
    }

    /// What saving would write.
    pub fn pending(&self) -> Changes {
        let mut changes = Changes::default();
        for (file, sheet) in &self.sheets {
            match &sheet.now {
                Some(document) => changes.write(file, document.to_bytes()),
                None => changes.remove(file),
            }
        }
        changes
    }
}
