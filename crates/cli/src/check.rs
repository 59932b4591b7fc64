//! `rushlight check`.

use crate::{Conclusion, count, scenes};
use rushlight_authoring::{audit, voice};
use rushlight_content::{Campaign, Loaded, Problem};
use rushlight_miniatures::ModelCache;
use std::{
    collections::HashSet,
    error::Error,
    io::{self, IsTerminal, Write},
    path::Path,
};

pub(crate) fn run(root: &Path, as_json: bool) -> Result<Conclusion, Box<dyn Error>> {
    let problems = find_problems(root, &Campaign::load(root));
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let mut out = io::stdout().lock();
    if as_json {
        writeln!(out, "{}", serde_json::to_string_pretty(&problems)?)?;
    } else {
        let colour = out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
        for problem in &problems {
            writeln!(out, "{}\n", problem.render(colour))?;
        }
        writeln!(out, "{}, {}", count(errors, "error"), count(problems.len() - errors, "warning"))?;
    }
    Ok(if errors == 0 { Conclusion::Success } else { Conclusion::BadContent })
}

pub(crate) fn find_problems(root: &Path, loaded: &Loaded) -> Vec<Problem> {
    let named_scenes: HashSet<&Path> = loaded.assets_of_kind("rgs").map(AsRef::as_ref).collect();
    let mut problems = loaded.problems.clone();
    problems.extend(loaded.check_exported());
    problems.extend(audit::assets(root, |path| named_scenes.contains(path)));
    problems.extend(voice::check(root, loaded));
    problems.extend(ModelCache::new(root).check(loaded));
    problems.extend(scenes::problems(root, loaded));
    // Many scenes may use one broken picture.
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
    problems
}
