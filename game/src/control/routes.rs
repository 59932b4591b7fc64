//! What each request means, and carrying it out.

use super::http::{Request, Response};
use crate::{game::Game, session::Session, view::Cast};
use fyrox::core::algebra::Vector2;
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, KeyCode, MouseButton, OsEvent},
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;
use rushlight_sim::{Command, Visibility};
use serde::{Deserialize, de::DeserializeOwned};

/// An hour of game time.
const LONGEST_STEP_SECONDS: f32 = 3600.0;

pub(super) enum Job {
    State,
    Screenshot,
    Step(Step),
    Click(Click),
    Key(Key),
    ClickObject(Object),
    Action(Command),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Click {
    x: f32,
    y: f32,
    #[serde(default)]
    space: Space,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Space {
    #[default]
    Window,
    Map,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Key {
    key: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Object {
    #[serde(alias = "id")]
    name: String,
}

impl Job {
    pub(super) fn parse(request: &Request) -> Result<Self, Response> {
        fn body<T: DeserializeOwned>(request: &Request) -> Result<T, Response> {
            serde_json::from_slice(&request.body).map_err(|error| Response::error(400, error))
        }
        match (request.method.as_str(), request.path.as_str()) {
            ("GET", "/state") => Ok(Self::State),
            ("GET", "/screenshot") => Ok(Self::Screenshot),
            ("POST", "/step") => body(request).map(Self::Step),
            ("POST", "/user_input/click") => body(request).map(Self::Click),
            ("POST", "/user_input/key") => body(request).map(Self::Key),
            ("POST", "/user_input/click_object") => body(request).map(Self::ClickObject),
            ("POST", "/action") => body(request).map(Self::Action),
            (method, path) => {
                Err(Response::error(404, format!("there is no route {method} {path}")))
            }
        }
    }

    pub(super) fn run(&self, game: &mut Game, ui: &mut UserInterface) -> Result<(), Response> {
        match self {
            Self::State | Self::Screenshot => {}
            Self::Step(Step { seconds: seconds @ 0.0..=LONGEST_STEP_SECONDS }) => {
                session(game)?.run(*seconds)
            }
            Self::Step(_) => {
                return Err(Response::error(
                    400,
                    format!("seconds must be from 0 to {LONGEST_STEP_SECONDS}"),
                ));
            }
            Self::Click(Click { x, y, space: Space::Window }) => click(game, ui, vec2(*x, *y))?,
            Self::Click(Click { x, y, space: Space::Map }) => click_on_map(game, ui, vec2(*x, *y))?,
            Self::ClickObject(Object { name }) => click_object(game, ui, name)?,
            Self::Key(Key { key }) => {
                let button = key_code(key)
                    .ok_or_else(|| Response::error(400, format!("there is no key `{key}`")))?;
                for state in [ButtonState::Pressed, ButtonState::Released] {
                    send(game, ui, &OsEvent::KeyboardInput { button, state, text: String::new() });
                }
            }
            Self::Action(command) => session(game)?
                .apply(command.clone())
                .map_err(|refusal| Response::error(409, refusal))?,
        }
        Ok(())
    }
}

fn session(game: &mut Game) -> Result<&mut Session, Response> {
    (game.session.as_mut()).ok_or_else(|| {
        Response::error(409, "the game has not started, because its content has errors")
    })
}

fn send(game: &mut Game, ui: &mut UserInterface, event: &OsEvent) {
    game.handle_input(event, ui);
    ui.process_os_event(event);
}

fn is_in_window(ui: &UserInterface, point: Vec2) -> bool {
    Rect::new(Vec2::ZERO, vec2(ui.screen_size().x, ui.screen_size().y)).contains(point)
}

fn click(game: &mut Game, ui: &mut UserInterface, point: Vec2) -> Result<(), Response> {
    if !is_in_window(ui, point) {
        return Err(Response::error(400, "that point cannot be shown in the window"));
    }
    send(game, ui, &OsEvent::CursorMoved { position: Vector2::new(point.x, point.y) });
    for state in [ButtonState::Pressed, ButtonState::Released] {
        send(game, ui, &OsEvent::MouseInput { button: MouseButton::Left, state });
    }
    Ok(())
}

fn click_on_map(game: &mut Game, ui: &mut UserInterface, point: Vec2) -> Result<(), Response> {
    let shown = session(game)?.viewport.to_window(point);
    if !is_in_window(ui, shown) || game.hud.covers(ui, shown) {
        session(game)?.pan_to(point);
    }
    let shown = session(game)?.viewport.to_window(point);
    if game.hud.covers(ui, shown) {
        return Err(Response::error(409, "the HUD covers that point"));
    }
    click(game, ui, shown)
}

fn click_object(game: &mut Game, ui: &mut UserInterface, name: &str) -> Result<(), Response> {
    let world = &session(game)?.world;
    let actor = world.actors().find(|actor| actor.id.to_string() == name || actor.name == name);
    match actor.map(|actor| (world.fog().visibility(actor.position), Cast::body(actor).centre())) {
        Some((Visibility::InSight, point)) => click_on_map(game, ui, point),
        Some(_) => Err(Response::error(409, format!("`{name}` is out of sight"))),
        None => {
            let button = game.hud.button_at(ui, name);
            click(
                game,
                ui,
                button.ok_or_else(|| {
                    Response::error(404, format!("nothing here is called `{name}`"))
                })?,
            )
        }
    }
}

/// A letter, a digit, or a name such as `Escape`.
fn key_code(key: &str) -> Option<KeyCode> {
    let capitalised = key.get(..1)?.to_uppercase() + &key[1..];
    ["", "Key", "Digit"].iter().find_map(|prefix| format!("{prefix}{capitalised}").parse().ok())
}
