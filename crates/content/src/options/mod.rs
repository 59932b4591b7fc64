//! A player's own settings, which outlast any game.

mod actions;

pub use actions::Action;

use crate::{MAX_FILE_BYTES, Problem, Storage, Tag, files::parse::parse};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, io, ops::RangeInclusive, path::Path};

/// What the options window sets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The language that the player has picked. With none, it is the system's.
    pub language: Option<Tag>,
    /// Whether fog of war is on. If it is off, no scene has any.
    pub fog: bool,
    /// How far the party sees, in pixels.
    pub sight: f32,
    /// Multiplies the loudness of every sound.
    pub volume: f32,
    /// Multiplies the size of text.
    pub text_size: f32,
    /// Whether the game fills the screen.
    pub full_screen: bool,
    /// When the game pauses by itself.
    pub pause: PauseOptions,
    /// The key bindings that differ from the defaults.
    keys: BTreeMap<Action, String>,
}

/// When the game pauses by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PauseOptions {
    /// When a fight begins.
    pub fight_begins: bool,
    /// When one of the party drops to a third of their hit points.
    pub badly_hurt: bool,
    /// When one of the party falls.
    pub member_falls: bool,
    /// When a foe falls, and the fight goes on.
    pub foe_falls: bool,
    /// When a foe begins to get an ability ready.
    pub foe_casts: bool,
}

impl Default for PauseOptions {
    fn default() -> Self {
        Self {
            fight_begins: true,
            badly_hurt: false,
            member_falls: true,
            foe_falls: false,
            foe_casts: false,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            fog: true,
            sight: 425.0,
            volume: 1.0,
            text_size: 1.0,
            full_screen: false,
            pause: PauseOptions::default(),
            keys: BTreeMap::new(),
        }
    }
}

impl Options {
    /// The values that `sight` may have.
    pub const SIGHT: RangeInclusive<f32> = 200.0..=800.0;
    /// The values that `volume` may have.
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    /// The values that `text_size` may have.
    pub const TEXT_SIZE: RangeInclusive<f32> = 0.8..=1.5;

    /// Reads the file at `path`. With no file there, the options are the defaults.
    pub fn read(storage: &dyn Storage, path: &Path) -> Result<Self, Problem> {
        if storage.time_of(path).is_none() {
            return Ok(Self::default());
        }
        let text = storage.read_text(path, MAX_FILE_BYTES)?;
        let options: Self = parse(&text)?;
        let Some((field, cause)) = options.fault() else { return Ok(options) };
        let start = text.as_str().rfind(&format!("{field}:")).unwrap_or_default();
        Err(text.problem(start..start, cause))
    }

    /// Writes the file at `path`, whole or not at all.
    pub fn write(&self, storage: &dyn Storage, path: &Path) -> io::Result<()> {
        let style = ron::ser::PrettyConfig::new().struct_names(true);
        let text = ron::ser::to_string_pretty(self, style).map_err(io::Error::other)? + "\n";
        storage.write(path, text.as_bytes())
    }

    /// The name of the first invalid field, and what is wrong with it.
    pub fn fault(&self) -> Option<(&'static str, String)> {
        let numbers = [
            ("sight", self.sight, Self::SIGHT),
            ("volume", self.volume, Self::VOLUME),
            ("text_size", self.text_size, Self::TEXT_SIZE),
        ];
        for (field, value, range) in numbers {
            if !range.contains(&value) {
                let message = format!("{field} must be from {} to {}", range.start(), range.end());
                return Some((field, message));
            }
        }
        for key in self.keys.values() {
            if !actions::can_be_bound(key) {
                return Some(("keys", format!("`{key}` is not a key that can be given a job")));
            }
            if self.actions(key).count() != 1 {
                return Some(("keys", format!("the key `{key}` has two jobs")));
            }
        }
        None
    }

    /// The name of the key for `action`. It is blank if the player has given its default key another job.
    pub fn key(&self, action: Action) -> &str {
        match self.keys.get(&action) {
            Some(own) => own,
            None if self.keys.values().any(|key| key == default_key(action)) => "",
            None => default_key(action),
        }
    }

    /// The action that is bound to the key of this name.
    pub fn action(&self, key: &str) -> Option<Action> {
        self.actions(key).next()
    }

    /// Binds `key` to `action`. An action that already had `key` gets the old key of `action`. Returns
    /// false, and changes nothing, if the key cannot be bound.
    pub fn bind(&mut self, action: Action, key: &str) -> bool {
        if !actions::can_be_bound(key) {
            return false;
        }
        if let Some(displaced) = self.action(key) {
            let old_key = self.key(action).to_owned();
            self.keys.insert(displaced, old_key);
        }
        self.keys.insert(action, key.to_owned());
        self.keys.retain(|&action, key| key != default_key(action) && !key.is_empty());
        true
    }

    /// Restores the default key bindings.
    pub fn reset_keys(&mut self) {
        self.keys.clear();
    }

    fn actions(&self, key: &str) -> impl Iterator<Item = Action> {
        Action::TABLE
            .iter()
            .map(|&(action, _)| action)
            .filter(move |&action| self.key(action) == key)
    }
}

fn default_key(action: Action) -> &'static str {
    Action::TABLE.iter().find(|(listed, _)| *listed == action).map_or("", |&(_, key)| key)
}
