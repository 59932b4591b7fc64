//! `rushlight graph`.

use crate::{Conclusion, report};
use rushlight_authoring::graph;
use rushlight_content::{Campaign, Kind, Name, write_atomically};
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

/// Draws a dialogue tree. `id` is the tree's, or that of an NPC who has it.
pub(crate) fn dialogue(
    root: &Path,
    id: &str,
    out: Option<&Path>,
) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = loaded.campaign else { return Ok(report(&loaded.problems)) };
    match campaign.dialogue(&id.into()).or_else(|| campaign.dialogue_of(campaign.npc(&id.into())?))
    {
        Some(tree) => write(&graph::dialogue(tree), out)?,
        None => campaign.require(&Name::new(Kind::Dialogue, id))?,
    }
    Ok(Conclusion::Success)
}

pub(crate) fn world(root: &Path, out: Option<&Path>) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = loaded.campaign else { return Ok(report(&loaded.problems)) };
    write(&graph::world(&campaign), out)?;
    Ok(Conclusion::Success)
}

fn write(svg: &str, out: Option<&Path>) -> Result<(), Box<dyn Error>> {
    match out {
        Some(out) => write_atomically(out, svg)
            .map_err(|error| format!("cannot write {}: {error}", out.display()))?,
        None => io::stdout().write_all(svg.as_bytes())?,
    }
    Ok(())
}
