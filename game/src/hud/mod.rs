//! The HUD: panels that mirror the game, and buttons that send it commands.

mod actions;
mod banner;
mod chart;
mod console;
mod controls;
mod corner;
mod creation;
mod dial;
mod faces;
mod floaters;
mod focus;
mod goods;
mod intent;
mod journal;
mod key;
mod log;
mod menus;
mod news;
mod notices;
mod options;
mod orders;
mod palette;
mod panel;
mod panels;
mod party;
mod saves;
mod scene_map;
mod sheet;
mod slide;
mod theme;
mod thing;
mod title;
mod tooltip;
mod widgets;
mod window;
mod words;

pub(crate) use goods::moving;
pub(crate) use intent::{Intent, Page};
pub(crate) use orders::order;
pub(crate) use thing::Thing;

use crate::{locale::Locale, save_cards::SaveCard, session::Session, skin::Skin};
use actions::Actions;
use banner::Banner;
use chart::{Chart, ChartView};
use console::Console;
use corner::{CornerPanel, MINIMAP};
use floaters::Floaters;
use focus::Focus;
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox_ui::{UiNode, UserInterface, canvas::CanvasBuilder, widget::WidgetBuilder};
use glam::Vec2;
use goods::{Browsing, Goods, Loot};
use log::ActivityLog;
use menus::HudMenu;
use notices::ProblemList;
use options::OptionsWindow;
use panel::Surface;
use panels::Panels;
use party::Portraits;
use rushlight_content::{Action, Audience, Message, Problem};
use rushlight_nav::Rect;
use rushlight_sim::{HeroChoices, World};
use scene_map::SceneMap;
use slide::SlidePage;
use theme::Theme;
use title::{TitleMenu, TitlePicture};
use window::Window;

const ANNOUNCEMENT_SECONDS: f32 = 2.0;
/// A longer announcement stays for longer.
const LETTERS_A_SECOND: f32 = 20.0;

#[derive(Default)]
pub(crate) struct Hud {
    pub(crate) page: Option<Page>,
    pub(crate) is_at_title: bool,
    pub(crate) audience: Audience,
    pub(crate) is_in_browser: bool,
    pub(crate) console: Console,
    /// The names of the saves, while a menu is open.
    pub(crate) saves: Vec<String>,
    /// What is known of each, while they are listed.
    pub(crate) save_cards: Vec<SaveCard>,
    /// The name being typed for a new save.
    pub(crate) save_name: String,
    /// Whether the name of the save or of the hero is still the suggested one, which typing replaces.
    pub(crate) is_name_suggested: bool,
    /// The hero that is being created.
    pub(crate) hero: HeroChoices,
    pub(crate) chart: ChartView,
    pub(crate) browsing: Browsing,
    /// The action that the next key press will be bound to.
    pub(crate) rebinding: Option<Action>,
    /// A passing message, and the seconds that it has left.
    pub(crate) announcement: Option<(Message, f32)>,
    /// The number of the reply that is highlighted with the arrow keys.
    pub(crate) chosen: Option<usize>,
    pub(crate) focus: Focus,
    pub(crate) window: Vec2,
    pub(crate) panels: Panels,
    floaters: Floaters,
    /// How many lines the log had before its latest batch.
    news_start: usize,
    /// How many lines the log had after its latest batch.
    news_end: usize,
    /// The widget that the panels are docked in.
    screen: Handle<UiNode>,
    /// The widget for what lies under them.
    underlay: Handle<UiNode>,
}

/// What the HUD is shown with, besides the game.
pub(crate) struct Setting<'a> {
    pub(crate) window: Vec2,
    pub(crate) pointer: Option<Vec2>,
    /// The item that is being dragged.
    pub(crate) carried: Option<&'a Thing>,
    pub(crate) problems: &'a [Problem],
    pub(crate) locale: &'a Locale,
    pub(crate) skin: &'a Skin,
}

/// How much of the HUD the scene leaves room for.
#[derive(Clone, Copy, PartialEq)]
enum Scene {
    /// The party goes about in it, with every panel.
    Explored,
    /// A cutscene has the screen to itself, but for its lines.
    Staged,
    /// The title, an ending, a mode or a spyglass has the screen.
    Away,
}

