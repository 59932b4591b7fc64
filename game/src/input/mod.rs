//! Turns clicks and keys into commands. People and the control port both come through here.

mod held;
mod intents;
mod keys;
mod letters;
mod mouse;

pub(crate) use held::Input;
use intents::act;
pub use letters::key_by_letter;
pub(crate) use mouse::cursor;

use crate::game::Game;
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, OsEvent},
};
use glam::vec2;

use rushlight_nav::Rect;

/// Each notch of the wheel zooms by this much.
const ZOOM_STEP: f32 = 1.12;

pub(crate) fn handle(game: &mut Game, event: &OsEvent, ui: &UserInterface) {
    match *event {
        OsEvent::CursorMoved { position } => {
            mouse::move_pointer(game, vec2(position.x, position.y))
        }
        OsEvent::MouseInput { button, state: ButtonState::Pressed } => {
            mouse::press(game, button, ui)
        }
        OsEvent::MouseInput { state: ButtonState::Released, .. } => mouse::release(game),
        OsEvent::MouseWheel(_, notches) => {
            if let Some(session) = &mut game.session
                && let Some(anchor) = game.input.pointer
                && !game.hud.covers(ui, anchor)
            {
                session.viewport.zoom_by(ZOOM_STEP.powf(notches.clamp(-20.0, 20.0)), anchor);
            }
        }
        OsEvent::KeyboardModifiers(modifiers) => game.input.is_shift_down = modifiers.shift,
        OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
            if game.hud.console.is_open =>
        {
            if let Some(session) = &mut game.session {
                game.hud.console.press(button, text, session);
            }
        }
        OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
            if game.hud.is_typing() =>
        {
            keys::type_name(game, button, text)
        }
        OsEvent::KeyboardInput { button, state: ButtonState::Pressed, .. }
            if let Some(action) = game.hud.rebinding.take() =>
        {
            keys::rebind(game, action, button)
        }
        OsEvent::KeyboardInput { button, state, .. } => {
            game.input.keys_down.retain(|&key| key != button);
            if state == ButtonState::Pressed {
                game.input.keys_down.push(button);
                if let Some(intent) = keys::key_intent(game, button) {
                    act(game, intent, Rect::default());
                }
            }
        }
        OsEvent::Touch { .. } => {}
    }
}
