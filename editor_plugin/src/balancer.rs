//! Runs the simulator on the campaign as it is in the editor, on a thread of its own.

use crate::{checker::UnsavedDraft, prover::with_unsaved, waker::Waker};
use rushlight_authoring::simulate::{FightReport, Trial, TrialProgress, USUAL_RUNS, simulate};
use rushlight_game::scene::Scenes;
use rushlight_sim::Orders;
use std::{path::PathBuf, sync::mpsc, thread};

/// The state of the simulator's latest run.
#[derive(Default)]
pub(crate) enum Balancing {
    #[default]
    NotRun,
    Running(String),
    /// Why the fights could not be played.
    Stopped(String),
    Done(Orders, Vec<FightReport>),
}

/// Starts the simulator's thread. It sends `Running` updates, and then `Stopped` or `Done`.
pub(crate) fn start(
    root: PathBuf,
    scenes: Scenes,
    draft: UnsavedDraft,
    waker: Waker,
    orders: Orders,
) -> mpsc::Receiver<Balancing> {
    let (outbox, updates) = mpsc::channel();
    thread::spawn(move || {
        let send = |update| {
            if outbox.send(update).is_ok() {
                waker.wake();
            }
        };
        send(Balancing::Running("Looking for the fights".to_owned()));
        let report = |progress| {
            if matches!(progress, TrialProgress::Playing(..)) {
                send(Balancing::Running(progress.to_string()));
            }
        };
        let trial = Trial { foes: Vec::new(), start: None, runs: USUAL_RUNS, seed: 1, orders };
        let outcome = with_unsaved(&root, scenes, draft, |campaign, _, layouts| {
            simulate(campaign, layouts, &trial, report)
        });
        send(match outcome {
            Ok(fights) => Balancing::Done(orders, fights),
            Err(error) => Balancing::Stopped(error.to_string()),
        });
    });
    updates
}
