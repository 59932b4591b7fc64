//! `rushlight export` and `rushlight serve`.

use crate::{Conclusion, check, count, printable, report, scenes};
use clap::Args;
use rushlight_authoring::portability;
use rushlight_content::{Campaign, Problem};
use rushlight_export::{Contents, Export, Exported, Server, Target, find_player};
use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(Args)]
pub(crate) struct Exporting {
    /// A folder, or a file that ends in .zip. An earlier export there is replaced
    out: PathBuf,
    /// What the game is to run on: linux, windows, macos or web
    #[arg(long, default_value_t = Target::HOST)]
    target: Target,
    /// Keep the console, the debug keys, the control port, live reload and the warnings
    #[arg(long)]
    playtest: bool,
    /// A player of your own, in place of the kit's. Every asset is then kept
    #[arg(long, value_name = "PROGRAM")]
    executor: Option<PathBuf>,
}

pub(crate) fn run(root: &Path, exporting: Exporting) -> Result<Conclusion, Box<dyn Error>> {
    let Exporting { out, target, playtest, executor } = exporting;
    let loaded = Campaign::load(root);
    let problems = check::find_problems(root, &loaded);
    if problems.iter().any(Problem::is_error) {
        return Ok(report(&problems));
    }
    let Some(campaign) = &loaded.campaign else { return Ok(report(&problems)) };
    Export::check_destination(root, &out)?;
    let player = match &executor {
        Some(own) => own.clone(),
        None => find_player(&env::current_exe()?.with_file_name(""), target)?,
    };
    let scenes = scenes::files(root, &loaded)?;
    // There is no telling which assets a programmer's own player reads.
    let known_uses = if executor.is_some() { None } else { scenes.as_ref() };
    let mut contents = Contents::of(root, &loaded, campaign, known_uses)?;
    if target != Target::HOST {
        let problems = portability::check_used(root, &contents.used);
        if !problems.is_empty() {
            return Ok(report(&problems));
        }
    }
    let export = Export {
        root,
        campaign,
        contents: &contents,
        scenes: scenes.as_ref(),
        target,
        player: &player,
        is_playtest: playtest,
    };
    let Exported { start, bytes, notices } = export.write(&out)?;

    contents.left_out.retain(|file| !notices.contains(file));
    let mut stdout = io::stdout().lock();
    list_left_out(&contents.left_out, &mut stdout)?;
    let kind = if playtest { "a playtest" } else { "a release" };
    let megabytes = bytes as f64 / 1e6;
    write!(stdout, "Wrote {}, {kind} for {target}, of {megabytes:.1} MB. ", out.display())?;
    match (target, out.is_dir()) {
        (Target::Web, true) => writeln!(stdout, "Try it with: rushlight serve {}", out.display())?,
        (Target::Web, false) => writeln!(stdout, "Its page is {start}")?,
        (_, true) => writeln!(stdout, "Players run {}", out.join(start).display())?,
        (_, false) => writeln!(stdout, "Players unpack it, and run {start}")?,
    }
    Ok(Conclusion::Success)
}

pub(crate) fn serve(folder: &Path, port: u16) -> Result<Conclusion, Box<dyn Error>> {
    let server = Server::open(folder, port)?;
    writeln!(io::stdout(), "Play at http://127.0.0.1:{}/ and stop with Ctrl+C", server.port())?;
    server.run();
    Ok(Conclusion::Success)
}

/// Names every file, with one line for each folder.
fn list_left_out(files: &BTreeSet<PathBuf>, out: &mut impl Write) -> io::Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let mut by_folder = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        by_folder.entry(file.with_file_name("")).or_default().push(name);
    }
    writeln!(out, "Left out {} that the game does not use:", count(files.len(), "file"))?;
    for (folder, names) in by_folder {
        writeln!(out, "  {}", printable(&format!("{}: {}", folder.display(), names.join(", "))))?;
    }
    Ok(())
}
