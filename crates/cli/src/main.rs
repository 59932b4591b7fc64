//! The `rushlight` command.

mod arguments;
mod check;
mod edits;
mod export;
mod generate;
mod graph;
mod lsp;
mod new;
mod new_scene;
mod output;
mod path;
mod portrait;
mod progress;
mod prove;
mod route;
#[cfg_attr(not(feature = "scenes"), path = "no_scenes.rs")]
mod scenes;
mod simulate;
mod talk;
mod talk_script;
mod transcript;
mod translate;
mod voice;

use arguments::{Arguments, CliCommand, GraphCommand, SceneCommand};
use clap::Parser;
use output::{Conclusion, count, printable, recover_in, report};
use rushlight_content::{Problem, find_campaign, yarn};
use std::{error::Error, io, process::ExitCode};

fn run(Arguments { campaign, command }: Arguments) -> Result<Conclusion, Box<dyn Error>> {
    recover_in(&campaign)?;
    let root = || find_campaign(&campaign);
    match command {
        CliCommand::New { folder, demo } => new::run(&new::folder(&campaign, &folder), demo),
        CliCommand::Check { json } => check::run(&root()?, json),
        CliCommand::Prove(proving) => prove::run(&root()?, &proving),
        CliCommand::Simulate(simulation) => simulate::run(&root()?, simulation),
        CliCommand::Export(exporting) => export::run(&root()?, exporting),
        CliCommand::Serve { folder, port } => export::serve(&folder, port),
        CliCommand::Talk { npc, json, language, .. } if yarn::is_script(npc.as_ref()) => {
            talk_script::run(&new::folder(&campaign, npc.as_ref()), json, language)
        }
        CliCommand::Talk { npc, start, json, language } => {
            talk::run(&root()?, npc.as_str().into(), start, json, language)
        }
        CliCommand::Lsp { .. } => lsp::run(),
        CliCommand::Translate { language } => translate::run(&root()?, &language),
        CliCommand::Voice => voice::run(&root()?),
        CliCommand::Import { files, force } => edits::import(&root()?, &files, force),
        CliCommand::Rename { kind, old, new } => edits::rename(&root()?, kind, &old, &new),
        CliCommand::Graph { graph: GraphCommand::Dialogue { id }, out } => {
            graph::dialogue(&root()?, &id, out.as_deref())
        }
        CliCommand::Graph { graph: GraphCommand::World, out } => {
            graph::world(&root()?, out.as_deref())
        }
        CliCommand::Route { from, to, ignore_locks, json } => {
            route::run(&root()?, [&from, &to], ignore_locks, json)
        }
        CliCommand::Generate(generation) => generate::run(&campaign, generation),
        CliCommand::Scene(SceneCommand::New { region, from }) => {
            new_scene::run(&root()?, &region, from.as_deref())
        }
        CliCommand::Portrait { model, out, hide } => portrait::run(&campaign, &model, &out, hide),
        CliCommand::Path { map, scen, json } => path::run(&map, &scen, json),
    }
}

fn main() -> ExitCode {
    let conclusion = run(Arguments::parse()).unwrap_or_else(|error| {
        if let Some(problem) = error.downcast_ref::<Problem>() {
            return report(std::slice::from_ref(problem));
        }
        // A broken pipe only means that a reader such as `head` has seen enough.
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind != Some(io::ErrorKind::BrokenPipe) {
            eprintln!("error: {error}");
        }
        Conclusion::WrongCall
    });
    ExitCode::from(conclusion as u8)
}
