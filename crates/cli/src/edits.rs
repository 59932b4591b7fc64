//! `rushlight import` and `rushlight rename`.

use crate::{Conclusion, report, scenes};
use rushlight_authoring::{
    import,
    rename::{self, RenameError},
};
use rushlight_content::{Kind, Name};
use std::{
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

pub(crate) fn import(
    root: &Path,
    files: &[PathBuf],
    overwrites: bool,
) -> Result<Conclusion, Box<dyn Error>> {
    let import = match import::plan(root, files, overwrites) {
        Ok(import) => import,
        Err(problems) => return Ok(refuse(&problems)),
    };
    import.changes.commit(root)?;
    let mut out = io::stdout().lock();
    for note in &import.notes {
        writeln!(out, "note: {}", note.replace(char::is_control, " "))?;
    }
    let counts: Vec<_> =
        import.counts.iter().map(|(kind, &count)| crate::count(count, &kind.to_string())).collect();
    let summary = if counts.is_empty() { "nothing".to_owned() } else { counts.join(", ") };
    writeln!(out, "Imported {summary}")?;
    Ok(Conclusion::Success)
}

pub(crate) fn rename(
    root: &Path,
    kind: Kind,
    old: &str,
    new: &str,
) -> Result<Conclusion, Box<dyn Error>> {
    let (old, new) = match kind.owner() {
        None => (Name::new(kind, old), new),
        Some(owners) => {
            let (owner, id) = old.split_once('/').ok_or_else(|| {
                format!(
                    "name a {kind} with its {owners}, as in {}/{old}",
                    owners.to_string().to_uppercase()
                )
            })?;
            (Name::within(kind, owner, id), new.strip_prefix(&format!("{owner}/")).unwrap_or(new))
        }
    };
    let mut changes = match rename::plan(root, &old, new) {
        Ok(changes) => changes,
        Err(RenameError::BadName(cause)) => return Err(cause.into()),
        Err(RenameError::Problems(problems)) => return Ok(refuse(&problems)),
    };
    scenes::rename(root, &old, new, &mut changes)?;
    changes.commit(root)?;
    for path in changes.paths() {
        writeln!(io::stdout(), "{}", path.display())?;
    }
    Ok(Conclusion::Success)
}

/// The kind that the command line calls `word`.
pub(crate) fn kind(word: &str) -> Result<Kind, String> {
    let name = |kind: Kind| kind.to_string().to_lowercase().replace(' ', "-");
    let word = word.to_lowercase().replace([' ', '_'], "-");
    // A spell is an ability that is written the short way.
    let word = if word == "spell" { name(Kind::Ability) } else { word };
    let found = Kind::RENAMABLE.into_iter().find(|&kind| name(kind) == word);
    found.ok_or_else(|| format!("expected one of {}", Kind::RENAMABLE.map(name).join(", ")))
}

fn refuse(problems: &[rushlight_content::Problem]) -> Conclusion {
    let conclusion = report(problems);
    eprintln!("Nothing was written.");
    conclusion
}
