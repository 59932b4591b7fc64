//! `rushlight translate`.

use crate::{Conclusion, report, scenes};
use rushlight_authoring::translation::{self, Coverage};
use rushlight_content::{Campaign, Languages, Tag};
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

pub(crate) fn run(root: &Path, tag: &Tag) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = &loaded.campaign else { return Ok(report(&loaded.problems)) };
    let texts = translation::texts(&loaded, campaign, &*scenes::layouts(root))?;
    let changes = translation::plan(root, campaign, &texts, tag)?;
    changes.commit(root)?;
    let mut out = io::stdout().lock();
    for path in changes.paths() {
        writeln!(out, "Wrote {}.", path.display())?;
    }
    writeln!(
        out,
        "{}",
        Coverage::of(campaign, &Languages::load(root, campaign).find(tag)?, &texts)
    )?;
    Ok(Conclusion::Success)
}
