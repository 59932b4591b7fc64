//! The Fyrox editor with the Rushlight plugin.

use clap::Parser;
use rushlight_content::find_campaign;
use rushlight_editor::{EditError, choose_campaign, edit};
use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// Edits a Rushlight campaign in the Fyrox editor.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The campaign's folder. By default it is this one, and if that holds none the editor asks
    #[arg(short = 'C', value_name = "DIR")]
    campaign: Option<PathBuf>,
    /// Ask which campaign to make or open, even in a campaign's folder
    #[arg(long, conflicts_with = "campaign")]
    choose: bool,
}

fn main() -> ExitCode {
    let Arguments { campaign, choose } = Arguments::parse();
    let here = Path::new(".");
    let outcome = match campaign {
        None if choose || find_campaign(here).is_err() => choose_and_edit(),
        _ => edit(campaign.as_deref().unwrap_or(here)).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        match error {
            EditError::NotACampaign(_) => ExitCode::from(2),
            _ => ExitCode::FAILURE,
        }
    })
}

fn choose_and_edit() -> Result<ExitCode, EditError> {
    let program = env::current_exe()?;
    let Some(folder) = choose_campaign(|_| {})? else { return Ok(ExitCode::SUCCESS) };
    let status = Command::new(program).arg("-C").arg(folder).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
