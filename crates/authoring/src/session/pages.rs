//! The parts of the data that there is one of, and that therefore have no id.

use rushlight_content::{
    Document, Place, Settings, Theme,
    schema::{Field, SCHEMA},
};
use std::path::Path;

const MINIATURES: &str = "data/miniatures.ron";

/// A part of the data that has a form, but no id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// `campaign.ron`, apart from the hero and the endings.
    Campaign,
    /// The hero, in `campaign.ron`.
    Hero,
    /// `miniatures.ron`.
    Miniatures,
    /// `theme.ron`.
    Theme,
}

impl Page {
    /// Every page.
    pub const ALL: [Self; 4] = [Self::Campaign, Self::Hero, Self::Miniatures, Self::Theme];

    /// The file that holds it.
    pub fn file(self) -> &'static Path {
        Path::new(match self {
            Self::Campaign | Self::Hero => Settings::PATH,
            Self::Miniatures => MINIATURES,
            Self::Theme => Theme::PATH,
        })
    }

    pub(super) fn place(self) -> Place {
        if self == Self::Hero { Place::top("hero") } else { Place::default() }
    }

    pub(super) fn fields(self) -> impl Iterator<Item = &'static Field> {
        let (record, elsewhere): (_, &[_]) = match self {
            Self::Campaign => ("Campaign", &["format", "hero", "endings"]),
            Self::Hero => ("Hero", &[]),
            Self::Miniatures => ("Miniatures", &[]),
            Self::Theme => ("Theme", &[]),
        };
        SCHEMA.fields(record).iter().filter(move |field| !elsewhere.contains(&field.name.as_str()))
    }

    /// What a page's file begins as, if a campaign can do without it.
    pub(super) fn blank_file(file: &Path) -> Option<Document> {
        if file == Path::new(MINIATURES) {
            Some(Document::new(file, "Miniatures(\n)\n"))
        } else if file == Path::new(Theme::PATH) {
            Some(Document::new(file, "Theme(\n)\n"))
        } else {
            None
        }
    }
}
