//! Keeps the scenes that are open in step with their files.

use crate::inbox::Inbox;
use fyrox::{
    core::{make_relative_path, uuid::Uuid},
    scene::Scene,
};
use fyroxed_base::{
    Editor,
    message::Message,
    scene::{GameScene, container::EditorSceneEntry},
};
use rushlight_authoring::{
    session::Keep,
    unsaved::{Fingerprint, UnsavedFile},
};
use rushlight_content::{Problem, Text};
use rushlight_game::scene::{Scenes, scene_text};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// Tracks each open scene's file. Paths are relative to the campaign's folder, where the editor runs.
pub(crate) struct OpenScenes {
    scenes: Scenes,
    files: BTreeMap<PathBuf, SceneFile>,
}

#[derive(Default)]
struct SceneFile {
    /// The fingerprint of the file when the scene was loaded or last saved.
    base: Fingerprint,
    /// Whether the file has changed since then, while the scene has edits.
    has_clash: bool,
    /// Whether the scene was restored from a backup, and is not yet marked as edited.
    is_restored: bool,
    /// How many of the session's unsaved renames have been applied to the scene.
    renames_followed: usize,
}

impl OpenScenes {
    pub(crate) fn new(scenes: Scenes) -> Self {
        Self { scenes, files: BTreeMap::new() }
    }

    /// Brings up the scene at `path`. The stock loader would read a merge conflict as if it were nodes.
    pub(crate) fn open(
        &mut self,
        editor: &Editor,
        inbox: &mut Inbox,
        path: &Path,
    ) -> Result<(), Problem> {
        let path = within_campaign(path)?;
        match entry_at(editor, &path) {
            Some(entry) => inbox.send(Message::SetCurrentScene(entry.id)),
            None => self.load(editor, inbox, &path)?,
        }
        Ok(())
    }

    /// Opens a scene from a backup. The first `renames_followed` renames are already applied to it.
    pub(crate) fn restore(
        &mut self,
        editor: &Editor,
        inbox: &mut Inbox,
        unsaved: &UnsavedFile,
        renames_followed: usize,
    ) -> Result<(), Problem> {
        let UnsavedFile { path, text, base } = unsaved;
        let text = Text::decode(path, text.as_deref().unwrap_or_default().as_bytes())?;
        let scene = self.scenes.load_text(text)?.into_scene();
        replace(editor, inbox, path, scene);
        self.files.insert(
            path.clone(),
            SceneFile { base: *base, is_restored: true, renames_followed, has_clash: false },
        );
        Ok(())
    }

    /// Marks restored scenes as edited once the editor has them, and says whether there were any.
    pub(crate) fn finish_restoring(&mut self, editor: &mut Editor) -> bool {
        let mut has_any = false;
        for entry in editor.scenes.iter_mut() {
            if let Some(file) = entry.path.as_ref().and_then(|path| self.files.get_mut(path))
                && file.is_restored
            {
                file.is_restored = false;
                entry.has_unsaved_changes = true;
                // A backup gives a scene that was never saved an empty path.
                entry.path.take_if(|path| path.as_os_str().is_empty());
                has_any = true;
            }
        }
        has_any
    }

    /// Reloads each scene whose file has changed, or marks a clash if the scene has edits.
    /// Returns whether any was reloaded.
    pub(crate) fn follow_disk(
        &mut self,
        editor: &Editor,
        inbox: &mut Inbox,
    ) -> Result<bool, Problem> {
        let mut stale = Vec::new();
        for entry in editor.scenes.iter() {
            if entry.controller.downcast_ref::<GameScene>().is_none() {
                continue;
            }
            let Some(path) = &entry.path else { continue };
            let has_changed = self.has_changed_on_disk(path);
            if let Some(file) = self.files.get_mut(path) {
                file.has_clash = has_changed && entry.has_unsaved_changes;
                if has_changed && !entry.has_unsaved_changes {
                    stale.push(path);
                }
            }
        }
        // Try every scene before reporting an error, so that one failure does not block the rest.
        let outcomes: Vec<_> = stale.iter().map(|path| self.load(editor, inbox, path)).collect();
        if !stale.is_empty() {
            // If the current scene has been replaced, this id is gone and does nothing.
            inbox.send(Message::SetCurrentScene(editor.scenes.current_scene_entry_ref().id));
        }
        for outcome in outcomes {
            outcome?;
        }
        Ok(!stale.is_empty())
    }

