//! Tells of a long run on standard error.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

pub(crate) struct ProgressLine {
    last_told: Instant,
    has_told: bool,
}

impl ProgressLine {
    pub(crate) fn new() -> Self {
        Self { last_told: Instant::now(), has_told: false }
    }

    /// A terminal gets one line that changes, and a log a line every few seconds. A short run gets nothing.
    pub(crate) fn tell(&mut self, words: impl FnOnce() -> String) {
        let is_terminal = io::stderr().is_terminal();
        if self.last_told.elapsed() >= Duration::from_millis(if is_terminal { 200 } else { 2000 }) {
            if is_terminal {
                eprint!("\r{}", words())
            } else {
                eprintln!("{}", words())
            }
            self.last_told = Instant::now();
            self.has_told = is_terminal;
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.has_told {
            eprintln!();
        }
    }
}
