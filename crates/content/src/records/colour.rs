//! Colours, as people type them.

use super::text_schema::typed_as_text;
use serde::Deserialize;
use std::fmt;

/// Red, green and blue in sRGB, typed as `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

typed_as_text!(Colour, "x-new": "\"#ffffff\"");

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let digits = typed.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        match digits.and_then(|hex| u32::from_str_radix(hex, 16).ok()).map(u32::to_be_bytes) {
            Some([_, red, green, blue]) => Ok(Self([red, green, blue])),
            None => Err(format!("`{typed}` must be a colour such as \"#c0392b\"")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
