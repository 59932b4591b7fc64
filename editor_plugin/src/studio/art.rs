//! Turns a file that is dropped on the scene, or picked, into a part of it.

use super::Studio;
use crate::{
    dialog::ArtOffer,
    open_scenes::within_campaign,
    own_art::{self, ArtOrder, ArtRole},
    paths::stem,
    viewport::{EditedScene, Stamp, Tool, pictures},
};
use fyroxed_base::{Editor, message::Message};
use glam::Vec2;
use rushlight_authoring::blockout::prefab;
use rushlight_authoring::session::figures;
use rushlight_content::{Kind, is_exported, why_not_portable};
use rushlight_nav::Rect;
use std::path::PathBuf;

/// Half the side of the patch that a new ground begins as, in map pixels.
const GROUND_REACH: f32 = 200.0;

impl Studio {
    pub(super) fn take_drop(&mut self, editor: &mut Editor, file: PathBuf, at: Vec2) {
        let file = within_campaign(&file).unwrap_or(file);
        let workspace = &mut self.workspace;
        if file.extension().is_none_or(|extension| extension != "rgs") {
            match ArtOffer::new(workspace, file, at) {
                Ok(offer) => self.dialog.offer(offer, workspace),
                Err(cause) => workspace.alert(cause),
            }
        } else if file.starts_with("assets") && !file.starts_with("assets/scenes") {
            let tools = &mut self.sidebars.state.tools;
            tools.choose(Tool::Place(Stamp::Prefab(file)));
            self.viewport.place(editor, tools, workspace, &[at]);
        } else {
            workspace.alert(format!(
                "{} cannot be placed: only a prefab in this campaign's assets can, and not a scene.",
                file.display()
            ));
        }
    }

    pub(super) fn keep_as_prefab(&mut self, editor: &Editor, path: PathBuf) {
        let name = stem(&path);
        let is_plain = path == prefab(&name) && is_exported(&path);
        if !is_plain
            || path.exists()
            || why_not_portable(self.workspace.session.root(), &path).is_some()
        {
            return self.workspace.alert(format!("The palette cannot have another thing called \"{name}\". Call it something else first."));
        }
        editor.message_sender.send(Message::SaveSelectionAsPrefab(path));
        self.workspace.show_notice(format!("{name} is on the shelf \"Your own\"."));
    }

    pub(super) fn use_art(&mut self, editor: &mut Editor, order: ArtOrder) {
        if let Err(cause) = self.try_art(editor, order) {
            self.workspace.alert(cause);
        }
    }

    fn try_art(&mut self, editor: &mut Editor, order: ArtOrder) -> Result<(), String> {
        let session = &mut self.workspace.session;
        let file =
            own_art::bring_in(session.root(), &order).map_err(|problem| problem.to_string())?;
        session.refresh_files(|_| false);
        let ArtOrder { at, role, style, .. } = order;
        let model = file.to_string_lossy().replace('\\', "/");
        let tools = &mut self.sidebars.state.tools;
        let (stamp, points) = match role {
            ArtRole::Background => {
                tools.try_edit(move |scene, _| pictures::add_background(scene, &file));
                return Ok(());
            }
            ArtRole::Prop => {
                tools.try_edit(move |scene, _| pictures::add_prop(scene, &file, at));
                return Ok(());
            }
            ArtRole::Hero => {
                return figures::set_hero_look(session, (&model, &style))
                    .map_err(|problem| problem.to_string());
            }
            ArtRole::Ground => (
                Stamp::Ground(file),
                Rect::new(at, Vec2::ZERO).grown(GROUND_REACH).corners().to_vec(),
            ),
            ArtRole::Person | ArtRole::Creature => {
                let kind = if role == ArtRole::Person { Kind::Npc } else { Kind::Creature };
                let region = EditedScene::of(editor)
                    .and_then(|scene| scene.region(session.world()).cloned());
                let name = figures::add_figure(
                    session,
                    kind,
                    &stem(&file),
                    region.as_ref(),
                    Some((&model, &style)),
                );
                (Stamp::Figure(name.map_err(|problem| problem.to_string())?), vec![at])
            }
        };
        tools.choose(Tool::Place(stamp));
        self.viewport.place(editor, tools, &mut self.workspace, &points);
        Ok(())
    }
}
