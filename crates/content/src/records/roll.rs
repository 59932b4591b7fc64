//! Dice, as people type them.

use super::text_schema::typed_as_text;
use serde::{Deserialize, Serialize};

/// Dice, typed as `"2d6"`, `"1d8+1"` or `"4"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Roll {
    /// How many dice.
    pub count: u8,
    /// How many sides each has.
    pub sides: u8,
    /// A number added to the sum of the dice.
    pub bonus: i16,
}

typed_as_text!(Roll, "x-new": "\"1d6\"");

impl TryFrom<String> for Roll {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let packed = typed.replace(' ', "").to_lowercase();
        let read = || {
            let Some((count, rest)) = packed.split_once('d') else {
                return Some(Self { count: 0, sides: 1, bonus: packed.parse().ok()? });
            };
            let (sides, bonus) =
                rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            Some(Self {
                count,
                sides: sides.parse().ok().filter(|&sides| sides > 0)?,
                bonus: bonus.parse().ok()?,
            })
        };
        read().ok_or_else(|| {
            format!("`{typed}` must be dice such as \"2d6+1\", with at most 255 dice of 255 sides")
        })
    }
}

impl From<Roll> for String {
    fn from(Roll { count, sides, bonus }: Roll) -> Self {
        match (count, bonus) {
            (0, _) => bonus.to_string(),
            (_, 0) => format!("{count}d{sides}"),
            _ => format!("{count}d{sides}{bonus:+}"),
        }
    }
}
