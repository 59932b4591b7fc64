//! Checks that the files which data names exist and are of the right kind.

use super::Draft;
use crate::{AssetPath, Problem, did_you_mean, files::pack};
use std::{collections::BTreeSet, path::Path};

/// No hints are given past this many problems, since each hint has to list a folder.
const MOST_HINTS: usize = 50;

/// Reports each asset that is missing or has the wrong extension, and returns the others.
pub(super) fn check(
    root: &Path,
    draft: &Draft,
    problems: &mut Vec<Problem>,
) -> BTreeSet<AssetPath> {
    let mut found = BTreeSet::new();
    for source in &draft.sources {
        for (asset, extensions, place) in &source.survey.assets {
            if !extensions.iter().any(|extension| asset.has_extension(extension)) {
                problems.push(source.problem(
                    place,
                    format!("`{asset}` must be a .{} file", extensions.join(" or .")),
                ));
            } else if found.contains(asset) || pack::is_file(&root.join(asset)) {
                found.insert(asset.clone());
            } else {
                let wants_hint = problems.len() < MOST_HINTS;
                let hint = if wants_hint { similar_file(&root.join(asset)) } else { None };
                problems.push(
                    source.problem(place, format!("there is no file `{asset}`")).with_help(hint),
                );
            }
        }
    }
    found
}

fn similar_file(path: &Path) -> Option<String> {
    let beside = pack::names_in(path.parent()?).into_iter();
    let names = beside.filter_map(|name| name.into_string().ok());
    did_you_mean(&path.file_name()?.to_string_lossy(), names)
}
