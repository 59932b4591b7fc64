//! The one way in which a game looks at its campaign's files: on disk, or in a pack.
//!
//! A browser has no disk. There the campaign comes as one zip file, which is mounted at a path. The
//! functions here then find its files under that path, so the code that reads them is the same.

use super::names::is_scratch;
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    fs,
    io::{self, Cursor, Read},
    ops::Bound,
    path::{Component, Path, PathBuf},
    sync::{Arc, PoisonError, RwLock},
};
use walkdir::WalkDir;
use zip::ZipArchive;

/// The most that a pack may hold once it is unpacked. A browser gives a game 4 GiB in all.
pub const MAX_PACK_BYTES: u64 = 1 << 30;

/// The files of every mounted pack, by their full paths.
static MOUNTED: RwLock<BTreeMap<PathBuf, Arc<[u8]>>> = RwLock::new(BTreeMap::new());

/// Makes the files in `zip` appear in the folder `root`, for as long as the program runs.
pub fn mount(root: &Path, zip: &[u8]) -> io::Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(zip))?;
    let mut files = BTreeMap::new();
    let mut room = MAX_PACK_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index)?;
        let Some(path) = file.enclosed_name().filter(|_| file.is_file()) else { continue };
        let mut content = Vec::new();
        let length = file.take(room + 1).read_to_end(&mut content)?;
        room = room.checked_sub(length as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        files.insert(root.join(path), content.into());
    }
    MOUNTED.write().unwrap_or_else(PoisonError::into_inner).extend(files);
    Ok(())
}

/// Whether `folder` is in a pack, and so can neither change nor be written to.
pub fn is_packed(folder: &Path) -> bool {
    let mounted = MOUNTED.read().unwrap_or_else(PoisonError::into_inner);
    let mut from_here = mounted.range::<Path, _>((Bound::Included(folder), Bound::Unbounded));
    folder.has_root() && from_here.next().is_some_and(|(path, _)| path.starts_with(folder))
}

/// Whether there is a plain file at `path`.
pub fn is_file(path: &Path) -> bool {
    packed_file(path).is_some() || path.is_file()
}

/// Whether there is anything at `path`.
pub fn exists(path: &Path) -> bool {
    is_packed(path) || path.exists()
}

/// The names of what is in `folder`. There are none if it cannot be read.
pub(crate) fn names_in(folder: &Path) -> BTreeSet<OsString> {
    let on_disk = fs::read_dir(folder).into_iter().flatten().flatten();
    let packed = packed_paths(folder);
    let packed = packed.iter().filter_map(|path| path.strip_prefix(folder).ok()?.iter().next());
    on_disk.map(|entry| entry.file_name()).chain(packed.map(OsString::from)).collect()
}

/// Every file under `folder`, and whatever cannot be read there, but for editors' scratch files.
pub fn files_under(folder: &Path) -> Vec<walkdir::Result<PathBuf>> {
    if is_packed(folder) {
        return packed_paths(folder).into_iter().map(Ok).collect();
    }
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    for entry in walk.filter_entry(|entry| !is_scratch(entry.file_name())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => found.push(Ok(entry.into_path())),
            // An editor's lock is a link to nowhere, which fails before the filter sees it.
            Err(error) if error.path().and_then(Path::file_name).is_some_and(is_scratch) => {}
            Err(error) => found.push(Err(error)),
        }
    }
    found
}

/// The content of the file at `path`, if a pack has it.
pub(super) fn packed_file(path: &Path) -> Option<Arc<[u8]>> {
    let mounted = MOUNTED.read().unwrap_or_else(PoisonError::into_inner);
    mounted.get(&without_dots(path)).cloned()
}

fn packed_paths(folder: &Path) -> Vec<PathBuf> {
    if !is_packed(folder) {
        return Vec::new();
    }
    let mounted = MOUNTED.read().unwrap_or_else(PoisonError::into_inner);
    mounted.keys().filter(|path| path.starts_with(folder)).cloned().collect()
}

/// `path` with its `.` and `..` steps taken, as a model may have in the link to its texture.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for step in path.components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => {
                plain.pop();
            }
            step => plain.push(step),
        }
    }
    plain
}
