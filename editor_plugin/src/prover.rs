//! Runs the prover on the campaign as it is in the editor, on a thread of its own.

use crate::{checker::UnsavedDraft, waker::Waker};
use rushlight_authoring::prove::{Progress, Proof, USUAL_BUDGET, prove};
use rushlight_content::{Campaign, Problem, Region};
use rushlight_game::scene::{Library, Scenes};
use rushlight_sim::{Layout, Layouts};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

const BETWEEN_REPORTS: Duration = Duration::from_millis(300);

/// How the last run is going, or went.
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
struct UnsavedLayouts(UnsavedDraft, Library);

impl Layouts for UnsavedLayouts {
    fn layout(&self, region: &Region) -> Result<Layout, Problem> {
        let open =
            region.scene.as_ref().and_then(|scene| self.0.scenes.get(AsRef::<Path>::as_ref(scene)));
        match open {
            Some(layout) => Ok(layout.clone()),
            None => Ok(self.0.after_saving(self.1.layout(region)?)),
        }
    }
}

/// The last thing that it sends is not `Running`.
pub(crate) fn start(
    root: PathBuf,
    scenes: Scenes,
    draft: UnsavedDraft,
    waker: Waker,
) -> mpsc::Receiver<Proving> {
    let (outbox, news) = mpsc::channel();
    thread::spawn(move || {
        let loaded = Campaign::load_after(&root, &draft.data);
        let mut told = None::<Instant>;
        let tell = |news| outbox.send(news).iter().for_each(|()| waker.wake());
        let report = |progress| {
            if told.is_none_or(|told| told.elapsed() > BETWEEN_REPORTS) {
                told = Some(Instant::now());
                tell(Proving::Running(progress));
            }
        };
        let layouts = Arc::new(UnsavedLayouts(draft, Library::new(scenes)));
        let outcome = match &loaded.campaign {
            Some(campaign) => prove(campaign, &loaded, layouts, USUAL_BUDGET, report),
            None => Err(loaded
                .problems
                .iter()
                .find(|problem| problem.is_error())
                .cloned()
                .unwrap_or(Problem::in_file("data", "it cannot be read"))),
        };
        tell(outcome.map_or_else(Proving::Stopped, |proof| Proving::Done(Box::new(proof))));
    });
    news
}
