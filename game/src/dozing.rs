//! Stops drawing while there is nothing new to show.
//!
//! The engine's loop asks for another frame as long as it has a window, and has no switch for that. So a game
//! that dozes takes the window from the engine, and gives it back at the next event.

use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext, GraphicsContextParams},
    event::{Event, WindowEvent},
    event_loop::ControlFlow,
    plugin::PluginContext,
};
use std::{mem, time::Duration};
use web_time::Instant;

/// How long the camera and the figures are given to come to rest.
const SETTLING: Duration = Duration::from_millis(1500);
/// How often a game that dozes looks for changed files.
const NAP: Duration = Duration::from_millis(200);

pub(crate) struct Dozing {
    /// When anything last happened.
    stirred: Instant,
    is_covered: bool,
    has_focus: bool,
    /// The engine's window, while the game dozes.
    taken: Option<GraphicsContext>,
}

impl Dozing {
    pub(crate) fn new() -> Self {
        Self { stirred: Instant::now(), is_covered: false, has_focus: true, taken: None }
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.taken.is_some()
    }

    /// Call it before the engine handles `event`.
    pub(crate) fn notice(&mut self, event: &Event<()>, context: &mut PluginContext) {
        match event {
            Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } if !self.is_asleep() => {
            }
            Event::WindowEvent { event, .. } => {
                match *event {
                    WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
                    WindowEvent::Focused(has_focus) => self.has_focus = has_focus,
                    _ => {}
                }
                self.stir(context);
            }
            Event::UserEvent(()) | Event::Suspended | Event::LoopExiting => self.stir(context),
            Event::AboutToWait if self.is_asleep() => set_alarm(context),
            _ => {}
        }
    }

    pub(crate) fn stir(&mut self, context: &mut PluginContext) {
        self.stirred = Instant::now();
        if let Some(graphics) = self.taken.take() {
            *context.graphics_context = graphics;
        }
    }

    /// Whether nobody can see the window.
    pub(crate) fn is_hidden(&self, context: &PluginContext) -> bool {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else {
            return false;
        };
        self.is_covered || !self.has_focus && graphics.window.is_minimized() == Some(true)
    }

    /// Falls asleep, unless something has happened lately. Call it once a frame has been shown.
    pub(crate) fn nod_off(&mut self, context: &mut PluginContext) {
        if self.stirred.elapsed() > SETTLING && !self.is_asleep() {
            let none = GraphicsContext::Uninitialized(GraphicsContextParams::default());
            self.taken = Some(mem::replace(context.graphics_context, none));
            set_alarm(context);
        }
    }
}

fn set_alarm(context: &PluginContext) {
    if let ApplicationLoopController::ActiveEventLoop(events) = context.loop_controller {
        events.set_control_flow(ControlFlow::wait_duration(NAP));
    }
}
