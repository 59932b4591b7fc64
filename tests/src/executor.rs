//! A running game, driven through its control port.

use crate::program;
use image::RgbImage;
use rushlight_nav::{Rect, Vec2};
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Stdio},
    thread,
    time::Duration,
};
use ureq::Agent;

#[derive(Debug)]
pub(crate) struct Executor {
    process: Child,
    address: String,
    agent: Agent,
}

impl Executor {
    /// Paused and seeded, so that only steps move the game on.
    pub(crate) fn start(campaign: &Path, flags: &[&str]) -> Self {
        let mut process = (program("executor").arg("-C").arg(campaign))
            .args(["--control", "0", "--paused", "--seed", "1"])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the executor starts");
        let mut lines =
            BufReader::new(process.stdout.take().expect("a pipe")).lines().map_while(Result::ok);
        let address = lines.find_map(|line| Some(line.strip_prefix("Control port: ")?.to_owned()));
        thread::spawn(move || {
            lines.filter(|line| !line.contains("audio")).for_each(|line| eprintln!("{line}"))
        });
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let game = Self {
            process,
            address: address.expect("the executor prints its address"),
            agent: config.timeout_global(Some(Duration::from_secs(120))).build().into(),
        };
        game.state();
        game
    }

    pub(crate) fn state(&self) -> Value {
        serde_json::from_slice(&self.get("/state")).expect("JSON")
    }

    /// The state, once it passes `test`.
    #[track_caller]
    pub(crate) fn state_when(&self, test: impl Fn(&Value) -> bool) -> Value {
        let found = (0..300).map(|_| self.state()).find(test);
        found.unwrap_or_else(|| panic!("the state stayed at {:#}", self.state()))
    }

    pub(crate) fn frame(&self) -> RgbImage {
        image::load_from_memory(&self.get("/screenshot")).expect("a PNG").into_rgb8()
    }

    #[track_caller]
    pub(crate) fn post(&self, route: &str, body: Value) -> Value {
        let (status, answer) = self.try_post(route, &body, &[]);
        assert_eq!(status, 200, "{route} refused {body}: {answer}");
        answer
    }

    pub(crate) fn try_post(
        &self,
        route: &str,
        body: &Value,
        headers: &[(&str, &str)],
    ) -> (u16, Value) {
        let request = self.agent.post(format!("{}{route}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut response = request.send_json(body).expect("an answer");
        (response.status().as_u16(), response.body_mut().read_json().expect("JSON"))
    }

    pub(crate) fn step(&self, seconds: f32) -> Value {
        self.post("/step", json!({ "seconds": seconds }))
    }

    fn get(&self, route: &str) -> Vec<u8> {
        let mut response =
            self.agent.get(format!("{}{route}", self.address)).call().expect("an answer");
        response.body_mut().read_to_vec().expect("a body")
    }
}

impl Drop for Executor {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[track_caller]
pub(crate) fn actor<'a>(state: &'a Value, id: &str) -> &'a Value {
    let found = list(&state["actors"]).iter().find(|actor| actor["id"] == id);
    found.unwrap_or_else(|| panic!("there is no actor {id}"))
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn position(value: &Value) -> Vec2 {
    pair(value, "x", "y")
}

pub(crate) fn view(state: &Value) -> Rect {
    Rect::new(position(&state["view"]), pair(&state["view"], "width", "height"))
}

fn pair(value: &Value, first: &str, second: &str) -> Vec2 {
    [first, second].map(|field| value[field].as_f64().expect("a number") as f32).into()
}
