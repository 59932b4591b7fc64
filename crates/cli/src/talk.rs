//! `rushlight talk`.

use crate::transcript::{Listed, Transcript, read_line};
use crate::{Conclusion, printable, report, scenes};
use rushlight_content::{Campaign, Kind, Languages, Message, Name, NpcId, Tag};
use rushlight_sim::Offer;
use rushlight_sim::{Beginning, Command, ConsoleRequest, World};
use std::{
    collections::BTreeMap,
    error::Error,
    io::{self},
    path::Path,
    sync::Arc,
};

pub(crate) fn run(
    root: &Path,
    npc: NpcId,
    start: Option<String>,
    as_json: bool,
    language: Option<Tag>,
) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = loaded.campaign else { return Ok(report(&loaded.problems)) };
    campaign.require(&Name::new(Kind::Npc, &npc))?;
    if let Some(start) = &start {
        campaign.find_start(start)?;
    }
    let languages = Languages::load(root, &campaign);
    let transcript = &Transcript::new(as_json, &languages, language)?;
    // The lines fall back to their source, so the conversation can still be played.
    report(&Vec::from_iter(languages.problems().cloned()));
    let mut beginning = Beginning::default();
    let record = campaign.npc(&npc);
    beginning.region = record.map(|record| record.region.clone());
    beginning.start = start;
    // Scenes are slow to read, and are needed only if the NPC's lines are on a scene node.
    let layouts = if record.and_then(|record| campaign.dialogue_of(record)).is_some() {
        Arc::new(BTreeMap::new())
    } else {
        scenes::layouts(root)
    };
    let mut world = World::new(Arc::new(campaign), layouts, beginning)?;
    // The start may begin with a conversation of its own.
    _ = world.apply(Command::AbandonTalk);
    let mut shown = world.log().written();
    world.apply(Command::Converse { npc })?;

    while show(&mut world, &mut shown, transcript)? {
        let Some(line) = read_line()? else { break };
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

/// Prints the log after its first `shown` lines, going on by itself up to the next choice, and then the
/// replies. Returns whether a reply is wanted.
fn show(world: &mut World, shown: &mut usize, transcript: &Transcript) -> io::Result<bool> {
    loop {
        let log = world.log();
        let fresh = log.written() - *shown;
        *shown = log.written();
        for line in log.lines().skip(log.lines().len().saturating_sub(fresh)) {
            transcript.line(line)?;
        }
        match world.prompt() {
            _ if world.is_over() => break,
            Some(prompt) if prompt.only_goes_on => _ = world.apply(Command::Reply { number: 1 }),
            None if world.cutscene().is_some() => _ = world.tick(),
            _ => break,
        }
    }
    if let Some(trader) = world.shop() {
        transcript.note(&format!("The shop of {} opens.", trader.name))?;
    }
    if let Some(ending) = world.story().ending() {
        transcript.note(&format!("The game ends: {ending}."))?;
    }
    let Some(prompt) = world.prompt() else { return Ok(false) };
    let list = |offer: Offer| Listed {
        text: transcript.language.text(&Message::join([offer.lead(), offer.text], " ")),
        number: offer.number.clone().ok(),
        lock: offer.number.err().map(|reason| transcript.language.text(&reason)),
    };
    transcript.replies(&Vec::from_iter(prompt.offers.into_iter().map(list)))?;
    Ok(true)
}
