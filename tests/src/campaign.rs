//! A copy of the demo campaign for one scenario to edit.

use crate::{program, repository};
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use walkdir::WalkDir;

/// A campaign's folder.
#[derive(Debug)]
pub struct Campaign {
    root: PathBuf,
    /// Removes the folder when this is dropped, unless it belongs to another process.
    _owner: Option<TempDir>,
    cache: TempDir,
}

impl Default for Campaign {
    fn default() -> Self {
        let folder = Self::empty();
        let source = repository();
        for entry in ["data", "assets"].iter().flat_map(|top| WalkDir::new(source.join(top))) {
            let from = entry.expect("a readable demo").into_path();
            let to = folder.root.join(from.strip_prefix(&source).expect("a path in the demo"));
            let copied =
                if from.is_dir() { fs::create_dir(to) } else { fs::copy(from, to).map(drop) };
            copied.expect("a copy of the demo");
        }
        folder
    }
}

impl Campaign {
    /// What `rushlight` writes when it is given these arguments in an empty folder.
    pub fn made_by(arguments: &[&str]) -> Self {
        let campaign = Self::empty();
        let output =
            program("rushlight", &campaign).args(arguments).current_dir(campaign.root()).output();
        let output = output.expect("it runs");
        assert!(output.status.success(), "{output:?}");
        campaign
    }

    /// One that another process has made.
    pub fn at(root: PathBuf) -> Self {
        Self { root, _owner: None, cache: TempDir::new().expect("a temporary folder") }
    }

    fn empty() -> Self {
        let folder =
            tempfile::Builder::new().prefix("lámpara fría ").tempdir().expect("a temporary folder");
        let root = folder.path().to_owned();
        Self { _owner: Some(folder), ..Self::at(root) }
    }

    /// Leaves the folder empty.
    pub fn clear(&self) {
        ["data", "assets"].iter().for_each(|folder| {
            fs::remove_dir_all(self.root().join(folder)).expect("a writable folder")
        });
    }

    /// The text of a file, which is blank if there is none.
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root().join(file)).unwrap_or_default()
    }

    /// Its folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder that its programs take for the user's cache. It is outside the campaign.
    pub fn cache(&self) -> &Path {
        self.cache.path()
    }

    /// Makes or replaces a file.
    pub fn write(&self, file: &str, text: &str) {
        let path = self.root().join(file);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        fs::write(path, text).expect("a writable file");
    }

    /// Changes the first `old` in a file.
    pub fn replace(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} does not contain {old:?}");
        self.write(file, &text.replacen(old, new, 1));
    }
}
