//! The parts of the HUD that take no clicks, and that follow the pointer, the map or another panel.

use super::{
    goods::Carried,
    news::{Toasts, Tracker},
    notices::{Captions, NameTag, Shade},
    orders::Orders,
    panel::{HudPanel, Surface, Tip},
    panels::Panels,
    thing::Thing,
    tooltip::Tooltip,
    widgets::{area_of, move_to},
};
use crate::{
    session::{Session, Target},
    view::fights::OVERHEAD,
};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{UiNode, UserInterface};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;

#[derive(Default)]
pub(super) struct Floaters {
    captions: HudPanel<Captions>,
    shade: HudPanel<Shade>,
    orders: HudPanel<Orders>,
    toasts: HudPanel<Toasts>,
    tracker: HudPanel<Tracker>,
    name_tag: HudPanel<NameTag>,
    tooltip: HudPanel<Tooltip>,
    carried: HudPanel<Carried>,
}

impl Floaters {
    /// Shows what lies under the panels: the words over the scene, and a shade while a window is open.
    pub(super) fn show_underlay(
        &mut self,
        surface: &mut Surface,
        session: Option<&Session>,
        minimap: Option<Rect>,
        shade: Option<Vec2>,
    ) {
        self.captions.show(surface, session.and_then(|session| Captions::of(session, minimap)));
        self.shade.show(surface, shade.map(Shade));
    }

    /// Shows what lies beside the panels. `session` is `None` while that is hidden.
    pub(super) fn show_beside_panels(
        &mut self,
        surface: &mut Surface,
        panels: &Panels,
        session: Option<&mut Session>,
    ) {
        self.orders.show(surface, session.as_deref().map(|session| Orders::of(&session.world)));
        self.tracker
            .show(surface, session.as_deref().and_then(|session| Tracker::of(&session.world)));
        self.toasts.show(surface, session.and_then(Toasts::of));
        let Surface { ui, theme, .. } = surface;
        if let Some(corner) = area(ui, panels.corner.widgets.root) {
            move_to(
                ui,
                self.tracker.widgets.root,
                vec2(corner.min.x, corner.max.y + theme.px(6.0)),
            );
        }
        if let Some(toasts) = area(ui, self.toasts.widgets.root) {
            let below = area(ui, panels.banner.widgets.root).map_or(0.0, |banner| banner.max.y);
            let corner =
                vec2((ui.screen_size().x - toasts.size().x) / 2.0, below.max(theme.px(60.0)));
            move_to(ui, self.toasts.widgets.root, corner);
        }
    }

    /// Shows a tooltip beside the area that it explains, on the side that has room.
    pub(super) fn show_tooltip(
        &mut self,
        surface: &mut Surface,
        session: Option<&Session>,
        tip: Option<(&Tip, Rect)>,
    ) {
        let tooltip =
            tip.zip(session).and_then(|((tip, _), session)| Tooltip::of(&session.world, tip));
        self.tooltip.show(surface, tooltip);
        let root = self.tooltip.widgets.root;
        if let (Some((_, subject)), Some(tooltip)) = (tip, area(surface.ui, root)) {
            let room =
                vec2(surface.ui.screen_size().x, surface.ui.screen_size().y) - tooltip.size();
            let subject = subject.grown(surface.theme.px(4.0));
            let above = subject.min.y - tooltip.size().y;
            let corner = match (above >= 0.0, subject.max.y <= room.y) {
                (true, _) => vec2(subject.centre().x - tooltip.size().x / 2.0, above),
                (_, true) => vec2(subject.centre().x - tooltip.size().x / 2.0, subject.max.y),
                _ if subject.max.x <= room.x => vec2(subject.max.x, subject.min.y),
                _ => vec2(subject.min.x - tooltip.size().x, subject.min.y),
            };
            move_to(surface.ui, root, corner.min(room).max(Vec2::ZERO));
        }
    }

    /// Shows the item that is being dragged, under the pointer.
    pub(super) fn show_carried(
        &mut self,
        surface: &mut Surface,
        carrying: Option<(&mut Session, &Thing, Vec2)>,
    ) {
        let pointer = carrying.as_ref().map(|(.., pointer)| *pointer);
        self.carried.show(surface, carrying.map(|(session, thing, _)| Carried::of(session, thing)));
        let root = self.carried.widgets.root;
        if let Some((pointer, carried)) = pointer.zip(area(surface.ui, root)) {
            move_to(surface.ui, root, pointer - carried.size() / 2.0);
        }
    }

    pub(super) fn show_name_tag(
        &mut self,
        surface: &mut Surface,
        pointing: Option<(&Session, Vec2)>,
    ) {
        let hovered =
            pointing.and_then(|(session, pointer)| Some((session, session.target_under(pointer)?)));
        self.name_tag
            .show(surface, hovered.map(|(session, target)| NameTag::of(&session.world, target)));
        let root = self.name_tag.widgets.root;
        if let (Some((session, target)), Some(tag)) = (hovered, area(surface.ui, root)) {
            let body = session.area_of(target);
            // Someone who can fight has bars and statuses overhead, which their name must not cover.
            let can_fight = matches!(target, Target::Actor(actor) if session.world.scene().side(&actor.id).is_some());
            let top = if can_fight { body.min.y - OVERHEAD } else { body.min.y };
            let above = session.viewport.to_window(body.centre().with_y(top));
            move_to(surface.ui, root, above - tag.size() * vec2(0.5, 1.2));
        }
    }
}

fn area(ui: &UserInterface, root: Handle<UiNode>) -> Option<Rect> {
    ui.try_get_node(root).ok().map(area_of)
}
