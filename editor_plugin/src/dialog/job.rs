//! Runs a `rushlight` command that writes a folder.

use crate::{
    ui::{FormCell, FormLine, Tone},
    waker::Waker,
};
use rushlight_authoring::export::sibling_program;
use std::{
    process::Command,
    thread::{self, JoinHandle},
};

pub(super) struct JobKind {
    command: &'static str,
    label: &'static str,
    /// Each one's flag, first value and tooltip. The first is the folder, which has no flag.
    fields: &'static [(&'static str, &'static str, &'static str)],
    /// Whether the folder is a campaign to work on.
    can_be_opened: bool,
}

pub(super) const GENERATE: JobKind = JobKind {
    command: "generate",
    label: "Generate",
    fields: &[
        ("folder", "../generated", "Where the new campaign goes, from this one's folder"),
        ("regions", "12", "How many, up to 20000"),
        ("seed", "1", "The same seed gives the same world"),
        ("density", "0.3", "From 0, for just enough connections, to 1"),
        ("progression", "radial", "How difficulty rises: linear, radial or random"),
        ("biomes", "", "Weights, as in forest=2,marsh=1"),
        ("start-biome", "", "The first region's biome"),
    ],
    can_be_opened: true,
};

pub(super) const EXPORT: JobKind = JobKind {
    command: "export",
    label: "Export",
    fields: &[(
        "folder",
        "../exported",
        "A new folder for the game and its program, from this one's",
    )],
    can_be_opened: false,
};

pub(super) struct DialogJob {
    recipe: JobKind,
    values: Vec<String>,
    running: Option<JoinHandle<Result<String, String>>>,
    /// The folder that was written, or why none was.
    outcome: Option<Result<String, String>>,
    waker: Waker,
}

impl DialogJob {
    pub(super) fn new(recipe: JobKind, waker: Waker) -> Self {
        let values = recipe.fields.iter().map(|&(_, value, _)| value.to_owned()).collect();
        Self { recipe, values, running: None, outcome: None, waker }
    }

    /// Whether it has just finished.
    pub(super) fn poll(&mut self) -> bool {
        self.running
            .take_if(|job| job.is_finished())
            .map(|job| self.outcome = job.join().ok())
            .is_some()
    }

    pub(super) fn lines<S: 'static>(
        &self,
        own: fn(&mut S) -> &mut Self,
        close: FormCell<S>,
    ) -> Vec<FormLine<S>> {
        let fields = self.recipe.fields.iter().zip(&self.values).enumerate().map(
            |(index, (&(flag, _, help), value))| {
                let entry = FormCell::entry(value, "", move |state, _, typed| {
                    own(state).values[index] = typed.to_owned()
                });
                FormLine::from(entry.live()).labelled(flag, help, 0)
            },
        );
        let outcome = self.outcome.clone().map(|outcome| match outcome {
            Ok(folder) if self.recipe.can_be_opened => {
                FormCell::button(format!("Open {folder}"), move |state, _| own(state).open(&folder))
            }
            Ok(folder) => FormCell::text(format!("Wrote {folder}"), Tone::Accent),
            Err(cause) => FormCell::text(cause, Tone::Error),
        });
        let state =
            self.running.as_ref().map(|_| FormCell::text("Writing...", Tone::Faded)).or(outcome);
        let start = FormCell::button(self.recipe.label, move |state, _| own(state).start());
        fields.chain([FormLine::of([start, close].into_iter().chain(state))]).collect()
    }

    fn start(&mut self) {
        let mut command = Command::new(sibling_program("rushlight"));
        let folder = self.values[0].trim().to_owned();
        let waker = self.waker.clone();
        let flags = self
            .recipe
            .fields
            .iter()
            .zip(&self.values)
            .skip(1)
            .filter(|(_, value)| !value.trim().is_empty());
        command
            .arg(self.recipe.command)
            .args(flags.map(|((flag, ..), value)| format!("--{flag}={}", value.trim())))
            .args(["--", &folder]);
        self.running.get_or_insert_with(|| {
            thread::spawn(move || {
                let outcome = match command.output() {
                    Ok(output) if output.status.success() => Ok(folder),
                    Ok(output) => Err(String::from_utf8_lossy(&output.stderr)
                        .lines()
                        .next()
                        .unwrap_or_default()
                        .to_owned()),
                    Err(error) => Err(format!("cannot run rushlight: {error}")),
                };
                waker.wake();
                outcome
            })
        });
    }

    fn open(&mut self, folder: &str) {
        let started =
            Command::new(sibling_program("rushlight-editor")).arg(format!("-C={folder}")).spawn();
        self.outcome =
            started.err().map(|error| Err(format!("cannot start another editor: {error}")));
    }
}
