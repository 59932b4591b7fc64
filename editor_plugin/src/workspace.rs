//! What all panels share: the data being edited, and what they ask of the rest of the editor.

use crate::{
    balancer::Balancing,
    checker::{Finding, SceneFacts},
    own_art::ArtOrder,
    prover::Proving,
    thumbnails::Thumbnails,
};
use glam::Vec2;
use rushlight_authoring::{
    prove::ProofStep,
    session::{EditSession, Keep, Subject},
};
use rushlight_content::{Name, NpcId, Problem, RegionId};
use rushlight_sim::Orders;
use std::path::{Path, PathBuf};

pub(crate) struct Workspace {
    pub(crate) session: EditSession,
    pub(crate) notice: Option<Notice>,
    /// A failure that the designer must not miss, until they have dismissed it.
    pub(crate) alert: Option<String>,
    /// The open scenes that have edits. One that has no file yet has an empty path.
    pub(crate) edited_scenes: Vec<PathBuf>,
    /// The edited scenes that have also changed on disk.
    pub(crate) scene_clashes: Vec<PathBuf>,
    /// The files in an earlier run's backup, until the designer restores or discards it.
    pub(crate) offered_work: Option<Vec<PathBuf>>,
    /// What the latest check found.
    pub(crate) findings: Vec<Finding>,
    pub(crate) scene_facts: SceneFacts,
    pub(crate) thumbnails: Thumbnails,
    pub(crate) proving: Proving,
    pub(crate) balancing: Balancing,
    pub(crate) traced: Option<ProofTrace>,
    pub(crate) requests: Vec<EditorRequest>,
    touches: u64,
}

/// The outcome of the designer's last action, shown in the toolbars.
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_error: bool,
}

/// Steps from the prover, to draw on the world graph.
pub(crate) struct ProofTrace {
    pub(crate) steps: Vec<ProofStep>,
    pub(crate) is_dead_end: bool,
}

/// An action that a panel cannot do itself, and queues for the rest of the plugin.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditorRequest {
    Save,
    /// With no subject, these go to the Scene tab's history.
    Undo(Option<Subject>),
    Redo(Option<Subject>),
    /// Bring up the panel that edits this.
    Show(Name),
    /// Open a scene, and select the node with this id.
    ShowNode(PathBuf, Option<u128>),
    /// Offer a line that no panel shows, as text.
    ShowLine(PathBuf, usize),
    FindNpc(NpcId),
    OpenScene(RegionId),
    MakeScene(RegionId),
    /// Have the designer pick a picture or a model.
    ChooseArt,
    /// Put a file at a point of the current scene.
    Drop(PathBuf, Vec2),
    UseArt(Box<ArtOrder>),
    /// Save the selection as a new prefab.
    KeepAsPrefab(PathBuf),
    /// Play this sound, or stop the one that is playing.
    Listen(Option<PathBuf>),
    AnotherCampaign,
    OfferGenerator,
    Prove,
    StopProof,
    Simulate(Orders),
    PlayFrom(Vec2),
    PlayBeforeDeadEnd,
    SettleScene(PathBuf, Keep),
    RestoreOfferedWork,
    DiscardOfferedWork,
    SaveAndQuit,
    QuitWithoutSaving,
}

impl Workspace {
    pub(crate) fn new(session: EditSession, thumbnails: Thumbnails) -> Self {
        Self {
            session,
            notice: None,
            alert: None,
            edited_scenes: Vec::new(),
            scene_clashes: Vec::new(),
            offered_work: None,
            findings: Vec::new(),
            scene_facts: SceneFacts::default(),
            thumbnails,
            proving: Proving::default(),
            balancing: Balancing::NotRun,
            traced: None,
            requests: Vec::new(),
            touches: 0,
        }
    }

    /// Rises whenever a panel may have something else to show.
    pub(crate) fn revision(&self) -> u64 {
        self.touches + self.session.revision()
    }

    /// Makes the panels refresh, after a change outside the session.
    pub(crate) fn touch(&mut self) {
        self.touches += 1;
    }

    pub(crate) fn has_check_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.problem.is_error())
    }

    pub(crate) fn ask(&mut self, request: EditorRequest) {
        self.requests.push(request);
    }

    /// Brings up the record that is typed on a line, or else the line itself.
    pub(crate) fn show_line(&mut self, file: &Path, line: usize) {
        match self.session.records().record_at(file, line) {
            Some(name) => self.ask(EditorRequest::Show(name)),
            None => self.ask(EditorRequest::ShowLine(file.to_owned(), line)),
        }
    }

    pub(crate) fn show_notice(&mut self, words: impl Into<String>) {
        self.notice = Some(Notice { text: words.into(), is_error: false });
        self.touch();
    }

    pub(crate) fn show_error(&mut self, words: impl Into<String>) {
        self.notice = Some(Notice { text: words.into(), is_error: true });
        self.touch();
    }

    pub(crate) fn alert(&mut self, words: String) {
        self.alert = Some(words);
        self.touch();
    }

    pub(crate) fn show_files(
        &mut self,
        edited: Vec<PathBuf>,
        clashes: Vec<PathBuf>,
        offered: Option<Vec<PathBuf>>,
    ) {
        if edited != self.edited_scenes
            || clashes != self.scene_clashes
            || offered != self.offered_work
        {
            self.edited_scenes = edited;
            self.scene_clashes = clashes;
            self.offered_work = offered;
            self.touch();
        }
    }

    /// Runs `change` on the session. If it fails, shows the error as the notice and returns `None`.
    pub(crate) fn attempt<T>(
        &mut self,
        change: impl FnOnce(&mut EditSession) -> Result<T, Problem>,
    ) -> Option<T> {
        self.notice = None;
        self.touch();
        match change(&mut self.session) {
            Ok(value) => Some(value),
            Err(problem) => {
                self.show_error(problem.to_string());
                None
            }
        }
    }

    /// The data files and scenes that have edits.
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.session.unsaved().chain(self.edited_scenes.iter().map(PathBuf::as_path))
    }
}

/// A file's name for display, without its `data` or `assets` folder.
pub(crate) fn short_name(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "a new scene".to_owned();
    }
    let within = ["data", "assets"].iter().find_map(|folder| path.strip_prefix(folder).ok());
    within.unwrap_or(path).display().to_string()
}
