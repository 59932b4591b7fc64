//! `rushlight prove`.

use crate::{Conclusion, count, printable, progress::ProgressLine, report, scenes};
use rushlight_authoring::prove::{self, Answer, Proof, ProofStep, Verdict};
use rushlight_content::Campaign;
use serde_json::json;
use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    path::Path,
};

pub(crate) fn run(root: &Path, as_json: bool, budget: usize) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let mut progress = ProgressLine::new();
    let layouts = scenes::layouts(root)?;
    let on_progress = move |status: prove::Progress| progress.update(|| status.to_string());
    let proof = loaded.campaign.as_ref().ok_or(loaded.problems.clone());
    let proof = proof.and_then(|campaign| {
        prove::prove(campaign, &loaded, layouts, budget, on_progress)
            .map_err(|problem| vec![problem])
    });
    match (&proof, as_json) {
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
    writeln!(out, "\n{}", proof.summary())
}

fn list(heading: &str, steps: &[ProofStep], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} in {}:", printable(heading), count(steps.len(), "step"))?;
    for (number, step) in (1_u32..).zip(steps) {
        writeln!(out, "{number:>4}. {}", printable(&step.to_string()))?;
    }
    writeln!(out)
}
