//! The HUD: panels that mirror the game, and buttons that send it commands.

mod log;
mod notices;
mod panel;
mod theme;

use crate::{session::Session, view::Cast};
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
use notices::{NameTag, ProblemList, Toolbar};
use panel::{NamedButton, Panel, Widgets, area_of};
use rushlight_content::Problem;
use rushlight_sim::Command;
use theme::Theme;

#[derive(Default)]
pub(crate) struct Hud {
    screen: Handle<UiNode>,
    window: Vec2,
    log: Panel<ActivityLog>,
    toolbar: Panel<Toolbar>,
    problems: Panel<ProblemList>,
    name_tag: Panel<NameTag>,
}

impl Hud {
    pub(crate) fn show(
        &mut self,
        ui: &mut UserInterface,
        window: Vec2,
        session: Option<&Session>,
        pointer: Option<Vec2>,
        problems: &[Problem],
    ) {
        self.fit(ui, window);
        let theme = Theme { scale: (window / Vec2::new(1024.0, 720.0)).min_element().max(0.6) };
        let world = session.map(|session| &session.world);
        let problems = (!problems.is_empty()).then(|| ProblemList(problems.to_vec()));
        self.log.show(ui, self.screen, theme, world.map(ActivityLog::of));
        self.toolbar.show(ui, self.screen, theme, world.map(Toolbar::of));
        self.problems.show(ui, self.screen, theme, problems);
        let pointer = pointer.filter(|&pointer| !self.covers(ui, pointer));
        self.tag_npc(ui, theme, session.zip(pointer));
    }

    /// Whether a click at `point` would land on the HUD and not on the map.
    pub(crate) fn covers(&self, ui: &UserInterface, point: Vec2) -> bool {
        let mut panels =
            self.panels().into_iter().filter_map(|panel| ui.try_get_node(panel.root).ok());
        panels.any(|panel| area_of(panel).contains(point))
    }

    /// The engine's own hit test misses points on the seams between a button's triangles.
    pub(crate) fn command_at(&self, ui: &UserInterface, point: Vec2) -> Option<Command> {
        let is_under = |button: &&NamedButton| {
            ui[button.handle].clip_bounds().contains(Vector2::new(point.x, point.y))
        };
        self.buttons().find(is_under).map(|button| button.command.clone())
    }

    /// The middle of the button with this name.
    pub(crate) fn button_at(&self, ui: &UserInterface, name: &str) -> Option<Vec2> {
        let button = self.buttons().find(|button| button.name == name)?;
        Some(area_of(ui.try_get_node(button.handle.to_base()).ok()?).centre())
    }

    fn panels(&self) -> [&Widgets; 3] {
        [&self.log.widgets, &self.toolbar.widgets, &self.problems.widgets]
    }

    fn buttons(&self) -> impl Iterator<Item = &NamedButton> {
        self.panels().into_iter().flat_map(|panel| &panel.buttons)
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

    fn tag_npc(
        &mut self,
        ui: &mut UserInterface,
        theme: Theme,
        pointing: Option<(&Session, Vec2)>,
    ) {
        let hovered =
            pointing.and_then(|(session, pointer)| Some((session, session.npc_under(pointer)?)));
        self.name_tag.show(ui, ui.root(), theme, hovered.map(|(_, npc)| NameTag(npc.name.clone())));
        let tag = self.name_tag.widgets.root;
        if let (Some((session, npc)), Ok(widget)) = (hovered, ui.try_get_node(tag)) {
            let body = Cast::body(npc);
            let corner = session.viewport.to_window(body.centre().with_y(body.min.y))
                - area_of(widget).size() * Vec2::new(0.5, 1.2);
            ui.send(
                tag,
                WidgetMessage::DesiredPosition(Vector2::new(corner.x.round(), corner.y.round())),
            );
        }
    }
}
