//! What each request means, and carrying it out.

use super::{
    http::{Request, Response},
    pointer::{PointerDriver, session},
};
use crate::game::Game;
use fyrox_ui::{
    UserInterface,
    message::{MouseButton, OsEvent},
};
use glam::{Vec2, vec2};
use rushlight_sim::Command;
use serde::{Deserialize, de::DeserializeOwned};

/// An hour of game time.
const LONGEST_STEP_SECONDS: f32 = 3600.0;

pub(super) enum Job {
    State,
    Screenshot,
    Labels,
    Step(StepRequest),
    Click(Click),
    Drag(DragRequest),
    Wheel(Wheel),
    Key(KeyRequest),
    Type(Typing),
    ClickObject(JsonObject),
    Action(Command),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepRequest {
    seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Click {
    x: f32,
    y: f32,
    #[serde(default)]
    space: Space,
    #[serde(default)]
    shift: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DragRequest {
    from: Vec2,
    to: Vec2,
    #[serde(default)]
    button: Button,
    #[serde(default)]
    shift: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wheel {
    x: f32,
    y: f32,
    notches: f32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Button {
    #[default]
    Left,
    Right,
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
pub(super) struct KeyRequest {
    key: String,
    down: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct JsonObject {
    #[serde(alias = "id")]
    name: String,
    #[serde(default)]
    shift: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Typing {
    text: String,
}

/// A request, and where its answer goes.
pub(super) type Call = (Job, std::sync::mpsc::Sender<Response>);

impl Job {
    pub(super) fn parse(request: &Request) -> Result<Self, Response> {
        fn body<T: DeserializeOwned>(request: &Request) -> Result<T, Response> {
            serde_json::from_slice(&request.body).map_err(|error| Response::error(400, error))
        }
        match (request.method.as_str(), request.path.as_str()) {
            ("GET", "/state") => Ok(Self::State),
            ("GET", "/screenshot") => Ok(Self::Screenshot),
            ("GET", "/labels") => Ok(Self::Labels),
            ("POST", "/step") => body(request).map(Self::Step),
            ("POST", "/user_input/click") => body(request).map(Self::Click),
            ("POST", "/user_input/drag") => body(request).map(Self::Drag),
            ("POST", "/user_input/wheel") => body(request).map(Self::Wheel),
            ("POST", "/user_input/key") => body(request).map(Self::Key),
            ("POST", "/user_input/click_object") => body(request).map(Self::ClickObject),
            ("POST", "/user_input/text") => body(request).map(Self::Type),
            ("POST", "/action") => body(request).map(Self::Action),
            (method, path) => {
                Err(Response::error(404, format!("there is no route {method} {path}")))
            }
        }
    }

    /// Whether the job acts on the world directly, without simulated input or a drawn frame.
    pub(super) fn is_direct(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Action(_))
    }

    pub(super) fn run(&self, game: &mut Game, ui: &mut UserInterface) -> Result<(), Response> {
        let mut driver = PointerDriver { game, ui };
        match self {
            Self::State | Self::Screenshot | Self::Labels => {}
            Self::Step(StepRequest { seconds: seconds @ 0.0..=LONGEST_STEP_SECONDS }) => {
                session(driver.game)?.run(*seconds)
            }
            Self::Step(_) => {
                return Err(Response::error(
                    400,
                    format!("seconds must be from 0 to {LONGEST_STEP_SECONDS}"),
                ));
            }
            &Self::Click(Click { x, y, space, shift }) => {
                let point = match space {
                    Space::Window => vec2(x, y),
                    Space::Map => driver.reveal(vec2(x, y))?,
                };
                driver.drag([point; 2], MouseButton::Left, shift)?;
            }
            Self::ClickObject(JsonObject { name, shift }) => {
                let point = driver.find(name)?;
                driver.drag([point; 2], MouseButton::Left, *shift)?;
            }
            &Self::Drag(DragRequest { from, to, button, shift }) => {
                let button = match button {
                    Button::Left => MouseButton::Left,
                    Button::Right => MouseButton::Right,
                };
                driver.drag([from, to], button, shift)?;
            }
            &Self::Wheel(Wheel { x, y, notches }) => {
                driver.point_at(vec2(x, y))?;
                driver.send(&OsEvent::MouseWheel(0.0, notches));
            }
            Self::Key(KeyRequest { key, down }) => driver.press(key, *down)?,
            Self::Type(Typing { text }) => driver.type_in(text),
            Self::Action(command) => session(driver.game)?
                .apply(command.clone())
                .map_err(|refusal| Response::error(409, refusal))?,
        }
        Ok(())
    }
}