impl Hud {
    pub(crate) fn show(
        &mut self,
        ui: &mut UserInterface,
        mut session: Option<&mut Session>,
        setting: &Setting,
    ) {
        let &Setting { window, pointer, carried, problems, locale, skin } = setting;
        self.resize(ui, window);
        let text_size = session.as_ref().map_or(1.0, |session| session.world.options().text_size);
        let theme = &Theme::new(window, text_size, locale, skin);
        let scene = session.as_ref().map_or(Scene::Away, |session| self.scene(&session.world));

        let surface = &mut Surface { ui, parent: self.screen, theme };
        let problems =
            if problems.is_empty() { None } else { Some(ProblemList(problems.to_vec())) };
        self.panels.problems.show(surface, problems);
        let console = if self.console.is_open { Some(self.console.clone()) } else { None };
        self.panels.console.show(surface, console);
        self.show_windows(surface, session.as_deref_mut(), locale);
        self.show_log(surface, session.as_deref_mut().filter(|_| scene != Scene::Away));
        self.show_edge_panels(surface, session.as_deref_mut().filter(|_| scene == Scene::Explored));
        self.panels.restack(surface.ui, self.screen);
        let focus = self.focus.button(&self.panels).map(|button| button.handle);
        self.panels.light(surface.ui, pointer, focus);

        let has_window = self.stops_time() || self.panels.goods.widgets.root.is_some();
        // The map of the scene is drawn under the HUD, and would be shaded too.
        let is_shaded = has_window && !self.is_at_title && self.page != Some(Page::SceneMap);
        let minimap = self.minimap(surface.ui);
        surface.parent = self.underlay;
        self.floaters.show_underlay(
            surface,
            session.as_deref().filter(|_| !has_window),
            minimap,
            Some(window).filter(|_| is_shaded),
        );
        surface.parent = surface.ui.root();
        // The list of saves for a party that has fallen stops no time, but news must not cover it.
        let is_clear = !has_window && self.panels.lists.widgets.root.is_none();
        let beside = session.as_deref_mut().filter(|_| is_clear && scene == Scene::Explored);
        self.floaters.show_beside_panels(surface, &self.panels, beside);
        let tip = pointer
            .filter(|_| carried.is_none())
            .and_then(|pointer| self.panels.tip_at(surface.ui, pointer));
        self.floaters.show_tooltip(surface, session.as_deref(), tip);
        let on_map =
            pointer.filter(|&pointer| scene != Scene::Away && !self.covers(surface.ui, pointer));
        self.floaters
            .show_name_tag(surface, session.as_deref().zip(on_map.filter(|_| !has_window)));
        let carrying = session
            .zip(carried)
            .zip(pointer)
            .map(|((session, thing), pointer)| (session, thing, pointer));
        self.floaters.show_carried(surface, carrying);
    }

    fn scene(&self, world: &World) -> Scene {
        let is_away = world.story().ending().is_some()
            || world.ruling_mode().is_some()
            || world.spying().is_some();
        if self.is_at_title || is_away {
            Scene::Away
        } else if world.cutscene().is_some() {
            Scene::Staged
        } else {
            Scene::Explored
        }
    }

    /// Shows the pages, the menus and the banner.
    fn show_windows(
        &mut self,
        surface: &mut Surface,
        mut session: Option<&mut Session>,
        locale: &Locale,
    ) {
        let lists = session.as_deref_mut().and_then(|session| self.lists(session));
        self.panels.lists.show(surface, lists);
        let goods = session.as_deref_mut().and_then(|session| match self.page {
            Some(Page::Inventory) => {
                Some(Goods::inventory(session, &self.browsing, locale.language()))
            }
            None if !self.is_at_title => Goods::shop(session, &self.browsing, locale.language()),
            _ => None,
        });
        self.panels.goods.show(surface, goods);

        let session = session.as_deref();
        let on_page = |page| session.filter(|_| self.page == page).map(|session| &session.world);
        let panels = &mut self.panels;
        panels.slide.show(surface, session.filter(|_| !self.is_at_title).and_then(SlidePage::of));
        panels.options.show(
            surface,
            on_page(Some(Page::Options))
                .map(|world| OptionsWindow::of(world, locale, self.audience)),
        );
        let travelling = on_page(None).filter(|_| self.chart.is_travelling());
        panels.chart.show(
            surface,
            on_page(Some(Page::Map)).or(travelling).map(|world| Chart::of(world, &self.chart)),
        );
        panels.scene_map.show(surface, on_page(Some(Page::SceneMap)).map(SceneMap::of));
        panels.menu.show(
            surface,
            on_page(Some(Page::Menu))
                .map(|world| HudMenu::paused(world, &self.saves, self.is_in_browser)),
        );
        let at_title = on_page(None).filter(|_| self.is_at_title);
        panels.title_menu.show(
            surface,
            at_title.map(|world| TitleMenu::of(world, &self.saves, self.is_in_browser)),
        );
        let behind = session.filter(|_| self.is_at_title);
        panels.title_picture.show(
            surface,
            behind.map(|session| TitlePicture::of(&session.world, self.window, self.page)),
        );
        // The map that shows a journey has its title where the news of the autosave would be.
        let announcement =
            self.announcement.as_ref().map(|(words, _)| words).filter(|_| travelling.is_none());
        let in_play =
            session.filter(|_| !self.is_at_title && self.page.is_none() && travelling.is_none());
        panels.banner.show(surface, Banner::of(in_play, announcement));
    }

    /// The page that is made of lists, if one is open.
    fn lists(&self, session: &mut Session) -> Option<Window> {
        match self.page {
            Some(Page::Sheet) => sheet::page(session),
            Some(Page::LevelUp) => sheet::level_up(session).or_else(|| sheet::page(session)),
            Some(Page::Creation) => creation::page(session, &self.hero),
            Some(Page::Journal) => Some(journal::page(&session.world)),
            Some(Page::Controls) => {
                Some(controls::page(&session.world, self.audience, self.rebinding))
            }
            Some(Page::Credits) => Some(title::credits(session.world.campaign())),
            Some(Page::Save) => Some(saves::save_page(session, &self.save_cards, &self.save_name)),
            Some(Page::Load) => {
                Some(saves::load_page(session, &self.save_cards, self.is_in_browser))
            }
            None if !self.is_at_title && session.slide().is_none() => {
                journal::ending(&session.world).or_else(|| saves::fallen(session, &self.save_cards))
            }
            _ => None,
        }
    }

