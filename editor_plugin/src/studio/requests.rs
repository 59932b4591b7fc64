//! Does what the panels ask of the rest of the editor.

use super::Studio;
use crate::{dialog::Question, prover, scene_files, ui, workspace::Request};
use fyroxed_base::{Editor, message::Message};
use rushlight_content::{Document, Kind, Name, NpcId, RegionId, WorldFile};
use rushlight_game::nodes;
use std::path::Path;

impl Studio {
    pub(super) fn grant(&mut self, request: Request, editor: &mut Editor) {
        let workspace = &mut self.workspace;
        match request {
            Request::Save => _ = self.save_all(editor),
            Request::Undo(subject) => _ = workspace.attempt(|desk| desk.undo(subject)),
            Request::Redo(subject) => _ = workspace.attempt(|desk| desk.redo(subject)),
            Request::Show(name) => {
                let window = self
                    .panels
                    .iter_mut()
                    .find_map(|(panel, _)| panel.select(&name).then(|| panel.window()));
                if let Some(window) = window {
                    ui::bring_to_front(editor.engine.user_interfaces.first(), window)
                }
                workspace.touch();
            }
            Request::ShowNode(scene, id) => self
                .viewport
                .show(editor, &scene, move |node| Some(node.instance_id().0.as_u128()) == id),
            Request::ShowLine(file, line) => self.dialog.ask(Question::Line(file, line), workspace),
            Request::FindNpc(npc) => self.find_npc(npc, editor),
            Request::OpenScene(region) => self.open_scene(&region, editor, |_| false),
            Request::MakeScene(region) => self.make_scene(&region, editor),
            Request::OfferGenerator => self.dialog.ask(Question::Generate, workspace),
            Request::Prove => {
                let root = workspace.desk.root().to_owned();
                self.proof_news = Some(prover::start(
                    root,
                    self.scenes.clone(),
                    self.draft(editor),
                    self.waker.clone(),
                ));
            }
            Request::PlayFrom(at) => {
                self.play_from = Some(at);
                editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
            }
            Request::Quit { saves } => {
                self.is_leaving = !saves;
                if !saves || self.save_all(editor) {
                    editor.message_sender.send(Message::Exit { force: false });
                }
            }
        }
        self.waker.wake();
    }

    /// Says whether the data is saved.
    pub(super) fn save_data(&mut self, editor: &mut Editor) -> bool {
        self.is_leaving = false;
        if !self.workspace.has_unsaved_work() {
            return true;
        }
        let stored = Document::open(self.workspace.desk.root(), Path::new(WorldFile::PATH))
            .and_then(|stored| stored.read::<WorldFile>());
        let saved = self.workspace.attempt(|desk| {
            desk.save()?;
            stored.map_or(Ok(()), |mut before| {
                before.name_connections();
                scene_files::follow_connections(editor, &self.scenes, &before, desk.world())
            })
        });
        saved.is_some()
    }

    /// The data, and every scene that has changed.
    pub(super) fn save_all(&mut self, editor: &mut Editor) -> bool {
        let changed = editor.scenes.iter().filter(|entry| entry.has_unsaved_changes);
        changed
            .filter_map(|entry| {
                Some(Message::SaveScene { id: entry.id, path: entry.path.clone()? })
            })
            .for_each(|save| editor.message_sender.send(save));
        self.save_data(editor)
    }

    fn find_npc(&mut self, id: NpcId, editor: &Editor) {
        if let Some(npc) =
            self.workspace.desk.read::<rushlight_content::Npc>(&Name::new(Kind::Npc, &id))
        {
            self.open_scene(&npc.region, editor, move |node| {
                node.cast::<nodes::Npc>().is_some_and(|post| post.npc.trim() == id.as_str())
            });
        }
    }

    fn open_scene(
        &mut self,
        id: &RegionId,
        editor: &Editor,
        test: impl Fn(&fyrox::scene::node::Node) -> bool + 'static,
    ) {
        let world = self.workspace.desk.world();
        let Some(region) = world.regions.iter().find(|region| region.id == *id) else { return };
        match scene_files::scene_of(world, region).filter(|scene| scene.exists()) {
            Some(scene) => self.viewport.show(editor, scene, test),
            None => self.dialog.ask(
                Question::MakeScene(region.inside.clone().unwrap_or(id.clone())),
                &mut self.workspace,
            ),
        }
    }

    fn make_scene(&mut self, region: &RegionId, editor: &mut Editor) {
        if self.save_data(editor)
            && let Some(scene) = self
                .workspace
                .attempt(|desk| scene_files::make(&self.scenes, desk.root(), desk.world(), region))
        {
            self.workspace.desk.refresh();
            self.viewport.show(editor, &scene, |_| false);
        }
    }
}
