//! `rushlight new`.

use crate::Outcome;
use rushlight_content::{Changes, Document, Place, Settings};
use std::{
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// What the editor and the engine write for themselves.
const IGNORED: &str = "/settings.ron\n/*.log\n/assets/resources.registry\n";

/// Where `-C` and a command's own folder lead.
pub(crate) fn folder(campaign: &Path, given: &Path) -> PathBuf {
    campaign.join(given).components().collect()
}

pub(crate) fn run(folder: &Path, is_demo: bool) -> Result<Outcome, Box<dyn Error>> {
    let files: Vec<_> =
        if is_demo { rushlight_kit::demo().collect() } else { rushlight_kit::starter().collect() };
    let mut changes = Changes::default();
    files.into_iter().for_each(|(path, content)| changes.write(path, content));
    if !is_demo {
        name_after(folder, &mut changes)?;
    }
    write(folder, changes)?;
    announce(folder)
}

/// Saves are kept by a campaign's id, so each new one needs its own.
fn name_after(folder: &Path, changes: &mut Changes) -> Result<(), Box<dyn Error>> {
    let starter = rushlight_kit::starter()
        .find(|(path, _)| *path == Settings::PATH)
        .map(|(_, content)| content);
    let mut settings =
        Document::new(Path::new(Settings::PATH), str::from_utf8(starter.unwrap_or_default())?);
    let name =
        std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    settings.set_field(&Place::default(), "id", &Document::quote(&name));
    changes.write(Settings::PATH, settings.to_bytes());
    Ok(())
}

/// Replaces no file.
pub(crate) fn write(folder: &Path, mut changes: Changes) -> Result<(), Box<dyn Error>> {
    refuse_taken(folder, changes.paths())?;
    if !folder.join(".gitignore").exists() {
        changes.write(".gitignore", IGNORED);
    }
    Ok(changes.commit(folder)?)
}

pub(crate) fn refuse_taken(
    folder: &Path,
    paths: impl Iterator<Item = impl AsRef<Path>>,
) -> Result<(), String> {
    let taken = paths.map(|path| folder.join(path)).find(|path| path.exists());
    taken.map_or(Ok(()), |taken| {
        Err(format!("{} exists already, so nothing was written", taken.display()))
    })
}

pub(crate) fn announce(folder: &Path) -> Result<Outcome, Box<dyn Error>> {
    writeln!(
        io::stdout(),
        "Wrote a campaign in {}. Go there, and play it with `executor` or edit it with `rushlight-editor`.",
        folder.display()
    )?;
    Ok(Outcome::Success)
}
