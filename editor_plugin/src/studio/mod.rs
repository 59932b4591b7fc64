//! All of the plugin's parts, and what passes between them.

mod keys;
mod requests;

use crate::{
    checker::{Checker, Draft, News},
    dialog::{Dialog, Question},
    docking,
    inspector::{self, IdField},
    menu::Menu,
    panels::{DialoguePanel, Panel, ProblemsPanel, ProofPanel, RecordsPanel, WorldPanel},
    play,
    prover::Proving,
    viewport::Viewport,
    waker::Waker,
    workspace::Workspace,
};
use fyrox::core::pool::Handle;
use fyrox_ui::{menu::MenuItemMessage, message::UiMessage};
use fyroxed_base::{Editor, message::Message, scene::GameScene};
use glam::Vec2;
use rushlight_authoring::{desk::Desk, prove::Answer};
use rushlight_content::Watcher;
use rushlight_game::scene::{Scenes, layout};
use std::{path::Path, sync::mpsc::Receiver};

pub(crate) struct Studio {
    workspace: Workspace,
    /// Each with the revision of the workspace that it last showed.
    panels: Vec<(Box<dyn Panel>, Option<u64>)>,
    viewport: Viewport,
    menu: Menu,
    dialog: Dialog,
    scenes: Scenes,
    checker: Checker,
    /// The revision of the desk that has been sent to be checked, unless a scene has changed since.
    checked: Option<u64>,
    proof_news: Option<Receiver<Proving>>,
    /// Where the next Play begins.
    play_from: Option<Vec2>,
    /// Whether the designer has chosen to close without saving the data.
    is_leaving: bool,
    waker: Waker,
}

impl Studio {
    pub(crate) fn new(editor: &mut Editor, root: &Path, watcher: Watcher, waker: Waker) -> Self {
        editor.property_editors.insert(IdField);
        let (viewport, scenes) =
            (Viewport::new(editor, root), Scenes::of_engine(root, &editor.engine));
        let ui = editor.engine.user_interfaces.first_mut();
        let panels: [Box<dyn Panel>; 5] = [
            Box::new(WorldPanel::new(ui)),
            Box::new(DialoguePanel::new(ui)),
            Box::new(RecordsPanel::new(ui)),
            Box::new(ProblemsPanel::new(ui)),
            Box::new(ProofPanel::new(ui)),
        ];
        let dialog = Dialog::new(ui, waker.clone());
        let windows: Vec<_> =
            panels.iter().map(|panel| panel.window()).chain([viewport.tools_window]).collect();
        docking::arrange(editor);
        Self {
            workspace: Workspace::new(Desk::open(root)),
            panels: panels.into_iter().map(|panel| (panel, None)).collect(),
            viewport,
            menu: Menu::new(editor, &windows),
            dialog,
            checker: Checker::start(root, scenes.clone(), watcher, waker.clone()),
            scenes,
            checked: None,
            proof_news: None,
            play_from: None,
            is_leaving: false,
            waker,
        }
    }

    pub(crate) fn hear(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.press_key(message, editor);
        if message.data_from(editor.menu.file_menu.exit) == Some(&MenuItemMessage::Click)
            && self.asks_before_exit()
        {
            message.destination = Handle::NONE;
        }
        // The stock export builds a Cargo project, and a campaign is not one.
        if message.data_from(editor.menu.file_menu.export_project) == Some(&MenuItemMessage::Click)
        {
            message.destination = Handle::NONE;
            if self.save_all(editor) {
                self.dialog.ask(Question::Export, &mut self.workspace);
            }
        }
        if self.menu.hear(message, editor, &mut self.viewport.tools) {
            self.workspace.touch();
        }
        inspector::hear(message, editor, &self.workspace);
        inspector::fold_base(message, editor);
        let ui = editor.engine.user_interfaces.first_mut();
        self.panels.iter_mut().for_each(|(panel, _)| panel.hear(message, ui, &mut self.workspace));
        self.dialog.hear(message, ui, &mut self.workspace);
        self.viewport.hear(message, editor, &mut self.workspace);
    }

    pub(crate) fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.viewport.on_message(message);
        match message {
            Message::SaveScene { .. } if !self.is_leaving => _ = self.save_data(editor),
            Message::SwitchToBuildMode { .. } => {
                self.save_all(editor);
                play::set_beginning(
                    &mut editor.settings,
                    &self.viewport.tools.start,
                    self.play_from.take(),
                );
            }
            _ => {}
        }
    }

    pub(crate) fn scenes_have_changed(&mut self) {
        self.checked = None;
    }

    /// The editor knows nothing of unsaved data, and a message cannot be stopped once it is being handled.
    pub(crate) fn hold_back_exit(&mut self, editor: &Editor) {
        for message in Vec::from_iter(editor.message_receiver.try_iter()) {
            if !(matches!(message, Message::Exit { force: false }) && self.asks_before_exit()) {
                editor.message_sender.send(message);
            }
        }
    }

    pub(crate) fn update(&mut self, editor: &mut Editor) {
        let revision = self.workspace.revision();

        self.take_news();
        std::mem::take(&mut self.workspace.requests)
            .into_iter()
            .for_each(|request| self.grant(request, editor));
        if self.checked.replace(self.workspace.desk.revision()) != self.checked {
            self.checker.check(self.draft(editor));
        }
        self.viewport.update(editor, &self.workspace);
        let ui = editor.engine.user_interfaces.first_mut();
        self.dialog.refresh(ui, &mut self.workspace);
        let mut has_changed = revision != self.workspace.revision();
        for (panel, shown) in self
            .panels
            .iter_mut()
            .filter(|(panel, _)| ui[panel.window()].is_globally_visible())
            .collect::<Vec<_>>()
        {
            let is_stale = shown.replace(self.workspace.revision()) != *shown;
            panel.refresh(ui, &self.workspace, is_stale);
            has_changed |= is_stale;
        }
        if has_changed {
            self.waker.wake();
        }
        self.waker.count_frame(editor);
    }

    fn asks_before_exit(&mut self) -> bool {
        let asks = self.workspace.has_unsaved_work() && !self.is_leaving;
        asks.then(|| self.dialog.ask(Question::Quit, &mut self.workspace)).is_some()
    }

    fn take_news(&mut self) {
        if let Some(proving) = self.proof_news.as_ref().and_then(|news| news.try_iter().last()) {
            self.workspace.traced = match &proving {
                Proving::Done(proof) if let Answer::Yes(steps) = &proof.dead_end => {
                    Some((steps.clone(), true))
                }
                _ => None,
            };
            self.workspace.proving = proving;
            self.workspace.touch();
        }
        for news in self.checker.news.try_iter() {
            match news {
                News::Changed(paths) => {
                    self.viewport.forget_models(|model| {
                        paths.iter().any(|path| Path::new(model.as_str()).starts_with(path))
                    });
                    self.workspace.desk.refresh();
                }
                News::Checked(findings) if findings != self.workspace.findings => {
                    self.workspace.findings = findings;
                    self.workspace.touch();
                }
                News::Checked(_) => {}
            }
        }
    }

    fn draft(&self, editor: &Editor) -> Draft {
        let scenes = editor.scenes.iter().filter_map(|entry| {
            let open = entry.controller.downcast_ref::<GameScene>()?;
            Some((
                entry.path.clone()?,
                layout(&editor.engine.scenes[open.scene].graph, open.scene_content_root),
            ))
        });
        Draft { data: self.workspace.desk.pending(), scenes: scenes.collect() }
    }
}
