//! `rushlight check`.

use crate::{Outcome, count, scenes};
use rushlight_content::{Campaign, Loaded, Problem};
use rushlight_miniatures::Workshop;
use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    path::Path,
};

pub(crate) fn run(root: &Path, as_json: bool) -> Result<Outcome, Box<dyn Error>> {
    let problems = find_problems(root, &Campaign::load(root))?;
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
    Ok(if errors == 0 { Outcome::Success } else { Outcome::BadContent })
}

pub(crate) fn find_problems(root: &Path, loaded: &Loaded) -> Result<Vec<Problem>, Box<dyn Error>> {
    let models = Workshop::new(root).check(loaded);
    let scenes = scenes::problems(root, loaded)?;
    Ok(loaded.problems.iter().cloned().chain(models).chain(scenes).collect())
}
