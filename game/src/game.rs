//! The running game: live content, the session that it feeds, and the HUD over both.

use crate::{
    PlayOptions,
    asset_state::Assets,
    engine_scene::EngineScene,
    hud::{Hud, Page, Setting},
    input::Input,
    locale::Locale,
    platform::Platform,
    preferences::Preferences,
    render::{self, Picture, WindowPass},
    save_cards,
    saves::{self, AUTOSAVE},
    scene::{Library, Scenes},
    session::{self, Overlays, Session},
    skin::{Image, Skin, art},
    sounds::Sounds,
};
use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use glam::UVec2;
use rushlight_authoring::voice;
use rushlight_content::{
    Action, Audience, Campaign, LiveCampaign, Message, Problem, Region, Slots, WorldFile,
    language::interface, title_of,
};
use rushlight_sim::{Beginning, HeroChoices, Save, World};
use std::{cell::RefCell, rc::Rc, sync::Arc};

/// Caps a frame's time step, so that the game does not race to catch up after a stall.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

pub(crate) struct Game {
    pub(crate) options: PlayOptions,
    pub(crate) audience: Audience,
    pub(crate) platform: Platform,
    pub(crate) preferences: Preferences,
    pub(crate) locale: Locale,
    pub(crate) skin: Skin,
    pub(crate) live: LiveCampaign,
    /// The game in play. It is `None` until the content has loaded without errors.
    pub(crate) session: Option<Session>,
    pub(crate) hud: Hud,
    pub(crate) input: Input,
    pub(crate) pass: Rc<RefCell<WindowPass>>,
    /// How many frames have been drawn.
    pub(crate) frames: u64,
    pub(crate) wants_to_quit: bool,
    /// Whether the game began somewhere that a player could not, and so keeps its saves apart.
    pub(crate) is_playtest: bool,
    /// A game to go on from in place of a new one, until it has been begun.
    first_save: Option<Save>,
    /// The saves that have just been written, whose picture the next frame is to be.
    pictures_due: Vec<(Slots, String)>,
    pub(crate) sounds: Sounds,

    pub(crate) assets: Assets,
    pub(crate) library: Arc<Library>,
    pub(crate) scenes: Scenes,
    pub(crate) engine_scene: EngineScene,
}

impl Game {
    pub(crate) fn new(
        options: PlayOptions,
        platform: Platform,
        live: LiveCampaign,
        scenes: Scenes,
        first_save: Option<Save>,
    ) -> Self {
        let mut hud = Hud::default();
        let audience = Audience::of(live.root());
        hud.is_at_title = options.shows_title;
        hud.audience = audience;
        hud.is_in_browser = platform.browser.is_some();
        Self {
            is_playtest: options.is_playtest(),
            first_save,
            locale: Locale::new(live.root(), options.language.clone()),
            pictures_due: Vec::new(),
            skin: Skin::new(live.root(), Default::default()),
            sounds: Sounds::new(live.root()),
            options,
            audience,
            preferences: Preferences::load(&platform),
            platform,
            live,
            session: None,
            hud,
            input: Input::default(),
            pass: Rc::default(),
            frames: 0,
            wants_to_quit: false,
            library: Arc::new(Library::new(scenes.clone())),
            assets: Assets::default(),

            scenes,
            engine_scene: EngineScene::default(),
        }
    }

    pub(crate) fn update(&mut self, context: &mut PluginContext) {
        let Some(session) = &mut self.session else { return };
        let seconds = context.dt.min(LONGEST_FRAME_SECONDS);
        session.viewport.resize(window_size(context).as_vec2());
        self.preferences.fit_window(context);
        self.hud.advance(seconds);
        session.is_highlighting = self.input.holds(Action::Highlight, &session.world);
        if self.hud.page == Some(Page::Map) {
            self.input.pan_chart_by_keys(&mut self.hud, &session.world, seconds);
        } else if !self.hud.panels.has_window() {
            self.input.pan_by_keys(session, seconds);
            self.input.steer_by_keys(session, seconds);
        }
        if self.options.paused || is_stopped(session, &self.hud) {
            session.animate(seconds);
        } else {
            session.run(seconds);
        }
        self.follow_world(context, seconds);
    }

    /// Whether nothing will change until the player does something.
    pub(crate) fn is_at_rest(&self) -> bool {
        let is_stopped = self.session.as_ref().is_none_or(|session| is_stopped(session, &self.hud));
        is_stopped && !self.hud.is_moving() && !self.input.holds_anything()
    }

