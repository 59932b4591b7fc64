//! A player's own settings, which outlast any game.

use crate::{MAX_FILE_BYTES, Problem, Text, files::parse::parse, write_atomically};
use serde::{Deserialize, Serialize};
use std::{io, ops::RangeInclusive, path::Path};

/// What the options window sets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// If not, no scene has fog of war.
    pub fog: bool,
    /// How far the party sees, in pixels.
    pub sight: f32,
}

impl Default for Options {
    fn default() -> Self {
        Self { fog: true, sight: 425.0 }
    }
}

impl Options {
    /// The values that `sight` may have.
    pub const SIGHT: RangeInclusive<f32> = 200.0..=800.0;

    /// Reads the file at `path`. With no file there, the options are the defaults.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = Text::read(Path::new(""), path, MAX_FILE_BYTES)?;
        let options: Self = parse(&text)?;
        if !Self::SIGHT.contains(&options.sight) {
            let (least, most) = Self::SIGHT.into_inner();
            let start = text.as_str().find("sight").unwrap_or_default();
            return Err(text.problem(start..start, format!("sight must be from {least} to {most}")));
        }
        Ok(options)
    }

    /// Writes the file at `path`, whole or not at all.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        let style = ron::ser::PrettyConfig::new().struct_names(true);
        write_atomically(
            path,
            ron::ser::to_string_pretty(self, style).map_err(io::Error::other)? + "\n",
        )
    }
}
