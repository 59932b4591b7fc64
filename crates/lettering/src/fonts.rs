//! The fonts of one language, in the order in which they are tried.

use crate::{GlyphKey, Shaped, layout::Paragraph};
use cosmic_text::{
    Attrs, AttrsList, Family, Font, FontSystem, ShapeLine, Shaping, SwashCache, SwashContent,
    fontdb::{self, Database, FaceInfo, Language, Source, Stretch, Weight},
};
use glam::{IVec2, UVec2, ivec2, uvec2};
use icu_segmenter::LineSegmenter;
use std::sync::Arc;

/// The family that the first font is filed under.
const FIRST: &str = "first";
const TAB_SPACES: u16 = 4;
/// Makes a paragraph run from right to left, even if it begins with a number or a Latin name.
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The fonts of one language. Each character is drawn in the first that has it.
pub struct Fonts {
    system: FontSystem,
    all: Vec<Arc<Font>>,
    pictures: SwashCache,
    is_right_to_left: bool,
}

/// What a text is for, which decides its fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Lines, labels and buttons.
    Text,
    /// The title of a screen or a place.
    Heading,
}

/// One glyph at one size.
pub struct GlyphPicture {
    /// From the glyph's place on its line to the picture's top left corner.
    pub offset: IVec2,
    /// In pixels.
    pub size: UVec2,
    /// Rows of red, green, blue and alpha. A letter is white, so that it can be tinted.
    pub pixels: Vec<[u8; 4]>,
    /// Whether it has colours of its own, as an emoji does.
    pub is_coloured: bool,
}

impl Fonts {
    /// The built-in fonts alone, which have Latin, Greek and Cyrillic.
    pub fn built_in(style: Style) -> Self {
        Self::new(Vec::new(), style, false)
    }

    /// `faces`, and after them the built-in fonts.
    pub(crate) fn new(mut faces: Vec<FaceInfo>, style: Style, is_right_to_left: bool) -> Self {
        let built_in =
            |bytes: &'static [u8]| Self::face_in(Arc::new(bytes), None).expect("a sound font");
        if style == Style::Heading {
            faces.push(built_in(dejavu::serif_condensed::bold()));
        }
        faces.push(built_in(notosans::REGULAR_TTF));
        let mut database = Database::new();
        let mut ids = Vec::new();
        // Faces that are filed as alike in every way are tried in the order of their filing.
        for face in faces {
            let family = if ids.is_empty() { FIRST } else { "" };
            ids.push(database.push_face_info(FaceInfo {
                families: vec![(family.to_owned(), Language::English_UnitedStates)],
                post_script_name: String::new(),
                style: fontdb::Style::Normal,
                weight: Weight::NORMAL,
                stretch: Stretch::Normal,
                monospaced: false,
                ..face
            }));
        }
        let mut system = FontSystem::new_with_locale_and_db(String::new(), database);
        let all = ids.into_iter().filter_map(|id| system.get_font(id, Weight::NORMAL)).collect();
        Self { system, all, pictures: SwashCache::new(), is_right_to_left }
    }

    /// The only face in a font file or, of a collection's, the one with this name or else the first.
    pub(crate) fn face_in(
        bytes: Arc<impl AsRef<[u8]> + Send + Sync + 'static>,
        name: Option<&str>,
    ) -> Result<FaceInfo, String> {
        /// The reader makes room for as many faces as a collection claims to have.
        const MOST_FACES: u32 = 1000;
        if let [b't', b't', b'c', b'f', _, _, _, _, count @ ..] = (*bytes).as_ref()
            && count.first_chunk().is_none_or(|&count| u32::from_be_bytes(count) > MOST_FACES)
        {
            return Err("it is a damaged collection".to_owned());
        }
        let mut database = Database::new();
        database.load_font_source(Source::Binary(bytes));
        let faces = Vec::from_iter(database.faces());
        let family = |face: &FaceInfo| {
            face.families.first().map(|(name, _)| name.clone()).unwrap_or_default()
        };
        let face = match (&faces[..], name) {
            ([], _) => return Err("it is not a TrueType or OpenType file".to_owned()),
            ([only], _) | ([only, ..], None) => only,
            (_, Some(name)) => faces
                .iter()
                .find(|face| family(face).eq_ignore_ascii_case(name))
                .ok_or_else(|| {
                    let names =
                        Vec::from_iter(faces.iter().map(|face| format!("`{}`", family(face))));
                    format!("it has no face `{name}`, but has {}", names.join(", "))
                })?,
        };
        match Font::new(&database, face.id, Weight::NORMAL) {
            Some(_) => Ok(FaceInfo::clone(face)),
            None => Err("it is damaged".to_owned()),
        }
    }

