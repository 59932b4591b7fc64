//! The hooks by which the engine drives the game.

use crate::{
    LaunchError, control::ControlPort, game::Game, input, key_by_letter, nodes, reload,
    scene::register, screenshot::Screenshot,
};
use fyrox::{
    core::{log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::OsEvent},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    renderer::QualitySettings,
    utils::{translate_cursor_icon, translate_event},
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
            reload::start(game, &mut context);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(Running { game, control, .. }) = &mut self.running {
            reload::apply_changes(game, context);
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
        if let (Some(Running { game, .. }), GraphicsContext::Initialized(graphics)) =
            (&self.running, &*context.graphics_context)
        {
            graphics.window.set_cursor(translate_cursor_icon(input::cursor(
                game,
                context.user_interfaces.first(),
            )));
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        let Some(Running { game, control, screenshot, failure }) = &mut self.running else {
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

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        if let (Some(Running { game, .. }), Event::WindowEvent { event, .. }) =
            (&mut self.running, event)
        {
            match event {
                WindowEvent::CursorLeft { .. } => game.input.pointer = None,
                // A held key would otherwise race through a conversation.
                WindowEvent::KeyboardInput { event, is_synthetic, .. }
                    if event.repeat && !game.hud.is_typing()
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

fn translate_by_letter(event: &WindowEvent) -> Option<OsEvent> {
    let mut input = translate_event(event)?;
    if let (OsEvent::KeyboardInput { button, .. }, WindowEvent::KeyboardInput { event, .. }) =
        (&mut input, event)
    {
        *button = key_by_letter(*button, event.logical_key.to_text().unwrap_or_default());
    }
    Some(input)
}
