//! What the commands print, and how they end.

use rushlight_content::{Problem, recover};
use std::{
    io::{self, IsTerminal},
    path::Path,
};

/// How a command ended, which is also the exit status.
#[derive(Clone, Copy)]
pub(super) enum Conclusion {
    Success = 0,
    BadContent = 1,
    WrongCall = 2,
}

/// Undoes whatever an earlier command left half done in `folder`, and says so.
pub(super) fn recover_in(folder: &Path) -> Result<(), Problem> {
    if let Some(note) = recover(folder)?.note() {
        eprintln!("note: {}", printable(&note));
    }
    Ok(())
}

/// Prints the errors among `problems`, which have stopped a command.
pub(super) fn report(problems: &[Problem]) -> Conclusion {
    for problem in problems.iter().filter(|problem| problem.is_error()) {
        eprintln!("{}\n", problem.render(io::stderr().is_terminal()));
    }
    Conclusion::BadContent
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// An escape sequence in a campaign's text must not reach the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
