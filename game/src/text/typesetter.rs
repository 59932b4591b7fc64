//! The player's language and its fonts, with what has been shaped and drawn in them so far.

use super::atlas::{Atlas, Cell};
use fyrox::core::parking_lot::Mutex;
use rushlight_content::Language;
use rushlight_lettering::{Fonts, GlyphKey, Shaped, Style};
use std::{collections::HashMap, fmt, sync::Arc};

/// Past this many, the texts that have been shaped are forgotten.
const MOST_SHAPED: usize = 2000;

/// Shared by every label. Two are equal only if one is a clone of the other.
#[derive(Clone)]
pub(crate) struct Typesetter {
    language: Arc<Language>,
    caches: Arc<Mutex<Caches>>,
}

struct Caches {
    fonts: Fonts,
    /// The log is built again for each new line, and shaping is the slow part of that.
    shaped: HashMap<String, Arc<Shaped>>,
    atlas: Atlas,
}

impl Typesetter {
    pub(crate) fn new(language: Language, fonts: Fonts) -> Self {
        let caches = Caches { fonts, shaped: HashMap::new(), atlas: Atlas::default() };
        Self { language: Arc::new(language), caches: Arc::new(Mutex::new(caches)) }
    }

    pub(crate) fn language(&self) -> &Language {
        &self.language
    }

    pub(crate) fn shape(&self, text: &str) -> Arc<Shaped> {
        let Caches { fonts, shaped, .. } = &mut *self.caches.lock();
        if let Some(known) = shaped.get(text) {
            return known.clone();
        }
        if shaped.len() == MOST_SHAPED {
            shaped.clear();
        }
        shaped.entry(text.to_owned()).or_insert(Arc::new(fonts.shape(text))).clone()
    }

    pub(super) fn cell(&self, key: GlyphKey) -> Option<Cell> {
        let Caches { fonts, atlas, .. } = &mut *self.caches.lock();
        atlas.cell(key, || fonts.picture(key))
    }
}

/// English, in the built-in font.
impl Default for Typesetter {
    fn default() -> Self {
        Self::new(Language::default(), Fonts::built_in(Style::Text))
    }
}

impl PartialEq for Typesetter {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.caches, &other.caches)
    }
}

impl fmt::Debug for Typesetter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Typesetter({})", self.language.tag())
    }
}
