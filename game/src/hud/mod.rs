//! The HUD: panels that mirror the game, and buttons that send it commands.

mod actions;
mod banner;
mod chart;
mod conditions;
mod console;
mod controls;
mod corner;
mod creation;
mod dial;
mod intent;
mod inventory;
mod journal;
mod log;
mod menus;
mod notices;
mod options;
mod panel;
mod party;
mod sheet;
mod slide;
mod textures;
mod theme;
mod tooltip;
mod window;
mod words;

use crate::{
    locale::Locale,
    session::{Session, Target},
    view::fights::OVERHEAD,
};
use actions::Actions;
use banner::Banner;
use chart::Chart;
use conditions::PartyConditions;
pub(crate) use conditions::order;
use console::Console;
use corner::{CornerPanel, MINIMAP};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    UiNode, UserInterface,
    grid::{Column, GridBuilder, Row},
    widget::{WidgetBuilder, WidgetMessage},
};
use glam::Vec2;
pub(crate) use intent::{Intent, Page};
use log::ActivityLog;
use menus::HudMenu;
use notices::{Captions, NameTag, ProblemList};
use tooltip::Tooltip;

use options::OptionsWindow;
use panel::{HudPanel, NamedButton, Widgets, area_of};
use party::Portraits;
use rushlight_content::{Action, Message, Problem, RegionId};
use rushlight_nav::Rect;
use rushlight_sim::{HeroChoices, Odds, World};
use slide::SlidePage;
use theme::Theme;
use window::Window;

const ANNOUNCEMENT_SECONDS: f32 = 2.0;
/// A longer announcement stays for longer.
const LETTERS_A_SECOND: f32 = 20.0;

#[derive(Default)]
pub(crate) struct Hud {
    pub(crate) page: Option<Page>,
    pub(crate) is_at_title: bool,
    pub(crate) console: Console,
    /// The names of the saves, while a menu is open.
    pub(crate) saves: Vec<String>,
    /// The name being typed for a new save.
    pub(crate) save_name: String,
    /// The hero that is being created.
    pub(crate) hero: HeroChoices,
    /// The region that is picked on the world map.
    pub(crate) inspected: Option<RegionId>,
    /// The action that the next key press will be bound to.
    pub(crate) rebinding: Option<Action>,
    /// A passing message, and the seconds that it has left.
    pub(crate) announcement: Option<(Message, f32)>,
    actions: HudPanel<Actions>,
    captions: HudPanel<Captions>,
    banner: HudPanel<Banner>,
    chart: HudPanel<Chart>,
    menu: HudPanel<HudMenu>,
    /// The number of the reply that is highlighted with the arrow keys.
    pub(crate) chosen: Option<usize>,
    /// How many lines the log had before its latest batch.
    news_start: usize,
    /// How many lines the log had after its latest batch.
    news_end: usize,
    slide: HudPanel<SlidePage>,
    sheet: HudPanel<Window>,
    console_panel: HudPanel<Console>,
    screen: Handle<UiNode>,
    pub(crate) window: Vec2,
    log: HudPanel<ActivityLog>,
    party: HudPanel<Portraits>,
    corner: HudPanel<CornerPanel>,
    options: HudPanel<OptionsWindow>,
    problems: HudPanel<ProblemList>,
    name_tag: HudPanel<NameTag>,
    conditions: HudPanel<PartyConditions>,
    tooltip: HudPanel<Tooltip>,
}

impl Hud {
    pub(crate) fn show(
        &mut self,
        ui: &mut UserInterface,
        window: Vec2,
        mut session: Option<&mut Session>,
        pointer: Option<Vec2>,
        problems: &[Problem],
        locale: &Locale,
    ) {
        self.resize(ui, window);
        let theme = &Theme {
            scale: (window / Vec2::new(1024.0, 720.0)).min_element().max(0.6),
            text_size: session.as_ref().map_or(1.0, |session| session.world.options().text_size),
            typesetter: locale.typesetter().clone(),
        };
        let problems =
            if problems.is_empty() { None } else { Some(ProblemList(problems.to_vec())) };
        self.problems.show(ui, self.screen, theme, problems);
        let console = if self.console.is_open { Some(self.console.clone()) } else { None };
        self.console_panel.show(ui, self.screen, theme, console);
        self.show_windows(ui, theme, session.as_deref_mut(), locale);
        let captions =
            if self.stops_time() { None } else { session.as_deref().and_then(Captions::of) };
        self.captions.show(ui, ui.root(), theme, captions);
        let mut exploring = session.filter(|session| {
            !self.is_at_title
                && session.world.story().ending().is_none()
                && session.world.ruling_mode().is_none()
                && session.world.spying().is_none()
        });
        self.show_edge_panels(ui, theme, exploring.as_deref_mut());
        self.restack(ui);
        self.show_tooltip(ui, theme, exploring.as_deref().zip(pointer));
        let pointer = pointer.filter(|&pointer| !self.covers(ui, pointer));
        self.show_name_tag(ui, theme, exploring.as_deref().zip(pointer));
    }

