//! The control port of a playtest in a browser, whose requests come from the page's own scripts.

use super::{
    http::{Request, Response},
    routes::{Call, Job},
};
use crate::{Browser, PageRequest};
use std::sync::mpsc::{self, Receiver, Sender};

pub(super) struct PageRelay {
    browser: &'static dyn Browser,
    calls: Sender<Call>,
    /// The id of each request that has not been answered, and where its answer will come.
    unanswered: Vec<(u32, Receiver<Response>)>,
}

impl PageRelay {
    pub(super) fn new(browser: &'static dyn Browser, calls: Sender<Call>) -> Self {
        Self { browser, calls, unanswered: Vec::new() }
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.unanswered.is_empty()
    }

    /// Passes on the page's new requests, and the game's new answers.
    pub(super) fn relay(&mut self) {
        while let Some(PageRequest { id, method, path, body }) = self.browser.take_request() {
            let (reply, response) = mpsc::channel();
            // Both receivers are alive, so neither send can fail.
            match Job::parse(&Request { method, path, body: body.into_bytes() }) {
                Ok(job) => _ = self.calls.send((job, reply)),
                Err(refusal) => _ = reply.send(refusal),
            }
            self.unanswered.push((id, response));
        }
        self.unanswered.retain(|(id, response)| {
            let Ok(Response { status, content_type, body }) = response.try_recv() else {
                return true;
            };
            self.browser.answer(*id, status, content_type, &body);
            false
        });
    }
}