    fn show_log(&mut self, surface: &mut Surface, session: Option<&mut Session>) {
        let written =
            session.as_ref().map_or(self.news_end, |session| session.world.log().written());
        if written != self.news_end {
            self.news_start = self.news_end.min(written);
            self.news_end = written;
            self.chosen = None;
        }
        let is_hidden = self.panels.goods.widgets.root.is_some()
            || self.panels.lists.widgets.root.is_some()
            || self.page.is_some()
            || self.chart.is_travelling();
        let log = session.filter(|_| !is_hidden).and_then(|session| {
            let fresh = written.saturating_sub(self.news_start.max(session.lines_read));
            let log = ActivityLog::of(session, fresh, self.chosen);
            if session.world.cutscene().is_none() || log.has_offers() { Some(log) } else { None }
        });
        self.panels.log.show(surface, log);
    }

    /// Shows the portraits and, unless a window needs their room, the action buttons and the corner panel.
    fn show_edge_panels(&mut self, surface: &mut Surface, mut session: Option<&mut Session>) {
        let panels = &mut self.panels;
        panels.party.show(surface, session.as_deref_mut().map(Portraits::of));
        let is_covered = self.page.is_some_and(|page| page != Page::Menu)
            || [&panels.goods.widgets, &panels.chart.widgets, &panels.lists.widgets]
                .iter()
                .any(|panel| panel.root.is_some());
        let mut session = session.filter(|_| !is_covered);
        // In a small window, a conversation reaches over the place of the action buttons.
        let at_liberty = session.as_deref().filter(|session| session.world.prompt().is_none());
        panels.actions.show(surface, at_liberty.map(Actions::of));
        panels.corner.show(
            surface,
            session.as_deref().map(|session| CornerPanel::of(&session.world, self.audience)),
        );
        panels.loot.show(surface, session.take_if(|_| self.page.is_none()).and_then(Loot::of));
    }

    /// Opens the log of a game that has just begun or been loaded: at the line being answered, or at its end.
    pub(crate) fn begin_log(&mut self, world: &World) {
        let log = world.log();
        let last_said = log.lines().rev().position(|line| line.quote.is_some());
        let news = last_said.filter(|_| world.prompt().is_some()).map_or(0, |later| later + 1);
        self.news_end = log.written();
        self.news_start = self.news_end - news;
    }

    pub(crate) fn announce(&mut self, words: Message) {
        let seconds =
            ANNOUNCEMENT_SECONDS.max(words.to_string().chars().count() as f32 / LETTERS_A_SECOND);
        self.announcement = Some((words, seconds));
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.chart.advance(seconds);
        if let Some((_, seconds_left)) = &mut self.announcement
            && !self.chart.is_travelling()
        {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.announcement = None;
            }
        }
    }

    /// Whether anything in it changes by itself.
    pub(crate) fn is_moving(&self) -> bool {
        self.announcement.is_some() || self.chart.is_travelling()
    }

    /// Whether an open page, a journey on the map or the title screen pauses the world.
    pub(crate) fn stops_time(&self) -> bool {
        self.is_at_title || self.page.is_some() || self.chart.is_travelling()
    }

    /// Whether key presses go to a text field.
    pub(crate) fn is_typing(&self) -> bool {
        self.console.is_open || matches!(self.page, Some(Page::Save | Page::Creation))
    }

    /// Whether the panel of what has been found is open.
    pub(crate) fn shows_loot(&self) -> bool {
        self.panels.loot.widgets.root.is_some()
    }

    /// Whether a click at `point` would land on the HUD and not on the map.
    pub(crate) fn covers(&self, ui: &UserInterface, point: Vec2) -> bool {
        self.is_at_title || self.panels.covers(ui, point)
    }

    /// The gap in which the game draws its minimap, or the whole map of the scene.
    pub(crate) fn minimap(&self, ui: &UserInterface) -> Option<Rect> {
        self.panels.button(ui, MINIMAP)
    }

    fn resize(&mut self, ui: &mut UserInterface, window: Vec2) {
        if self.screen.is_none() {
            let unclipped =
                WidgetBuilder::new().with_clip_to_bounds(false).with_hit_test_visibility(false);
            self.underlay = CanvasBuilder::new(unclipped).build(&mut ui.build_ctx()).to_base();
            self.screen = widgets::layered(&mut ui.build_ctx(), WidgetBuilder::new(), Vec::new());
        }
        if self.window != window {
            self.window = window;
            ui.set_screen_size(Vector2::new(window.x, window.y));
            ui[self.screen].set_width(window.x).set_height(window.y).invalidate_layout();
        }
    }
}
