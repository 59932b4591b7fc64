//! Handles the panels' requests, and the editor messages that the inbox intercepts.

use super::Studio;
use crate::{
    balancer,
    dialog::Question,
    play::{self, PlayFrom},
    scene_files,
    ui::{self, FilePicker},
    workspace::EditorRequest,
};
use fyrox_ui::file_browser::PathFilter;
use fyroxed_base::{Editor, Mode, message::Message};
use rushlight_authoring::{programs::sibling_program, session::Keep};
use rushlight_content::{Kind, Name, NpcId, RegionId};
use rushlight_game::nodes;
use std::process::Command;

impl Studio {
    pub(super) fn handle_request(&mut self, request: EditorRequest, editor: &mut Editor) {
        let workspace = &mut self.workspace;
        match request {
            EditorRequest::Save => editor.message_sender.send(Message::SaveAllScenes),
            EditorRequest::Undo(None) => {
                _ = workspace.attempt(|session| self.scene_tab_history.undo(editor, session))
            }
            EditorRequest::Redo(None) => {
                _ = workspace.attempt(|session| self.scene_tab_history.redo(editor, session))
            }
            EditorRequest::Undo(Some(subject)) => {
                _ = workspace.attempt(|session| session.undo(subject))
            }
            EditorRequest::Redo(Some(subject)) => {
                _ = workspace.attempt(|session| session.redo(subject))
            }
            EditorRequest::Show(name) => {
                for (panel, _) in &mut self.panels {
                    if panel.select(&name) {
                        ui::bring_to_front(editor.engine.user_interfaces.first(), panel.window());
                        break;
                    }
                }
                workspace.touch();
            }
            EditorRequest::ShowNode(scene, id) => self
                .viewport
                .show(editor, &scene, move |node| Some(node.instance_id().0.as_u128()) == id),
            EditorRequest::ShowLine(file, line) => {
                self.dialog.ask(Question::Line(file, line), workspace)
            }
            EditorRequest::FindNpc(npc) => self.find_npc(npc, editor),
            EditorRequest::OpenScene(region) => self.open_scene(&region, editor, |_| false),
            EditorRequest::MakeScene(region) => self.make_scene(&region, editor),
            EditorRequest::ChooseArt => {
                let ui = editor.engine.user_interfaces.first_mut();
                self.art_picker =
                    FilePicker::open(ui, "Pick a picture or a model", PathFilter::new());
            }
            EditorRequest::Drop(file, at) => self.take_drop(editor, file, at),
            EditorRequest::UseArt(order) => {
                self.in_scene_tab(editor, |studio, editor| studio.use_art(editor, *order))
            }
            EditorRequest::KeepAsPrefab(path) => self.keep_as_prefab(editor, path),
            EditorRequest::Listen(None) => self.audition.stop(&mut editor.engine.scenes),
            EditorRequest::Listen(Some(sound)) => {
                workspace.attempt(|session| {
                    self.audition.play(&mut editor.engine.scenes, session.root(), &sound)
                });
            }
            EditorRequest::AnotherCampaign => {
                let mut another = Command::new(sibling_program("rushlight-editor"));
                if let Err(error) = another.arg("--choose").spawn() {
                    workspace.alert(format!("Another editor cannot be started: {error}"));
                }
            }
            EditorRequest::OfferGenerator => self.dialog.ask(Question::Generate, workspace),
            EditorRequest::Prove => self.prove_now(editor),
            EditorRequest::StopProof => self.stop_proof(),
            EditorRequest::Simulate(orders) => {
                let root = workspace.session.root().to_owned();
                self.balance_updates = Some(balancer::start(
                    root,
                    self.scenes.clone(),
                    self.draft(editor),
                    self.waker.clone(),
                    orders,
                ));
            }
            EditorRequest::PlayFrom(at) => self.play(PlayFrom::Point(at), editor),
            EditorRequest::PlayBeforeDeadEnd if !matches!(editor.mode, Mode::Edit) => {
                workspace.alert("Stop the game that is running first.".to_owned())
            }
            EditorRequest::PlayBeforeDeadEnd => self.play(PlayFrom::BeforeDeadEnd, editor),
            EditorRequest::SettleScene(scene, keep) => {
                self.documents.settle(editor, workspace, &scene, keep);
                if keep == Keep::Disk {
                    self.viewport.keep_view();
                }
            }
            EditorRequest::RestoreOfferedWork => self.documents.restore(editor, workspace),
            EditorRequest::DiscardOfferedWork => self.documents.discard_offer(workspace),
            EditorRequest::SaveAndQuit => {
                editor.message_sender.send(Message::SaveAllScenes);
                editor.message_sender.send(Message::Exit { force: false });
            }
            EditorRequest::QuitWithoutSaving => {
                editor.message_sender.send(Message::Exit { force: true })
            }
        }
        self.waker.wake();
    }

    /// Handles a message that the inbox has kept from the editor.
    pub(super) fn handle_intercepted(&mut self, message: Message, editor: &mut Editor) {
        let documents = &mut self.documents;
        let workspace = &mut self.workspace;
        let is_editing = matches!(editor.mode, Mode::Edit);
        match message {
            Message::LoadScene(path) => documents.open_scene(editor, workspace, &path),
            Message::SaveScene { id, path } => {
                _ = documents.save(editor, workspace, Some((id, path)))
            }
            Message::SaveAllScenes => _ = documents.save(editor, workspace, None),
            Message::SaveSelectionAsPrefab(path) => {
                documents.save_selection(editor, workspace, &path)
            }
            Message::SwitchMode if !is_editing => documents.inbox.send(Message::SwitchToEditMode),
            Message::SwitchMode | Message::SwitchToBuildMode { .. } => {
                let from = std::mem::take(&mut self.play_from);
                let is_saved = documents.save(editor, workspace, None);
                // A game that is already running reloads the saved files by itself.
                if is_saved && is_editing {
                    let root = workspace.session.root();
                    let start = &self.sidebars.state.tools.start;
                    if let Err(error) = play::start(editor, &mut documents.inbox, root, start, from)
                    {
                        workspace.alert(format!("The game cannot be started: {error}"));
                    }
                }
            }
            Message::Exit { .. } if workspace.unsaved().next().is_some() => {
                self.dialog.ask(Question::Quit, workspace)
            }
            other => documents.inbox.send(other),
        }
    }

    fn play(&mut self, from: PlayFrom, editor: &Editor) {
        self.play_from = from;
        editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
    }

    fn find_npc(&mut self, id: NpcId, editor: &Editor) {
        if let Some(npc) = self
            .workspace
            .session
            .records()
            .read::<rushlight_content::Npc>(&Name::new(Kind::Npc, &id))
        {
            self.open_scene(&npc.region, editor, move |node| {
                node.cast::<nodes::Npc>().is_some_and(|spawn| spawn.npc.trim() == id.as_str())
            });
        }
    }

    fn open_scene(
        &mut self,
        id: &RegionId,
        editor: &Editor,
        test: impl Fn(&fyrox::scene::node::Node) -> bool + 'static,
    ) {
        let world = self.workspace.session.world();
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
        if self.documents.save(editor, &mut self.workspace, None)
            && let Some(scene) = self.workspace.attempt(|session| {
                scene_files::make(&self.scenes, session.root(), session.world(), region)
            })
        {
            self.workspace.session.refresh();
            self.viewport.show(editor, &scene, |_| false);
        }
    }
}
