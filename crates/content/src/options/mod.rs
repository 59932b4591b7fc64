//! A player's own settings, which outlast any game.

mod actions;

pub use actions::Action;

use crate::{MAX_FILE_BYTES, Problem, Text, files::parse::parse, write_atomically};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, io, ops::RangeInclusive, path::Path};

/// What the options window sets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// If not, no scene has fog of war.
    pub fog: bool,
    /// How far the party sees, in pixels.
    pub sight: f32,
    /// Multiplies the loudness of every sound.
    pub volume: f32,
    /// Multiplies the size of whatever is there to be read.
    pub text_size: f32,
    /// Whether the game fills the screen.
    pub full_screen: bool,
    /// The keys that are not the usual ones.
    keys: BTreeMap<Action, String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            fog: true,
            sight: 425.0,
            volume: 1.0,
            text_size: 1.0,
            full_screen: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Options {
    /// The values that `sight` may have.
    pub const SIGHT: RangeInclusive<f32> = 200.0..=800.0;
    /// Those of `volume`.
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    /// Those of `text_size`.
    pub const TEXT_SIZE: RangeInclusive<f32> = 0.8..=1.5;

    /// Reads the file at `path`. With no file there, the options are the defaults.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = Text::read(Path::new(""), path, MAX_FILE_BYTES)?;
        let options: Self = parse(&text)?;
        let Some((field, cause)) = options.fault() else { return Ok(options) };
        let start = text.as_str().find(field).unwrap_or_default();
        Err(text.problem(start..start, cause))
    }

    /// Writes the file at `path`, whole or not at all.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        let style = ron::ser::PrettyConfig::new().struct_names(true);
        write_atomically(
            path,
            ron::ser::to_string_pretty(self, style).map_err(io::Error::other)? + "\n",
        )
    }

    /// The first field that cannot be as it is, and why.
    pub fn fault(&self) -> Option<(&'static str, String)> {
        let numbers = [
            ("sight", self.sight, Self::SIGHT),
            ("volume", self.volume, Self::VOLUME),
            ("text_size", self.text_size, Self::TEXT_SIZE),
        ];
        if let Some((field, _, range)) =
            numbers.into_iter().find(|(_, value, range)| !range.contains(value))
        {
            return Some((
                field,
                format!("{field} must be from {} to {}", range.start(), range.end()),
            ));
        }
        let fault = |key: &String| match self.actions(key).count() {
            _ if !actions::can_be_bound(key) => {
                Some(format!("`{key}` is not a key that can be given a job"))
            }
            1 => None,
            _ => Some(format!("the key `{key}` has two jobs")),
        };
        Some(("keys", self.keys.values().find_map(fault)?))
    }

    /// The name of the key for `action`.
    pub fn key(&self, action: Action) -> &str {
        self.keys.get(&action).map_or(usual_key(action), String::as_str)
    }

    /// What the key of this name does.
    pub fn action(&self, key: &str) -> Option<Action> {
        self.actions(key).next()
    }

    /// Gives `key` to `action`, whose old key goes to whatever had this one. Returns whether it is a key that can be given.
    pub fn bind(&mut self, action: Action, key: &str) -> bool {
        let can_be_bound = actions::can_be_bound(key);
        if can_be_bound {
            let displaced = self.action(key).map(|other| (other, self.key(action).to_owned()));
            self.keys.extend(displaced.into_iter().chain([(action, key.to_owned())]));
            self.keys.retain(|&action, key| key != usual_key(action));
        }
        can_be_bound
    }

    /// Gives every action its usual key again.
    pub fn reset_keys(&mut self) {
        self.keys.clear();
    }

    fn actions(&self, key: &str) -> impl Iterator<Item = Action> {
        Action::TABLE.iter().map(|row| row.0).filter(move |&action| self.key(action) == key)
    }
}

fn usual_key(action: Action) -> &'static str {
    Action::TABLE.iter().find(|row| row.0 == action).map_or("", |row| row.1)
}
