//! The running game: live content, the session that it feeds, and the HUD over both.

use crate::{
    PlayOptions,
    hud::Hud,
    render::WindowPass,
    scene::{LoadedScene, SceneSource, Scenes},
    session::Session,
};
use fyrox::{core::pool::Handle, engine::GraphicsContext, plugin::PluginContext, scene::Scene};
use glam::{UVec2, Vec2};
use rushlight_content::{Campaign, LiveCampaign, Problem, Region, did_you_mean};
use rushlight_sim::{Arrival, Layout, World};
use std::{cell::RefCell, path::Path, rc::Rc, sync::Arc};

/// After a longer stall the game carries on, and does not race to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

const WORLD_FILE: &str = "data/world.ron";

pub(crate) struct Game {
    pub(crate) options: PlayOptions,
    pub(crate) live: LiveCampaign,
    /// There is none until the content has loaded without errors.
    pub(crate) session: Option<Session>,
    pub(crate) hud: Hud,
    pub(crate) pointer: Option<Vec2>,
    pub(crate) pass: Rc<RefCell<WindowPass>>,
    scenes: Scenes,
    scene: Handle<Scene>,
    source: Option<SceneSource>,
    scene_problems: Vec<Problem>,
}

impl Game {
    pub(crate) fn new(options: PlayOptions, live: LiveCampaign, scenes: Scenes) -> Self {
        Self {
            options,
            live,
            session: None,
            hud: Hud::default(),
            pointer: None,
            pass: Rc::default(),
            scenes,
            scene: Handle::NONE,
            source: None,
            scene_problems: Vec::new(),
        }
    }

    pub(crate) fn start(&mut self, context: &mut PluginContext) {
        if let Some(campaign) = self.live.campaign().cloned() {
            self.take_content(campaign, context);
        }
    }

    pub(crate) fn update(&mut self, context: &mut PluginContext) {
        if let Some(campaign) = self.live.poll() {
            self.take_content(campaign, context);
        }
        if let Some(session) = &mut self.session {
            let seconds = context.dt.min(LONGEST_FRAME_SECONDS);
            session.viewport.resize(window_size(context).as_vec2());
            if self.options.paused {
                session.animate(seconds);
            } else {
                session.run(seconds);
            }
        }
    }

    /// Brings the HUD up to date with everything that happened in this update.
    pub(crate) fn show(&mut self, context: &mut PluginContext) {
        let (problems, window) = (self.problems(), window_size(context).as_vec2());
        let ui = context.user_interfaces.first_mut();
        self.hud.show(ui, window, self.session.as_ref(), self.pointer, &problems);
    }

    pub(crate) fn draw(&mut self, context: &PluginContext) {
        let (Some(session), Ok(scene)) = (&mut self.session, context.scenes.try_get(self.scene))
        else {
            return;
        };
        let pointer = self
            .pointer
            .filter(|&pointer| !self.hud.covers(context.user_interfaces.first(), pointer));
        let mut pass = self.pass.borrow_mut();
        pass.picture = session.picture(&scene.graph, pointer);
        (pass.view, pass.window) = (session.viewport.area(), window_size(context));
    }

    /// Everything that is wrong with the campaign's files now.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let models = self.session.iter().flat_map(|session| session.cast.models.problems());
        (self.live.problems().iter().chain(&self.scene_problems).chain(models)).cloned().collect()
    }

    fn take_content(&mut self, campaign: Arc<Campaign>, context: &mut PluginContext) {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            graphics.window.set_title(&campaign.settings().title);
        }
        if let Some(session) = &mut self.session {
            session.world.swap_content(campaign);
            session.cast.models.forget();
        } else if let Err(problem) = self.begin(campaign, context) {
            self.scene_problems = vec![*problem];
        }
        if let (Some(Session { world, .. }), Some(source)) = (&self.session, &self.source) {
            self.scene_problems =
                source.problems(world.layout(), Some((world.campaign(), world.region())));
        }
    }

    fn begin(
        &mut self,
        campaign: Arc<Campaign>,
        context: &mut PluginContext,
    ) -> Result<(), Box<Problem>> {
        let region = first_region(&self.options, &campaign)
            .map_err(|message| Problem::in_file(WORLD_FILE, message))?;
        let path = self.options.scene.as_deref().or(region.scene.as_ref().map(AsRef::as_ref));
        let (mut scene, layout) = match path.map(|path| self.scenes.load(path)).transpose()? {
            Some(LoadedScene { scene, source, layout }) => {
                self.source = Some(source);
                (scene, layout)
            }
            None => (Scene::new(), Layout::default()),
        };
        let mut arrival = Arrival::new(region.id.clone(), layout);
        arrival.at = self.options.at;
        let world = World::new(campaign.clone(), arrival, self.options.seed).map_err(|error| {
            Problem::in_file(
                path.unwrap_or(Path::new(WORLD_FILE)),
                format!("the map cannot be walked: {error}"),
            )
        })?;
        WindowPass::take_over(&mut scene);
        self.scene = context.scenes.add(scene);
        self.scene_problems.clear();
        self.session = Some(Session::new(self.live.root(), world, window_size(context).as_vec2()));
        Ok(())
    }
}

/// The region that was asked for, or whose scene was, or else the campaign's first.
pub(crate) fn first_region<'a>(
    options: &PlayOptions,
    campaign: &'a Campaign,
) -> Result<&'a Region, String> {
    let has_scene = |region: &&Region| {
        region.scene.as_ref().is_some_and(|scene| Some(scene.as_ref()) == options.scene.as_deref())
    };
    let by_scene = campaign.regions().find(has_scene).map(|region| &region.id);
    let id = options.region.as_ref().or(by_scene).unwrap_or(&campaign.settings().start);
    campaign.region(id).ok_or_else(|| {
        let hint = did_you_mean(id.as_str(), campaign.regions().map(|region| &region.id));
        format!(
            "there is no region `{id}`{}",
            hint.map(|hint| format!("; {hint}")).unwrap_or_default()
        )
    })
}

pub(crate) fn window_size(context: &PluginContext) -> UVec2 {
    match &*context.graphics_context {
        GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_size().into(),
        GraphicsContext::Uninitialized(_) => UVec2::ONE,
    }
}
