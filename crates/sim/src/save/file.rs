//! A save as a file: its text, its checksum and its format.

use super::{cache::Cache, format1::GameV1, format2::StoredGame};
use crate::dice::{Dice, stable_hash};
use ron::ser::PrettyConfig;
use rushlight_content::{Problem, Slots, Text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::Path;

/// The newest version of the save format.
pub const SAVE_FORMAT: u32 = 2;

/// Begins the last line of a save.
const CHECKSUM: &str = "// Checksum: ";

/// A game as it is stored.
#[derive(Clone, Debug)]
pub struct Save {
    pub(super) game: StoredGame,
    pub(super) cache: Option<Cache>,
}

/// A file of the newest format.
#[derive(Serialize, Deserialize)]
struct SaveFile<Game> {
    format: u32,
    game: Game,
    /// It is text, so that the rest can be read even when it cannot.
    cache: Option<String>,
}

/// The one field that every format has, read before the rest is judged.
#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
}

impl Save {
    /// Reads a save of any format up to [`SAVE_FORMAT`].
    pub fn read(text: &Text) -> Result<Self, Problem> {
        let FormatOnly { format } = parse(text)?;
        if !(1..=SAVE_FORMAT).contains(&format) {
            let message = format!(
                "the save has format {format}; this Rushlight reads formats up to {SAVE_FORMAT}"
            );
            return Err(Problem::in_file(text.path(), message));
        }
        // Every number in it is trusted from here on.
        let (body, stored) = text.as_str().rsplit_once(CHECKSUM).unwrap_or_default();
        if stored.trim() != checksum(body) {
            return Err(Problem::in_file(
                text.path(),
                "the save is damaged: it does not match its checksum",
            ));
        }
        if format == 1 {
            return Ok(Self { game: parse::<GameV1>(text)?.migrate(), cache: Cache::read(body) });
        }
        let SaveFile { game, cache, .. } = parse(text)?;
        Ok(Self { game, cache: cache.as_deref().and_then(Cache::read) })
    }

    /// Reads a slot or, if that is damaged, its backup, and then also tells of the damage.
    pub fn open(slots: &Slots, slot: &str) -> Result<(Self, Option<Problem>), Problem> {
        // A save from a newer Rushlight is not damaged, and its backup would be an older game.
        let read = |text: &Text| match Self::read(text) {
            Err(problem) if !is_newer(text) => Err(problem),
            outcome => Ok(outcome),
        };
        let (save, damage) = slots.read(slot, read)?;
        Ok((save?, damage))
    }

    /// Writes a slot, whole or not at all, once the text is known to read back.
    pub fn write(&self, slots: &Slots, slot: &str) -> Result<(), Problem> {
        let text = self.text();
        parse::<SaveFile<StoredGame>>(&Text::decode(Path::new(slot), text.as_bytes())?)?;
        slots.write(slot, &text, |old| Self::read(old).is_ok())
    }

    /// The same save without the part that can be rebuilt.
    pub fn without_cache(self) -> Self {
        Self { cache: None, ..self }
    }

    /// The same game with other dice, for every check, chance, fight and pack that is still to come.
    /// The packs and the things to gather that are in the party's scene stay as they are.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.game.scene.seed = self.game.scene.seed.or(Some(self.game.seed));
        self.game.seed = seed;
        self.game.dice = Dice::of_fights(seed).into();
        self
    }

    /// The save as RON.
    pub fn text(&self) -> String {
        let cache = self.cache.as_ref().and_then(|cache| ron::to_string(cache).ok());
        let file = SaveFile { format: SAVE_FORMAT, game: &self.game, cache };
        let body = ron::ser::to_string_pretty(&file, PrettyConfig::new().depth_limit(3))
            .expect("the stored types are plain data of a fixed depth");
        format!("{body}\n{CHECKSUM}{}\n", checksum(&body))
    }
}

/// Reads without the limit on values that data files have, since a game may write any number.
fn parse<T: DeserializeOwned>(text: &Text) -> Result<T, Problem> {
    ron::from_str(text.as_str()).map_err(|error| {
        let at = text.offset(error.span.end.line, error.span.end.col);
        text.problem(at..at, format!("the save is damaged: {}", error.code))
    })
}

/// It ignores spacing, which a copy between systems may change.
fn checksum(body: &str) -> String {
    format!("{:016x}", stable_hash(&String::from_iter(body.split_whitespace())))
}

fn is_newer(text: &Text) -> bool {
    parse(text).is_ok_and(|FormatOnly { format }| format > SAVE_FORMAT)
}
