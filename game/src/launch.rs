//! Opens the window and plays a campaign.

use crate::{
    Browser, DisplayError, GamePlugin, LaunchError, PlayOptions,
    control::ControlPort,
    dead_end, display,
    dozing::Dozing,
    dressing::Dressing,
    game::{Game, first_region},
    platform::Platform,
    plugin::Running,
    scene::{Scenes, load_ahead, new_engine},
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
use rushlight_content::{Audience, Languages, LiveCampaign, find_campaign, recover};
use rushlight_sim::Save;
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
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

/// Starts the campaign that is [mounted](rushlight_content::pack::mount) at `root`, on the canvas that
/// `window` names. It returns once the game is running, since a page may never wait.
pub async fn play_in_page(
    root: &Path,
    options: PlayOptions,
    window: WindowAttributes,
    browser: &'static dyn Browser,
) -> Result<(), LaunchError> {
    let event_loop = EventLoop::new().map_err(|_| DisplayError::NoDisplay)?;
    let is_playtest = Audience::of(root) == Audience::Authors;
    let parts = Parts {
        options,
        platform: Platform::page(browser),
        live: LiveCampaign::unwatched(root),
        first_save: None,
        control: if is_playtest { Some(ControlPort::of_page(browser)) } else { None },
    };
    let (executor, _) = assemble(parts, event_loop, window)?;
    let assets = load_ahead(&executor.resource_manager, |share| browser.show_progress(share)).await;
    // The engine drops an asset that nobody holds, and these are needed for as long as the page is open.
    std::mem::forget(assets);
    executor.run();
    Ok(())
}

/// What a game is made of, besides the engine.
struct Parts {
    options: PlayOptions,
    platform: Platform,
    live: LiveCampaign,
    first_save: Option<Save>,
    control: Option<ControlPort>,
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
    let live = match Audience::of(&root) {
        Audience::Authors => LiveCampaign::open(&root),
        Audience::Players if options.control.is_some() => {
            return Err(LaunchError::Release("control port"));
        }
        Audience::Players => LiveCampaign::unwatched(&root),
    };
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

    let event_loop = EventLoop::new().map_err(|_| DisplayError::NoDisplay)?;
    let control = listener.map(|listener| ControlPort::open(listener, event_loop.create_proxy()));
    let size = options.size.unwrap_or(UVec2::new(1280, 720));
    let window = WindowAttributes::default()
        .with_title("Rushlight")
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_min_inner_size(LogicalSize::new(640, 360));
    let parts = Parts { options, platform: Platform::desktop(), live, first_save, control };
    let (mut executor, failures) = assemble(parts, event_loop, window)?;
    extend(&mut executor);
    // The engine counts it an error to have no sound device. Errors are logged again once the window is open.
    Log::set_log_error(false);
    display::run(executor)?;
    failures.try_recv().map_or(Ok(()), Err)
}

/// An engine that is ready to run the game, and where an error that ends the game will be found.
fn assemble(
    Parts { options, platform, live, first_save, control }: Parts,
    event_loop: EventLoop<()>,
    window: WindowAttributes,
) -> Result<(Executor, Receiver<LaunchError>), LaunchError> {
    Log::set_log_info(false);
    let graphics = GraphicsContextParams {
        window_attributes: window,
        vsync: true,
        ..GraphicsContextParams::default()
    };
    let mut executor = Executor::new(Some(event_loop));
    *executor = new_engine(live.root(), graphics)
        .map_err(|error| LaunchError::Engine(error.to_string()))?;
    executor.set_resource_hot_reloading_enabled(false);
    // The world keeps its own fixed step, so each frame needs just one update, however fast or slow the screen is.
    executor.set_desired_update_rate(1000.0);
    executor.set_throttle_threshold(0.0);
    executor.set_throttle_frame_interval(0);

    let (failure, failures) = mpsc::channel();
    let scenes = Scenes::of_engine(live.root(), &executor);
    let running = Running {
        control,
        screenshot: options.screenshot.clone().map(Screenshot::new),
        game: Game::new(options, platform, live, scenes, first_save),
        dozing: Dozing::new(),
        dressing: Dressing::default(),
        failure,
    };
    executor.add_plugin(GamePlugin { running: Some(running) });
    Ok((executor, failures))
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
