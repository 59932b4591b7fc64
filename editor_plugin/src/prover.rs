//! Runs the prover on the campaign as it is in the editor, on a thread of its own.

use crate::{checker::UnsavedDraft, waker::Waker};
use rushlight_authoring::prove::{Progress, Proof, USUAL_BUDGET, prove};
use rushlight_content::{Campaign, Loaded, Problem, Region};
use rushlight_game::scene::{Library, Scenes};
use rushlight_sim::{Layout, Layouts};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

const BETWEEN_REPORTS: Duration = Duration::from_millis(300);

/// The state of the prover's latest run.
#[derive(Default)]
pub(crate) enum Proving {
    #[default]
    NotRun,
    Running(Progress),
    /// The campaign could not be played.
    Stopped(Problem),
    Done(Box<Proof>),
}

/// The scenes that are open, and the rest from disk.
#[derive(Debug)]
struct UnsavedLayouts {
    draft: UnsavedDraft,
    on_disk: Library,
}

impl Layouts for UnsavedLayouts {
    fn layout(&self, region: &Region) -> Result<Layout, Problem> {
        let open = region
            .scene
            .as_ref()
            .and_then(|scene| self.draft.scenes.get(AsRef::<Path>::as_ref(scene)));
        match open {
            Some(layout) => Ok(layout.clone()),
            None => Ok(self.draft.after_saving(self.on_disk.layout(region)?)),
        }
    }
}

/// Does `job` with the campaign and its scenes as they are in the editor, unless the campaign has an error.
pub(crate) fn with_unsaved<T, E: From<Problem>>(
    root: &Path,
    scenes: Scenes,
    draft: UnsavedDraft,
    job: impl FnOnce(&Campaign, &Loaded, Arc<dyn Layouts>) -> Result<T, E>,
) -> Result<T, E> {
    let loaded = Campaign::load_after(root, &draft.data);
    let Some(campaign) = &loaded.campaign else {
        let error = loaded.problems.iter().find(|problem| problem.is_error());
        return Err(error.cloned().unwrap_or(Problem::in_file("data", "it cannot be read")).into());
    };
    job(campaign, &loaded, Arc::new(UnsavedLayouts { draft, on_disk: Library::new(scenes) }))
}

/// Starts the prover's thread. It sends `Running` updates, and then `Stopped` or `Done`.
pub(crate) fn start(
    root: PathBuf,
    scenes: Scenes,
    draft: UnsavedDraft,
    waker: Waker,
) -> mpsc::Receiver<Proving> {
    let (outbox, updates) = mpsc::channel();
    thread::spawn(move || {
        let mut last_report = None::<Instant>;
        let send = |update| {
            if outbox.send(update).is_ok() {
                waker.wake();
            }
        };
        let report = |progress| {
            if last_report.is_none_or(|last_report| last_report.elapsed() > BETWEEN_REPORTS) {
                last_report = Some(Instant::now());
                send(Proving::Running(progress));
            }
        };
        let outcome = with_unsaved(&root, scenes, draft, |campaign, loaded, layouts| {
            prove(campaign, loaded, layouts, USUAL_BUDGET, report)
        });
        send(outcome.map_or_else(Proving::Stopped, |proof| Proving::Done(Box::new(proof))));
    });
    updates
}
