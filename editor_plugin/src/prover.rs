//! Runs the prover on the campaign as it is in the editor, on a thread of its own.

use crate::{checker::UnsavedDraft, waker::Waker};
use rushlight_authoring::prove::{Limits, Progress, Proof, prove};
use rushlight_content::{Campaign, Loaded, Problem, Region};
use rushlight_game::scene::{Library, Scenes};
use rushlight_sim::{Layout, Layouts};
use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

const BETWEEN_REPORTS: Duration = Duration::from_millis(300);

/// What the prover is doing, and what it last found.
#[derive(Default)]
pub(crate) struct Proving {
    pub(crate) state: ProverState,
    /// The last proof that ended. It stays until another takes its place.
    pub(crate) latest: Option<Box<Proof>>,
    /// Whether the campaign has changed since `latest` began.
    pub(crate) is_out_of_date: bool,
}

impl Proving {
    /// The errors of the latest proof.
    pub(crate) fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.latest.iter().flat_map(|proof| &proof.problems).filter(|problem| problem.is_error())
    }
}

#[derive(Default)]
pub(crate) enum ProverState {
    /// A proof begins as soon as the check finds no errors.
    #[default]
    Waiting,
    /// A proof is running, with its progress once it has told any.
    Running(Option<Progress>),
    /// The campaign could not be played.
    Blocked(Problem),
    Idle,
}

pub(crate) enum ProofUpdate {
    Progress(Progress),
    Ended(Result<Box<Proof>, Problem>),
}

/// The handle of a running proof, which stops when this is dropped.
pub(crate) struct ProofRun {
    updates: Receiver<ProofUpdate>,
    stop: Arc<AtomicBool>,
    /// Whether the campaign has been edited since this proof began.
    pub(crate) is_out_of_date: bool,
}

impl ProofRun {
    pub(crate) fn start(root: PathBuf, scenes: Scenes, draft: UnsavedDraft, waker: Waker) -> Self {
        let (outbox, updates) = mpsc::channel();
        let limits = Limits::default();
        let stop = limits.stop.clone();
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
                    send(ProofUpdate::Progress(progress));
                }
            };
            let outcome = with_unsaved(&root, scenes, draft, |campaign, loaded, layouts| {
                prove(campaign, loaded, layouts, &limits, report)
            });
            send(ProofUpdate::Ended(outcome.map(Box::new)));
        });
        Self { updates, stop, is_out_of_date: false }
    }

    /// Has the proof end early, with what it knows so far.
    pub(crate) fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// The newest update since the last call.
    pub(crate) fn take_update(&self) -> Option<ProofUpdate> {
        let mut newest = None;
        loop {
            match self.updates.try_recv() {
                Ok(ended @ ProofUpdate::Ended(_)) => return Some(ended),
                Ok(progress) => newest = Some(progress),
                Err(TryRecvError::Empty) => return newest,
                // The thread ends without an outcome only if it panics.
                Err(TryRecvError::Disconnected) => {
                    let problem = Problem::in_file("data", "the prover crashed on this campaign");
                    return Some(ProofUpdate::Ended(Err(problem)));
                }
            }
        }
    }
}

impl Drop for ProofRun {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The draft's scenes, and the rest from disk.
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
