//! Writes a campaign, with a program to play it, as a folder that a player can run from anywhere.

use rushlight_content::{
    Campaign, FOLDERS, Problem, Transaction, file_name, is_device_name, is_exported,
};
use std::{
    env, fs, io,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// The licences of the fonts that are built into the program, which must travel with every copy.
const FONT_LICENCE: &str = concat!(
    include_str!("../../../LICENSE-OFL"),
    "\n\nDejaVu Serif\n\n",
    include_str!("../../../LICENSE-DEJAVU")
);

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The folder has something in it, or is a file.
    #[error("{} exists already, so nothing was written", .0.display())]
    Taken(PathBuf),
    /// The folder would be among the files that are copied.
    #[error("{} is inside the campaign's own data or assets", .0.display())]
    Inside(PathBuf),
    /// A file could not be copied, or the folder could not be made.
    #[error("cannot export {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    /// There is nowhere to put the copy together.
    #[error("{}: {}", .0.file, .0.message)]
    Unwritable(Problem),
    /// The copy is not the campaign that was checked.
    #[error("the campaign changed while it was being exported, so nothing was written")]
    Changed,
}

/// The path of one of the kit's programs: beside the running one if it is there, or else a bare
/// name for the system to find.
pub fn sibling_program(name: &str) -> PathBuf {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok().map(|own| own.with_file_name(&name));
    beside.filter(|path| path.is_file()).unwrap_or(name.into())
}

/// Writes `out` whole or not at all, and returns the path of the program in it. `root` is a full path.
pub fn export(
    root: &Path,
    campaign: &Campaign,
    program: &Path,
    out: &Path,
) -> Result<PathBuf, ExportError> {
    let io_error = |path: &Path| {
        let path = path.to_owned();
        move |error| ExportError::Io(path, error)
    };
    if out.exists() && !fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(ExportError::Taken(out.to_owned()));
    }
    let full = std::path::absolute(out).map_err(io_error(out))?;
    let nearest =
        full.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    if FOLDERS.iter().any(|folder| nearest.starts_with(root.join(folder))) {
        return Err(ExportError::Inside(out.to_owned()));
    }
    let parent = full.parent().unwrap_or(&full);
    // The copy is put together beside `out`, and the campaign notes where, so that its next command
    // can clear up after a crash. A campaign that cannot be written to is exported all the same.
    let note = Transaction::begin(root).ok();
    if let Some(note) = &note {
        note.also_covers(parent).map_err(io_error(root))?;
    }
    let scratch = Transaction::begin(parent).map_err(ExportError::Unwritable)?;
    let draft = scratch.staging();
    let name = program_name(campaign);
    let copies = files(root)?.into_iter().map(|file| (root.join(&file), file));
    for (from, to) in copies.chain([(program.to_owned(), name.clone())]) {
        let to = draft.join(to);
        if let Some(folder) = to.parent() {
            fs::create_dir_all(folder).map_err(io_error(&from))?;
        }
        fs::copy(&from, &to).map_err(io_error(&from))?;
    }
    fs::write(draft.join("font-licence.txt"), FONT_LICENCE).map_err(io_error(out))?;
    if Campaign::load(draft).campaign.as_ref() != Some(campaign) {
        return Err(ExportError::Changed);
    }
    fs::rename(draft, &full).map_err(io_error(out))?;
    Ok(out.join(name))
}

fn files(root: &Path) -> Result<Vec<PathBuf>, ExportError> {
    let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
    let is_wanted = |path: &Path| is_exported(&relative(path));
    let mut files = Vec::new();
    for folder in FOLDERS.iter().map(|folder| root.join(folder)).filter(|folder| folder.exists()) {
        let walk = WalkDir::new(&folder).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| is_wanted(entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(relative(entry.path())),
                Ok(_) => {}
                // An editor's lock is a link to nowhere, which fails before the filter sees it.
                Err(error) if error.path().is_some_and(|path| !is_wanted(path)) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(&folder).to_owned();
                    return Err(ExportError::Io(path, error.into()));
                }
            }
        }
    }
    Ok(files)
}

fn program_name(campaign: &Campaign) -> PathBuf {
    let settings = campaign.settings();
    // What follows a `#` in an id is only there to make it unlike any other.
    let name = match settings.id.as_ref().and_then(|id| id.rsplit_once('#')) {
        Some((name, _)) => file_name(name),
        None => file_name(settings.identity()),
    };
    let is_taken = FOLDERS.contains(&name.to_lowercase().as_str()) || is_device_name(&name);
    format!("{}{}", if is_taken { "play" } else { &name }, env::consts::EXE_SUFFIX).into()
}
