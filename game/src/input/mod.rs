//! Turns clicks and keys into commands. People and the control port both come through here.

mod held;
mod intents;
mod keys;
mod letters;
mod mouse;

pub(crate) use held::Input;
use intents::act;
pub use letters::key_by_letter;
pub(crate) use mouse::pointer;

use crate::game::Game;
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, OsEvent},
};
use glam::vec2;

use rushlight_nav::Rect;

pub(crate) fn handle(game: &mut Game, event: &OsEvent, ui: &UserInterface) {
    if let OsEvent::MouseInput { state: ButtonState::Pressed, .. }
    | OsEvent::KeyboardInput { state: ButtonState::Pressed, .. } = event
    {
        game.hud.chart.end_journey();
    }
    match *event {
        OsEvent::CursorMoved { position } => {
            mouse::move_pointer(game, vec2(position.x, position.y))
        }
        OsEvent::MouseInput { button, state: ButtonState::Pressed } => {
            mouse::press(game, button, ui)
        }
        OsEvent::MouseInput { state: ButtonState::Released, .. } => mouse::release(game, ui),
        OsEvent::MouseWheel(_, notches) => mouse::turn_wheel(game, notches.clamp(-20.0, 20.0), ui),
        OsEvent::KeyboardModifiers(modifiers) => game.input.is_shift_down = modifiers.shift,
        OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
            if game.hud.console.is_open =>
        {
            if let Some(session) = &mut game.session {
                game.hud.console.press(button, text, session);
            }
        }
        OsEvent::KeyboardInput { button, state: ButtonState::Pressed, .. }
            if let Some(action) = game.hud.rebinding.take() =>
        {
            keys::rebind(game, action, button)
        }
        OsEvent::KeyboardInput { button, state, ref text } => {
            game.input.keys_down.retain(|&key| key != button);
            if state == ButtonState::Released || keys::work_window(game, button, ui) {
                return;
            }
            if game.hud.is_typing() {
                return keys::type_name(game, button, text);
            }
            game.input.keys_down.push(button);
            if let Some(intent) = keys::key_intent(game, button) {
                act(game, intent, Rect::default());
            }
        }
        OsEvent::Touch { .. } => {}
    }
}
