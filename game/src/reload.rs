//! Takes saved files into the running game.

use crate::{Fonts, game::Game, render::Shader, sound_files};
use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use rushlight_authoring::audit;
use rushlight_content::{AssetPath, Kind, Problem};
use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

/// What is known of the campaign's assets.
#[derive(Default)]
pub(crate) struct Assets {
    fonts: Option<(Vec<AssetPath>, Fonts)>,
    /// Those that keep their old content, and why.
    broken: BTreeMap<PathBuf, Problem>,
    /// What only the game can find wrong with the data.
    of_data: Vec<Problem>,
    /// What is wrong with them that the engine would not say.
    audited: Vec<Problem>,
}

impl Assets {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.broken.values().chain(&self.of_data).chain(&self.audited)
    }
}

impl Game {
    pub(crate) fn start(&mut self, context: &mut PluginContext) {
        self.reload_shaders(|_| true);
        self.audit_assets();
        self.show(context);
        self.take_data(context);
    }

    pub(crate) fn reload(&mut self, context: &mut PluginContext) {
        let fresh = self.live.poll();
        if self.live.changed().is_empty() {
            return;
        }
        if let Some((session, campaign)) = self.session.as_mut().zip(fresh) {
            let events = session.world.swap_content(campaign);
            session.notice(events);
        }
        if self.live.changed().iter().any(|path| path.starts_with("assets")) {
            self.reload_shaders(|path| self.live.has_changed(path));
            self.sounds.reload(|path| self.live.has_changed(path));
            let is_sound = |path: &PathBuf| {
                // A path with no extension may be a whole folder.
                path.extension().is_none_or(|kind| {
                    sound_files::EXTENSIONS.iter().any(|sound| kind.eq_ignore_ascii_case(sound))
                })
            };
            let was_silenced =
                self.live.changed().iter().any(is_sound) && self.stage.silence(context.scenes);
            self.reload_assets(was_silenced);
            self.audit_assets();
        }
        self.take_data(context);
    }

    fn take_data(&mut self, context: &mut PluginContext) {
        let Some(campaign) = self.live.campaign().cloned() else { return };
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            graphics.window.set_title(&campaign.settings().title);
        }
        let wanted = &campaign.settings().fonts;
        self.assets.fonts.take_if(|(paths, _)| {
            paths != wanted || paths.iter().any(|path| self.live.has_changed(path.as_ref()))
        });
        let (_, fonts) = self
            .assets
            .fonts
            .get_or_insert_with(|| (wanted.clone(), Fonts::load(self.live.root(), wanted)));
        self.hud.set_font(context.user_interfaces.first_mut(), fonts.first());
        self.assets.of_data = fonts.check(self.live.latest());
        let customs =
            self.live.latest().uses().filter(|(name, _)| {
                name.kind == Kind::Custom && !self.options.customs.has(&name.id)
            });
        let missing = customs.map(|(name, found)| {
            found.problem(format!("no Rust is registered as `{}`", name.id)).as_warning()
        });
        self.assets.of_data.extend(missing);
        match &self.session {
            Some(session) => self.stage.check(session.world.shown()),
            None => self.stage.problems = Vec::from_iter(self.begin_as_launched(campaign).err()),
        }
    }

    fn reload_shaders(&self, has_changed: impl Fn(&Path) -> bool) {
        let stale = Shader::ALL.into_iter().filter(|shader| has_changed(&shader.path()));
        self.pass
            .borrow_mut()
            .stale_shaders
            .extend(stale.map(|shader| (self.live.root().to_owned(), shader)));
    }

    fn audit_assets(&mut self) {
        if !self.options.is_exported {
            let scenes: HashSet<&Path> =
                self.live.latest().assets_of_kind("rgs").map(AsRef::as_ref).collect();
            self.assets.audited = audit::assets(self.live.root(), |path| scenes.contains(path));
        }
    }

    fn reload_assets(&mut self, was_silenced: bool) {
        let has_changed = |path: &Path| self.live.has_changed(path);
        self.assets.broken.retain(|path, _| !has_changed(path));
        let refreshed = self.scenes.refresh(has_changed);
        let is_scene_stale = was_silenced || refreshed.iter().any(|(_, fault)| fault.is_none());
        self.assets
            .broken
            .extend(refreshed.into_iter().filter_map(|(path, fault)| Some((path, fault?))));
        let Some(session) = &mut self.session else { return };
        session.workshop.forget(has_changed);
        let scene = session
            .world
            .campaign()
            .region(session.world.scene().region())
            .and_then(|region| self.library.path(region));
        // A scene with problems may be mended by any asset that comes back.
        if let Some(scene) = scene
            .filter(|scene| is_scene_stale || has_changed(scene) || !self.stage.problems.is_empty())
            .map(Path::to_owned)
        {
            self.assets.broken.remove(&scene);
            match session.world.reload_scene() {
                Ok(events) => session.notice(events),
                Err(problem) => drop(self.assets.broken.insert(scene, problem)),
            }
        }
    }
}
