//! The Fyrox editor with the Rushlight plugin.

use clap::Parser;
use rushlight_editor::{EditError, edit};
use std::{path::PathBuf, process::ExitCode};

/// Edits a Rushlight campaign in the Fyrox editor.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The campaign's folder
    #[arg(short = 'C', value_name = "DIR", default_value = ".")]
    campaign: PathBuf,
}

fn main() -> ExitCode {
    let Err(error) = edit(&Arguments::parse().campaign) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    match error {
        EditError::NotACampaign(_) => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    }
}
