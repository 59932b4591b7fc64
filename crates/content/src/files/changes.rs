//! Files that are written together or not at all.

use crate::{Problem, Transaction};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// New content for some of a campaign's files, by their paths from its folder.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// Each file's new content, or `None` if the file is to be removed.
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

    /// Plans all of `later` as well, in place of any plan for the same files.
    pub fn extend(&mut self, later: Self) {
        self.files.extend(later.files);
    }

    /// What is planned as the content of a file.
    pub fn get(&self, path: &Path) -> Option<&[u8]> {
        self.files.get(path)?.as_deref()
    }

    /// The files that will be made, replaced or removed.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// Adds the plan to what `transaction` will commit.
    pub fn add_to(&self, transaction: &mut Transaction) -> Result<(), Problem> {
        transaction.stage(&self.files)
    }

    /// Carries out the plan under `root`, as one [`Transaction`].
    pub fn commit(&self, root: &Path) -> Result<(), Problem> {
        if self.files.is_empty() {
            return Ok(());
        }
        let mut transaction = Transaction::begin(root)?;
        self.add_to(&mut transaction)?;
        transaction.commit()
    }
}
