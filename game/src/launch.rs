//! Opens the window and plays a campaign.

use crate::{
    DisplayError, GamePlugin,
    control::Control,
    game::{Game, first_region},
    open_display,
    plugin::Running,
    render::capture,
    scene::{Scenes, new_engine},
};
use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    plugin::{Plugin, PluginContext},
    window::WindowAttributes,
};
use glam::Vec2;
use rushlight_content::{
    LiveCampaign, NotACampaign, Problem, RegionId, WatchError, find_campaign, write_atomically,
};
use rushlight_sim::Customs;
use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc,
};

/// What to play, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PlayOptions {
    /// The region to begin in, in place of the campaign's first.
    pub region: Option<RegionId>,
    /// A scene file to play, in place of the region's own.
    pub scene: Option<PathBuf>,
    /// Where the hero begins, in map pixels, in place of the scene's entrance.
    pub at: Option<Vec2>,
    /// One of the campaign's start states.
    pub start: Option<String>,
    /// The name of a save to go on from, in place of a new game.
    pub load: Option<String>,
    /// Whether to begin at the title screen.
    pub shows_title: bool,
    /// The Rust behind custom conditions and effects.
    pub customs: Customs,
    /// Decides every roll of the dice.
    pub seed: u64,
    /// Whether time stands still except when the control port steps it.
    pub paused: bool,
    /// The port on 127.0.0.1 on which to take requests; 0 for any that is free.
    pub control: Option<u16>,
    /// Where to save the first settled frame, and then stop.
    pub screenshot: Option<PathBuf>,
}

/// Why the game could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    /// The folder holds no campaign.
    #[error(transparent)]
    NotACampaign(#[from] NotACampaign),
    /// An option names something that the campaign does not have.
    #[error("{0}")]
    BadOption(String),
    /// The campaign's files cannot be watched.
    #[error(transparent)]
    Watch(#[from] WatchError),
    /// The control port cannot be opened.
    #[error("cannot open the control port {0}: {1}")]
    Control(u16, io::Error),
    /// There is nothing to draw on.
    #[error(transparent)]
    Display(#[from] DisplayError),
    /// The engine would not start.
    #[error("cannot start the engine: {0}")]
    Engine(String),
    /// The screenshot could not be taken or written.
    #[error("cannot save the screenshot {0}: {1}")]
    Screenshot(PathBuf, io::Error),
    /// The screenshot shows only this problem, which kept the game from starting.
    #[error(transparent)]
    Content(Problem),
}

/// Plays the campaign in `folder` until the window is closed.
pub fn play(folder: &Path, options: PlayOptions) -> Result<(), LaunchError> {
    launch(folder, options, |_| {})
}

/// The same with a Fyrox plugin of your own, which may register scripts for the scenes to use.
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
    let root = find_campaign(folder)?;
    options.scene = options.scene.map(|scene| scene_within(&root, &scene)).transpose()?;
    let live = LiveCampaign::open(&root)?;
    if let Some(campaign) = live.campaign() {
        first_region(&options, campaign).map_err(LaunchError::BadOption)?;
    }
    let open = |port| Control::open(port).map_err(|error| LaunchError::Control(port, error));
    let control = options.control.map(open).transpose()?;

    Log::set_log_info(false);
    let event_loop = open_display()?;
    let graphics = GraphicsContextParams {
        window_attributes: WindowAttributes::default()
            .with_title("Rushlight")
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(640, 360)),
        vsync: true,
        ..GraphicsContextParams::default()
    };
    let mut executor = Executor::new(Some(event_loop));
    *executor =
        new_engine(&root, graphics).map_err(|error| LaunchError::Engine(error.to_string()))?;
    executor.set_resource_hot_reloading_enabled(false);
    // The world keeps its own fixed step, so a slow frame needs one update and not several.
    executor.set_throttle_frame_interval(0);

    let (failure, failures) = mpsc::channel();
    let running = Running {
        control,
        screenshot: options.screenshot.clone().map(Screenshot::new),
        game: Game::new(options, live, Scenes::of_engine(&root, &executor)),
        failure,
    };
    executor.add_plugin(GamePlugin { running: Some(running) });
    extend(&mut executor);
    // The engine counts it an error to have no sound device. Errors are logged again once the window is open.
    Log::set_log_error(false);
    executor.run();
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

/// The `--screenshot` option.
pub(crate) struct Screenshot {
    path: PathBuf,
    due: Option<f32>,
}

impl Screenshot {
    /// Long enough for every texture to have reached the GPU.
    const SETTLING_SECONDS: f32 = 0.2;

    fn new(path: PathBuf) -> Self {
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
        let blocker =
            game.problems().into_iter().find(Problem::is_error).filter(|_| game.session.is_none());
        Some(match saved {
            Err(error) => Err(LaunchError::Screenshot(self.path.clone(), error)),
            Ok(()) => blocker.map_or(Ok(()), |problem| Err(LaunchError::Content(problem))),
        })
    }
}
