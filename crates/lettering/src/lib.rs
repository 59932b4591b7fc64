//! Sets text in a campaign's fonts, in any script.
//!
//! `cosmic-text` joins the letters, orders text that runs from right to left, and finds where lines may
//! break. [`Fonts::shape`] does the part that depends on the fonts, and a [`Shaped`] text can then be laid
//! out at any size and width.

mod files;
mod fonts;
mod layout;

pub use files::FontFiles;
pub use fonts::{Fonts, GlyphPicture, Style};
pub use layout::{Alignment, Glyph, GlyphKey, Lines, Shaped};
