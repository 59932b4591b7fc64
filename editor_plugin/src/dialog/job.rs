//! Runs a `rushlight` command that writes a folder.

use crate::{
    ui::{FormCell, FormLine, Tone},
    waker::Waker,
};
use rushlight_authoring::programs::sibling_program;
use std::{
    process::Command,
    thread::{self, JoinHandle},
};

pub(super) struct JobKind {
    command: &'static str,
    label: &'static str,
    /// Each field's flag, default value and tooltip. The first is the folder, passed without a flag.
    fields: &'static [(&'static str, &'static str, &'static str)],
    /// Whether the output folder is a campaign that another editor can open.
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
    fields: &[
        (
            "folder",
            "../exported",
            "Where the game goes, from this one's folder. A name that ends in .zip makes a zip file",
        ),
        ("target", "", "linux, windows or web. With none, it is this computer's system"),
    ],
    can_be_opened: false,
};

pub(super) struct DialogJob {
    kind: JobKind,
    values: Vec<String>,
    running: Option<JoinHandle<Result<String, String>>>,
    /// The folder that was written, or the error message.
    outcome: Option<Result<String, String>>,
    waker: Waker,
}

impl DialogJob {
    pub(super) fn new(kind: JobKind, waker: Waker) -> Self {
        let values = kind.fields.iter().map(|&(_, value, _)| value.to_owned()).collect();
        Self { kind, values, running: None, outcome: None, waker }
    }

    /// Collects the outcome of a finished command. Returns whether there was one.
    pub(super) fn poll(&mut self) -> bool {
        let Some(job) = self.running.take_if(|job| job.is_finished()) else { return false };
        self.outcome = job.join().ok();
        true
    }

    /// The job's form. `job_in` finds this job within the dialog's state.
    pub(super) fn lines<S: 'static>(
        &self,
        job_in: fn(&mut S) -> &mut Self,
        close: FormCell<S>,
    ) -> Vec<FormLine<S>> {
        let fields = self.kind.fields.iter().zip(&self.values).enumerate().map(
            |(index, (&(flag, _, help), value))| {
                let entry = FormCell::entry(value, "", move |state, _, typed| {
                    job_in(state).values[index] = typed.to_owned()
                });
                FormLine::from(entry.live()).labelled(flag, help, 0)
            },
        );
        let outcome = self.outcome.clone().map(|outcome| match outcome {
            Ok(folder) if self.kind.can_be_opened => {
                FormCell::button(format!("Open {folder}"), move |state, _| {
                    job_in(state).open(&folder)
                })
            }
            Ok(folder) => FormCell::text(format!("Wrote {folder}"), Tone::Accent),
            Err(cause) => FormCell::text(cause, Tone::Error),
        });
        let status = if self.running.is_some() {
            Some(FormCell::text("Writing...", Tone::Faded))
        } else {
            outcome
        };
        let start = FormCell::button(self.kind.label, move |state, _| job_in(state).start());
        fields.chain([FormLine::of([start, close].into_iter().chain(status))]).collect()
    }

    fn start(&mut self) {
        if self.running.is_some() {
            return;
        }
        let mut command = Command::new(sibling_program("rushlight"));
        let folder = self.values[0].trim().to_owned();
        let waker = self.waker.clone();
        command.arg(self.kind.command);
        for ((flag, ..), value) in self.kind.fields.iter().zip(&self.values).skip(1) {
            if !value.trim().is_empty() {
                command.arg(format!("--{flag}={}", value.trim()));
            }
        }
        command.args(["--", &folder]);
        self.running = Some(thread::spawn(move || {
            let outcome = match command.output() {
                Ok(output) if output.status.success() => Ok(folder),
                Ok(output) => {
                    let stderr = String::from_utf8_lossy(&output.stderr);
                    Err(Vec::from_iter(stderr.lines().take(2)).join("\n"))
                }
                Err(error) => Err(format!("cannot run rushlight: {error}")),
            };
            waker.wake();
            outcome
        }));
    }

    fn open(&mut self, folder: &str) {
        let started =
            Command::new(sibling_program("rushlight-editor")).arg(format!("-C={folder}")).spawn();
        self.outcome =
            started.err().map(|error| Err(format!("cannot start another editor: {error}")));
    }
}
