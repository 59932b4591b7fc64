//! Where an export goes: somewhere new, or in place of an earlier export and of nothing else.

use crate::{
    ExportError,
    error::about,
    manifest::{Manifest, checksum, name_within},
};
use rushlight_content::{FOLDERS, pack};
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};
use walkdir::WalkDir;
use zip::ZipArchive;

/// What a file manager leaves in a folder that has only been looked at.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

pub(crate) struct Destination<'a> {
    /// The path as it was typed, for messages.
    typed: &'a Path,
    /// The full path, with links followed.
    full: PathBuf,
}

impl<'a> Destination<'a> {
    /// Fails unless the campaign in `root` may be exported to `out`.
    pub(crate) fn new(root: &Path, out: &'a Path) -> Result<Self, ExportError> {
        let destination = Self { typed: out, full: resolve(out)? };
        if FOLDERS.iter().any(|folder| destination.full.starts_with(root.join(folder))) {
            return Err(ExportError::Inside(out.to_owned()));
        }
        if root.starts_with(&destination.full) {
            return Err(ExportError::Around(out.to_owned()));
        }
        destination.check_replaceable()?;
        Ok(destination)
    }

    pub(crate) fn is_zip(&self) -> bool {
        self.typed.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    pub(crate) fn parent(&self) -> &Path {
        self.full.parent().unwrap_or(&self.full)
    }

    /// Moves `new` here. An earlier export goes to `old`, and comes back if the move fails.
    pub(crate) fn take(&self, new: &Path, old: &Path) -> Result<(), ExportError> {
        // An export takes long enough for somebody to have put a file there since.
        self.check_replaceable()?;
        if self.full.is_dir() {
            fs::rename(&self.full, old).map_err(about(self.typed))?;
        }
        let moved = fs::rename(new, &self.full);
        if moved.is_err() && old.exists() {
            fs::rename(old, &self.full).map_err(about(self.typed))?;
        }
        moved.map_err(about(self.typed))
    }

    fn check_replaceable(&self) -> Result<(), ExportError> {
        if !self.full.exists() {
            Ok(())
        } else if self.is_zip() && self.full.is_file() {
            self.check_zip()
        } else if !self.is_zip() && self.full.is_dir() {
            self.check_folder()
        } else {
            Err(self.taken())
        }
    }

    fn check_folder(&self) -> Result<(), ExportError> {
        let manifest = File::open(self.full.join(Manifest::FILE)).ok().and_then(Manifest::read);
        for entry in WalkDir::new(&self.full).min_depth(1).sort_by_file_name() {
            let entry = entry.map_err(about(self.typed))?;
            if LITTER.iter().any(|name| entry.file_name() == *name) {
                continue;
            }
            let Some(manifest) = &manifest else { return Err(self.taken()) };
            let name = name_within(&self.full, entry.path());
            if entry.file_type().is_dir() || name == Manifest::FILE {
                continue;
            }
            let is_as_written = entry.file_type().is_file()
                && manifest
                    .files
                    .get(&name)
                    .is_some_and(|&sum| checksum(entry.path()).ok() == Some(sum));
            if !is_as_written {
                return Err(self.edited(name));
            }
        }
        Ok(())
    }

    fn check_zip(&self) -> Result<(), ExportError> {
        let file = File::open(&self.full).map_err(about(self.typed))?;
        let mut zip = ZipArchive::new(file).map_err(|_| self.taken())?;
        let manifest = zip.by_name(Manifest::FILE).ok().and_then(Manifest::read);
        let manifest = manifest.ok_or_else(|| self.taken())?;
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(about(self.typed))?;
            let name = String::from_utf8_lossy(file.name_raw()).into_owned();
            if !file.is_dir()
                && name != Manifest::FILE
                && manifest.files.get(&name) != Some(&file.crc32())
            {
                return Err(self.edited(name));
            }
        }
        Ok(())
    }

    fn taken(&self) -> ExportError {
        ExportError::Taken(self.typed.to_owned())
    }

    fn edited(&self, file: String) -> ExportError {
        ExportError::Edited { out: self.typed.to_owned(), file }
    }
}

/// The full path of `out`, with the links followed in as much of it as exists.
fn resolve(out: &Path) -> Result<PathBuf, ExportError> {
    let full = std::path::absolute(out).map_err(about(out))?;
    for folder in full.ancestors() {
        if let (Ok(real), Ok(rest)) = (folder.canonicalize(), full.strip_prefix(folder)) {
            return Ok(pack::without_dots(&real.join(rest)));
        }
    }
    Ok(full)
}
