//! Runs `rushlight generate`, which writes a new campaign beside this one.

use crate::{
    play::sibling,
    ui::{Cell, Line, Tone},
    waker::Waker,
};
use std::{
    process::Command,
    thread::{self, JoinHandle},
};

/// Each one's flag, first value and tooltip. The folder has no flag.
const FIELDS: [(&str, &str, &str); 7] = [
    ("folder", "../generated", "Where the new campaign goes, from this one's folder"),
    ("regions", "12", "How many, up to 20000"),
    ("seed", "1", "The same seed gives the same world"),
    ("density", "0.3", "From 0, for just enough connections, to 1"),
    ("progression", "radial", "How difficulty rises: linear, radial or random"),
    ("biomes", "", "Weights, as in forest=2,marsh=1"),
    ("start-biome", "", "The first region's biome"),
];

pub(super) struct Generator {
    values: [String; FIELDS.len()],
    running: Option<JoinHandle<Result<String, String>>>,
    /// The folder that was written, or why none was.
    outcome: Option<Result<String, String>>,
    waker: Waker,
}

impl Generator {
    pub(super) fn new(waker: Waker) -> Self {
        Self {
            values: FIELDS.map(|(_, value, _)| value.to_owned()),
            running: None,
            outcome: None,
            waker,
        }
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
        close: Cell<S>,
    ) -> Vec<Line<S>> {
        let fields = FIELDS.iter().zip(&self.values).enumerate().map(
            |(index, (&(flag, _, help), value))| {
                Line::from(
                    Cell::entry(value, "", move |state, _, typed| {
                        own(state).values[index] = typed.to_owned()
                    })
                    .live(),
                )
                .labelled(flag, help, 0)
            },
        );
        let mut last = vec![Cell::button("Generate", move |state, _| own(state).start()), close];
        match self.outcome.clone() {
            _ if self.running.is_some() => last.push(Cell::text("Generating...", Tone::Faded)),
            Some(Ok(folder)) => last
                .push(Cell::button(format!("Open {folder}"), move |state, _| {
                    own(state).open(&folder)
                })),
            Some(Err(cause)) => last.push(Cell::text(cause, Tone::Error)),
            None => {}
        }
        fields.chain([Line::of(last)]).collect()
    }

    fn start(&mut self) {
        let (mut command, folder, waker) = (
            Command::new(sibling("rushlight")),
            self.values[0].trim().to_owned(),
            self.waker.clone(),
        );
        let flags =
            FIELDS.iter().zip(&self.values).skip(1).filter(|(_, value)| !value.trim().is_empty());
        command
            .arg("generate")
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
        let started = Command::new(sibling("rushlight-editor")).arg(format!("-C={folder}")).spawn();
        self.outcome =
            started.err().map(|error| Err(format!("cannot start another editor: {error}")));
    }
}
