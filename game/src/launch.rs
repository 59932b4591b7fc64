//! Opens the window and plays a campaign.

use crate::{
    DisplayError, GamePlugin, LaunchError, PlayOptions,
    control::ControlPort,
    dead_end, display,
    dozing::Dozing,
    dressing::Dressing,
    game::{Game, first_region},
    plugin::Running,
    scene::{Scenes, new_engine},
    screenshot::Screenshot,
};
use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::Plugin,
    window::WindowAttributes,
};
use glam::UVec2;
use rushlight_content::{Languages, LiveCampaign, find_campaign, recover};
use std::{
    path::{Path, PathBuf},
    sync::mpsc,
};

/// Plays the campaign in `folder` until the window is closed.
pub fn play(folder: &Path, options: PlayOptions) -> Result<(), LaunchError> {
    launch(folder, options, |_| {})
}

/// Plays the campaign in `folder` with a Fyrox plugin of your own, which may register scripts for
/// the scenes to use.
pub fn play_with(
    folder: &Path,
    options: PlayOptions,
    plugin: impl Plugin,
) -> Result<(), LaunchError> {
    launch(folder, options, |executor| executor.add_plugin(plugin))
}

fn launch(
    folder: &Path,
    mut options: PlayOptions,
    extend: impl FnOnce(&mut Executor),
) -> Result<(), LaunchError> {
    if let Some(note) = recover(folder).map_err(LaunchError::Content)?.note() {
        eprintln!("note: {note}");
    }
    let root = find_campaign(folder)?;
    options.scene = options.scene.map(|scene| scene_within(&root, &scene)).transpose()?;
    let live = LiveCampaign::open(&root);
    if let Some(campaign) = live.campaign() {
        first_region(&options, campaign).map_err(LaunchError::BadOption)?;
        if let Some(language) = &options.language {
            Languages::load(&root, campaign).find(language).map_err(LaunchError::BadOption)?;
        }
    }
    let mut first_save = None;
    if options.before_dead_end {
        first_save = Some(dead_end::save_before(&live, &options)?);
        // Reading scenes for the proof may have silenced the engine's log.
        Log::enable_writing_to_stdout(true);
    }
    let listen =
        |port| ControlPort::listen(port).map_err(|error| LaunchError::Control(port, error));
    let listener = options.control.map(listen).transpose()?;

    Log::set_log_info(false);
    let event_loop = EventLoop::new().map_err(|_| DisplayError::NoDisplay)?;
    let control = listener.map(|listener| ControlPort::open(listener, event_loop.create_proxy()));
    let size = options.size.unwrap_or(UVec2::new(1280, 720));
    let graphics = GraphicsContextParams {
        window_attributes: WindowAttributes::default()
            .with_title("Rushlight")
            .with_inner_size(LogicalSize::new(size.x, size.y))
            .with_min_inner_size(LogicalSize::new(640, 360)),
        vsync: true,
        ..GraphicsContextParams::default()
    };
    let mut executor = Executor::new(Some(event_loop));
    *executor =
        new_engine(&root, graphics).map_err(|error| LaunchError::Engine(error.to_string()))?;
    executor.set_resource_hot_reloading_enabled(false);
    // The world keeps its own fixed step, so each frame needs just one update, however fast or slow the screen is.
    executor.set_desired_update_rate(1000.0);
    executor.set_throttle_threshold(0.0);
    executor.set_throttle_frame_interval(0);

    let (failure, failures) = mpsc::channel();
    let running = Running {
        control,
        screenshot: options.screenshot.clone().map(Screenshot::new),
        game: Game::new(options, live, Scenes::of_engine(&root, &executor), first_save),
        dozing: Dozing::new(),
        dressing: Dressing::default(),
        failure,
    };
    executor.add_plugin(GamePlugin { running: Some(running) });
    extend(&mut executor);
    // The engine counts it an error to have no sound device. Errors are logged again once the window is open.
    Log::set_log_error(false);
    display::run(executor)?;
    failures.try_recv().map_or(Ok(()), Err)
}

/// The path of `scene` from `root`. It may be given from there or from the working directory.
fn scene_within(root: &Path, scene: &Path) -> Result<PathBuf, LaunchError> {
    let found =
        [root.join(scene), scene.to_owned()].into_iter().find_map(|path| path.canonicalize().ok());
    let within = found.as_deref().map(|path| path.strip_prefix(root).unwrap_or(path).to_owned());
    within.ok_or_else(|| {
        LaunchError::BadOption(format!("there is no scene file {}", scene.display()))
    })
}
