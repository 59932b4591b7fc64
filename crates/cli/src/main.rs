//! The `rushlight` command.

mod arguments;
mod check;
mod edits;
mod export;
mod generate;
mod graph;
mod new;
mod new_scene;
mod path;
mod portrait;
mod progress;
mod prove;
mod route;
#[cfg_attr(not(feature = "scenes"), path = "no_scenes.rs")]
mod scenes;
mod talk;

use arguments::{Arguments, Command, GraphCommand, SceneCommand};
use clap::Parser;
use rushlight_content::{Problem, find_campaign, recover};
use std::{
    error::Error,
    io::{self, IsTerminal},
    path::Path,
    process::ExitCode,
};

/// How a command ended, which is also the exit status.
#[derive(Clone, Copy)]
enum Outcome {
    Success = 0,
    BadContent = 1,
    WrongCall = 2,
}

fn run(Arguments { campaign, command }: Arguments) -> Result<Outcome, Box<dyn Error>> {
    recover_in(&campaign)?;
    let root = || find_campaign(&campaign);
    match command {
        Command::New { folder, demo } => new::run(&new::folder(&campaign, &folder), demo),
        Command::Check { json } => check::run(&root()?, json),
        Command::Prove { json, budget } => prove::run(&root()?, json, budget),
        Command::Export { out, executor } => export::run(&root()?, &out, executor),
        Command::Talk { npc, start } => talk::run(&root()?, npc.as_str().into(), start),
        Command::Import { files, force } => edits::import(&root()?, &files, force),
        Command::Rename { kind, old, new } => edits::rename(&root()?, kind, &old, &new),
        Command::Graph { graph: GraphCommand::Dialogue { id }, out } => {
            graph::dialogue(&root()?, &id, out.as_deref())
        }
        Command::Graph { graph: GraphCommand::World, out } => {
            graph::world(&root()?, out.as_deref())
        }
        Command::Route { from, to, ignore_locks, json } => {
            route::run(&root()?, [&from, &to], ignore_locks, json)
        }
        Command::Generate(generation) => generate::run(&campaign, generation),
        Command::Scene(SceneCommand::New { region, from }) => {
            new_scene::run(&root()?, &region, from.as_deref())
        }
        Command::Portrait { model, out, hide } => portrait::run(&campaign, &model, &out, hide),
        Command::Path { map, scen, json } => path::run(&map, &scen, json),
    }
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).unwrap_or_else(|error| {
        if let Some(problem) = error.downcast_ref::<Problem>() {
            return report(std::slice::from_ref(problem));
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

/// Undoes whatever an earlier command left half done in `folder`, and says so.
fn recover_in(folder: &Path) -> Result<(), Problem> {
    if let Some(note) = recover(folder)?.note() {
        eprintln!("note: {}", printable(&note));
    }
    Ok(())
}

/// Prints the errors among `problems`, which have stopped a command.
fn report(problems: &[Problem]) -> Outcome {
    for problem in problems.iter().filter(|problem| problem.is_error()) {
        eprintln!("{}\n", problem.render(io::stderr().is_terminal()));
    }
    Outcome::BadContent
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// An escape sequence in a campaign's text must not reach the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
