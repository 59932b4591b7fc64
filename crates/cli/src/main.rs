//! The `rushlight` command.

mod check;
mod new_scene;
mod path;
mod portrait;
mod scenes;

use clap::{Parser, Subcommand, builder::NonEmptyStringValueParser};
use rushlight_content::{Problem, find_campaign};
use std::{
    error::Error,
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
};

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
    /// Draw a model as a 160x160 miniature on a transparent background
    Portrait {
        /// A .glb file
        model: PathBuf,
        /// The picture to write
        #[arg(value_name = "OUT.png")]
        out: PathBuf,
        /// Leave out the parts with these names
        #[arg(long, value_name = "PART", value_delimiter = ',')]
        hide: Vec<String>,
    },
    /// Work with scenes
    #[command(subcommand)]
    Scene(SceneCommand),
    /// Run Moving AI queries through the game's own search
    Path {
        /// A .map file
        map: PathBuf,
        /// A .scen file of queries on that map
        scen: PathBuf,
        /// Print one JSON object for each query
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
enum SceneCommand {
    /// Block out an editable scene for a region, and list it in world.ron
    New {
        /// The region's id
        #[arg(value_parser = NonEmptyStringValueParser::new())]
        region: String,
        /// A text sketch or a Moving AI map [default: an empty field]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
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
        Command::Portrait { model, out, hide } => {
            portrait::run(&arguments.campaign, &model, &out, hide)
        }
        Command::Scene(SceneCommand::New { region, from }) => {
            new_scene::run(&find_campaign(&arguments.campaign)?, &region, from.as_deref())
        }
        Command::Path { map, scen, json } => path::run(&map, &scen, json),
    }
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).unwrap_or_else(|error| {
        if let Some(problem) = error.downcast_ref::<Problem>() {
            eprintln!("{}", problem.render(io::stderr().is_terminal()));
            return Outcome::BadContent;
        }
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
