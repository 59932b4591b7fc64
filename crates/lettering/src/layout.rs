//! Breaks shaped text into lines, and places its glyphs.

use cosmic_text::{Align, Hinting, ShapeLine, Wrap};
use glam::{IVec2, Vec2, ivec2, vec2};

/// Names one glyph of one font at one size.
pub type GlyphKey = cosmic_text::CacheKey;

/// The height of a line, as a multiple of the text's size.
const LINE_HEIGHT: f32 = 1.3;
/// How far below the top of its line the text stands, as a multiple of its size.
const BASELINE: f32 = 1.0;

/// A text whose glyphs have been picked and joined.
#[derive(Debug, Default)]
pub struct Shaped {
    pub(crate) paragraphs: Vec<Paragraph>,
}

#[derive(Debug)]
pub(crate) struct Paragraph {
    pub(crate) line: ShapeLine,
    /// For each byte that was shaped, its byte in the whole text.
    pub(crate) origins: Vec<usize>,
}

/// Where a line lies that is shorter than the width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alignment {
    /// On the side that its script is read from.
    #[default]
    Start,
    /// At the left, whatever its script.
    Left,
    /// In the middle.
    Centre,
    /// At the right, whatever its script.
    Right,
}

/// A text that has been laid out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines {
    /// The width of the longest line, and the height of them all.
    pub size: Vec2,
    /// Every glyph, line by line.
    pub glyphs: Vec<Glyph>,
}

/// One glyph in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// Which glyph it is.
    pub key: GlyphKey,
    /// Where it stands on its line, from the text's top left corner.
    pub at: IVec2,
    /// How much of the line's width it takes.
    pub advance: f32,
    /// The first byte of the text that it draws.
    pub byte: usize,
}

impl Shaped {
    /// The size of the text on unbroken lines, at `size` pixels.
    pub fn extent(&self, size: f32) -> Vec2 {
        let width = |paragraph: &Paragraph| {
            let words = paragraph.line.spans.iter().flat_map(|span| &span.words);
            words.map(|word| word.width(size)).sum::<f32>()
        };
        let longest = self.paragraphs.iter().map(width).fold(0.0, f32::max);
        vec2(longest.ceil(), line_height(size) * self.paragraphs.len() as f32)
    }

    /// Sets the text at `size` pixels. With a `width`, lines are broken to fit it and aligned in it.
    pub fn lay_out(&self, size: f32, width: Option<f32>, alignment: Alignment) -> Lines {
        let wrap = if width.is_some() { Wrap::WordOrGlyph } else { Wrap::None };
        let room = width.unwrap_or_else(|| self.extent(size).x);
        let mut lines = Lines::default();
        for Paragraph { line, origins } in &self.paragraphs {
            for row in line.layout(size, width, wrap, Some(Align::Left), None, Hinting::Disabled) {
                let share = match alignment {
                    Alignment::Start if line.rtl => 1.0,
                    Alignment::Start | Alignment::Left => 0.0,
                    Alignment::Centre => 0.5,
                    Alignment::Right => 1.0,
                };
                let corner =
                    (((room - row.w) * share).round(), lines.size.y + (size * BASELINE).round());
                lines.glyphs.extend(row.glyphs.iter().map(|glyph| {
                    let placed = glyph.physical(corner, 1.0);
                    let byte = origins.get(glyph.start).copied().unwrap_or_default();
                    Glyph {
                        key: placed.cache_key,
                        at: ivec2(placed.x, placed.y),
                        advance: glyph.w,
                        byte,
                    }
                }));
                lines.size = vec2(lines.size.x.max(row.w.ceil()), lines.size.y + line_height(size));
            }
        }
        lines
    }
}

fn line_height(size: f32) -> f32 {
    (size * LINE_HEIGHT).round()
}
