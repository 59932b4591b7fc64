//! The control port: HTTP and JSON on 127.0.0.1, for tests and tools.
//!
//! Requests are carried out one at a time, and answered once the window shows their effect.

mod http;
mod pointer;
mod routes;
mod state;

use crate::{game::Game, render::capture};
use fyrox::plugin::PluginContext;
use fyrox_ui::UserInterface;
use http::Response;
use routes::Job;
use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

type Errand = (Job, Sender<Response>);

pub(crate) struct Control {
    waiting: Receiver<Errand>,
    current: Option<Errand>,
    /// The HUD shows a job's effect only in the update after the one that began it.
    is_delivered: bool,
}

impl Control {
    /// Prints the address, which is how a caller learns it after asking for any free port.
    pub(crate) fn open(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        writeln!(io::stdout(), "Control port: http://{}", listener.local_addr()?)?;
        let (errands, waiting) = mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let errands = errands.clone();
                // Without a thread to spare, the connection is dropped.
                let _ = thread::Builder::new()
                    .spawn(move || http::serve(&stream, |request| relay(&request, &errands)));
            }
        });
        Ok(Self { waiting, current: None, is_delivered: false })
    }

    pub(crate) fn begin_next(&mut self, game: &mut Game, ui: &mut UserInterface) {
        self.is_delivered = self.current.is_some();
        if self.current.is_none()
            && let Ok((job, reply)) = self.waiting.try_recv()
        {
            match job.run(game, ui) {
                Ok(()) => self.current = Some((job, reply)),
                Err(refusal) => drop(reply.send(refusal)),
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

fn relay(request: &http::Request, errands: &Sender<Errand>) -> Response {
    let (reply, response) = mpsc::channel();
    match Job::parse(request) {
        Ok(job) => (errands.send((job, reply)).ok().and_then(|()| response.recv().ok()))
            .unwrap_or_else(|| Response::error(503, "the game is closing")),
        Err(refusal) => refusal,
    }
}
