//! Simulates mouse and keyboard input for the control port.

use super::http::Response;
use crate::input;
use crate::{
    game::Game,
    session::{Session, Target},
};
use fyrox::core::algebra::Vector2;
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;
use rushlight_sim::Visibility;

pub(super) struct PointerDriver<'a> {
    pub(super) game: &'a mut Game,
    pub(super) ui: &'a mut UserInterface,
}

impl PointerDriver<'_> {
    pub(super) fn send(&mut self, event: &OsEvent) {
        input::handle(self.game, event, self.ui);
        self.ui.process_os_event(event);
    }

    pub(super) fn point_at(&mut self, point: Vec2) -> Result<(), Response> {
        if !self.is_in_window(point) {
            return Err(Response::error(400, "that point cannot be shown in the window"));
        }
        self.send(&OsEvent::CursorMoved { position: Vector2::new(point.x, point.y) });
        Ok(())
    }

    /// Presses at `from` and releases at `to`. With equal points this is a click.
    pub(super) fn drag(
        &mut self,
        [from, to]: [Vec2; 2],
        button: MouseButton,
        shift: bool,
    ) -> Result<(), Response> {
        // Refuse an end point outside the window before any button is pressed.
        self.point_at(to)?;
        self.point_at(from)?;
        self.send(&OsEvent::KeyboardModifiers(KeyboardModifiers {
            shift,
            ..KeyboardModifiers::default()
        }));
        self.send(&OsEvent::MouseInput { button, state: ButtonState::Pressed });
        self.point_at(to)?;
        self.send(&OsEvent::MouseInput { button, state: ButtonState::Released });
        self.send(&OsEvent::KeyboardModifiers(KeyboardModifiers::default()));
        Ok(())
    }

    /// Presses and releases `key`: a letter, a digit, or a name such as `Escape`. With `down`, it only does one of the two.
    pub(super) fn press(&mut self, key: &str, down: Option<bool>) -> Result<(), Response> {
        let code = || {
            let capitalised = key.get(..1)?.to_uppercase() + &key[1..];
            ["", "Key", "Digit"]
                .iter()
                .find_map(|prefix| format!("{prefix}{capitalised}").parse::<KeyCode>().ok())
        };
        let button =
            code().ok_or_else(|| Response::error(400, format!("there is no key `{key}`")))?;
        for is_down in
            [true, false].into_iter().filter(|&is_down| down.is_none_or(|down| down == is_down))
        {
            let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
            self.send(&OsEvent::KeyboardInput { button, state, text: String::new() });
        }
        Ok(())
    }

    /// Types `text`, with Enter for each line break.
    pub(super) fn type_in(&mut self, text: &str) {
        for character in text.chars() {
            let button = if character == '\n' { KeyCode::Enter } else { KeyCode::Unknown };
            self.send(&OsEvent::KeyboardInput {
                button,
                state: ButtonState::Pressed,
                text: character.to_string(),
            });
        }
    }

    /// Where a point of the map is in the window, after panning to it if need be.
    pub(super) fn reveal(&mut self, point: Vec2) -> Result<Vec2, Response> {
        let shown = session(self.game)?.viewport.to_window(point);
        if !self.is_in_window(shown) || self.game.hud.covers(self.ui, shown) {
            session(self.game)?.pan_to(point);
        }
        let shown = session(self.game)?.viewport.to_window(point);
        if self.game.hud.covers(self.ui, shown) {
            return Err(Response::error(409, "the HUD covers that point"));
        }
        Ok(shown)
    }

    /// Where in the window to click for a button, an actor, an object or an exit.
    pub(super) fn find(&mut self, name: &str) -> Result<Vec2, Response> {
        if let Some(button) = self.game.hud.panels.button(self.ui, name) {
            let is_on_top = self
                .game
                .hud
                .panels
                .intent_at(self.ui, button.centre())
                .is_some_and(|(_, area)| area == button);
            if !is_on_top {
                return Err(Response::error(409, format!("`{name}` is covered or scrolled away")));
            }
            return Ok(button.centre());
        }
        let session = &*session(self.game)?;
        let scene = session.world.scene();
        let actor = scene.actors().find(|actor| {
            actor.id.to_string() == name
                || actor.name.to_string() == name && !scene.is_down(&actor.id)
        });
        let object = scene
            .clickable_objects()
            .find(|object| object.id.as_str() == name || object.name == name);
        let exit = scene.exits().find(|(_, way)| way.id.as_str() == name);
        let (target, is_shown) = match (actor, object, exit) {
            (Some(actor), ..) => {
                (Target::Actor(actor), scene.visibility(actor.position) == Visibility::InSight)
            }
            (_, Some(object), _) => (
                Target::Object(object),
                scene.visibility_of(object.footprint) != Visibility::Unexplored,
            ),
            (.., Some((exit, _))) => {
                (Target::Exit(exit), scene.visibility(exit.position) != Visibility::Unexplored)
            }
            _ => return Err(Response::error(404, format!("nothing here is called `{name}`"))),
        };
        if !is_shown {
            return Err(Response::error(409, format!("`{name}` is out of sight")));
        }
        // Try nine points of the target, since an actor may be standing in front of its middle.
        let area = session.area_of(target);
        let points = [0.5, 0.1, 0.9]
            .into_iter()
            .flat_map(|y| [0.5, 0.1, 0.9].map(|x| area.min + area.size() * vec2(x, y)));
        let hits = |&point: &Vec2| {
            session
                .target_under(session.viewport.to_window(point))
                .is_some_and(|found| session.area_of(found) == area)
        };
        let point = points
            .into_iter()
            .find(hits)
            .ok_or_else(|| Response::error(409, format!("`{name}` is hidden behind someone")))?;
        self.reveal(point)
    }

    fn is_in_window(&self, point: Vec2) -> bool {
        Rect::new(Vec2::ZERO, vec2(self.ui.screen_size().x, self.ui.screen_size().y))
            .contains(point)
    }
}

pub(super) fn session(game: &mut Game) -> Result<&mut Session, Response> {
    (game.session.as_mut()).ok_or_else(|| {
        Response::error(409, "the game has not started, because its content has errors")
    })
}