    /// Shows the pages, the menus and the banner.
    fn show_windows(
        &mut self,
        ui: &mut UserInterface,
        theme: &Theme,
        mut session: Option<&mut Session>,
        locale: &Locale,
    ) {
        let sheet = session.as_deref_mut().and_then(|session| match self.page {
            Some(Page::Inventory) => Some(inventory::page(session)),
            Some(Page::Sheet) => sheet::page(session),
            Some(Page::LevelUp) => sheet::level_up(session).or_else(|| sheet::page(session)),
            Some(Page::Creation) => creation::page(session, &self.hero),
            Some(Page::Journal) => Some(journal::page(&session.world)),
            Some(Page::Controls) => Some(controls::page(session.world.options(), self.rebinding)),
            Some(Page::Save) => {
                Some(menus::saves(&session.world, &self.saves, Some(&self.save_name)))
            }
            Some(Page::Load) => Some(menus::saves(&session.world, &self.saves, None)),
            None if session.slide().is_some() => None,
            None if !self.is_at_title => journal::ending(&session.world)
                .or_else(|| menus::fallen(&session.world, &self.saves))
                .or_else(|| inventory::shop(session)),
            _ => None,
        });
        self.sheet.show(ui, self.screen, theme, sheet);
        let session = session.as_deref();
        self.slide.show(
            ui,
            self.screen,
            theme,
            session.filter(|_| !self.is_at_title).and_then(SlidePage::of),
        );
        let world = session.map(|session| &session.world);
        let mut options = None;
        let mut chart = None;
        let mut menu = None;
        if let Some(world) = world {
            match self.page {
                Some(Page::Options) => options = Some(OptionsWindow::of(world, locale)),
                Some(Page::Map) => chart = Some(Chart::of(world, self.inspected.as_ref())),
                Some(Page::Menu) => menu = Some(HudMenu::paused(world, &self.saves)),
                None if self.is_at_title => menu = Some(HudMenu::title(world, &self.saves)),
                _ => {}
            }
        }
        self.options.show(ui, self.screen, theme, options);
        self.chart.show(ui, self.screen, theme, chart);
        self.menu.show(ui, self.screen, theme, menu);
        let announcement = self.announcement.as_ref().map(|(words, _)| words);
        let in_play = if self.is_at_title || self.page.is_some() { None } else { session };
        self.banner.show(ui, self.screen, theme, Banner::of(in_play, announcement));
    }

