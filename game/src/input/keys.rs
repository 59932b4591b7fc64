//! What each key does.

use super::Input;
use crate::{
    game::Game,
    hud::{Intent, Page},
    saves::QUICKSAVE,
    session::Session,
};
use fyrox_ui::message::KeyCode;
use glam::Vec2;
use rushlight_nav::Rect;
use rushlight_sim::Command;

/// In window pixels a second.
const PAN_SPEED: f32 = 900.0;
/// How far a held key moves the aim in a second, of the 2 from top to bottom.
const AIM_SPEED: f32 = 1.5;
const LONGEST_NAME: usize = 48;

impl Game {
    pub(super) fn key_intent(&self, key: KeyCode) -> Option<Intent> {
        let world = &self.session.as_ref()?.world;
        let mut party = world.party().map(|member| member.id.clone());
        let number = |prefix: &str| key.as_ref().strip_prefix(prefix)?.parse::<usize>().ok();
        Some(match key {
            KeyCode::F9 => Intent::Load(QUICKSAVE.to_owned()),
            _ if self.hud.is_at_title && key != KeyCode::Escape => return None,
            KeyCode::F5 => Intent::Save(QUICKSAVE.to_owned()),
            KeyCode::Space => Intent::Pause,
            KeyCode::F3 => Intent::ShowWorkings,
            KeyCode::KeyT => Intent::Send(Command::FindTraps),
            KeyCode::KeyL if world.spying().is_some() => Intent::Close,
            KeyCode::KeyL => Intent::Send(Command::Spy { connection: world.offer()?.1.id.clone() }),
            KeyCode::KeyM => Intent::Toggle(Page::Map),
            KeyCode::KeyE => {
                Intent::Send(Command::Travel { connection: world.offer()?.1.id.clone() })
            }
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
            _ => match number("Digit").or(number("Numpad"))? {
                number if world.prompt().is_some() => Intent::Send(Command::Reply { number }),
                rank => Intent::Pick(party.nth(rank.checked_sub(1)?)?),
            },
        })
    }

    pub(super) fn type_save_name(&mut self, key: KeyCode, text: &str) {
        let name = &mut self.hud.save_name;
        match key {
            KeyCode::Escape => self.hud.page = None,
            KeyCode::Backspace => drop(name.pop()),
            KeyCode::Enter | KeyCode::NumpadEnter if !name.trim().is_empty() => {
                self.act(Intent::Save(self.hud.save_name.clone()), Rect::default())
            }
            _ => name.extend(
                text.chars()
                    .filter(|character| !character.is_control())
                    .take(LONGEST_NAME.saturating_sub(name.chars().count())),
            ),
        }
    }
}

impl Input {
    pub(crate) fn pan_by_keys(&self, session: &mut Session, seconds: f32) {
        let is_talking = !self.keys_down.is_empty() && session.world.prompt().is_some();
        let pans = |key: &&KeyCode| {
            !(is_talking && matches!(key, KeyCode::ArrowUp | KeyCode::ArrowDown))
                && session.world.ruling_mode().is_none()
        };
        if let Some(way) =
            self.keys_down.iter().filter(pans).map(direction).sum::<Vec2>().try_normalize()
        {
            session.pan_by(way * PAN_SPEED * seconds);
        }
    }

    pub(crate) fn steer_by_keys(&mut self, session: &mut Session, seconds: f32) {
        let way = self.keys_down.iter().map(direction).sum::<Vec2>().y;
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
}

fn direction(key: &KeyCode) -> Vec2 {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA => Vec2::NEG_X,
        KeyCode::ArrowRight | KeyCode::KeyD => Vec2::X,
        KeyCode::ArrowUp | KeyCode::KeyW => Vec2::NEG_Y,
        KeyCode::ArrowDown | KeyCode::KeyS => Vec2::Y,
        _ => Vec2::ZERO,
    }
}
