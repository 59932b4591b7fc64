//! The Latin, Greek and Cyrillic that the editor's own font lacks.

use fyrox::{asset::untyped::ResourceKind, core::uuid::Uuid};
use fyrox_ui::font::{BUILT_IN_FONT, Font, FontResource, FontStyles};

const PAGE_SIDE: usize = 1024;

/// Has the editor's font fall back on Noto Sans.
pub(crate) fn install() {
    let font =
        Font::from_memory(notosans::REGULAR_TTF, PAGE_SIDE, FontStyles::default(), Vec::new());
    let font =
        FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font.expect("a sound font"));
    BUILT_IN_FONT.resource().data_ref().fallbacks.push(Some(font));
}
