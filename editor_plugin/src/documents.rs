//! Opens, saves and restores what the designer works on, and tells them when that fails.

use crate::{
    backups::Backups,
    inbox::Inbox,
    open_scenes::{self, OpenScenes},
    saving::Saver,
    scene_files,
    workspace::Workspace,
};
use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, message::Message};
use rushlight_authoring::{session::Keep, unsaved::UnsavedWork};
use rushlight_game::scene::Scenes;
use std::path::{Path, PathBuf};

pub(crate) struct Documents {
    pub(crate) inbox: Inbox,
    scenes: Scenes,
    open: OpenScenes,
    backups: Backups,
    /// Whether a file has changed since the open scenes were compared with theirs.
    must_look_at_disk: bool,
}

impl Documents {
    pub(crate) fn new(editor: &mut Editor, root: &Path, scenes: Scenes) -> Self {
        Self {
            inbox: Inbox::install(editor),
            open: OpenScenes::new(scenes.clone()),
            scenes,
            backups: Backups::new(root),
            must_look_at_disk: false,
        }
    }

    pub(crate) fn open_scene(&mut self, editor: &Editor, workspace: &mut Workspace, path: &Path) {
        if let Err(problem) = self.open.open(editor, &mut self.inbox, path) {
            workspace.alert(format!("The scene cannot be opened. {problem}"));
        }
    }

    /// Saves everything that has edits, and the `chosen` scene at its path. Says whether all is now saved.
    pub(crate) fn save(
        &mut self,
        editor: &mut Editor,
        workspace: &mut Workspace,
        chosen: Option<(Uuid, PathBuf)>,
    ) -> bool {
        self.follow_renames(editor, workspace);
        self.backups.note_change();
        if let Err(problem) = self.saver(editor, workspace).save(chosen) {
            self.inbox.cancel_closing();
            // If the cause is a change on disk, the designer is asked about that first.
            self.must_look_at_disk = true;
            workspace.session.refresh();
            workspace.alert(format!("Nothing was saved. {problem}"));
            return false;
        }
        workspace.notice = None;
        // Only a scene that has no file yet can have edits now.
        let Some(unnamed) = editor.scenes.iter().find(|entry| entry.has_unsaved_changes) else {
            return true;
        };
        self.inbox.cancel_closing();
        self.inbox.send(Message::SetCurrentScene(unnamed.id));
        self.inbox
            .send(Message::OpenSaveSceneDialog { default_file_info: unnamed.default_file_info() });
        false
    }

    pub(crate) fn save_selection(
        &mut self,
        editor: &mut Editor,
        workspace: &mut Workspace,
        path: &Path,
    ) {
        if let Err(problem) = self.saver(editor, workspace).save_selection(path) {
            workspace.alert(format!("The prefab was not saved. {problem}"));
        }
    }

    pub(crate) fn settle(
        &mut self,
        editor: &Editor,
        workspace: &mut Workspace,
        path: &Path,
        keep: Keep,
    ) {
        if let Err(problem) = self.open.settle(editor, &mut self.inbox, path, keep) {
            workspace
                .alert(format!("The file on disk cannot be opened, so your edits stay. {problem}"));
        }
    }

    /// Restores the edits from the backup that is on offer.
    pub(crate) fn restore(&mut self, editor: &Editor, workspace: &mut Workspace) {
        let Some(work) = self.backups.accept() else { return };
        workspace.session.restore(&work);
        let renames = workspace.session.renames().len();
        for scene in &work.scenes {
            if let Err(problem) = self.open.restore(editor, &mut self.inbox, scene, renames) {
                self.backups.keep_for_later();
                workspace.alert(format!(
                    "A scene could not be restored, and will be offered again. {problem}"
                ));
            }
        }
    }

    pub(crate) fn discard_offer(&mut self, workspace: &mut Workspace) {
        if let Err(error) = self.backups.decline() {
            workspace.alert(format!("The unsaved work could not be deleted: {error}"));
        }
    }

    pub(crate) fn note_edit(&mut self) {
        self.backups.note_change();
    }

    pub(crate) fn note_change_on_disk(&mut self) {
        self.must_look_at_disk = true;
    }

    /// Called in each frame, when the editor has dealt with every message. Says whether a scene is being reloaded.
    pub(crate) fn follow(&mut self, editor: &mut Editor, workspace: &mut Workspace) -> bool {
        self.must_look_at_disk |= self.open.finish_restoring(editor);
        self.follow_renames(editor, workspace);
        if self.backups.is_due() {
            let work = UnsavedWork {
                scenes: self.open.unsaved(editor),
                ..workspace.session.unsaved_work()
            };
            if let Err(error) = self.backups.keep(work) {
                workspace
                    .show_error(format!("Unsaved work cannot be kept against a crash: {error}"));
            }
        }
        let mut is_reloading = false;
        if std::mem::take(&mut self.must_look_at_disk) {
            // Even if one fails to load, others may be on their way.
            is_reloading = match self.open.follow_disk(editor, &mut self.inbox) {
                Ok(has_reloaded) => has_reloaded,
                Err(problem) => {
                    workspace.show_error(format!("The scene was not reloaded. {problem}"));
                    true
                }
            };
        }
        let edited =
            open_scenes::edited(editor).into_iter().map(|(_, path)| path.unwrap_or_default());
        let offered = self.backups.offered().map(|work| work.paths().map(Path::to_owned).collect());
        workspace.show_files(edited.collect(), self.open.clashes(editor), offered);
        is_reloading
    }

    pub(crate) fn needs_another_frame(&mut self) -> bool {
        self.inbox.take_need_for_frame() || self.backups.is_waiting() || self.must_look_at_disk
    }

    /// Deletes the backup on a normal exit, when the designer has saved or chosen not to.
    pub(crate) fn close(&mut self) {
        // If the copy stays, the next run only asks a needless question.
        let _ = self.backups.keep(UnsavedWork::default());
    }

    fn follow_renames(&mut self, editor: &mut Editor, workspace: &Workspace) {
        let paths: Vec<_> = editor.scenes.iter().filter_map(|entry| entry.path.clone()).collect();
        for path in paths {
            let renames = self.open.take_renames(&path, workspace.session.renames());
            if scene_files::rename_in_open_scene(editor, &path, renames) {
                self.inbox.send(Message::ForceSync);
            }
        }
    }

    fn saver<'a>(&'a mut self, editor: &'a mut Editor, workspace: &'a mut Workspace) -> Saver<'a> {
        Saver {
            editor,
            session: &mut workspace.session,
            open: &mut self.open,
            inbox: &mut self.inbox,
            scenes: &self.scenes,
        }
    }
}