    /// Whether the file differs from when it was loaded or saved. A deleted file does not count,
    /// since writing it again loses nothing.
    pub(crate) fn has_changed_on_disk(&self, path: &Path) -> bool {
        let now = Fingerprint::of_file(path);
        now != Fingerprint::default() && self.files.get(path).is_some_and(|file| file.base != now)
    }

    /// The open scenes that have edits, and have changed on disk too.
    pub(crate) fn clashes(&self, editor: &Editor) -> Vec<PathBuf> {
        let clashing = self
            .files
            .iter()
            .filter(|(path, file)| file.has_clash && entry_at(editor, path).is_some());
        clashing.map(|(path, _)| path.clone()).collect()
    }

    /// Resolves a clash by keeping either the edits or the file on disk.
    pub(crate) fn settle(
        &mut self,
        editor: &Editor,
        inbox: &mut Inbox,
        path: &Path,
        keep: Keep,
    ) -> Result<(), Problem> {
        let Some(file) = self.files.get_mut(path) else { return Ok(()) };
        file.has_clash = false;
        match keep {
            Keep::Edits => file.base = Fingerprint::of_file(path),
            Keep::Disk => self.load(editor, inbox, path)?,
        }
        Ok(())
    }

    /// Returns the renames in `all` not yet applied to the scene at `path`, and marks them applied.
    pub(crate) fn take_renames<'a, T>(&mut self, path: &Path, all: &'a [T]) -> &'a [T] {
        let Some(file) = self.files.get_mut(path) else { return &[] };
        let followed = std::mem::replace(&mut file.renames_followed, all.len());
        all.get(followed..).unwrap_or_default()
    }

    /// Records a save. `written` has the path and new fingerprint of each scene file.
    pub(crate) fn note_save(&mut self, written: impl IntoIterator<Item = (PathBuf, Fingerprint)>) {
        for file in self.files.values_mut() {
            file.renames_followed = 0;
        }
        for (path, base) in written {
            self.files.insert(path, SceneFile { base, ..SceneFile::default() });
        }
    }

    /// The text of each edited scene, for the crash backup.
    pub(crate) fn unsaved(&self, editor: &mut Editor) -> Vec<UnsavedFile> {
        let mut unsaved = Vec::new();
        for (id, path) in edited(editor) {
            let path = path.unwrap_or_default();
            if let Some(text) =
                content(editor, id).and_then(|mut scene| scene_text(&mut scene).ok())
            {
                let base = self.files.get(&path).map(|file| file.base).unwrap_or_default();
                unsaved.push(UnsavedFile { path, text: Some(text), base });
            }
        }
        unsaved
    }

    fn load(&mut self, editor: &Editor, inbox: &mut Inbox, path: &Path) -> Result<(), Problem> {
        // Taken first, so that a change during the load is noticed afterwards.
        let base = Fingerprint::of_file(path);
        replace(editor, inbox, path, self.scenes.load(path)?.into_scene());
        self.files.insert(path.to_owned(), SceneFile { base, ..SceneFile::default() });
        Ok(())
    }
}

/// The id of each open scene that has edits, with its path if it has one.
pub(crate) fn edited(editor: &Editor) -> Vec<(Uuid, Option<PathBuf>)> {
    let entries = editor.scenes.iter().filter(|entry| entry.has_unsaved_changes);
    entries.map(|entry| (entry.id, entry.path.clone())).collect()
}

/// A copy of an open scene without the editor's own nodes, or `None` if it is a UI scene.
pub(crate) fn content(editor: &mut Editor, id: Uuid) -> Option<Scene> {
    let open = editor.scenes.entry_by_scene_id(id)?.controller.downcast_ref::<GameScene>()?;
    Some(open.make_purified_scene(&mut editor.engine))
}

pub(crate) fn entry_at<'a>(editor: &'a Editor, path: &Path) -> Option<&'a EditorSceneEntry> {
    editor.scenes.iter().find(|entry| entry.path.as_deref() == Some(path))
}

/// Makes a path from a file dialog relative to the campaign's folder.
pub(crate) fn within_campaign(path: &Path) -> Result<PathBuf, Problem> {
    if path.is_relative() && !path.starts_with(".") && !path.starts_with("..") {
        return Ok(path.to_owned());
    }
    make_relative_path(path)
        .map_err(|_| Problem::in_file(path, "this is not in the campaign's folder"))
}

/// Opens `scene`, in place of any that is open at `path`.
fn replace(editor: &Editor, inbox: &mut Inbox, path: &Path, scene: Scene) {
    if let Some(entry) = entry_at(editor, path) {
        inbox.send(Message::CloseScene(entry.id));
    }
    inbox.send(Message::AddScene { scene, path: path.to_owned() });
}
