//! Saves the data and the scenes together, whole or not at all.

use crate::{
    inbox::Inbox,
    open_scenes::{self, OpenScenes},
    scene_files,
};
use fyrox::{core::uuid::Uuid, scene::Scene};
use fyroxed_base::{Editor, message::Message, scene::GameScene};
use rushlight_authoring::{session::EditSession, unsaved::Fingerprint};
use rushlight_content::{Changes, Problem, ScratchFolder};
use rushlight_game::scene::{SceneBuilder, Scenes};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// The parts of the editor that a save needs.
pub(crate) struct Saver<'a> {
    pub(crate) editor: &'a mut Editor,
    pub(crate) session: &'a mut EditSession,
    pub(crate) open: &'a mut OpenScenes,
    pub(crate) inbox: &'a mut Inbox,
    pub(crate) scenes: &'a Scenes,
}

impl Saver<'_> {
    /// Saves the data, and every edited scene that has a path. `chosen` is one more scene to save,
    /// with the path to save it at.
    pub(crate) fn save(self, chosen: Option<(Uuid, PathBuf)>) -> Result<(), Problem> {
        let Self { editor, session, open, inbox, scenes } = self;
        let mut changes = scene_files::follow_world(editor, scenes, session)?;
        let mut targets: BTreeMap<_, _> = open_scenes::edited(editor)
            .into_iter()
            .filter_map(|(id, path)| Some((id, path?)))
            .collect();
        if let Some((id, path)) = chosen {
            let path = open_scenes::within_campaign(&path)?;
            if open_scenes::entry_at(editor, &path).is_some_and(|other| other.id != id) {
                return Err(Problem::in_file(
                    path,
                    "this scene is open; close it before saving over it",
                ));
            }
            targets.insert(id, path);
        }
        let mut written = Vec::new();
        for (&id, path) in &targets {
            let is_own_file = open_scenes::entry_at(editor, path).is_some();
            if is_own_file && open.has_changed_on_disk(path) {
                return Err(Problem::in_file(path, "it has changed on disk since it was opened"));
            }
            let content = match open_scenes::content(editor, id) {
                Some(mut scene) => scenes.checked_text(&mut scene, path)?.into_bytes(),
                None => interface_file(editor, id, path)?,
            };
            written.push((path.clone(), Fingerprint::of(&content)));
            changes.write(path, content);
            SceneBuilder::add_meta(session.root(), path, &mut changes);
        }
        session.save(changes)?;

        open.note_save(written);
        for entry in editor.scenes.iter_mut() {
            if let Some(path) = targets.remove(&entry.id) {
                entry.path = Some(path);
                entry.has_unsaved_changes = false;
            }
        }
        if let Some(path) = &editor.scenes.current_scene_entry_ref().path {
            let title = format!("Scene Preview - {}", path.display());
            editor.scene_viewer.set_title(editor.engine.user_interfaces.first(), title);
        }
        inbox.send(Message::ForceSync);
        Ok(())
    }

    /// Writes the selected nodes as a prefab at `path`.
    pub(crate) fn save_selection(self, path: &Path) -> Result<(), Problem> {
        let path = open_scenes::within_campaign(path)?;
        let entry = self.editor.scenes.current_scene_entry_ref();
        let (Some(open), Some(selection)) =
            (entry.controller.downcast_ref::<GameScene>(), entry.selection.as_graph())
        else {
            return Err(Problem::in_file(path, "no nodes are selected"));
        };
        let graph = &self.editor.engine.scenes[open.scene].graph;
        let mut prefab = Scene::new();
        let roots = selection.root_nodes(graph);
        // The first node's foot becomes the point by which the prefab is placed.
        let origin =
            roots.first().map(|&first| graph[first].global_position().xy()).unwrap_or_default();
        for root in roots {
            let (copy, _) = graph.copy_node(
                root,
                &mut prefab.graph,
                false,
                &mut |_, _| true,
                &mut |_, _| {},
                &mut |_, _, _| {},
            );
            let place = graph[root].global_position() - origin.push(0.0);
            prefab.graph[copy].local_transform_mut().set_position(place);
        }
        let mut changes = Changes::default();
        changes.write(&path, self.scenes.checked_text(&mut prefab, &path)?);
        SceneBuilder::add_meta(self.session.root(), &path, &mut changes);
        changes.commit(self.session.root())
    }
}

/// The engine can only write a user interface to a file, so it is given a scratch one.
fn interface_file(editor: &mut Editor, id: Uuid, path: &Path) -> Result<Vec<u8>, Problem> {
    let fault = |cause: String| Problem::in_file(path, format!("cannot write the file: {cause}"));
    let entry = editor
        .scenes
        .entry_by_scene_id_mut(id)
        .ok_or_else(|| fault("it is not open".to_owned()))?;
    let scratch = ScratchFolder::create(&std::env::temp_dir(), "rushlight-")
        .map_err(|error| fault(error.to_string()))?;
    let file = scratch.path().join("scene.ui");
    let saved = entry.controller.save(&file, &editor.settings, &mut editor.engine);
    let content = saved.and_then(|_| fs::read(&file).map_err(|error| error.to_string()));
    scratch.remove().map_err(|error| fault(error.to_string()))?;
    content.map_err(fault)
}
