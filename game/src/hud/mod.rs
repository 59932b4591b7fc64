//! The HUD: panels that mirror the game, and buttons that send it commands.

mod corner;
mod log;
mod notices;
mod options;
mod panel;
mod party;
mod textures;
mod theme;

use crate::session::{Session, Target};
use corner::{Corner, MINIMAP};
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
use log::ActivityLog;
use notices::{NameTag, ProblemList};
use options::OptionsWindow;
use panel::{NamedButton, Panel, Widgets, area_of};
use party::Portraits;
use rushlight_content::Problem;
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Command};
use theme::Theme;

/// What a click or a key asks for.
#[derive(Clone)]
pub(crate) enum Intent {
    Send(Command),
    /// Selects a party member or, with shift, adds or drops one.
    Pick(ActorId),
    /// Has the camera follow the leader again.
    Follow,
    LookOnMinimap,
    SlideSight,
    ToggleOptions,
}

#[derive(Default)]
pub(crate) struct Hud {
    pub(crate) shows_options: bool,
    screen: Handle<UiNode>,
    window: Vec2,
    log: Panel<ActivityLog>,
    party: Panel<Portraits>,
    corner: Panel<Corner>,
    options: Panel<OptionsWindow>,
    problems: Panel<ProblemList>,
    name_tag: Panel<NameTag>,
}

impl Hud {
    pub(crate) fn show(
        &mut self,
        ui: &mut UserInterface,
        window: Vec2,
        mut session: Option<&mut Session>,
        pointer: Option<Vec2>,
        problems: &[Problem],
    ) {
        self.fit(ui, window);
        let theme = Theme { scale: (window / Vec2::new(1024.0, 720.0)).min_element().max(0.6) };
        self.log.show(ui, self.screen, theme, session.as_deref_mut().map(ActivityLog::of));
        self.party.show(ui, self.screen, theme, session.as_deref_mut().map(Portraits::of));
        let session = session.as_deref();
        let world = session.map(|session| &session.world);
        self.corner.show(ui, self.screen, theme, world.map(Corner::of));
        let options = world
            .filter(|_| self.shows_options)
            .map(|world| OptionsWindow(world.options().clone()));
        self.options.show(ui, self.screen, theme, options);
        let problems = (!problems.is_empty()).then(|| ProblemList(problems.to_vec()));
        self.problems.show(ui, self.screen, theme, problems);
        let pointer = pointer.filter(|&pointer| !self.covers(ui, pointer));
        self.tag_target(ui, theme, session.zip(pointer));
    }

    /// Whether a click at `point` would land on the HUD and not on the map.
    pub(crate) fn covers(&self, ui: &UserInterface, point: Vec2) -> bool {
        self.panel_at(ui, point).is_some()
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

    /// From front to back.
    fn panels(&self) -> [&Widgets; 5] {
        [
            &self.options.widgets,
            &self.problems.widgets,
            &self.log.widgets,
            &self.party.widgets,
            &self.corner.widgets,
        ]
    }

    fn panel_at(&self, ui: &UserInterface, point: Vec2) -> Option<&Widgets> {
        let is_under = |panel: &&Widgets| {
            ui.try_get_node(panel.root).is_ok_and(|root| area_of(root).contains(point))
        };
        self.panels().into_iter().find(is_under)
    }

    fn fit(&mut self, ui: &mut UserInterface, window: Vec2) {
        if self.screen.is_none() {
            let grid = GridBuilder::new(WidgetBuilder::new())
                .add_row(Row::stretch())
                .add_column(Column::stretch());
            self.screen = grid.build(&mut ui.build_ctx()).to_base();
        }
        if std::mem::replace(&mut self.window, window) != window {
            ui.set_screen_size(Vector2::new(window.x, window.y));
            ui[self.screen].set_width(window.x).set_height(window.y).invalidate_layout();
        }
    }

    fn tag_target(
        &mut self,
        ui: &mut UserInterface,
        theme: Theme,
        pointing: Option<(&Session, Vec2)>,
    ) {
        let hovered =
            pointing.and_then(|(session, pointer)| Some((session, session.target_under(pointer)?)));
        let name = hovered.map(|(_, target)| match target {
            Target::Actor(actor) => NameTag(actor.name.clone()),
            Target::Object(object) => NameTag(object.name.clone()),
        });
        self.name_tag.show(ui, ui.root(), theme, name);
        let tag = self.name_tag.widgets.root;
        if let (Some((session, target)), Ok(widget)) = (hovered, ui.try_get_node(tag)) {
            let area = session.area_of(target);
            let corner = session.viewport.to_window(area.centre().with_y(area.min.y))
                - area_of(widget).size() * Vec2::new(0.5, 1.2);
            ui.send(
                tag,
                WidgetMessage::DesiredPosition(Vector2::new(corner.x.round(), corner.y.round())),
            );
        }
    }
}
