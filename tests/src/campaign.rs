//! A copy of the demo campaign for one scenario to edit.

use crate::repository;
use std::{fs, path::Path};
use tempfile::TempDir;
use walkdir::WalkDir;

#[derive(Debug)]
pub(crate) struct Campaign(TempDir);

impl Default for Campaign {
    fn default() -> Self {
        let folder =
            tempfile::Builder::new().prefix("lámpara fría ").tempdir().expect("a temporary folder");
        let source = repository();
        for entry in ["data", "assets"].iter().flat_map(|top| WalkDir::new(source.join(top))) {
            let from = entry.expect("a readable demo").into_path();
            let to = folder.path().join(from.strip_prefix(&source).expect("a path in the demo"));
            let copied =
                if from.is_dir() { fs::create_dir(to) } else { fs::copy(from, to).map(drop) };
            copied.expect("a copy of the demo");
        }
        Self(folder)
    }
}

impl Campaign {
    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, file: &str, text: &str) {
        fs::write(self.root().join(file), text).expect("a writable file");
    }

    pub(crate) fn replace(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.root().join(file)).expect("a readable file");
        assert!(text.contains(old), "{file} does not contain {old:?}");
        self.write(file, &text.replacen(old, new, 1));
    }
}
