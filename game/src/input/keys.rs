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
use rushlight_content::{Action, Slots};
use rushlight_nav::Rect;
use rushlight_sim::{Command, World};

/// In window pixels a second.
const PAN_SPEED: f32 = 900.0;
/// How far a held key moves the aim in a second, of the 2 from top to bottom.
const AIM_SPEED: f32 = 1.5;

impl Game {
    pub(super) fn key_intent(&self, key: KeyCode) -> Option<Intent> {
        let world = &self.session.as_ref()?.world;
        if let Some(action) = world.options().action(name(&key)) {
            let works_at_title =
                matches!(action, Action::Quickload | Action::Controls | Action::FullScreen);
            return intent(action, world).filter(|_| works_at_title || !self.hud.is_at_title);
        }
        let number = |prefix: &str| key.as_ref().strip_prefix(prefix)?.parse::<usize>().ok();
        Some(match key {
            KeyCode::Escape => Intent::Close,
            _ if self.hud.is_at_title => return None,
            KeyCode::ArrowUp => Intent::Choose(-1),
            KeyCode::ArrowDown => Intent::Choose(1),
            KeyCode::Enter | KeyCode::NumpadEnter => {
                Intent::Send(Command::Reply { number: self.hud.chosen? })
            }
            _ => match number("Digit").or(number("Numpad"))? {
                number if world.prompt().is_some() => Intent::Send(Command::Reply { number }),
                rank => Intent::Pick(world.scene().party().nth(rank.checked_sub(1)?)?.id.clone()),
            },
        })
    }

    pub(super) fn rebind(&mut self, action: Action, key: KeyCode) {
        let Some(mut options) =
            self.session.as_ref().map(|session| session.world.options().clone())
        else {
            return;
        };
        if options.bind(action, name(&key)) {
            self.act(Intent::Send(Command::SetOptions { options }), Rect::default());
        } else if key != KeyCode::Escape {
            self.hud.announce("That key cannot be given another job.".to_owned());
        }
    }

    pub(super) fn type_save_name(&mut self, key: KeyCode, text: &str) {
        let name = &mut self.hud.save_name;
        match key {
            KeyCode::Escape => self.hud.page = None,
            KeyCode::Backspace => drop(name.pop()),
            KeyCode::Enter | KeyCode::NumpadEnter if !name.trim().is_empty() => {
                self.act(Intent::SaveAsNew(self.hud.save_name.clone()), Rect::default())
            }
            _ => name.extend(
                text.chars()
                    .filter(|character| !character.is_control())
                    .take(Slots::LONGEST_NAME.saturating_sub(name.chars().count())),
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
        if let Some(way) = self
            .keys_down
            .iter()
            .filter(pans)
            .map(|key| direction(key, &session.world))
            .sum::<Vec2>()
            .try_normalize()
        {
            session.pan_by(way * PAN_SPEED * seconds);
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
}

/// What options call a key.
fn name(key: &KeyCode) -> &str {
    key.as_ref().trim_start_matches("Key")
}

fn intent(action: Action, world: &World) -> Option<Intent> {
    let offer = || Some(world.offer()?.1.id.clone());
    Some(match action {
        Action::Controls => Intent::Toggle(Page::Controls),
        Action::Inventory => Intent::Toggle(Page::Inventory),
        Action::Journal => Intent::Toggle(Page::Journal),
        Action::Map => Intent::Toggle(Page::Map),
        Action::Options => Intent::Toggle(Page::Options),
        Action::Pause => Intent::Pause,
        Action::Travel => Intent::Send(Command::Travel { connection: offer()? }),
        Action::Spyglass if world.spying().is_some() => Intent::Close,
        Action::Spyglass => Intent::Send(Command::Spy { connection: offer()? }),
        Action::FindTraps => Intent::Send(Command::FindTraps),
        Action::SelectAll => Intent::Send(Command::Select {
            actors: world.scene().party().map(|member| member.id.clone()).collect(),
        }),
        Action::Follow => Intent::Follow,
        Action::Quicksave => Intent::Save(QUICKSAVE.to_owned()),
        Action::Quickload => Intent::Load(QUICKSAVE.to_owned()),
        Action::FullScreen => {
            let mut options = world.options().clone();
            options.full_screen ^= true;
            Intent::Send(Command::SetOptions { options })
        }
        Action::Fog => Intent::Send(Command::ToggleFog),
        Action::Console => Intent::OpenConsole,
        Action::Workings => Intent::ShowWorkings,
        _ => return None,
    })
}

fn direction(key: &KeyCode, world: &World) -> Vec2 {
    match (key, world.options().action(name(key))) {
        (KeyCode::ArrowLeft, _) | (_, Some(Action::PanLeft)) => Vec2::NEG_X,
        (KeyCode::ArrowRight, _) | (_, Some(Action::PanRight)) => Vec2::X,
        (KeyCode::ArrowUp, _) | (_, Some(Action::PanUp)) => Vec2::NEG_Y,
        (KeyCode::ArrowDown, _) | (_, Some(Action::PanDown)) => Vec2::Y,
        _ => Vec2::ZERO,
    }
}
