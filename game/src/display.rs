//! Finds out whether a window can be drawn in, since the engine panics when it cannot.

use fyrox::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    graphics_gl::server::GlGraphicsServer,
    platform::run_on_demand::EventLoopExtRunOnDemand,
    window::{WindowAttributes, WindowId},
};

/// Why no window can be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DisplayError {
    /// There is no desktop to put it on.
    #[error("cannot open a window: no display was found")]
    NoDisplay,
    /// The graphics driver is missing or too old.
    #[error("cannot open a window: no driver for OpenGL 3.3 or OpenGL ES 3 was found")]
    NoOpenGl,
}

/// The program's one event loop, once a hidden window has been drawn in with it.
pub fn open_display() -> Result<EventLoop<()>, DisplayError> {
    let (mut event_loop, mut trial) =
        (EventLoop::new().map_err(|_| DisplayError::NoDisplay)?, Trial { has_passed: false });
    event_loop.run_app_on_demand(&mut trial).map_err(|_| DisplayError::NoDisplay)?;
    trial.has_passed.then_some(event_loop).ok_or(DisplayError::NoOpenGl)
}

struct Trial {
    has_passed: bool,
}

impl ApplicationHandler for Trial {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let hidden = WindowAttributes::default().with_visible(false);
        // The context must go before its window does.
        self.has_passed = GlGraphicsServer::new(false, None, event_loop, hidden, false)
            .map(|(_window, server)| drop(server))
            .is_ok();
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
