//! Shows the progress of a long run on standard error.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

pub(crate) struct ProgressLine {
    last_printed: Instant,
    needs_newline: bool,
}

impl ProgressLine {
    pub(crate) fn new() -> Self {
        Self { last_printed: Instant::now(), needs_newline: false }
    }

    /// A terminal gets one line that changes, and a log a line every few seconds. A short run gets nothing.
    pub(crate) fn update(&mut self, message: impl FnOnce() -> String) {
        let is_terminal = io::stderr().is_terminal();
        let interval = Duration::from_millis(if is_terminal { 200 } else { 2000 });
        if self.last_printed.elapsed() >= interval {
            if is_terminal {
                eprint!("\r{}", message())
            } else {
                eprintln!("{}", message())
            }
            self.last_printed = Instant::now();
            self.needs_newline = is_terminal;
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.needs_newline {
            eprintln!();
        }
    }
}
