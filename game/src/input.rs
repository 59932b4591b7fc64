//! Turns clicks and keys into commands. People and the control port both come through here.

use crate::game::Game;
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, KeyCode, MouseButton, OsEvent},
};
use glam::{Vec2, vec2};
use rushlight_sim::{ActorId, Command};

impl Game {
    pub(crate) fn handle_input(&mut self, event: &OsEvent, ui: &UserInterface) {
        let command = match *event {
            OsEvent::CursorMoved { position } => {
                self.pointer = Some(vec2(position.x, position.y));
                None
            }
            OsEvent::MouseInput { button: MouseButton::Left, state: ButtonState::Pressed } => {
                self.pointer.and_then(|pointer| self.click(ui, pointer))
            }
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, .. } => {
                key_command(button)
            }
            _ => None,
        };
        if let (Some(command), Some(session)) = (command, &mut self.session) {
            // A key that does not apply just now does nothing.
            let _ = session.apply(command);
        }
    }

    fn click(&self, ui: &UserInterface, pointer: Vec2) -> Option<Command> {
        if self.hud.covers(ui, pointer) {
            return self.hud.command_at(ui, pointer);
        }
        let session = self.session.as_ref()?;
        let Vec2 { x, y } = session.viewport.to_map(pointer);
        Some(match session.npc_under(pointer).map(|actor| &actor.id) {
            Some(ActorId::Npc(npc)) => Command::TalkTo { npc: npc.clone() },
            _ => Command::MoveTo { x, y },
        })
    }
}

fn key_command(key: KeyCode) -> Option<Command> {
    match key {
        KeyCode::Escape => Some(Command::EndTalk),
        KeyCode::KeyF => Some(Command::ToggleFog),
        _ => {
            let name = key.as_ref();
            let digit = name.strip_prefix("Digit").or(name.strip_prefix("Numpad"))?;
            Some(Command::Reply { number: digit.parse().ok()? })
        }
    }
}
