//! The `rushlight` command.

mod check;
mod scenes;

use clap::{Parser, Subcommand};
use rushlight_content::find_campaign;
use std::{error::Error, io, path::PathBuf, process::ExitCode};

/// Tools for Rushlight campaigns.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The campaign's folder
    #[arg(short = 'C', value_name = "DIR", default_value = ".", global = true)]
    campaign: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List every problem in data, scenes and assets
    Check {
        /// Print the problems as a JSON list
        #[arg(long)]
        json: bool,
    },
}

/// How a command ended, which is also the exit status.
#[derive(Clone, Copy)]
enum Outcome {
    Success = 0,
    BadContent = 1,
    WrongCall = 2,
}

fn run(arguments: Arguments) -> Result<Outcome, Box<dyn Error>> {
    match arguments.command {
        Command::Check { json } => check::run(&find_campaign(&arguments.campaign)?, json),
    }
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).unwrap_or_else(|error| {
        // A reader such as `head` has simply seen enough.
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            eprintln!("error: {error}");
        }
        Outcome::WrongCall
    });
    ExitCode::from(outcome as u8)
}
