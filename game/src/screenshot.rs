//! Saves the first settled frame.

use crate::{LaunchError, game::Game, render::capture};
use fyrox::plugin::PluginContext;
use rushlight_content::{Problem, write_atomically};
use std::{io, path::PathBuf};

/// The `--screenshot` option.
pub(crate) struct Screenshot {
    path: PathBuf,
    due: Option<f32>,
}

impl Screenshot {
    /// Long enough for every texture to have reached the GPU.
    const SETTLING_SECONDS: f32 = 0.2;

    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, due: None }
    }

    pub(crate) fn take_if_settled(
        &mut self,
        game: &Game,
        context: &mut PluginContext,
    ) -> Option<Result<(), LaunchError>> {
        let due = *self.due.get_or_insert(context.elapsed_time + Self::SETTLING_SECONDS);
        if context.elapsed_time < due {
            return None;
        }
        let saved = capture(context)
            .map_err(|error| io::Error::other(error.to_string()))
            .and_then(|png| write_atomically(&self.path, png));
        let blocker = if game.session.is_none() {
            game.problems().into_iter().find(Problem::is_error)
        } else {
            None
        };
        Some(match saved {
            Err(error) => Err(LaunchError::Screenshot(self.path.clone(), error)),
            Ok(()) => blocker.map_or(Ok(()), |problem| Err(LaunchError::Content(problem))),
        })
    }
}
