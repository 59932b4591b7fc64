//! Files that are written together or not at all.

use crate::{Problem, write_atomically};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

/// New content for some of a campaign's files, by their paths from its folder.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// None for a file that is to go.
    pub(crate) files: BTreeMap<PathBuf, Option<Vec<u8>>>,
}

impl Changes {
    /// Plans to make or replace a file.
    pub fn write(&mut self, path: impl Into<PathBuf>, content: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), Some(content.into()));
    }

    /// Plans to remove a file.
    pub fn remove(&mut self, path: impl Into<PathBuf>) {
        self.files.insert(path.into(), None);
    }

    /// What is planned as the content of a file.
    pub fn get(&self, path: &Path) -> Option<&[u8]> {
        self.files.get(path)?.as_deref()
    }

    /// The files that will be made, replaced or removed.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// Carries out the plan under `root`. If one file fails, those before it are put back.
    pub fn commit(&self, root: &Path) -> Result<(), Problem> {
        let put = |path: &Path, content: &Option<Vec<u8>>| match content {
            Some(content) => write_atomically(&root.join(path), content),
            None => fs::remove_file(root.join(path)),
        };
        // Removals come last, so that even a crash leaves every record somewhere.
        let (writes, removals): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|(_, content)| content.is_some());
        let new_folders = self.missing_folders(root);
        let mut done = Vec::new();
        for (path, content) in writes.into_iter().chain(removals) {
            let old = match fs::read(root.join(path)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                read => read.map(Some),
            };
            match old.and_then(|old| put(path, content).map(|()| old)) {
                Ok(old) => done.push((path, old)),
                Err(error) => {
                    let stuck = done.iter().filter(|(path, old)| put(path, old).is_err());
                    let help = stuck
                        .map(|(path, _)| format!("{} could not be put back", path.display()))
                        .reduce(|a, b| a + ", " + &b);
                    // Deepest first. One that was never made, or still holds a file, is left.
                    new_folders.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
                    return Err(Problem::in_file(path, format!("cannot write the file: {error}"))
                        .with_help(help));
                }
            }
        }
        Ok(())
    }

    fn missing_folders(&self, root: &Path) -> BTreeSet<PathBuf> {
        let mut missing = BTreeSet::new();
        for file in self.paths().map(|path| root.join(path)) {
            let folders = file.ancestors().skip(1).take_while(|folder| !folder.exists());
            missing.extend(folders.map(Path::to_owned));
        }
        missing
    }
}
