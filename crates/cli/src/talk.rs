//! `rushlight talk`.

use crate::{Conclusion, printable, report, scenes};
use rushlight_content::{Campaign, Kind, Name, NpcId};
use rushlight_sim::{Beginning, Command, ConsoleRequest, World};
use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, Write},
    path::Path,
    sync::Arc,
};

pub(crate) fn run(
    root: &Path,
    npc: NpcId,
    start: Option<String>,
) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = loaded.campaign else { return Ok(report(&loaded.problems)) };
    campaign.require(&Name::new(Kind::Npc, &npc))?;
    if let Some(start) = &start {
        campaign.find_start(start)?;
    }
    let mut beginning = Beginning::default();
    let record = campaign.npc(&npc);
    beginning.region = record.map(|record| record.region.clone());
    beginning.start = start;
    // Scenes are slow to read, and are needed only if the NPC's lines are on a scene node.
    let layouts = if record.and_then(|record| campaign.dialogue_of(record)).is_some() {
        Arc::new(BTreeMap::new())
    } else {
        scenes::layouts(root)?
    };
    let mut world = World::new(Arc::new(campaign), layouts, beginning)?;
    world.apply(Command::Converse { npc })?;

    let mut input = io::stdin().lines();
    let mut shown = 0;
    while show(&world, &mut shown)? {
        let Some(line) = input.next().transpose()? else { break };
        let line = line.trim_start_matches('\u{feff}').trim();
        let request = match (line.strip_prefix('/'), line.parse()) {
            (Some(console), _) => world.console(console),
            (None, Ok(number)) => ConsoleRequest::Do(Command::Reply { number }),
            (None, Err(_)) => ConsoleRequest::Show(
                "Type a reply's number, or / and a line for the playtest console.".to_owned(),
            ),
        };
        match request {
            ConsoleRequest::Show(answer) => eprintln!("{}", printable(&answer)),
            ConsoleRequest::Do(command) => {
                if let Err(refusal) = world.apply(command) {
                    eprintln!("{}", printable(&refusal.to_string()));
                }
            }
        }
    }
    Ok(Conclusion::Success)
}

/// Prints the log after its first `shown` lines, then the replies. Returns whether a reply is
/// wanted.
fn show(world: &World, shown: &mut usize) -> io::Result<bool> {
    let log = world.log();
    let mut lines = Vec::new();
    let fresh = log.written() - *shown;
    *shown = log.written();
    for line in log.lines().skip(log.lines().len().saturating_sub(fresh)) {
        lines.push(match line.speaker() {
            Some(speaker) => format!("{speaker}: {}", line.text),
            None => format!("[{}]", line.text),
        });
    }
    if let Some(trader) = world.shop() {
        lines.push(format!("[The shop of {} opens.]", trader.name));
    }
    if let Some(ending) = world.story().ending() {
        lines.push(format!("[The game ends: {ending}.]"));
    }
    let prompt = world.prompt();
    for offer in prompt.iter().flat_map(|prompt| &prompt.offers) {
        lines.push(match &offer.number {
            Ok(number) => format!("  {number}. {}", offer.text),
            Err(reason) => format!("  -  {} ({reason})", offer.text),
        });
    }
    for line in &lines {
        writeln!(io::stdout(), "{}", printable(line))?;
    }
    Ok(prompt.is_some())
}
