//! All of the plugin's parts, and what passes between them.

mod art;
mod keys;
mod proofs;
mod requests;

use crate::{
    audition::Audition,
    balancer::Balancing,
    checker::{CheckResult, Checker, UnsavedDraft},
    dialog::{Dialog, Question},
    docking,
    documents::Documents,
    keyboard::Keyboard,
    menu::Menu,
    panels::{
        BalancePanel, DialoguePanel, Panel, ProblemsPanel, ProofPanel, RecordsPanel, WorldPanel,
    },
    play::PlayFrom,
    prover::ProofRun,
    sidebars::{SceneTabHistory, Sidebars},
    thumbnails::Thumbnails,
    ui::FilePicker,
    viewport::{EditedScene, SceneViewport},
    waker::Waker,
    workspace::{EditorRequest, Workspace},
};
use fyrox::{core::pool::Handle, engine::GraphicsContext};
use fyrox_ui::{menu::MenuItemMessage, message::UiMessage};
use fyroxed_base::{Editor, message::Message, scene::GameScene};
use rushlight_authoring::session::EditSession;
use rushlight_content::{MAX_SCENE_BYTES, Text, Watcher};
use rushlight_game::scene::{Scenes, layout, make_ids_unique};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
};

pub(crate) struct Studio {
    workspace: Workspace,
    /// Each panel, with the revision of the workspace that it last showed.
    panels: Vec<(Box<dyn Panel>, Option<u64>)>,
    viewport: SceneViewport,
    sidebars: Sidebars,
    scene_tab_history: SceneTabHistory,
    menu: Menu,
    dialog: Dialog,
    art_picker: FilePicker,
    audition: Audition,
    /// The campaign's title as the window shows it, or `None` if the editor has put its own there.
    title: Option<String>,
    keyboard: Keyboard,
    documents: Documents,
    scenes: Scenes,
    checker: Checker,
    /// The session revision last sent to the checker, or `None` if a scene has changed since.
    checked: Option<u64>,
    /// The unsaved edits as they last were, without the open scenes that have none.
    edits: UnsavedDraft,
    proof_run: Option<ProofRun>,
    balance_updates: Option<Receiver<Balancing>>,
    /// Where the next Play begins.
    play_from: PlayFrom,
    waker: Waker,
}

impl Studio {
    pub(crate) fn new(editor: &mut Editor, root: &Path, watcher: Watcher, waker: Waker) -> Self {
        let viewport = SceneViewport::new(editor, root);
        let scenes = Scenes::of_engine(root, &editor.engine);
        let sidebars = Sidebars::new(editor);
        let resources = editor.engine.resource_manager.clone();
        let thumbnails = Thumbnails::start(root, scenes.clone(), resources, waker.clone());
        let ui = editor.engine.user_interfaces.first_mut();
        let panels: [Box<dyn Panel>; 6] = [
            Box::new(WorldPanel::new(ui)),
            Box::new(DialoguePanel::new(ui)),
            Box::new(RecordsPanel::new(ui)),
            Box::new(BalancePanel::new(ui)),
            Box::new(ProblemsPanel::new(ui)),
            Box::new(ProofPanel::new(ui)),
        ];
        let dialog = Dialog::new(ui, waker.clone());
        let keyboard = Keyboard::install(ui);
        let windows: Vec<_> = panels.iter().map(|panel| panel.window()).collect();
        docking::arrange(editor);
        Self {
            workspace: Workspace::new(EditSession::open(root), thumbnails),
            panels: panels.into_iter().map(|panel| (panel, None)).collect(),
            viewport,
            sidebars,
            scene_tab_history: SceneTabHistory::default(),
            menu: Menu::new(editor, &windows),
            dialog,
            art_picker: FilePicker::default(),
            audition: Audition::default(),
            title: None,
            keyboard,
            documents: Documents::new(editor, root, scenes.clone()),
            checker: Checker::start(root, scenes.clone(), watcher, waker.clone()),
            scenes,
            checked: None,
            edits: UnsavedDraft::default(),
            proof_run: None,
            balance_updates: None,
            play_from: PlayFrom::Scene,
            waker,
        }
    }

