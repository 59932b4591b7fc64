//! What a launch asks for, and why one can fail.

use crate::DisplayError;
use glam::{UVec2, Vec2};
use rushlight_content::{NotACampaign, Problem, RegionId, Tag};
use rushlight_sim::Customs;
use std::{io, path::PathBuf};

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
    /// Whether to prove the campaign, and begin just before the last step of its dead end.
    pub before_dead_end: bool,
    /// Whether to begin at the title screen.
    pub shows_title: bool,
    /// The language to play in, until the player picks another.
    pub language: Option<Tag>,
    /// The window's size, in place of the usual one.
    pub size: Option<UVec2>,
    /// The Rust behind custom conditions and effects.
    pub customs: Customs,
    /// The seed for every roll of the dice.
    pub seed: u64,
    /// Whether time stands still except when the control port steps it.
    pub paused: bool,
    /// The port on 127.0.0.1 on which to take requests; 0 for any that is free. A release refuses it.
    pub control: Option<u16>,
    /// Where to save the first settled frame, and then stop.
    pub screenshot: Option<PathBuf>,
}

impl PlayOptions {
    /// Whether the game begins somewhere that a player could not.
    pub fn is_playtest(&self) -> bool {
        self.region.is_some()
            || self.scene.is_some()
            || self.at.is_some()
            || self.start.is_some()
            || self.before_dead_end
    }
}

/// Why the game could not be played.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// The folder holds no campaign.
    #[error(transparent)]
    NotACampaign(#[from] NotACampaign),
    /// An option names something that the campaign does not have.
    #[error("{0}")]
    BadOption(String),
    /// An option asks for one of the authors' tools.
    #[error("this game is a release, which has no {0}; export it with --playtest")]
    Release(&'static str),
    /// Why the game cannot begin before a dead end.
    #[error("{0}")]
    DeadEnd(String),
    /// The control port cannot be opened.
    #[error("cannot open the control port {0}: {1}")]
    Control(u16, io::Error),
    /// No window can be opened.
    #[error(transparent)]
    Display(#[from] DisplayError),
    /// The engine would not start.
    #[error("cannot start the engine: {0}")]
    Engine(String),
    /// The screenshot could not be taken or written.
    #[error("cannot save the screenshot {0}: {1}")]
    Screenshot(PathBuf, io::Error),
    /// The problem that kept the game from starting.
    #[error(transparent)]
    Content(Problem),
}
