//! Starts the editor on a campaign.

use crate::{
    play,
    plugin::RushlightPlugin,
    start::{StartScreen, recent},
    waker::Waker,
    wide_font,
};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    event_loop::EventLoop,
    renderer::QualitySettings,
};
use fyroxed_base::{Editor, StartupData, settings::Settings};
use rushlight_content::{
    Campaign, NotACampaign, Problem, ScratchFolder, Watcher, find_campaign, recover,
};
use rushlight_game::{DisplayError, GamePlugin};
use std::{
    env, io,
    path::{Path, PathBuf},
    sync::mpsc,
};

/// Why the editor could not start.
#[derive(Debug, thiserror::Error)]
pub enum EditError {
    /// The folder holds no campaign.
    #[error(transparent)]
    NotACampaign(#[from] NotACampaign),
    /// The campaign's folder cannot be entered.
    #[error("cannot enter the campaign's folder: {0}")]
    Folder(#[from] io::Error),
    /// A command was stopped midway, and cannot be undone.
    #[error(transparent)]
    Recovery(#[from] Problem),
    /// There is no display, or no OpenGL.
    #[error(transparent)]
    Display(#[from] DisplayError),
}

/// Shows the start screen, and returns the folder of the campaign that is made or picked there.
/// `prepare` is called on the editor first.
///
/// A process can open only one editor, so the campaign must be edited in another.
pub fn choose_campaign(prepare: impl FnOnce(&mut Editor)) -> Result<Option<PathBuf>, EditError> {
    let event_loop = EventLoop::new().map_err(|_| DisplayError::NoDisplay)?;
    // The editor writes its settings and an index of assets wherever it runs.
    let scratch = ScratchFolder::create(&env::temp_dir(), "rushlight-")?;
    let startup = start_in(scratch.path(), None)?;
    let mut settings = first_settings();
    settings.windows.window_size = Vector2::new(760.0, 640.0);
    settings.windows.window_maximized = false;
    wide_font::install();
    let mut editor = Editor::new_with_settings(Some(startup), settings);
    let waker = Waker::new(&editor, event_loop.create_proxy());
    let (outcome, outcomes) = mpsc::channel();
    editor.add_editor_plugin(StartScreen::new(scratch.path(), waker, outcome));
    prepare(&mut editor);
    editor.run(event_loop);
    env::set_current_dir(env::temp_dir())?;
    scratch.remove()?;
    Ok(outcomes.try_recv().ok().transpose()?)
}

/// Edits the campaign in `folder` until the window is closed, and lists it among the recent ones.
pub fn edit(folder: &Path) -> Result<(), EditError> {
    if let Ok(root) = find_campaign(folder)
        && let Err(error) = recent::remember(&root)
    {
        eprintln!("warning: the list of recent campaigns cannot be written: {error}");
    }
    edit_with(folder, |_| {})
}

/// Like [`edit`], but first calls `prepare` on the editor, for instance to add more plugins.
pub fn edit_with(folder: &Path, prepare: impl FnOnce(&mut Editor)) -> Result<(), EditError> {
    if let Some(note) = recover(folder)?.note() {
        eprintln!("note: {note}");
    }
    let root = find_campaign(folder)?;
    let startup = start_in(&root, first_scene(&root))?;
    let watcher = Watcher::new(&root);
    let event_loop = EventLoop::new().map_err(|_| DisplayError::NoDisplay)?;
    wide_font::install();
    let mut editor = Editor::new_with_settings(Some(startup), first_settings());
    play::use_installed_executor(&mut editor.settings);
    editor.add_game_plugin(GamePlugin::default());
    let waker = Waker::new(&editor, event_loop.create_proxy());
    let (failure, failures) = mpsc::channel();
    editor.add_editor_plugin(RushlightPlugin::new(root, watcher, waker, failure));
    prepare(&mut editor);
    editor.run(event_loop);
    failures.try_recv().map_or(Ok(()), |error| Err(error.into()))
}

/// Makes `folder` the working directory, from which the editor finds its settings and every asset.
fn start_in(folder: &Path, scene: Option<PathBuf>) -> io::Result<StartupData> {
    env::set_current_dir(folder)?;
    Log::set_log_info(false);
    Ok(StartupData {
        scenes: Vec::from_iter(scene),
        // The editor drops our settings unless this is spelt as the system spells it, which on Windows
        // is not as a canonical path is.
        working_directory: env::current_dir()?,
        named_objects: false,
    })
}

/// The scene of the region that a game begins in or, while the data has errors, any that it names.
fn first_scene(root: &Path) -> Option<PathBuf> {
    let loaded = Campaign::load(root);
    let start = loaded
        .campaign
        .as_ref()
        .and_then(|campaign| campaign.region(&campaign.settings().start)?.scene.as_ref());
    let scene = start.or(loaded.assets_of_kind("rgs").next())?;
    Some(scene.as_str().into())
}

/// The settings used when there is no `settings.ron` yet.
fn first_settings() -> Settings {
    let mut settings = Settings::default();
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.draw_grid = false;
    settings.log.log_info = false;
    settings.debugging.show_bounds = false;
    settings.debugging.show_physics = false;
    settings.windows.window_size = Vector2::new(1600.0, 900.0);
    play::use_installed_executor(&mut settings);
    settings
}
