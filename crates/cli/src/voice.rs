//! `rushlight voice`.

use crate::{Conclusion, count, report};
use rushlight_authoring::voice;
use rushlight_content::Campaign;
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

pub(crate) fn run(root: &Path) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = &loaded.campaign else { return Ok(report(&loaded.problems)) };
    let changes = voice::plan(root, campaign)?;
    let tagged = Campaign::load_after(root, &changes);
    if tagged.campaign.is_none() {
        return Ok(report(&tagged.problems));
    }
    changes.commit(root)?;
    let sheets = changes.paths().filter(|path| path.extension().is_some_and(|kind| kind == "csv"));
    writeln!(io::stdout(), "Wrote {} in voice/.", count(sheets.count(), "recording script"))?;
    Ok(Conclusion::Success)
}