    /// Whether `character` needs a glyph, and none of the fonts has one.
    pub fn lack(&self, character: char) -> bool {
        let is_unseen = character.is_control()
            || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        !is_unseen && self.all.iter().all(|font| font.as_swash().charmap().map(character) == 0)
    }

    /// Whether the font that would draw Arabic has its letters, but not the forms that join them.
    pub(crate) fn leave_arabic_unjoined(&mut self) -> bool {
        const LETTER: char = 'ب';
        let glyphs = self
            .shape(&String::from_iter([LETTER; 3]))
            .lay_out(16.0, None, Default::default())
            .glyphs;
        let mut letters =
            glyphs.iter().filter(|glyph| glyph.advance > 0.0).map(|glyph| glyph.key.glyph_id);
        let first = letters.next();
        !self.lack(LETTER) && letters.all(|glyph| Some(glyph) == first)
    }

    /// Picks and joins the glyphs of `text`.
    pub fn shape(&mut self, text: &str) -> Shaped {
        let attributes = AttrsList::new(&Attrs::new().family(Family::Name(FIRST)));
        let mut paragraphs = Vec::new();
        let mut start = 0;
        for typed in text.split_inclusive(ends_paragraph) {
            let (marked, origins) = self.with_marks(typed.trim_end_matches(ends_paragraph), start);
            let line = ShapeLine::new(
                &mut self.system,
                &marked,
                &attributes,
                Shaping::Advanced,
                TAB_SPACES,
            );
            paragraphs.push(Paragraph { line, origins });
            start += typed.len();
        }
        Shaped { paragraphs }
    }

    /// The picture of a glyph, unless it is blank.
    pub fn picture(&mut self, key: GlyphKey) -> Option<GlyphPicture> {
        let image = self.pictures.get_image_uncached(&mut self.system, key)?;
        let is_coloured = image.content != SwashContent::Mask;
        let pixels = if is_coloured {
            image.data.as_chunks().0.to_vec()
        } else {
            image.data.iter().map(|&alpha| [255, 255, 255, alpha]).collect()
        };
        let place = image.placement;
        let picture = GlyphPicture {
            offset: ivec2(place.left, -place.top),
            size: uvec2(place.width, place.height),
            pixels,
            is_coloured,
        };
        if picture.pixels.is_empty() { None } else { Some(picture) }
    }

    /// A paragraph with the unseen marks that guide its layout, and for each of its bytes the byte of the
    /// whole text that it comes from. The paragraph begins at byte `start` of that text.
    fn with_marks(&self, paragraph: &str, start: usize) -> (String, Vec<usize>) {
        let mut marked = String::new();
        let mut origins = Vec::new();
        let mut push = |character: char, at: usize| {
            marked.push(character);
            origins.resize(marked.len(), start + at);
        };
        // A text that is not translated yet still runs from the left.
        if self.is_right_to_left && paragraph.contains(runs_from_right) {
            push(RIGHT_TO_LEFT_MARK, 0);
        }
        let mut word_ends = Vec::new();
        if paragraph.contains(has_no_spaces) {
            word_ends.extend(LineSegmenter::new_lstm(Default::default()).segment_str(paragraph));
        }
        for (at, character) in paragraph.char_indices() {
            if at > 0 && has_no_spaces(character) && word_ends.binary_search(&at).is_ok() {
                push(ZERO_WIDTH_SPACE, at);
            }
            push(if character.is_control() && character != '\t' { ' ' } else { character }, at);
        }
        (marked, origins)
    }
}

fn ends_paragraph(character: char) -> bool {
    matches!(character, '\n' | '\u{2028}' | '\u{2029}')
}

/// Whether it is of the Hebrew or the Arabic script, or of their neighbours in Unicode.
fn runs_from_right(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Whether it is Thai, Lao, Burmese or Khmer, whose lines break between words that no space sets apart.
fn has_no_spaces(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}
