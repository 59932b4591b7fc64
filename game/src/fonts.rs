//! A campaign's fonts.

use fyrox::{asset::untyped::ResourceKind, core::uuid::Uuid};
use fyrox_ui::font::{BUILT_IN_FONT, Font, FontResource, FontStyles};
use rushlight_content::{AssetPath, Loaded, Problem, read_asset};
use std::{path::Path, sync::LazyLock};

const MAX_FONT_BYTES: u64 = 64 << 20;
const PAGE_SIDE: usize = 1024;

/// Noto Sans, for the Latin, Greek and Cyrillic that the engine's own font lacks. That font falls back on it once it
/// has been loaded, which is slow enough to be put off until it is needed.
static WIDE_FONT: LazyLock<FontResource> = LazyLock::new(|| {
    let font =
        Font::from_memory(notosans::REGULAR_TTF, PAGE_SIDE, FontStyles::default(), Vec::new());
    let font =
        FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font.expect("a sound font"));
    BUILT_IN_FONT.resource().data_ref().fallbacks.push(Some(font.clone()));
    font
});

/// The fonts that a campaign names, and after them the built-in ones.
pub struct Fonts {
    all: Vec<FontResource>,
    problems: Vec<Problem>,
}

impl Fonts {
    /// Reads the fonts at `paths` under `root`. One that cannot be read is left out.
    pub fn load(root: &Path, paths: &[AssetPath]) -> Self {
        let mut fonts = Self { all: vec![BUILT_IN_FONT.resource()], problems: Vec::new() };
        // Each font falls back on those after it, so the last is loaded first.
        for path in paths.iter().rev() {
            let fallbacks = fonts.all.iter().cloned().map(Some).collect();
            let bytes =
                read_asset(&root.join(path), MAX_FONT_BYTES).map_err(|error| error.to_string());
            match bytes.and_then(|bytes| {
                Ok(Font::from_memory(bytes, PAGE_SIDE, FontStyles::default(), fallbacks)?)
            }) {
                Ok(font) => fonts
                    .all
                    .insert(0, FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font)),
                Err(cause) => fonts
                    .problems
                    .push(Problem::in_file(path, format!("cannot read the font: {cause}"))),
            }
        }
        fonts
    }

    /// The fonts that could not be read, and the characters in `data` that none of the rest has.
    pub fn check(&self, data: &Loaded) -> Vec<Problem> {
        let lacking = data.check_characters(|character| self.lack(character));
        self.problems.iter().cloned().chain(lacking).collect()
    }

    /// Whether none of the fonts can draw `character`.
    pub fn lack(&self, character: char) -> bool {
        let has = |font: &FontResource| {
            font.data_ref().inner.as_ref().is_some_and(|font| font.has_glyph(character))
        };
        !self.all.iter().any(has) && !has(&WIDE_FONT)
    }

    pub(crate) fn first(&self) -> &FontResource {
        LazyLock::force(&WIDE_FONT);
        &self.all[0]
    }
}
