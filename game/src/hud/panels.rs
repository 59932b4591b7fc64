//! The panels that take clicks, in their order from front to back, and what is where among them.

use super::{
    Intent,
    actions::Actions,
    banner::Banner,
    chart::Chart,
    console::Console,
    corner::CornerPanel,
    goods::{Goods, Loot},
    log::ActivityLog,
    menus::HudMenu,
    notices::ProblemList,
    options::OptionsWindow,
    panel::{HudPanel, NamedButton, Tip, Widgets},
    party::Portraits,
    scene_map::SceneMap,
    slide::SlidePage,
    thing::Place,
    title::{TitleMenu, TitlePicture},
    widgets::{area_of, frame, is_under, scrolling},
    window::Window,
};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{UiNode, UserInterface, widget::WidgetMessage};
use glam::Vec2;
use rushlight_nav::Rect;

#[derive(Default)]
pub(crate) struct Panels {
    pub(super) console: HudPanel<Console>,
    pub(super) banner: HudPanel<Banner>,
    pub(super) options: HudPanel<OptionsWindow>,
    pub(super) chart: HudPanel<Chart>,
    pub(super) scene_map: HudPanel<SceneMap>,
    pub(super) goods: HudPanel<Goods>,
    pub(super) lists: HudPanel<Window>,
    pub(super) slide: HudPanel<SlidePage>,
    pub(super) menu: HudPanel<HudMenu>,
    pub(super) problems: HudPanel<ProblemList>,
    pub(super) title_menu: HudPanel<TitleMenu>,
    pub(super) loot: HudPanel<Loot>,
    pub(super) log: HudPanel<ActivityLog>,
    pub(super) actions: HudPanel<Actions>,
    pub(super) party: HudPanel<Portraits>,
    pub(super) corner: HudPanel<CornerPanel>,
    pub(super) title_picture: HudPanel<TitlePicture>,
}

impl Panels {
    /// What the button at `point` asks for, and where it is.
    pub(crate) fn intent_at(&self, ui: &UserInterface, point: Vec2) -> Option<(Intent, Rect)> {
        let button = self.button_at(ui, point)?;
        Some((button.intent.clone(), area_of(&ui[button.handle])))
    }

    /// Where the button with this name is.
    pub(crate) fn button(&self, ui: &UserInterface, name: &str) -> Option<Rect> {
        let button = self.buttons().find(|button| button.name == name)?;
        Some(area_of(ui.try_get_node(button.handle).ok()?))
    }

    pub(crate) fn button_names(&self) -> impl Iterator<Item = &str> {
        self.buttons().map(|button| button.name.as_str())
    }

    /// Where an item that is dropped at `point` goes.
    pub(crate) fn place_at(&self, ui: &UserInterface, point: Vec2) -> Option<&Place> {
        let places = &self.panel_at(ui, point)?.buttons.places;
        places.iter().find(|(handle, _)| is_under(&ui[*handle], point)).map(|(_, place)| place)
    }

    /// Scrolls what is at `point` down by `pixels`.
    pub(crate) fn scroll_at(&self, ui: &UserInterface, point: Vec2, pixels: f32) {
        let scrollers = self
            .panel_at(ui, point)
            .into_iter()
            .flat_map(|panel| scrolling::scrollers(ui, panel.root));
        for (_, scroller) in scrollers.filter(|(node, _)| is_under(node, point)) {
            scrolling::scroll_to(ui, scroller, scrolling::place(ui, scroller) + pixels);
        }
    }

    /// Scrolls all that is in the top window or, with none, the log, down by `pixels`.
    pub(crate) fn scroll_top(&self, ui: &UserInterface, pixels: f32) {
        let panel = self.top_window().unwrap_or(&self.log.widgets);
        for (_, scroller) in scrolling::scrollers(ui, panel.root) {
            scrolling::scroll_to(ui, scroller, scrolling::place(ui, scroller) + pixels);
        }
    }

    /// Whether a window is open, which the arrow keys and Enter then work in.
    pub(crate) fn has_window(&self) -> bool {
        self.top_window().is_some()
    }

