//! What the player is holding down, and what that does as time passes.

use crate::{
    hud::{Hud, Intent, Thing},
    session::Session,
};
use fyrox_ui::message::KeyCode;
use glam::Vec2;
use rushlight_content::Action;
use rushlight_nav::Rect;
use rushlight_sim::Command;
use rushlight_sim::World;

/// How fast a held key pans the view, in window pixels a second.
const PAN_SPEED: f32 = 900.0;
/// How far a held key moves the aim in a second. The aim runs from -1 to 1.
const AIM_SPEED: f32 = 1.5;

/// The state of the pointer and the keys.
#[derive(Default)]
pub(crate) struct Input {
    pub(crate) pointer: Option<Vec2>,
    pub(super) is_shift_down: bool,
    pub(super) keys_down: Vec<KeyCode>,
    pub(super) drag: Option<Drag>,
    /// Where a mode such as the race is being steered, from -1 to 1.
    pub(super) aim: f32,
}

pub(super) enum Drag {
    /// A click or a selection box. The view may move meanwhile, so the start is kept both ways.
    OnMap {
        in_window: Vec2,
        on_map: Vec2,
        click: Option<Intent>,
    },
    Pan,
    /// A slider or the minimap, and its part of the window.
    OnWidget(Intent, Rect),
    /// The world map, and its part of the window.
    Chart(Rect),
    /// An item. It is lifted once the pointer has left `from`.
    Item {
        thing: Thing,
        from: Option<Vec2>,
    },
}

impl Input {
    pub(crate) fn pan_by_keys(&self, session: &mut Session, seconds: f32) {
        let is_talking = !self.keys_down.is_empty() && session.world.prompt().is_some();
        let pans = |key: &&KeyCode| {
            !(is_talking && matches!(key, KeyCode::ArrowUp | KeyCode::ArrowDown))
                && session.world.ruling_mode().is_none()
        };
        let keys = self.keys_down.iter().filter(pans);
        let sum: Vec2 = keys.map(|key| direction(key, &session.world)).sum();
        if let Some(way) = sum.try_normalize() {
            session.pan_by(way * PAN_SPEED * seconds);
        }
    }

    /// The arrows move between the map's buttons, so only the keys for panning pan it.
    pub(crate) fn pan_chart_by_keys(&self, hud: &mut Hud, world: &World, seconds: f32) {
        let keys = self.keys_down.iter().filter(|key| arrow(**key).is_none());
        if let Some(way) = keys.map(|key| direction(key, world)).sum::<Vec2>().try_normalize() {
            hud.chart.pan(world, way * seconds);
        }
    }

    pub(crate) fn holds(&self, action: Action, world: &World) -> bool {
        self.keys_down.iter().any(|key| world.options().action(name(key)) == Some(action))
    }

    pub(crate) fn holds_anything(&self) -> bool {
        !self.keys_down.is_empty()
    }

    pub(crate) fn let_go(&mut self) {
        self.keys_down.clear();
        self.drag = None;
    }

    /// The item that is being dragged.
    pub(crate) fn carried(&self) -> Option<&Thing> {
        match &self.drag {
            Some(Drag::Item { thing, from: None }) => Some(thing),
            _ => None,
        }
    }

    pub(crate) fn steer_by_keys(&mut self, session: &mut Session, seconds: f32) {
        let way = self.keys_down.iter().map(|key| direction(key, &session.world)).sum::<Vec2>().y;
        if session.world.ruling_mode().is_none() {
            self.aim = 0.0;
        } else if way != 0.0 {
            self.steer(session, self.aim + way * AIM_SPEED * seconds);
        }
    }

    pub(super) fn steer(&mut self, session: &mut Session, toward: f32) {
        self.aim = toward.clamp(-1.0, 1.0);
        // There may be nothing to steer.
        let _ = session.apply(Command::Steer { toward: self.aim });
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The selection box being dragged, in window pixels.
    pub(crate) fn selection_box(&self, session: &Session) -> Option<Rect> {
        let Some(Drag::OnMap { on_map, click: None, .. }) = &self.drag else { return None };
        Rect::around([session.viewport.to_window(*on_map), self.pointer?])
    }
}

fn direction(key: &KeyCode, world: &World) -> Vec2 {
    match world.options().action(name(key)) {
        Some(Action::PanLeft) => Vec2::NEG_X,
        Some(Action::PanRight) => Vec2::X,
        Some(Action::PanUp) => Vec2::NEG_Y,
        Some(Action::PanDown) => Vec2::Y,
        _ => arrow(*key).unwrap_or_default(),
    }
}

pub(super) fn arrow(key: KeyCode) -> Option<Vec2> {
    match key {
        KeyCode::ArrowLeft => Some(Vec2::NEG_X),
        KeyCode::ArrowRight => Some(Vec2::X),
        KeyCode::ArrowUp => Some(Vec2::NEG_Y),
        KeyCode::ArrowDown => Some(Vec2::Y),
        _ => None,
    }
}

/// The name of a key in the options' key bindings.
pub(super) fn name(key: &KeyCode) -> &str {
    key.as_ref().trim_start_matches("Key")
}
