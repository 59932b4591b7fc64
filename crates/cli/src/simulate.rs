//! `rushlight simulate`.

use crate::{Conclusion, printable, progress::ProgressLine, report, scenes};
use rushlight_authoring::simulate::{self, FightReport, Trial, TrialError, USUAL_RUNS};
use rushlight_content::Campaign;
use rushlight_sim::Orders;
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

/// How many of each side's abilities are listed for a fight.
const MOST_LISTED: usize = 6;
/// The length of a bar for a fight that is always lost, in characters.
const BAR: usize = 30;

/// What `simulate` is asked for.
#[derive(clap::Args)]
pub(crate) struct Simulation {
    /// Creatures or NPCs to fight together [default: each of the campaign's fights]
    #[arg(value_name = "FOE")]
    foes: Vec<String>,
    /// Fight with the party of one of the campaign's start states [default: as it is when it can first get there]
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// How often to play each fight
    #[arg(long, value_name = "N", default_value_t = USUAL_RUNS, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The same seed gives the same result
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Give the party no orders, and leave its AI off
    #[arg(long)]
    idle: bool,
    /// Print a JSON list with an object for each fight
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(root: &Path, simulation: Simulation) -> Result<Conclusion, Box<dyn Error>> {
    let Simulation { foes, start, runs, seed, idle, json } = simulation;
    let trial =
        Trial { foes, start, runs, seed, orders: if idle { Orders::Idle } else { Orders::Ai } };
    let loaded = Campaign::load(root);
    let Some(campaign) = &loaded.campaign else { return Ok(report(&loaded.problems)) };
    let mut progress = ProgressLine::new();
    let on_progress = move |status: simulate::TrialProgress| progress.update(|| status.to_string());
    let fights = match simulate::simulate(campaign, scenes::layouts(root), &trial, on_progress) {
        Ok(fights) => fights,
        Err(TrialError::Problem(problem)) => return Ok(report(&[problem])),
        Err(bad_request) => return Err(bad_request.into()),
    };
    if json {
        writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&fights)?)?;
    } else {
        describe(&fights, &mut io::stdout().lock())?;
    }
    Ok(Conclusion::Success)
}

fn describe(fights: &[FightReport], out: &mut impl Write) -> io::Result<()> {
    if fights.is_empty() {
        return writeln!(
            out,
            "The campaign has no fights. Name some creatures or NPCs to try one."
        );
    }
    for fight in fights {
        writeln!(out, "{}", printable(&format!("{}, in {}", fight.title(), fight.region)))?;
        writeln!(out, "  {}\n  {}", fight.summary(), printable(&fight.party_line()))?;
        for (heading, is_partys) in [("The party's", true), ("Its foes'", false)] {
            writeln!(out, "  {heading}")?;
            for ability in fight
                .abilities
                .iter()
                .filter(|ability| ability.is_partys == is_partys)
                .take(MOST_LISTED)
            {
                writeln!(out, "    {}", printable(&ability.to_string()))?;
            }
        }
        writeln!(out)?;
    }
    writeln!(
        out,
        "Difficulty in story order: # for the share of fights lost, - for hit points lost"
    )?;
    let dearest = fights.iter().map(|fight| fight.hit_points_lost).fold(1.0, f64::max);
    let bar = |mark: &str, share: f64| {
        format!("{:BAR$}", mark.repeat((share * BAR as f64).round() as usize))
    };
    for fight in fights {
        let lost = 1.0 - fight.share_won();
        let title = printable(&format!("{}: {}", fight.region, fight.title()));
        writeln!(out, "  |{}| {:3.0}%  {title}", bar("#", lost), lost * 100.0)?;
        writeln!(
            out,
            "  |{}| {:4.0}",
            bar("-", fight.hit_points_lost / dearest),
            fight.hit_points_lost
        )?;
    }
    Ok(())
}
