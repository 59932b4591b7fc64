//! `rushlight new`.

use crate::{Conclusion, recover_in};
use rushlight_content::{Campaign, Changes, Document, Place, Problem, Settings, Transaction, yarn};
use std::{
    error::Error,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The new campaign's `.gitignore`: files that the editor and the engine write for themselves.
const IGNORED: &str = "/settings.ron\n/*.log\n/assets/resources.registry\n";

/// The folder `given` to a command, resolved against the `-C` folder.
pub(crate) fn folder(campaign: &Path, given: &Path) -> PathBuf {
    campaign.join(given).components().collect()
}

pub(crate) fn run(folder: &Path, is_demo: bool) -> Result<Conclusion, Box<dyn Error>> {
    let files: Vec<_> =
        if is_demo { rushlight_kit::demo().collect() } else { rushlight_kit::starter().collect() };
    let mut changes = Changes::default();
    for (path, content) in files {
        changes.write(path, content);
    }
    give_own_id(folder, &mut changes)?;
    let transaction = begin(folder, changes, [])?;
    commit(transaction)?;
    announce(folder)
}

/// Saves are kept by a campaign's id, so each new one needs an id that no other has.
fn give_own_id(folder: &Path, changes: &mut Changes) -> Result<(), Box<dyn Error>> {
    const LONGEST_NAME: usize = 32;
    let path = Path::new(Settings::PATH);
    let mut settings = Document::from_bytes(path, changes.get(path).unwrap_or_default())?;
    let folder = std::path::absolute(folder)?;
    let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
    let name: String = folder_name.chars().take(LONGEST_NAME).collect();
    let suffix = RandomState::new().hash_one(()) as u32;
    settings.set(&Place::top("id"), &Document::quote(&format!("{name}#{suffix:08x}")));
    changes.write(path, settings.to_bytes());
    Ok(())
}

/// Stages a new campaign for `folder`. It fails if any of its files, or of those to come `later`, is there already.
pub(crate) fn begin(
    folder: &Path,
    mut changes: Changes,
    later: impl IntoIterator<Item = PathBuf>,
) -> Result<Transaction, Box<dyn Error>> {
    recover_in(folder)?;
    let paths = changes.paths().map(Path::to_owned).chain(later);
    if let Some(taken) = paths.map(|path| folder.join(path)).find(|path| path.exists()) {
        return Err(format!("{} exists already, so nothing was written", taken.display()).into());
    }
    if !folder.join(".gitignore").exists() {
        changes.write(".gitignore", IGNORED);
    }
    let (definitions_path, definitions) = yarn::command_definitions();
    for (path, text) in [yarn::PROJECT_FILE, (definitions_path, &definitions)] {
        if !folder.join(path).exists() {
            changes.write(path, text);
        }
    }
    let mut transaction = Transaction::begin(folder)?;
    changes.add_to(&mut transaction)?;
    Ok(transaction)
}

/// Commits a staged campaign, unless it loads with errors.
pub(crate) fn commit(transaction: Transaction) -> Result<(), Problem> {
    let problems = Campaign::load(transaction.staging()).problems;
    match problems.into_iter().find(Problem::is_error) {
        Some(problem) => Err(problem),
        None => transaction.commit(),
    }
}

pub(crate) fn announce(folder: &Path) -> Result<Conclusion, Box<dyn Error>> {
    writeln!(
        io::stdout(),
        "Wrote a campaign in {}. Go there, and play it with `executor` or edit it with `rushlight-editor`.",
        folder.display()
    )?;
    Ok(Conclusion::Success)
}
