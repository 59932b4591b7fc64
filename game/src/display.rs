//! Errors for a missing display or graphics driver.

use fyrox::engine::executor::Executor;
use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

/// Why no window can be opened.
#[derive(Debug, thiserror::Error)]
pub enum DisplayError {
    /// There is no desktop to put it on.
    #[error("cannot open a window: no display was found")]
    NoDisplay,
    /// The graphics driver is missing or too old.
    #[error("cannot open a window: no driver for OpenGL 3.3 or OpenGL ES 3 was found")]
    NoOpenGl,
}

/// Runs the game. Where OpenGL cannot be had the engine panics, and this makes that an error.
pub(crate) fn run(executor: Executor) -> Result<(), DisplayError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !is_about_graphics(info.payload()) {
            usual_hook(info)
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| executor.run())) {
        Ok(()) => Ok(()),
        Err(cause) if is_about_graphics(&*cause) => Err(DisplayError::NoOpenGl),
        Err(cause) => panic::resume_unwind(cause),
    }
}

fn is_about_graphics(cause: &(dyn Any + Send)) -> bool {
    cause
        .downcast_ref::<String>()
        .is_some_and(|words| words.starts_with("Unable to initialize graphics context"))
}
