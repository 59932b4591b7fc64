//! A running game, driven through its control port.

use crate::{Campaign, program};
use image::RgbImage;
use rushlight_nav::{Rect, Vec2};
use serde_json::{Value, json};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};
use ureq::Agent;

/// The program is ended when this is dropped.
#[derive(Debug)]
pub struct Executor {
    process: Child,
    address: String,
    agent: Agent,
    log: Receiver<String>,
}

impl Executor {
    /// Starts a seeded game, so that a run can be repeated, and skips any opening scene.
    pub fn start(campaign: &Campaign, flags: &[&str]) -> Self {
        Self::start_watching(campaign, flags).skipping_the_opening()
    }

    /// Does as [`Self::start`] does, but leaves the opening scene to play.
    pub fn start_watching(campaign: &Campaign, flags: &[&str]) -> Self {
        let mut command = program("executor", campaign);
        command.arg("-C").arg(campaign.root()).args(["--control", "0"]).args(flags);
        if !flags.contains(&"--seed") {
            command.args(["--seed", "1"]);
        }
        Self::spawn(&mut command)
    }

    /// Runs `command`, which must open a control port, and skips any opening scene.
    pub fn run(command: &mut Command) -> Self {
        Self::spawn(command).skipping_the_opening()
    }

    fn skipping_the_opening(self) -> Self {
        if !self.state()["cutscene"].is_null() {
            self.act(json!({ "action": "skip" }));
        }
        self
    }

    fn spawn(command: &mut Command) -> Self {
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the executor starts");
        let mut lines =
            BufReader::new(process.stdout.take().expect("a pipe")).lines().map_while(Result::ok);
        let address = lines.find_map(|line| Some(line.strip_prefix("Control port: ")?.to_owned()));
        let (logger, log) = mpsc::channel();
        thread::spawn(move || {
            lines.inspect(|line| eprintln!("{line}")).try_for_each(|line| logger.send(line))
        });
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let game = Self {
            process,
            log,
            address: address.expect("the executor prints its address"),
            agent: config.timeout_global(Some(Duration::from_secs(120))).build().into(),
        };
        game.state();
        game
    }

    /// What the engine has logged since the last call.
    pub fn log(&self) -> Vec<String> {
        self.log.try_iter().collect()
    }

    /// The memory that it holds. Only Linux says.
    pub fn megabytes(&self) -> f64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.process.id())).expect("Linux");
        let resident = status.lines().find_map(|line| {
            line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
        });
        resident.expect("a size") / 1024.0
    }

    /// The processor time that it has used, in the system's ticks. Only Linux says.
    pub fn processor_ticks(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).expect("Linux");
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().expect("a count")).sum()
    }

    /// `POST /action`.
    #[track_caller]
    pub fn act(&self, command: Value) -> Value {
        self.post("/action", command)
    }

    /// `GET /state`.
    pub fn state(&self) -> Value {
        serde_json::from_slice(&self.get("/state")).expect("JSON")
    }

    /// `GET /labels`.
    pub fn labels(&self) -> Value {
        serde_json::from_slice(&self.get("/labels")).expect("JSON")
    }

    /// The state, once it passes `test`.
    #[track_caller]
    pub fn state_when(&self, test: impl Fn(&Value) -> bool) -> Value {
        let found = (0..300).map(|_| self.state()).find(test);
        found.unwrap_or_else(|| panic!("the state stayed at {:#}", self.state()))
    }

    /// `GET /screenshot`.
    pub fn frame(&self) -> RgbImage {
        image::load_from_memory(&self.get("/screenshot")).expect("a PNG").into_rgb8()
    }

    /// The answer to a request that must succeed.
    #[track_caller]
    pub fn post(&self, route: &str, body: Value) -> Value {
        let (status, answer) = self.try_post(route, &body, &[]);
        assert_eq!(status, 200, "{route} refused {body}: {answer}");
        answer
    }

    /// The status and the answer.
    pub fn try_post(&self, route: &str, body: &Value, headers: &[(&str, &str)]) -> (u16, Value) {
        let request = self.agent.post(format!("{}{route}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut response = request.send_json(body).expect("an answer");
        (response.status().as_u16(), response.body_mut().read_json().expect("JSON"))
    }

    /// `POST /step`.
    pub fn step(&self, seconds: f32) -> Value {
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

/// One actor of a state.
#[track_caller]
pub fn actor<'a>(state: &'a Value, id: &str) -> &'a Value {
    let found = list(&state["actors"]).iter().find(|actor| actor["id"] == id);
    found.unwrap_or_else(|| panic!("there is no actor {id}"))
}

/// The items of a list, or none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The `x` and `y` of anything.
pub fn position(value: &Value) -> Vec2 {
    pair(value, "x", "y")
}

/// The part of the map that a state shows.
pub fn view(state: &Value) -> Rect {
    Rect::new(position(&state["view"]), pair(&state["view"], "width", "height"))
}

fn pair(value: &Value, first: &str, second: &str) -> Vec2 {
    [first, second].map(|field| value[field].as_f64().expect("a number") as f32).into()
}
