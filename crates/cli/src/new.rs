//! `rushlight new`.

use crate::Outcome;
use rushlight_content::Changes;
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

/// What the editor and the engine write for themselves.
const IGNORED: &str = "/settings.ron\n/*.log\n/assets/resources.registry\n";

pub(crate) fn run(folder: &Path, is_demo: bool) -> Result<Outcome, Box<dyn Error>> {
    let files: Vec<_> =
        if is_demo { rushlight_kit::demo().collect() } else { rushlight_kit::starter().collect() };
    let mut changes = Changes::default();
    files.into_iter().for_each(|(path, content)| changes.write(path, content));
    if let Some(taken) = changes.paths().map(|path| folder.join(path)).find(|path| path.exists()) {
        return Err(format!("{} exists already, so nothing was written", taken.display()).into());
    }
    if !folder.join(".gitignore").exists() {
        changes.write(".gitignore", IGNORED);
    }
    changes.commit(folder)?;
    writeln!(
        io::stdout(),
        "Wrote a campaign in {}. Go there, and play it with `executor` or edit it with `rushlight-editor`.",
        folder.display()
    )?;
    Ok(Outcome::Success)
}