    /// Whether the top window is one whose first button is as good as chosen.
    pub(super) fn has_usual_choice(&self) -> bool {
        let roots = [
            self.slide.widgets.root,
            self.menu.widgets.root,
            self.title_menu.widgets.root,
            self.loot.widgets.root,
        ];
        self.top_window().is_some_and(|window| roots.contains(&window.root))
    }

    pub(super) fn top_window(&self) -> Option<&Widgets> {
        let windows = [
            &self.options.widgets,
            &self.chart.widgets,
            &self.scene_map.widgets,
            &self.goods.widgets,
            &self.lists.widgets,
            &self.slide.widgets,
            &self.menu.widgets,
            &self.title_menu.widgets,
            &self.loot.widgets,
        ];
        windows.into_iter().find(|window| window.root.is_some() && !window.buttons.all.is_empty())
    }

    pub(super) fn covers(&self, ui: &UserInterface, point: Vec2) -> bool {
        self.panel_at(ui, point).is_some()
    }

    /// What there is to say of the thing at `point`, and where that thing is.
    pub(super) fn tip_at(&self, ui: &UserInterface, point: Vec2) -> Option<(&Tip, Rect)> {
        let tips = &self.panel_at(ui, point)?.buttons.tips;
        let (handle, tip) = tips.iter().find(|(handle, _)| is_under(&ui[*handle], point))?;
        Some((tip, area_of(&ui[*handle])))
    }

    /// Lights the button under the pointer and the one that the keyboard is on, and no other.
    pub(super) fn light(
        &self,
        ui: &mut UserInterface,
        pointer: Option<Vec2>,
        focus: Option<Handle<UiNode>>,
    ) {
        let hovered =
            pointer.and_then(|pointer| self.button_at(ui, pointer)).map(|button| button.handle);
        for button in self.buttons() {
            frame::set_lit(ui, button.handle, [hovered, focus].contains(&Some(button.handle)));
        }
    }

    /// Restores the drawing order, since a rebuilt panel is added on top of the others.
    pub(super) fn restack(&self, ui: &mut UserInterface, screen: Handle<UiNode>) {
        let roots = self.all().into_iter().rev().map(|panel| panel.root);
        let wanted = Vec::from_iter(roots.filter(|root| root.is_some()));
        if !ui[screen].children().iter().filter(|child| wanted.contains(child)).eq(&wanted) {
            for root in wanted {
                ui.send(root, WidgetMessage::Topmost);
            }
        }
    }

    fn all(&self) -> [&Widgets; 17] {
        [
            &self.console.widgets,
            &self.banner.widgets,
            &self.options.widgets,
            &self.chart.widgets,
            &self.scene_map.widgets,
            &self.goods.widgets,
            &self.lists.widgets,
            &self.slide.widgets,
            &self.menu.widgets,
            &self.problems.widgets,
            &self.title_menu.widgets,
            &self.loot.widgets,
            &self.log.widgets,
            &self.actions.widgets,
            &self.party.widgets,
            &self.corner.widgets,
            &self.title_picture.widgets,
        ]
    }

    fn buttons(&self) -> impl Iterator<Item = &NamedButton> {
        self.all().into_iter().flat_map(|panel| &panel.buttons.all)
    }

    fn button_at(&self, ui: &UserInterface, point: Vec2) -> Option<&NamedButton> {
        self.panel_at(ui, point)?
            .buttons
            .all
            .iter()
            .find(|button| is_under(&ui[button.handle], point))
    }

    fn panel_at(&self, ui: &UserInterface, point: Vec2) -> Option<&Widgets> {
        // A map that is only showing a journey has no buttons, and a click goes through it.
        let lets_through =
            |panel: &Widgets| panel.root == self.chart.widgets.root && panel.buttons.all.is_empty();
        let is_there = |panel: &&Widgets| {
            ui.try_get_node(panel.root).is_ok_and(|root| area_of(root).contains(point))
                && !lets_through(panel)
        };
        self.all().into_iter().find(is_there)
    }
}
