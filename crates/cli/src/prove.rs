//! `rushlight prove`.

use crate::{Conclusion, count, printable, progress::ProgressLine, report, scenes};
use clap::Args;
use rushlight_authoring::prove::{self, Answer, Limits, Proof, ProofStep, USUAL_SECONDS, Verdict};
use rushlight_content::Campaign;
use serde_json::json;
use signal_hook::{consts::SIGINT, flag};
use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    path::Path,
    sync::Arc,
    time::Duration,
};

#[derive(Args)]
pub(crate) struct Proving {
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", help = format!(
        "Stop after this long, and report what is known [default: {USUAL_SECONDS}, or no limit with --budget]"
    ))]
    seconds: Option<u64>,
    /// How many moves to try for one question. It gives the same answer on every machine
    #[arg(long, value_name = "MOVES")]
    budget: Option<usize>,
}

impl Proving {
    fn limits(&self) -> Limits {
        // A budget is for getting the same answer everywhere, which an unasked limit of time would spoil.
        let seconds = match (self.seconds, self.budget) {
            (None, None) => Some(USUAL_SECONDS),
            (seconds, _) => seconds,
        };
        Limits { time: seconds.map(Duration::from_secs), budget: self.budget, stop: Arc::default() }
    }
}

pub(crate) fn run(root: &Path, proving: &Proving) -> Result<Conclusion, Box<dyn Error>> {
    let limits = proving.limits();
    // The first Ctrl+C sets the flag, and one that finds it set ends the program. The order matters.
    flag::register_conditional_default(SIGINT, Arc::clone(&limits.stop))?;
    flag::register(SIGINT, Arc::clone(&limits.stop))?;
    let loaded = Campaign::load(root);
    let mut progress = ProgressLine::new();
    let layouts = scenes::layouts(root);
    let on_progress = move |status: prove::Progress| progress.update(|| status.to_string());
    let proof = loaded.campaign.as_ref().ok_or(loaded.problems.clone());
    let proof = proof.and_then(|campaign| {
        prove::prove(campaign, &loaded, layouts, &limits, on_progress)
            .map_err(|problem| vec![problem])
    });
    match (&proof, proving.json) {
        (Ok(proof), true) => writeln!(io::stdout(), "{}", serde_json::to_string_pretty(proof)?)?,
        (Ok(proof), false) => describe(proof, &mut io::stdout().lock())?,
        (Err(problems), true) => writeln!(
            io::stdout(),
            "{:#}",
            json!({ "verdict": Verdict::Failed, "problems": problems })
        )?,
        (Err(problems), false) => {
            report(problems);
        }
    }
    Ok(if proof.is_ok_and(|proof| proof.verdict == Verdict::Proved) {
        Conclusion::Success
    } else {
        Conclusion::BadContent
    })
}

fn describe(proof: &Proof, out: &mut (impl Write + IsTerminal)) -> io::Result<()> {
    for ending in &proof.endings {
        if let Answer::Yes(steps) = &ending.reached {
            list(&format!("The ending “{}” can be reached", ending.title), steps, out)?;
        }
    }
    let colour = out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
    for problem in &proof.problems {
        writeln!(out, "{}\n", problem.render(colour))?;
    }
    if let Answer::Yes(steps) = &proof.dead_end {
        list("The player can get stuck", steps, out)?;
    }
    for question in &proof.undecided {
        writeln!(out, "Not decided: {}.", printable(question))?;
    }
    writeln!(out, "Assuming:")?;
    for assumption in proof.assumptions {
        writeln!(out, "  - {assumption}")?;
    }
    writeln!(out, "\n{}", proof.summary())?;
    if matches!(proof.dead_end, Answer::Yes(_)) {
        writeln!(
            out,
            "`executor --before-dead-end` starts the game just before the dead end's last step."
        )?;
    }
    Ok(())
}

fn list(heading: &str, steps: &[ProofStep], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} in {}:", printable(heading), count(steps.len(), "step"))?;
    let lines = Vec::from_iter(steps.iter().map(|step| printable(&step.to_string())));
    let mut number = 1;
    for repeats in lines.chunk_by(|line, next| line == next) {
        match repeats.len() {
            1 => writeln!(out, "{number:>4}. {}", repeats[0])?,
            times => writeln!(out, "{number:>4}. {} ({times} times)", repeats[0])?,
        }
        number += repeats.len();
    }
    writeln!(out)
}
