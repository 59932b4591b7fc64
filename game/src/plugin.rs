//! The hooks by which the engine drives the game.

use crate::{
    LaunchError, control::ControlPort, dozing::Dozing, dressing::Dressing, game::Game, input,
    key_by_letter, nodes, reload, save_files, scene::register, screenshot::Screenshot,
};
use fyrox::{
    core::{log::Log, reflect::prelude::*, visitor::prelude::*},
    dpi::PhysicalSize,
    engine::GraphicsContext,
    event::{Event, KeyEvent, WindowEvent},
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::OsEvent},
    keyboard::{Key, NamedKey},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    renderer::QualitySettings,
    utils::translate_event,
    window::Window,
};
use std::{
    fmt,
    sync::{Arc, mpsc::Sender},
};

/// The game as a Fyrox plugin. By default it only registers the scene nodes, as an editor needs.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct GamePlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) running: Option<Running>,
}

pub(crate) struct Running {
    pub(crate) game: Game,
    pub(crate) control: Option<ControlPort>,
    pub(crate) screenshot: Option<Screenshot>,
    pub(crate) dozing: Dozing,
    pub(crate) dressing: Dressing,
    /// Carries an error out of the event loop, which returns nothing.
    pub(crate) failure: Sender<LaunchError>,
}

impl fmt::Debug for GamePlugin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("GamePlugin")
    }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        register(context.resource_manager, context.serialization_context);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        nodes::register_editors(&editors);
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        context.user_interfaces.add(UserInterface::new(Default::default()));
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, mut context: PluginContext) -> GameResult {
        if let (Some(Running { game, .. }), GraphicsContext::Initialized(graphics)) =
            (&mut self.running, &mut *context.graphics_context)
        {
            Log::set_log_error(true);
            graphics.renderer.set_quality_settings(&QualitySettings::low())?;
            graphics.renderer.add_render_pass(game.pass.clone());
            if game.options.size.is_none() && game.platform.browser.is_none() {
                fit_to_monitor(&graphics.window);
            }
            reload::start(game, &mut context);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(Running { game, control, dozing, screenshot, .. }) = &mut self.running {
            reload::apply_changes(game, context);
            if let Some(control) = control {
                control.hear_page();
            }
            let has_loaded_file = save_files::load_picked(game);
            let is_asked = control.as_ref().is_some_and(ControlPort::is_busy);
            if !game.live.changed().is_empty() || has_loaded_file || is_asked {
                dozing.stir(context);
            }
            // A program at the control port expects time to run on, whether or not the window can be seen.
            if screenshot.is_none()
                && (game.is_at_rest() || control.is_none() && dozing.is_hidden(context))
            {
                dozing.nod_off(context);
            } else if !dozing.is_asleep() {
                dozing.stir(context);
            }
            if dozing.is_asleep() {
                game.follow_world(context, context.dt);
                return Ok(());
            }
            game.update(context);
            if let Some(control) = control {
                control.answer_direct_jobs(game, context);
            }
            game.show(context);
            if game.wants_to_quit {
                context.loop_controller.exit();
            }
            if let Some(control) = control {
                control.begin_next(game, context);
            }
        }
        Ok(())
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(Running { game, dressing, .. }) = &mut self.running {
            dressing.follow(
                &game.skin,
                input::pointer(game, context.user_interfaces.first()),
                context,
            );
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        let Some(Running { game, control, screenshot, failure, .. }) = &mut self.running else {
            return Ok(());
        };
        game.draw(&mut context);
        if let Some(control) = control {
            control.answer_if_settled(game, &mut context);
        }
        if let Some(outcome) = screenshot
            .as_mut()
            .and_then(|screenshot| screenshot.take_if_settled(game, &mut context))
        {
            if let Err(error) = outcome {
                let _ = failure.send(error);
            }
            *screenshot = None;
            context.loop_controller.exit();
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if let Some(Running { dozing, .. }) = &mut self.running {
            dozing.notice(event, &mut context);
        }
        if let (Some(Running { game, .. }), Event::WindowEvent { event, .. }) =
            (&mut self.running, event)
        {
            match event {
                WindowEvent::CursorLeft { .. } => game.input.pointer = None,
                // The keys that are let go in another window are never heard of.
                WindowEvent::Focused(false) => game.input.let_go(),
                // A held key would otherwise race through a conversation.
                WindowEvent::KeyboardInput { event, is_synthetic, .. }
                    if event.repeat
                        && !game.hud.is_typing()
                        && !is_arrow_in_window(game, event)
                        || *is_synthetic && event.state.is_pressed() => {}
                _ => {
                    if let Some(input) = translate_by_letter(event) {
                        input::handle(game, &input, context.user_interfaces.first());
                    }
                }
            }
        }
        Ok(())
    }
}

/// Shrinks a window that would run off its screen.
fn fit_to_monitor(window: &Window) {
    /// Room for the window's own title, and for a task bar.
    const SHARE: f64 = 0.9;
    let Some(monitor) = window.current_monitor().map(|monitor| monitor.size()) else { return };
    let size = window.inner_size();
    if monitor.width > 0 && (size.width > monitor.width || size.height > monitor.height) {
        let [across, down] = [(monitor.width, size.width), (monitor.height, size.height)];
        let scale = SHARE
            * (f64::from(across.0) / f64::from(across.1))
                .min(f64::from(down.0) / f64::from(down.1));
        let _ = window.request_inner_size(PhysicalSize::new(
            f64::from(size.width) * scale,
            f64::from(size.height) * scale,
        ));
    }
}

fn is_arrow_in_window(game: &Game, event: &KeyEvent) -> bool {
    use NamedKey::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    game.hud.panels.has_window()
        && matches!(event.logical_key, Key::Named(ArrowLeft | ArrowRight | ArrowUp | ArrowDown))
}

fn translate_by_letter(event: &WindowEvent) -> Option<OsEvent> {
    let mut input = translate_event(event)?;
    if let (OsEvent::KeyboardInput { button, .. }, WindowEvent::KeyboardInput { event, .. }) =
        (&mut input, event)
    {
        *button = key_by_letter(*button, event.logical_key.to_text().unwrap_or_default());
    }
    Some(input)
}
