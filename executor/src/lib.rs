//! The flags of the two programs that play a campaign: `executor`, and the player that is exported.

use clap::Parser;
use rushlight_content::{Audience, Tag, find_campaign};
use rushlight_game::{LaunchError, PlayOptions, play};
use rushlight_nav::Vec2;
use std::{
    env,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    process::ExitCode,
};

/// Plays a Rushlight campaign.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The campaign's folder [default: this program's; for `executor`, else the current one, else the demo]
    #[arg(short = 'C', value_name = "DIR")]
    campaign: Option<PathBuf>,
    /// Begin in this region
    #[arg(long, value_name = "ID")]
    region: Option<String>,
    /// Play this scene file, as the region that names it
    #[arg(long, value_name = "PATH")]
    override_scene: Option<PathBuf>,
    /// Begin at this place, in map pixels
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    at: Option<Vec2>,
    /// Begin in one of the campaign's start states
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// Go on from this save
    #[arg(long, value_name = "SLOT", conflicts_with_all = ["region", "override_scene", "at", "start"])]
    load: Option<String>,
    /// Prove the campaign, and begin just before the step that gets the player stuck
    #[arg(long, conflicts_with_all = ["region", "override_scene", "at", "start", "load", "title"])]
    before_dead_end: bool,
    /// Show the title screen, even with flags that would skip it
    #[arg(long, conflicts_with = "load")]
    title: bool,
    /// Play in this language, or in `pseudo` [default: the one picked in Options, else the system's]
    #[arg(long, value_name = "LANG")]
    language: Option<Tag>,
    /// The window's size [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// Seed the dice, so that a run can be repeated [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Let time pass only when the control port steps it
    #[arg(long)]
    paused: bool,
    /// Take HTTP requests on this port of 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "PORT")]
    control: Option<u16>,
    /// Save the first settled frame and exit
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
}

fn point(text: &str) -> Result<Vec2, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|number: &f32| number.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    point.ok_or("expected two numbers, as in 640,360")
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |part: &str| part.parse().ok().filter(|side| (360..=8192).contains(side));
    let size = text.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("expected a width and a height from 360 to 8192, as in 1920x1080")
}

/// The campaign in this program's own folder, as an exported game has.
pub fn own_campaign() -> Option<PathBuf> {
    find_campaign(env::current_exe().ok()?.parent()?).ok()
}

/// Plays as the command line says. `default_campaign` gives the folder to play if that names none.
pub fn run(default_campaign: fn() -> Result<PathBuf, String>) -> ExitCode {
    let arguments = Arguments::parse();
    let mut options = PlayOptions::default();
    options.region = arguments.region.as_deref().map(Into::into);
    options.scene = arguments.override_scene;
    options.at = arguments.at;
    options.seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    options.start = arguments.start;
    options.language = arguments.language;
    options.size = arguments.size.map(Into::into);
    options.paused = arguments.paused;
    options.control = arguments.control;
    options.screenshot = arguments.screenshot;
    options.load = arguments.load;
    options.before_dead_end = arguments.before_dead_end;
    let names_a_place = options.is_playtest() || options.load.is_some();
    options.shows_title = arguments.title || !names_a_place && options.control.is_none();
    let folder = match arguments.campaign.map_or_else(default_campaign, Ok) {
        Ok(folder) => folder,
        Err(cause) => {
            report(&cause);
            return ExitCode::FAILURE;
        }
    };
    let needs_tools = options.is_playtest() || options.paused;
    let outcome = if needs_tools && Audience::of(&folder) == Audience::Players {
        Err(LaunchError::Release("flags for playtesting"))
    } else {
        play(&folder, options)
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    report(&error.to_string());
    match error {
        LaunchError::NotACampaign(_) | LaunchError::BadOption(_) | LaunchError::Release(_) => {
            ExitCode::from(2)
        }
        _ => ExitCode::FAILURE,
    }
}

fn report(cause: &str) {
    eprintln!("error: {cause}");
    // An exported game has no console on Windows, so its player would see nothing happen.
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let _ = win_msgbox::error::<win_msgbox::Okay>(cause).title("Rushlight").show();
    }
}
