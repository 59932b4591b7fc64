//! `rushlight export`.

use crate::{Conclusion, check, report};
use rushlight_authoring::export::{export, sibling_program};
use rushlight_content::{Campaign, Problem};
use std::{
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

pub(crate) fn run(
    root: &Path,
    out: &Path,
    program: Option<PathBuf>,
) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let problems = check::find_problems(root, &loaded);
    if problems.iter().any(Problem::is_error) {
        return Ok(report(&problems));
    }
    let Some(campaign) = loaded.campaign else { return Ok(report(&problems)) };
    let program =
        export(root, &campaign, &program.unwrap_or_else(|| sibling_program("executor")), out)?;
    writeln!(io::stdout(), "Wrote {}. Players run {}", out.display(), program.display())?;
    Ok(Conclusion::Success)
}
