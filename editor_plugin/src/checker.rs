//! Watches the campaign's files and checks it, on a thread of its own.

use crate::waker::Waker;
use glam::Vec2;
use rushlight_authoring::{audit, portability, unplaced};
use rushlight_content::{
    AssetPath, Changes, Languages, Loaded, Loader, Name, Problem, Rename, Severity, Watcher,
};
use rushlight_game::{check_sounds, scene::Scenes};
use rushlight_lettering::{FontFiles, Style};
use rushlight_miniatures::ModelCache;
use rushlight_sim::{
    ActorId, Layout, LayoutProblem, SceneNode, check_layout, check_layout_characters,
    follow_renames, names_in,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

const POLL: Duration = Duration::from_millis(40);

/// The editor's unsaved data and open scenes, which are checked in place of their files.
#[derive(Clone, Debug, Default)]
pub(crate) struct UnsavedDraft {
    pub(crate) data: Changes,
    pub(crate) scenes: BTreeMap<PathBuf, Layout>,
    /// The changes of id, which scenes that are not open follow only when they are saved.
    pub(crate) renames: Vec<Rename>,
}

impl UnsavedDraft {
    /// The layout of a scene that is not open, as it will be once the draft is saved.
    pub(crate) fn after_saving(&self, mut stored: Layout) -> Layout {
        follow_renames(&mut stored, &self.renames);
        stored
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl PartialEq for UnsavedDraft {
    fn eq(&self, other: &Self) -> bool {
        self.data.paths().eq(other.data.paths())
            && self.data.paths().all(|path| self.data.get(path) == other.data.get(path))
            && self.scenes == other.scenes
            && self.renames == other.renames
    }
}

/// A problem, and the id of its node if it is in a scene.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) problem: Problem,
    pub(crate) node: Option<u128>,
}

/// What a check learns of the scenes, apart from their problems.
#[derive(Default, PartialEq)]
pub(crate) struct SceneFacts {
    /// Each id that a node names, with that node's scene.
    pub(crate) uses: Vec<(Name, PathBuf, SceneNode)>,
    /// For each open scene, whom the game puts in it without a node, and where.
    unplaced: BTreeMap<PathBuf, Vec<(ActorId, Vec2)>>,
}

impl SceneFacts {
    pub(crate) fn unplaced_in(&self, scene: Option<&Path>) -> &[(ActorId, Vec2)] {
        scene.and_then(|scene| self.unplaced.get(scene)).map_or(&[], Vec::as_slice)
    }
}

pub(crate) enum CheckResult {
    Changed(BTreeSet<PathBuf>),
    /// The number of the draft that was checked, and what was found in it.
    Checked(u64, Vec<Finding>, SceneFacts),
}

/// The handle of the checking thread, which ends when this is dropped.
pub(crate) struct Checker {
    drafts: Sender<(u64, UnsavedDraft)>,
    results: Receiver<CheckResult>,
    /// The number of the last draft that was sent.
    last_sent: u64,
    /// The number of the last draft whose findings were taken.
    last_checked: u64,
}

struct CheckThread {
    root: PathBuf,
    loader: Loader,
    languages: Languages,
    /// What has changed since `languages` were last read.
    changed_translations: BTreeSet<PathBuf>,
    font_files: FontFiles,
    scenes: Scenes,
    /// Each scene on disk that has been read: its layout if it has one, and what loading found wrong.
    read: BTreeMap<PathBuf, (Option<Layout>, Vec<Problem>)>,
    /// The assets that the data named at the last asset check, and the problems that it found.
    assets: Option<(BTreeSet<AssetPath>, Vec<Problem>)>,
}

impl Checker {
    pub(crate) fn start(root: &Path, scenes: Scenes, mut watcher: Watcher, waker: Waker) -> Self {
        let (drafts, inbox) = mpsc::channel::<(u64, UnsavedDraft)>();
        let (outbox, results) = mpsc::channel();
        let mut reader = CheckThread {
            root: root.to_owned(),
            loader: Loader::new(root),
            languages: Languages::default(),
            changed_translations: BTreeSet::new(),
            font_files: FontFiles::new(root),
            scenes,
            read: BTreeMap::new(),
            assets: None,
        };
        let send = move |result| outbox.send(result).map(|()| waker.wake()).map_err(drop);
        thread::spawn(move || -> Result<(), ()> {
            loop {
                let draft = match inbox.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    // Only the newest draft is worth checking.
                    first => first.into_iter().chain(inbox.try_iter()).last(),
                };
                let changed = watcher.take_changed();
                if !changed.is_empty() {
                    reader.forget(&changed);
                    send(CheckResult::Changed(changed))?;
                }
                if let Some((number, draft)) = draft {
                    let (mut findings, facts) = reader.check(&draft);
                    if let Some(problem) = watcher.problem() {
                        findings.push(Finding { problem, node: None });
                    }
                    send(CheckResult::Checked(number, findings, facts))?;
                }
            }
        });
        Self { drafts, results, last_sent: 0, last_checked: 0 }
    }

    pub(crate) fn check(&mut self, draft: UnsavedDraft) {
        self.last_sent += 1;
        // The thread outlives its sender.
        let _ = self.drafts.send((self.last_sent, draft));
    }

    /// The results that have come since the last call, oldest first.
    pub(crate) fn take_results(&mut self) -> Vec<CheckResult> {
        let results: Vec<_> = self.results.try_iter().collect();
        for result in &results {
            if let CheckResult::Checked(number, ..) = result {
                self.last_checked = *number;
            }
        }
        results
    }

    /// Whether the findings of the last draft are still to come.
    pub(crate) fn is_busy(&self) -> bool {
        self.last_checked != self.last_sent
    }
}

impl CheckThread {
    fn forget(&mut self, changed: &BTreeSet<PathBuf>) {
        self.loader.forget(|file| changed.iter().any(|path| file.starts_with(path)));
        self.font_files.forget(|file| changed.iter().any(|path| file.starts_with(path)));
        self.changed_translations.extend(changed.iter().cloned());
        let is_scene = |path: &PathBuf| path.starts_with("assets/scenes");
        // Any scene may hold a prefab or a picture.
        if changed.iter().any(|path| {
            path.starts_with("assets") && !is_scene(path) && !path.ends_with("resources.registry")
        }) {
            self.read.clear();
        }
        if changed.iter().any(|path| path.starts_with("assets")) {
            self.assets = None;
        }
        self.read.retain(|scene, _| !changed.iter().any(|path| scene.starts_with(path)));
    }

    fn check(&mut self, draft: &UnsavedDraft) -> (Vec<Finding>, SceneFacts) {
        let mut loaded = self.loader.load_after(&draft.data);
        let mut problems = loaded.problems.clone();
        problems.extend(loaded.check_exported());
        let mut fonts = None;
        if let Some(campaign) = &loaded.campaign {
            let changed = std::mem::take(&mut self.changed_translations);
            self.languages.reload(&self.root, campaign, |file| {
                changed.iter().any(|path| file.starts_with(path))
            });
            problems.extend(self.languages.problems().cloned());
            problems.extend(self.font_files.check(&loaded, campaign, &self.languages));
            fonts =
                Some(self.font_files.fonts(campaign, &campaign.settings().language, Style::Text).0);
        }
        problems.extend(self.check_assets(&loaded));
        let mut findings: Vec<_> =
            problems.into_iter().map(|problem| Finding { problem, node: None }).collect();
        let mut facts = SceneFacts::default();
        let campaign = loaded.campaign.take().map(Arc::new);
        let mut users = BTreeMap::<&Path, Vec<_>>::new();
        if let Some(campaign) = &campaign {
            for region in campaign.regions() {
                if let Some(scene) = &region.scene {
                    users.entry(scene.as_ref()).or_default().push(Some((&**campaign, &region.id)));
                }
            }
        }
        let mut markers = BTreeMap::<&Path, BTreeSet<String>>::new();
        for path in loaded.assets_of_kind("rgs").map(AsRef::<Path>::as_ref) {
            let (stored, faults) =
                self.read.entry(path.to_owned()).or_insert_with(|| match self.scenes.load(path) {
                    Ok(scene) => (Some(scene.layout().clone()), scene.lost_assets().to_vec()),
                    Err(problem) => (None, vec![problem]),
                });
            findings.extend(faults.iter().cloned().map(|problem| Finding { problem, node: None }));
            let layout = draft.scenes.get(path).cloned();
            let Some(layout) = layout.or_else(|| Some(draft.after_saving(stored.clone()?))) else {
                continue;
            };
            markers.insert(path, layout.markers.keys().cloned().collect());
            // A scene is checked once for each region that uses it, or once alone if none does.
            let regions = users.remove(path).unwrap_or(vec![None]);
            facts.uses.extend(
                names_in(&layout).into_iter().map(|(name, node)| (name, path.to_owned(), node)),
            );
            if let (Some(campaign), Some((_, region))) = (&campaign, regions[0])
                && draft.scenes.contains_key(path)
            {
                facts.unplaced.insert(path.to_owned(), unplaced::find(campaign, region, &layout));
            }
            let mut faults: Vec<_> =
                regions.into_iter().flat_map(|region| check_layout(&layout, region)).collect();
            faults.extend(fonts.iter().flat_map(|fonts| {
                check_layout_characters(&layout, |character| fonts.lack(character))
            }));
            findings.extend(faults.into_iter().map(|fault| finding(path, fault)));
        }
        if let Some(campaign) = &campaign {
            let missing = loaded.check_markers(campaign, |region| match &region.scene {
                Some(scene) => markers.get(AsRef::<Path>::as_ref(scene)).cloned(),
                None => Some(BTreeSet::new()),
            });
            findings.extend(missing.into_iter().map(|problem| Finding { problem, node: None }));
        }
        (findings, facts)
    }

    fn check_assets(&mut self, loaded: &Loaded) -> Vec<Problem> {
        self.assets.take_if(|(named, _)| *named != loaded.assets);
        let (_, problems) = self.assets.get_or_insert_with(|| {
            let scenes: BTreeSet<&Path> = loaded.assets_of_kind("rgs").map(AsRef::as_ref).collect();
            let mut problems = audit::assets(&self.root, |path| scenes.contains(path));
            problems.extend(portability::check(&self.root, loaded));
            problems.extend(ModelCache::new(&self.root).check(loaded));
            problems.extend(check_sounds(&self.root, loaded));
            (loaded.assets.clone(), problems)
        });
        problems.clone()
    }
}

fn finding(scene: &Path, fault: LayoutProblem) -> Finding {
    let problem = Problem::in_file(scene, fault.to_string()).with_help(fault.help);
    Finding {
        problem: if fault.severity == Severity::Error { problem } else { problem.as_warning() },
        node: fault.node.map(|node| node.id),
    }
}
