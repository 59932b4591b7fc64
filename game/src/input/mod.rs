//! Turns clicks and keys into commands. People and the control port both come through here.

mod keys;
mod letters;
mod mouse;

pub use letters::key_by_letter;

use crate::{
    game::Game,
    hud::{Intent, Page},
    session::Session,
    view::Minimap,
};
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, KeyCode, OsEvent},
};
use glam::{Vec2, vec2};
use mouse::Drag;

use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Command, Refusal};

/// Each notch of the wheel zooms by this much.
const ZOOM_STEP: f32 = 1.12;

/// What is held down, and where.
#[derive(Default)]
pub(crate) struct Input {
    pub(crate) pointer: Option<Vec2>,
    is_shift_down: bool,
    keys_down: Vec<KeyCode>,
    drag: Option<Drag>,
    /// Where a mode such as the race is being steered, from -1 to 1.
    aim: f32,
}

impl Game {
    pub(crate) fn handle_input(&mut self, event: &OsEvent, ui: &UserInterface) {
        match *event {
            OsEvent::CursorMoved { position } => self.move_pointer(vec2(position.x, position.y)),
            OsEvent::MouseInput { button, state: ButtonState::Pressed } => self.press(button, ui),
            OsEvent::MouseInput { state: ButtonState::Released, .. } => self.release(),
            OsEvent::MouseWheel(_, notches) => {
                let anchor = self.input.pointer.filter(|&pointer| !self.hud.covers(ui, pointer));
                if let Some((session, anchor)) = self.session.as_mut().zip(anchor) {
                    session.viewport.zoom_by(ZOOM_STEP.powf(notches.clamp(-20.0, 20.0)), anchor);
                }
            }
            OsEvent::KeyboardModifiers(modifiers) => self.input.is_shift_down = modifiers.shift,
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
                if self.hud.console.is_open =>
            {
                if let Some(session) = &mut self.session {
                    self.hud.console.press(button, text, session);
                }
            }
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
                if self.hud.page == Some(Page::Save) =>
            {
                self.type_save_name(button, text)
            }
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, .. }
                if let Some(action) = self.hud.rebinding.take() =>
            {
                self.rebind(action, button)
            }
            OsEvent::KeyboardInput { button, state, .. } => {
                self.input.keys_down.retain(|&key| key != button);
                if state == ButtonState::Pressed {
                    self.input.keys_down.push(button);
                    if let Some(intent) = self.key_intent(button) {
                        self.act(intent, Rect::default());
                    }
                }
            }
            OsEvent::Touch { .. } => {}
        }
    }

    /// `widget` is the part of the window that the intent came from, if it came from one.
    fn act(&mut self, intent: Intent, widget: Rect) {
        let Some(session) = &mut self.session else { return };
        let pointer = self.input.pointer.unwrap_or_default();
        self.hud.rebinding = None;
        let command = match intent {
            Intent::Send(command @ Command::FastTravel { .. }) => {
                self.hud.page = None;
                command
            }
            Intent::Send(command) => command,
            Intent::Pick(target) => match session.aiming.take() {
                Some((actor, spell)) => Command::Cast { actor, spell, target },
                None => pick(session, vec![target], self.input.is_shift_down),
            },
            Intent::Aim(caster, spell) => return session.aiming = Some((caster, spell)),
            Intent::Pause => return session.is_paused ^= true,
            Intent::ShowWorkings => return session.shows_workings ^= true,
            Intent::Rebind(action) => return self.hud.rebinding = Some(action),
            Intent::Slide(dial) => {
                let mut options = session.world.options().clone();
                dial.turn(&mut options, (pointer.x - widget.min.x) / widget.size().x);
                Command::SetOptions { options }
            }
            Intent::LookOnMinimap => {
                return session.pan_to(
                    Minimap::new(session.world.scene().layout().bounds, widget).to_map(pointer),
                );
            }
            Intent::FoldLog => return session.lines_read = session.world.log().written(),
            Intent::Follow => return session.is_following = true,
            Intent::Toggle(page) => {
                let place =
                    session.world.scene().surroundings().next().map_or("", |region| &region.name);
                let usual_name = format!("{place} day {}", session.world.story().day());
                self.hud.save_name = self.free_save_name(&usual_name);
                self.hud.inspected = None;
                return self.hud.page = Some(page).filter(|&page| self.hud.page != Some(page));
            }
            Intent::Close if self.hud.page.take().is_some() || session.aiming.take().is_some() => {
                return;
            }
            Intent::Close if session.world.spying().is_some() => Command::LowerSpyglass,
            Intent::Close if session.world.shop().is_some() => Command::CloseShop,
            Intent::Close if session.world.prompt().is_some() => Command::EndTalk,
            Intent::Close => return self.hud.page = (!self.hud.is_at_title).then_some(Page::Menu),
            Intent::Choose(step) => {
                let count = session.world.prompt().map_or(0, |prompt| {
                    prompt.offers.iter().filter(|offer| offer.number.is_ok()).count()
                });
                let from = self.hud.chosen.unwrap_or(usize::from(step < 0)) as isize;
                return self.hud.chosen = (from - 1 + step)
                    .checked_rem_euclid(count as isize)
                    .map(|index| index as usize + 1);
            }
            Intent::OpenConsole => return self.hud.console.is_open = true,
            Intent::Inspect(region) => return self.hud.inspected = Some(region),
            Intent::NewGame => {
                let begun = self.live.campaign().cloned().map(|campaign| self.begin(campaign));
                if let Some(Err(problem)) = begun {
                    self.hud.announce(problem.to_string());
                }
                return;
            }
            Intent::SaveAsNew(name) => return self.save_as_new(&name),
            Intent::Save(slot) => {
                self.hud.page = None;
                return self.save(&slot);
            }
            Intent::Load(slot) => {
                if let Err(problem) = self.load(&slot) {
                    self.hud.announce(problem.to_string());
                }
                return;
            }
            Intent::ShowTitle => return (self.hud.is_at_title, self.hud.page) = (true, None),
            Intent::Quit => return self.wants_to_quit = true,
        };
        // A key that does not apply just now does nothing, but a journey or a spell says why it failed.
        let is_spell = matches!(command, Command::Cast { .. });
        match session.apply(command) {
            Err(refusal @ (Refusal::NoWay(_) | Refusal::NoScene(_))) => {
                self.hud.announce(refusal.to_string())
            }
            Err(_) if is_spell => self.hud.announce("That spell is not for them.".to_owned()),
            _ => {}
        }
    }
}

/// Selects `members`, or with shift adds them; picking only those who are selected already drops them.
fn pick(session: &Session, members: Vec<ActorId>, is_shift_down: bool) -> Command {
    let selected = session.world.scene().selected().iter().cloned();
    let actors = if !is_shift_down {
        members
    } else if members.iter().all(|id| session.world.scene().selected().contains(id)) {
        selected.filter(|id| !members.contains(id)).collect()
    } else {
        selected.chain(members).collect()
    };
    Command::Select { actors }
}
