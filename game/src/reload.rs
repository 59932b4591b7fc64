//! Takes saved files into the running game.

use crate::{Fonts, game::Game, render::Shader};
use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use rushlight_content::{AssetPath, Kind, Problem};
use std::{
    collections::BTreeMap,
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
}

impl Assets {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.broken.values().chain(&self.of_data)
    }
}

impl Game {
    pub(crate) fn start(&mut self, context: &mut PluginContext) {
        self.reload_shaders(|_| true);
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
            self.reload_assets();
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

    fn reload_assets(&mut self) {
        let has_changed = |path: &Path| self.live.has_changed(path);
        self.assets.broken.retain(|path, _| !has_changed(path));
        let refreshed = self.scenes.refresh(has_changed);
        let is_scene_stale = refreshed.iter().any(|(_, fault)| fault.is_none());
        self.assets
            .broken
            .extend(refreshed.into_iter().filter_map(|(path, fault)| Some((path, fault?))));
        let Some(session) = &mut self.session else { return };
        session.workshop.forget(|model| has_changed(model.as_ref()));
        let scene = session
            .world
            .campaign()
            .region(session.world.scene_region())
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
