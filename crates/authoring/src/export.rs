//! Writes a campaign, with a program to play it, as a folder that a player can run from anywhere.

use rushlight_content::{Campaign, file_name, is_scratch};
use std::{
    env, fs, io,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

const FOLDERS: [&str; 2] = ["data", "assets"];
/// What only the makers need.
const LEFT_OUT: [&str; 2] = ["assets/source", "assets/resources.registry"];

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
}

/// One of the kit's programs: the one beside this, or else its bare name for the system to find.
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
    let at = |path: &Path| {
        let path = path.to_owned();
        move |error| ExportError::Io(path, error)
    };
    if out.exists() && !fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(ExportError::Taken(out.to_owned()));
    }
    let full = std::path::absolute(out).map_err(at(out))?;
    let nearest =
        full.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    if FOLDERS.iter().any(|folder| nearest.starts_with(root.join(folder))) {
        return Err(ExportError::Inside(out.to_owned()));
    }
    let parent = full.parent().unwrap_or(&full);
    let scratch =
        fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent)).map_err(at(out))?;
    // A temporary folder is private to its owner, and one inside it is not.
    let (draft, name) = (scratch.path().join("game"), program_name(campaign));
    for (from, to) in files(root)?
        .into_iter()
        .map(|file| (root.join(&file), file))
        .chain([(program.to_owned(), name.clone())])
    {
        let to = draft.join(to);
        to.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::copy(&from, &to))
            .map_err(at(&from))?;
    }
    fs::rename(draft, &full).map_err(at(out))?;
    Ok(out.join(name))
}

fn files(root: &Path) -> Result<Vec<PathBuf>, ExportError> {
    let within = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
    let is_wanted = |path: &Path| {
        !within(path).iter().any(is_scratch)
            && !LEFT_OUT.iter().any(|unwanted| within(path) == Path::new(unwanted))
    };
    let mut files = Vec::new();
    for folder in FOLDERS.iter().map(|folder| root.join(folder)).filter(|folder| folder.exists()) {
        for entry in WalkDir::new(&folder)
            .follow_links(true)
            .into_iter()
            .filter_entry(|entry| is_wanted(entry.path()))
        {
            match entry {
                Ok(entry) => {
                    files.extend(entry.file_type().is_file().then(|| within(entry.path())))
                }
                // An editor's lock is a link to nowhere, which fails before the filter sees it.
                Err(error) if error.path().is_some_and(|path| !is_wanted(path)) => {}
                Err(error) => {
                    return Err(ExportError::Io(
                        error.path().unwrap_or(&folder).to_owned(),
                        error.into(),
                    ));
                }
            }
        }
    }
    Ok(files)
}

fn program_name(campaign: &Campaign) -> PathBuf {
    let settings = campaign.settings();
    let name = file_name(settings.id.as_ref().unwrap_or(&settings.title));
    let is_taken = FOLDERS.contains(&name.to_lowercase().as_str());
    format!("{}{}", if is_taken { "play" } else { &name }, env::consts::EXE_SUFFIX).into()
}