    /// Brings the engine's scene, the sounds, the stored options and the autosave up to date with the world.
    pub(crate) fn follow_world(&mut self, context: &mut PluginContext, seconds: f32) {
        let is_fog_fixed = !self.may(Action::Fog);
        let Some(session) = &mut self.session else { return };
        // A slider would otherwise write the file at every step.
        if !self.input.is_dragging() {
            let mut options = session.world.options().clone();
            if is_fog_fixed {
                options.fog = self.preferences.options.fog;
            }
            self.preferences.save_if_changed(&options);
        }
        self.engine_scene.follow(session, &self.library, context.scenes);
        for sound in session.sounds_due.drain(..) {
            self.sounds.play_once(&sound);
        }
        for chime in session.news.chimes_due.drain(..).filter(|_| !self.hud.is_at_title) {
            self.sounds.chime(chime);
        }
        if let Some(line) = session.line_due.take() {
            self.sounds.speak(
                voice::recording(self.live.root(), &line, Some(self.locale.language().tag())),
                context.scenes,
            );
        }
        self.sounds.follow(&session.world, context.scenes, seconds);
        if session.world.prompt().is_none() && std::mem::take(&mut session.has_newcomer) {
            self.hud.page = Some(Page::Sheet);
        }
        if std::mem::take(&mut session.has_travelled) {
            self.save(AUTOSAVE);
        }
    }

    /// Brings the HUD up to date with everything that happened in this update.
    pub(crate) fn show(&mut self, context: &mut PluginContext) {
        self.follow_language(context);
        let problems = self.problems();
        let window = window_size(context).as_vec2();
        let ui = context.user_interfaces.first_mut();
        let is_over = self.session.as_ref().is_some_and(|session| session.world.is_over());
        self.hud.saves = if self.hud.stops_time() || is_over { self.saves() } else { Vec::new() };
        if (is_over || matches!(self.hud.page, Some(Page::Save | Page::Load)))
            && let (Ok(slots), Some(campaign)) = (self.slots(), self.live.campaign())
        {
            let earlier = std::mem::take(&mut self.hud.save_cards);
            self.hud.save_cards = save_cards::read(&slots, campaign, &self.hud.saves, earlier);
        }
        let (pointer, carried) = (self.input.pointer, self.input.carried());
        let setting = Setting {
            window,
            pointer,
            carried,
            problems: &problems,
            locale: &self.locale,
            skin: &self.skin,
        };
        self.hud.show(ui, self.session.as_mut(), &setting);
    }

    /// Changes to the language in the player's options, in the window's title too.
    pub(crate) fn follow_language(&mut self, context: &PluginContext) {
        let options = self
            .session
            .as_ref()
            .map_or(&self.preferences.options, |session| session.world.options());
        if self.locale.follow(options.language.as_ref())
            && let Some(campaign) = self.live.campaign()
            && let GraphicsContext::Initialized(graphics) = &*context.graphics_context
        {
            graphics.window.set_title(&self.locale.language().text(&title_of(campaign)));
        }
    }

    pub(crate) fn draw(&mut self, context: &mut PluginContext) {
        self.frames += 1;
        if let Some(browser) = self.platform.browser {
            let size = window_size(context);
            browser.begin_frame(size.x, size.y);
        }
        let Some(session) = &mut self.session else { return };
        // Input since the update may have changed the scene.
        self.engine_scene.follow_scene(session, &self.library, context.scenes);
        let sack = self.skin.texture(&Image::Art(&art::ITEM), None);
        let has_own_fog_shader = self.pass.borrow().has_own_fog_shader();
        let bare = Overlays { sack, has_own_fog_shader, ..Overlays::default() };
        let paint = |session: &mut Session, context: &PluginContext, overlays: &Overlays| {
            let mut pass = self.pass.borrow_mut();
            let graph = &context.scenes[self.engine_scene.scene].graph;
            // The title's picture covers the whole window.
            (pass.picture, pass.view) = if self.hud.is_at_title {
                (Picture::default(), session.viewport.area())
            } else {
                session::draw(session, graph, context.resource_manager, overlays)
            };
            pass.window = window_size(context);
        };
        for (slots, name) in self.pictures_due.drain(..) {
            paint(session, context, &bare);
            if let Ok(frame) = render::frame(context, false) {
                save_cards::write_picture(&slots, &name, &frame);
            }
            self.hud.save_cards.clear();
        }
        let ui = context.user_interfaces.first();
        let overlays = Overlays {
            pointer: self.input.pointer.filter(|&pointer| !self.hud.covers(ui, pointer)),
            selection_box: self.input.selection_box(session),
            minimap: self.hud.minimap(ui),
            ..bare
        };
        paint(session, context, &overlays);
    }

    /// Whether whoever is playing has a key for `action`.
    pub(crate) fn may(&self, action: Action) -> bool {
        self.live.campaign().is_some_and(|campaign| self.audience.may(action, campaign.settings()))
    }