    pub(crate) fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.pass_messages_on();
        self.keyboard.on_ui_message(message, editor.engine.user_interfaces.first_mut());
        self.press_key(message, editor);
        // The stock export builds a Cargo project, and a campaign is not one.
        if message.data_from(editor.menu.file_menu.export_project) == Some(&MenuItemMessage::Click)
        {
            message.destination = Handle::NONE;
            if self.documents.save(editor, &mut self.workspace, None) {
                self.dialog.ask(Question::Export, &mut self.workspace);
            }
        }
        self.menu.on_ui_message(
            message,
            editor,
            &mut self.sidebars.state.tools,
            &mut self.workspace,
        );
        if let Some(file) = self.art_picker.picked(message) {
            self.workspace.ask(EditorRequest::Drop(file, self.viewport.middle()));
        }
        let ui = editor.engine.user_interfaces.first_mut();
        for (panel, _) in &mut self.panels {
            panel.on_ui_message(message, ui, &mut self.workspace);
        }
        self.dialog.on_ui_message(message, ui, &mut self.workspace);
        self.in_scene_tab(editor, |studio, editor| {
            let Self { sidebars, viewport, workspace, .. } = studio;
            sidebars.on_ui_message(message, editor.engine.user_interfaces.first_mut(), workspace);
            viewport.on_ui_message(message, editor, &mut sidebars.state.tools, workspace);
        });
    }

    /// Runs `work` and then the scene edits that it asks for. The Scene tab's Undo takes back both.
    fn in_scene_tab(&mut self, editor: &mut Editor, work: impl FnOnce(&mut Self, &mut Editor)) {
        let before = SceneTabHistory::depths(&self.workspace.session);
        work(self, editor);
        self.viewport.do_jobs(editor, &mut self.sidebars.state.tools, &mut self.workspace);
        self.scene_tab_history.note(&before, &self.workspace.session, editor);
    }

    pub(crate) fn on_message(&mut self, message: &Message) {
        self.pass_messages_on();
        self.viewport.on_message(message, &mut self.sidebars.state.tools);
        if let Message::Configure { .. } = message {
            self.title = None;
        }
    }

    pub(crate) fn scenes_have_changed(&mut self, editor: &mut Editor) {
        if let Some(open) = EditedScene::of(editor) {
            make_ids_unique(&mut open.scene.graph);
            open.scene.graph.update_hierarchical_data();
        }
        self.workspace.touch();
        self.checked = None;
    }

    pub(crate) fn pass_messages_on(&mut self) {
        self.documents.inbox.pass_on();
    }

    pub(crate) fn close(&mut self) {
        self.stop_proof();
        self.documents.close();
    }

    pub(crate) fn update(&mut self, editor: &mut Editor) {
        let revision = self.workspace.revision();

        self.poll_threads(editor);
        // A scene that is being reloaded must be in the editor again before anything is saved.
        if self.documents.follow(editor, &mut self.workspace) {
            self.viewport.keep_view();
        } else if let Some(message) = self.documents.inbox.take() {
            self.handle_intercepted(message, editor);
        }
        for request in std::mem::take(&mut self.workspace.requests) {
            self.handle_request(request, editor);
        }
        if self.checked != Some(self.workspace.session.revision()) {
            self.checked = Some(self.workspace.session.revision());
            self.documents.note_edit();
            let draft = self.draft(editor);
            self.follow_edits(editor, &draft);
            self.checker.check(draft);
        }
        self.follow_proof();
        self.viewport.update(editor, &mut self.sidebars.state.tools, &self.workspace);
        self.title_window(editor);
        let mut has_changed = self.sidebars.refresh(editor, &self.workspace);
        let ui = editor.engine.user_interfaces.first_mut();
        self.dialog.refresh(ui, &mut self.workspace);
        has_changed |= revision != self.workspace.revision();
        let visible: Vec<_> = self
            .panels
            .iter_mut()
            .filter(|(panel, _)| ui[panel.window()].is_globally_visible())
            .collect();
        for (panel, shown) in visible {
            let is_stale = *shown != Some(self.workspace.revision());
            *shown = Some(self.workspace.revision());
            panel.refresh(ui, &self.workspace, is_stale);
            has_changed |= is_stale;
        }
        self.pass_messages_on();
        if self.documents.needs_another_frame() || has_changed {
            self.waker.wake();
        }
        self.waker.count_frame(editor);
    }

    fn title_window(&mut self, editor: &Editor) {
        let session = &self.workspace.session;
        let folder = session.root().file_name().unwrap_or_default().to_string_lossy();
        let title = session.campaign().map_or(&*folder, |campaign| &campaign.settings().title);
        if let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context
            && self.title.as_deref() != Some(title)
        {
            graphics.window.set_title(&format!("{title} - Rushlight"));
            self.title = Some(title.to_owned());
        }
    }

    fn poll_threads(&mut self, editor: &Editor) {
        if let Some(balancing) =
            self.balance_updates.as_ref().and_then(|updates| updates.try_iter().last())
        {
            self.workspace.balancing = balancing;
            self.workspace.touch();
        }
        for result in self.checker.take_results() {
            match result {
                CheckResult::Changed(paths) => {
                    let has_changed = |file: &Path| paths.iter().any(|path| file.starts_with(path));
                    self.workspace.session.refresh_files(has_changed);
                    // The engine rewrites its registry by itself, and no proof depends on it.
                    if paths.iter().any(|path| !path.ends_with("resources.registry")) {
                        self.prove_after_check();
                    }
                    if paths.iter().any(|path| path.starts_with("assets")) {
                        self.viewport.forget_models(has_changed);
                        self.workspace.thumbnails.redraw(has_changed);
                        self.documents.note_change_on_disk();
                        reload_prefabs(editor, &paths);
                    }
                }
                CheckResult::Checked(_, findings, facts)
                    if findings != self.workspace.findings
                        || facts != self.workspace.scene_facts =>
                {
                    self.workspace.findings = findings;
                    self.workspace.scene_facts = facts;
                    self.workspace.touch();
                }
                CheckResult::Checked(..) => {}
            }
        }
    }

    fn draft(&self, editor: &Editor) -> UnsavedDraft {
        let scenes = editor.scenes.iter().filter_map(|entry| {
            let open = entry.controller.downcast_ref::<GameScene>()?;
            Some((
                entry.path.clone()?,
                layout(&editor.engine.scenes[open.scene].graph, open.scene_content_root),
            ))
        });
        UnsavedDraft {
            data: self.workspace.session.pending(),
            scenes: scenes.collect(),
            renames: self.workspace.session.renames().to_vec(),
        }
    }
}

/// The engine notices a file that is written in place, but not one that is replaced whole.
fn reload_prefabs(editor: &Editor, changed: &BTreeSet<PathBuf>) {
    let mut resources = editor.engine.resource_manager.state();
    resources.process_filesystem_events();
    for prefab in changed.iter().filter(|path| path.extension().is_some_and(|kind| kind == "rgs")) {
        // The engine would read a merge conflict as if it were nodes.
        if Text::read(Path::new(""), prefab, MAX_SCENE_BYTES).is_ok() {
            resources.try_reload_resource_from_path(prefab);
        }
    }
}