    /// Shows the log, the action buttons, the portraits and the corner panel.
    fn show_edge_panels(
        &mut self,
        ui: &mut UserInterface,
        theme: &Theme,
        mut session: Option<&mut Session>,
    ) {
        let written =
            session.as_ref().map_or(self.news_end, |session| session.world.log().written());
        if written != self.news_end {
            self.news_start = self.news_end.min(written);
            self.news_end = written;
            self.chosen = None;
        }
        let log = session.as_deref_mut().map(|session| {
            ActivityLog::of(
                session,
                written.saturating_sub(self.news_start.max(session.lines_read)),
                self.chosen,
            )
        });
        let is_cutscene =
            session.as_ref().is_some_and(|session| session.world.cutscene().is_some());
        // A cutscene has the screen to itself, but for its lines.
        self.log.show(ui, self.screen, theme, log.filter(|log| !is_cutscene || log.has_offers()));
        let mut session = session.filter(|_| !is_cutscene);
        self.actions.show(ui, self.screen, theme, session.as_deref_mut().map(Actions::of));
        let beside = session.as_deref_mut().filter(|_| self.page.is_none());
        self.conditions.show(ui, self.screen, theme, beside.map(PartyConditions::of));
        self.party.show(ui, self.screen, theme, session.as_deref_mut().map(Portraits::of));
        self.corner.show(
            ui,
            self.screen,
            theme,
            session.map(|session| CornerPanel::of(&session.world)),
        );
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
        if let Some((_, seconds_left)) = &mut self.announcement {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.announcement = None;
            }
        }
    }

    /// Whether an open page or the title screen pauses the world.
    pub(crate) fn stops_time(&self) -> bool {
        self.is_at_title || self.page.is_some()
    }

    /// Whether key presses go to a text field.
    pub(crate) fn is_typing(&self) -> bool {
        self.console.is_open || matches!(self.page, Some(Page::Save | Page::Creation))
    }

    /// Whether a click at `point` would land on the HUD and not on the map.
    pub(crate) fn covers(&self, ui: &UserInterface, point: Vec2) -> bool {
        self.is_at_title || self.panel_at(ui, point).is_some()
    }

    /// What the button at `point` asks for, and where it is.
    pub(crate) fn intent_at(&self, ui: &UserInterface, point: Vec2) -> Option<(Intent, Rect)> {
        // The engine's own hit test misses points on the seams between a button's triangles.
        let is_under = |button: &&NamedButton| {
            ui[button.handle].clip_bounds().contains(Vector2::new(point.x, point.y))
        };
        let button = self.panel_at(ui, point)?.buttons.0.iter().find(is_under)?;
        Some((button.intent.clone(), area_of(&ui[button.handle])))
    }

    /// Where the button with this name is.
    pub(crate) fn button(&self, ui: &UserInterface, name: &str) -> Option<Rect> {
        let button = self
            .panels()
            .into_iter()
            .flat_map(|panel| &panel.buttons.0)
            .find(|button| button.name == name)?;
        Some(area_of(ui.try_get_node(button.handle).ok()?))
    }

    /// The gap in which the game draws its minimap.
    pub(crate) fn minimap(&self, ui: &UserInterface) -> Option<Rect> {
        self.button(ui, MINIMAP)
    }

    /// All the panels, from front to back.
    fn panels(&self) -> [&Widgets; 12] {
        [
            &self.console_panel.widgets,
            &self.banner.widgets,
            &self.options.widgets,
            &self.chart.widgets,
            &self.sheet.widgets,
            &self.slide.widgets,
            &self.menu.widgets,
            &self.problems.widgets,
            &self.log.widgets,
            &self.actions.widgets,
            &self.party.widgets,
            &self.corner.widgets,
        ]
    }

    /// Restores the drawing order, since a rebuilt panel is added on top of the others.
    fn restack(&self, ui: &mut UserInterface) {
        let wanted: Vec<_> = self
            .panels()
            .iter()
            .rev()
            .map(|panel| panel.root)
            .filter(|root| root.is_some())
            .collect();
        if !ui[self.screen].children().iter().filter(|child| wanted.contains(child)).eq(&wanted) {
            for root in wanted {
                ui.send(root, WidgetMessage::Topmost);
            }
        }
    }

    fn panel_at(&self, ui: &UserInterface, point: Vec2) -> Option<&Widgets> {
        let is_under = |panel: &&Widgets| {
            ui.try_get_node(panel.root).is_ok_and(|root| area_of(root).contains(point))
        };
        self.panels().into_iter().find(is_under)
    }

    fn resize(&mut self, ui: &mut UserInterface, window: Vec2) {
        if self.screen.is_none() {
            let grid = GridBuilder::new(WidgetBuilder::new())
                .add_row(Row::stretch())
                .add_column(Column::stretch());
            self.screen = grid.build(&mut ui.build_ctx()).to_base();
        }
        if self.window != window {
            self.window = window;
            ui.set_screen_size(Vector2::new(window.x, window.y));
            ui[self.screen].set_width(window.x).set_height(window.y).invalidate_layout();
        }
    }

    /// Says what the ability under the pointer does, to the left of the bar.
    fn show_tooltip(
        &mut self,
        ui: &mut UserInterface,
        theme: &Theme,
        pointing: Option<(&Session, Vec2)>,
    ) {
        let tooltip = pointing.filter(|_| self.page.is_none()).and_then(|(session, pointer)| {
            match self.intent_at(ui, pointer)? {
                (Intent::Aim(aiming), tile) => Some((Tooltip::of(&session.world, &aiming)?, tile)),
                _ => None,
            }
        });
        let (tooltip, tile) = tooltip.unzip();
        self.tooltip.show(ui, ui.root(), theme, tooltip);
        let root = self.tooltip.widgets.root;
        if let (Some(tile), Ok(widget), Ok(bar)) =
            (tile, ui.try_get_node(root), ui.try_get_node(self.actions.widgets.root))
        {
            let corner = (Vec2::new(area_of(bar).min.x - theme.px(4.0), tile.max.y)
                - area_of(widget).size())
            .max(Vec2::ZERO);
            ui.send(
                root,
                WidgetMessage::DesiredPosition(Vector2::new(corner.x.round(), corner.y.round())),
            );
        }
    }

    fn show_name_tag(
        &mut self,
        ui: &mut UserInterface,
        theme: &Theme,
        pointing: Option<(&Session, Vec2)>,
    ) {
        let hovered =
            pointing.and_then(|(session, pointer)| Some((session, session.target_under(pointer)?)));
        let with_odds = |name: Message, odds: Option<Odds>| {
            NameTag(Message::join([name].into_iter().chain(odds.map(|odds| odds.words)), "\n"))
        };
        let name = hovered.map(|(session, target)| match target {
            Target::Actor(actor) => {
                with_odds(actor.name.clone(), session.world.scene().odds_of_passing(&actor.id))
            }
            Target::Object(object) => with_odds(
                object.label(session.world.campaign()),
                session.world.scene().odds_of_using(object),
            ),
            Target::Exit(exit) => NameTag(banner::destination(&session.world, exit)),
        });
        self.name_tag.show(ui, ui.root(), theme, name);
        let tag = self.name_tag.widgets.root;
        if let (Some((session, target)), Ok(widget)) = (hovered, ui.try_get_node(tag)) {
            let area = session.area_of(target);
            // Someone who can fight has bars and statuses overhead, which their name must not cover.
            let can_fight = matches!(target, Target::Actor(actor) if session.world.scene().side(&actor.id).is_some());
            let top = if can_fight { area.min.y - OVERHEAD } else { area.min.y };
            let corner = session.viewport.to_window(area.centre().with_y(top))
                - area_of(widget).size() * Vec2::new(0.5, 1.2);
            ui.send(
                tag,
                WidgetMessage::DesiredPosition(Vector2::new(corner.x.round(), corner.y.round())),
            );
        }
    }
}