    /// What is wrong with the campaign's files now. A player is told only of what breaks their game.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let mut problems = self.live.problems().to_vec();
        problems.extend_from_slice(&self.engine_scene.problems);
        problems.extend(self.sounds.problems().cloned());
        problems.extend_from_slice(self.locale.problems());
        problems.extend(self.skin.problems());
        problems.extend(self.assets.problems().cloned());
        problems.extend(self.pass.borrow().problems().cloned());
        if let Some(session) = &self.session {
            problems.extend(session.models.problems());
        }
        problems.extend(self.live.watch_problem());
        if self.audience == Audience::Players {
            problems.retain(Problem::is_error);
        }
        problems.extend(self.preferences.problem.clone());
        problems
    }

    /// Begins the game that the launch options ask for, which may only be the view behind the title.
    pub(crate) fn begin_as_launched(&mut self, campaign: Arc<Campaign>) -> Result<(), Problem> {
        if let Some(save) = self.first_save.take() {
            self.play(World::load(campaign, self.library.clone(), self.beginning(), save)?);
            return Ok(());
        }
        if let Some(slot) = self.options.load.clone() {
            return self.load_as_launched(&slot);
        }
        let is_at_title = self.hud.is_at_title;
        self.begin(campaign, None)?;
        self.hud.is_at_title = is_at_title;
        Ok(())
    }

    pub(crate) fn begin(
        &mut self,
        campaign: Arc<Campaign>,
        hero: Option<HeroChoices>,
    ) -> Result<(), Problem> {
        let region = first_region(&self.options, &campaign)
            .map_err(|fault| Problem::in_file(WorldFile::PATH, fault))?;
        let substitute =
            self.options.scene.clone().map(|scene| (campaign.host_of(&region.id).clone(), scene));
        self.library = Arc::new(Library::new(self.scenes.clone()).with_substitute(substitute));
        let mut beginning = self.beginning();
        if self.options.region.is_some() || self.options.scene.is_some() {
            beginning.region = Some(region.id.clone());
        }
        beginning.hero = hero;
        beginning.at = self.options.at;
        beginning.start.clone_from(&self.options.start);
        self.play(World::new(campaign, self.library.clone(), beginning)?);
        Ok(())
    }

    /// The settings that a new game and a loaded one share.
    pub(crate) fn beginning(&self) -> Beginning {
        let mut options = self.preferences.options.clone();
        // Every campaign shares the options, so the fog may have been turned off in another.
        if !self.may(Action::Fog) {
            options.fog = true;
        }
        Beginning {
            seed: self.options.seed,
            options,
            customs: self.options.customs.clone(),
            ..Beginning::default()
        }
    }

    pub(crate) fn slots(&self) -> Result<Slots, Problem> {
        saves::slots(&self.platform, self.live.campaign().map(AsRef::as_ref), self.is_playtest)
    }

    /// The names of this campaign's saves, the latest first.
    pub(crate) fn saves(&self) -> Vec<String> {
        self.slots().map(|slots| slots.list()).unwrap_or_default()
    }

    pub(crate) fn save(&mut self, slot: &str) {
        let Some(session) = &self.session else { return };
        if self.hud.is_at_title || session.world.is_over() {
            return;
        }
        let written =
            self.slots().and_then(|slots| session.world.save().write(&slots, slot).map(|()| slots));
        self.hud.announce(match written {
            Ok(slots) => {
                self.pictures_due.push((slots, slot.to_owned()));
                interface::saved_as(saves::shown_name(slot))
            }
            Err(problem) => Message::plain(problem),
        });
    }

    /// Loads a save. If that fails, the current game carries on.
    pub(crate) fn load(&mut self, slot: &str) -> Result<(), Problem> {
        let (save, damage) = Save::open(&self.slots()?, slot)?;
        let Some(campaign) = self.live.campaign().cloned() else { return Ok(()) };
        self.play(World::load(campaign, self.library.clone(), self.beginning(), save)?);
        self.hud.announce(match damage {
            None => interface::loaded(saves::shown_name(slot)),
            Some(problem) => {
                interface::loaded_backup(saves::shown_name(slot), Message::Plain(problem.message))
            }
        });
        Ok(())
    }

    /// Loads the save that `--load` names. If only a playtest has one of that name, this goes on as a playtest.
    fn load_as_launched(&mut self, slot: &str) -> Result<(), Problem> {
        let slots = self.slots()?;
        if !slots.has(slot) && slots.for_playtest().has(slot) {
            self.is_playtest = true;
        }
        self.load(slot)
    }

    pub(crate) fn play(&mut self, world: World) {
        self.engine_scene.reset();
        self.hud.is_at_title = false;
        self.hud.page = None;
        self.hud.focus.clear();
        self.hud.begin_log(&world);
        self.session = Some(Session::new(self.live.root(), world, self.hud.window));
    }
}

fn is_stopped(session: &Session, hud: &Hud) -> bool {
    session.is_paused && session.world.cutscene().is_none() || hud.stops_time()
}

/// The region that was asked for, or whose scene was, or else the campaign's first.
pub(crate) fn first_region<'a>(
    options: &PlayOptions,
    campaign: &'a Campaign,
) -> Result<&'a Region, String> {
    if let Some(start) = &options.start {
        campaign.find_start(start)?;
    }
    let has_scene = |region: &&Region| {
        region.scene.as_ref().is_some_and(|scene| Some(scene.as_ref()) == options.scene.as_deref())
    };
    let by_scene = campaign.regions().find(has_scene).map(|region| &region.id);
    campaign.find_region(options.region.as_ref().or(by_scene).unwrap_or(&campaign.settings().start))
}

pub(crate) fn window_size(context: &PluginContext) -> UVec2 {
    match &*context.graphics_context {
        GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_size().into(),
        GraphicsContext::Uninitialized(_) => UVec2::ONE,
    }
}
