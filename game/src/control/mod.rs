//! The control port: HTTP and JSON on 127.0.0.1, for tests and tools.
//!
//! Requests are carried out one at a time. One that goes through the window, such as a click, is
//! answered once the window shows its effect. Steps and actions are answered at once.
//!
//! A window job spans two updates. `begin_next` injects its input at the end of the first. The
//! second updates the HUD, and `answer_if_settled` replies just before that frame is rendered.

mod http;
mod page;
mod pointer;
mod routes;
mod state;

use crate::{Browser, game::Game, render::capture};
use fyrox::{event_loop::EventLoopProxy, plugin::PluginContext};
use http::Response;
use page::PageRelay;
use routes::{Call, Job};
use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};
use web_time::Instant;

/// How long to wait for another request after a step or an action, before drawing a frame.
const WAIT_FOR_NEXT: Duration = Duration::from_millis(8);
/// A run of steps and actions holds a frame back for at most this long.
const LONGEST_RUN: Duration = Duration::from_millis(200);

pub(crate) struct ControlPort {
    waiting: Receiver<Call>,
    /// Where the requests come from, for a game in a browser.
    page: Option<PageRelay>,
    /// A window job that has been received but not begun.
    next: Option<Call>,
    /// Whether `next` waits one frame, so that the HUD is laid out after the actions before it.
    must_wait: bool,
    /// The window job that has been begun but not answered.
    current: Option<Call>,
    /// Whether an update has run since `current` began. Only then does the HUD show its effect.
    is_settled: bool,
}

impl ControlPort {
    /// Starts listening, and prints the address so that a caller who asked for port 0 learns it.
    pub(crate) fn listen(port: u16) -> io::Result<TcpListener> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        writeln!(io::stdout(), "Control port: http://{}", listener.local_addr()?)?;
        Ok(listener)
    }

    /// Takes requests from `listener`. Each rings `alarm`, in case the game is dozing.
    pub(crate) fn open(listener: TcpListener, alarm: EventLoopProxy<()>) -> Self {
        let (calls, waiting) = mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (calls, alarm) = (calls.clone(), alarm.clone());
                // Without a thread to spare, the connection is dropped.
                let _ = thread::Builder::new()
                    .spawn(move || http::serve(&stream, |request| relay(&request, &calls, &alarm)));
            }
        });
        Self::new(waiting, None)
    }

    /// Takes requests from the scripts of the page that the game is in.
    pub(crate) fn of_page(browser: &'static dyn Browser) -> Self {
        let (calls, waiting) = mpsc::channel();
        Self::new(waiting, Some(PageRelay::new(browser, calls)))
    }

    fn new(waiting: Receiver<Call>, page: Option<PageRelay>) -> Self {
        Self { waiting, page, next: None, must_wait: false, current: None, is_settled: false }
    }

    /// Trades requests and answers with the page, if there is one. Call it in every update.
    pub(crate) fn hear_page(&mut self) {
        if let Some(page) = &mut self.page {
            page.relay();
        }
    }

    /// Whether a request has yet to be answered.
    pub(crate) fn is_busy(&self) -> bool {
        self.next.is_some()
            || self.current.is_some()
            || self.page.as_ref().is_some_and(PageRelay::is_busy)
    }

    /// Answers the queued steps and actions, and stops at the first window job. Call it before the
    /// HUD is updated.
    pub(crate) fn answer_direct_jobs(&mut self, game: &mut Game, context: &mut PluginContext) {
        let began = Instant::now();
        let mut has_answered = false;
        while self.current.is_none()
            && self.next.is_none()
            && began.elapsed() < LONGEST_RUN
            && let Some((job, reply)) = self.receive(has_answered)
        {
            if !job.is_direct() {
                self.next = Some((job, reply));
                self.must_wait = has_answered;
                return;
            }
            let outcome = job.run(game, context.user_interfaces.first_mut());
            game.follow_world(context, 0.0);
            // The caller may have stopped waiting.
            _ = reply.send(match outcome {
                Ok(()) => Response::json(&state::state(game)),
                Err(refusal) => refusal,
            });
            has_answered = true;
        }
    }

    /// The next request. A caller who `has_been_answered` is given a moment to send one, but a page
    /// cannot run while the game waits.
    fn receive(&self, has_been_answered: bool) -> Option<Call> {
        if has_been_answered && self.page.is_none() {
            self.waiting.recv_timeout(WAIT_FOR_NEXT).ok()
        } else {
            self.waiting.try_recv().ok()
        }
    }

    /// Begins a job that goes through the window, if one is waiting.
    pub(crate) fn begin_next(&mut self, game: &mut Game, context: &mut PluginContext) {
        self.is_settled = self.current.is_some();
        if self.must_wait {
            self.must_wait = false;
        } else if let Some((job, reply)) = self.next.take() {
            match job.run(game, context.user_interfaces.first_mut()) {
                Ok(()) => self.current = Some((job, reply)),
                Err(refusal) => _ = reply.send(refusal),
            }
        }
    }

    /// Answers the current window job, once the HUD shows its effect.
    pub(crate) fn answer_if_settled(&mut self, game: &Game, context: &mut PluginContext) {
        if self.is_settled
            && let Some((job, reply)) = self.current.take()
        {
            let response = match job {
                Job::Screenshot => {
                    capture(context).map_or_else(|error| Response::error(500, error), Response::png)
                }
                Job::Labels => {
                    Response::json(&state::screen(game, context.user_interfaces.first()))
                }
                _ => Response::json(&state::state(game)),
            };
            // The caller may have stopped waiting.
            let _ = reply.send(response);
        }
    }
}

/// Passes a request from its connection's thread to the game loop, and waits for the response.
fn relay(request: &http::Request, calls: &Sender<Call>, alarm: &EventLoopProxy<()>) -> Response {
    let (reply, response) = mpsc::channel();
    let job = match Job::parse(request) {
        Ok(job) => job,
        Err(refusal) => return refusal,
    };
    if calls.send((job, reply)).is_ok()
        && alarm.send_event(()).is_ok()
        && let Ok(response) = response.recv()
    {
        return response;
    }
    Response::error(503, "the game is closing")
}
