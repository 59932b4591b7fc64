//! The control port: HTTP and JSON on 127.0.0.1, for tests and tools.
//!
//! Requests are carried out one at a time. One that goes through the window, such as a click, is
//! answered once the window shows its effect. Steps and actions are answered at once.

mod http;
mod pointer;
mod routes;
mod state;

use crate::{game::Game, render::capture};
use fyrox::plugin::PluginContext;
use http::Response;
use routes::Job;
use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

/// After a step or an action, the next request is waited for this long before a frame is drawn.
const WAIT_FOR_NEXT: Duration = Duration::from_millis(8);
/// A run of steps and actions holds a frame back for at most this long.
const LONGEST_RUN: Duration = Duration::from_millis(200);

/// A request, and where its answer goes.
type Call = (Job, Sender<Response>);

pub(crate) struct ControlPort {
    waiting: Receiver<Call>,
    /// A job for the window that has yet to begin.
    next: Option<Call>,
    /// Whether it waits a frame, for the HUD to be laid out as the actions before it have left it.
    must_wait: bool,
    current: Option<Call>,
    /// The HUD shows a job's effect only in the update after the one that began it.
    is_delivered: bool,
}

impl ControlPort {
    /// Prints the address, which is how a caller learns it after asking for any free port.
    pub(crate) fn open(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        writeln!(io::stdout(), "Control port: http://{}", listener.local_addr()?)?;
        let (calls, waiting) = mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let calls = calls.clone();
                // Without a thread to spare, the connection is dropped.
                let _ = thread::Builder::new()
                    .spawn(move || http::serve(&stream, |request| relay(&request, &calls)));
            }
        });
        Ok(Self { waiting, next: None, must_wait: false, current: None, is_delivered: false })
    }

    /// Answers a run of steps and actions, if one is waiting. It comes before the HUD is updated.
    pub(crate) fn answer_direct_jobs(&mut self, game: &mut Game, context: &mut PluginContext) {
        let began = Instant::now();
        let mut patience = Duration::ZERO;
        while self.current.is_none()
            && self.next.is_none()
            && began.elapsed() < LONGEST_RUN
            && let Ok((job, reply)) = self.waiting.recv_timeout(patience)
        {
            if !job.is_direct() {
                self.next = Some((job, reply));
                self.must_wait = patience > Duration::ZERO;
                return;
            }
            let outcome = job.run(game, context.user_interfaces.first_mut());
            game.follow_world(context, 0.0);
            // The caller may have stopped waiting.
            _ = reply.send(outcome.err().unwrap_or_else(|| Response::json(&state::state(game))));
            patience = WAIT_FOR_NEXT;
        }
    }

    /// Begins a job that goes through the window, if one is waiting.
    pub(crate) fn begin_next(&mut self, game: &mut Game, context: &mut PluginContext) {
        self.is_delivered = self.current.is_some();
        if self.must_wait {
            self.must_wait = false;
        } else if let Some((job, reply)) = self.next.take() {
            match job.run(game, context.user_interfaces.first_mut()) {
                Ok(()) => self.current = Some((job, reply)),
                Err(refusal) => _ = reply.send(refusal),
            }
        }
    }

    pub(crate) fn answer_if_settled(&mut self, game: &Game, context: &mut PluginContext) {
        if let Some((job, reply)) = self.current.take_if(|_| self.is_delivered) {
            let response = match job {
                Job::Screenshot => {
                    capture(context).map_or_else(|error| Response::error(500, error), Response::png)
                }
                _ => Response::json(&state::state(game)),
            };
            // The caller may have stopped waiting.
            let _ = reply.send(response);
        }
    }
}

fn relay(request: &http::Request, calls: &Sender<Call>) -> Response {
    let (reply, response) = mpsc::channel();
    match Job::parse(request) {
        Ok(job) => (calls.send((job, reply)).ok().and_then(|()| response.recv().ok()))
            .unwrap_or_else(|| Response::error(503, "the game is closing")),
        Err(refusal) => refusal,
    }
}
