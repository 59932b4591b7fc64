//! What each key does.

use super::Input;
use crate::{
    game::Game,
    hud::{Intent, Page},
    session::Session,
};
use fyrox_ui::message::KeyCode;
use glam::Vec2;
use rushlight_sim::Command;

/// In window pixels a second.
const PAN_SPEED: f32 = 900.0;

impl Game {
    pub(super) fn key_intent(&self, key: KeyCode) -> Option<Intent> {
        let world = &self.session.as_ref()?.world;
        let mut party = world.party().map(|member| member.id.clone());
        let number = |prefix: &str| key.as_ref().strip_prefix(prefix)?.parse::<usize>().ok();
        Some(match key {
            KeyCode::Escape => Intent::Close,
            KeyCode::KeyI => Intent::Toggle(Page::Inventory),
            KeyCode::KeyJ => Intent::Toggle(Page::Journal),
            KeyCode::KeyO => Intent::Toggle(Page::Options),
            KeyCode::Backquote => Intent::OpenConsole,
            KeyCode::ArrowUp => Intent::Choose(-1),
            KeyCode::ArrowDown => Intent::Choose(1),
            KeyCode::Enter | KeyCode::NumpadEnter => {
                Intent::Send(Command::Reply { number: self.hud.chosen? })
            }
            KeyCode::KeyF => Intent::Send(Command::ToggleFog),
            KeyCode::KeyC => Intent::Follow,
            KeyCode::Tab => Intent::Send(Command::Select { actors: party.collect() }),
            _ => match number("F") {
                Some(rank) => Intent::Pick(party.nth(rank - 1)?),
                None => {
                    Intent::Send(Command::Reply { number: number("Digit").or(number("Numpad"))? })
                }
            },
        })
    }
}

impl Input {
    pub(crate) fn pan_by_keys(&self, session: &mut Session, seconds: f32) {
        let is_talking = !self.keys_down.is_empty() && session.world.prompt().is_some();
        let way = |key: &KeyCode| match key {
            KeyCode::ArrowUp | KeyCode::ArrowDown if is_talking => Vec2::ZERO,
            KeyCode::ArrowLeft | KeyCode::KeyA => Vec2::NEG_X,
            KeyCode::ArrowRight | KeyCode::KeyD => Vec2::X,
            KeyCode::ArrowUp | KeyCode::KeyW => Vec2::NEG_Y,
            KeyCode::ArrowDown | KeyCode::KeyS => Vec2::Y,
            _ => Vec2::ZERO,
        };
        if let Some(way) = self.keys_down.iter().map(way).sum::<Vec2>().try_normalize() {
            session.pan_by(way * PAN_SPEED * seconds);
        }
    }
}
