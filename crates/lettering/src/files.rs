//! A campaign's font files, and whether they can draw its text.

use crate::{Fonts, Style};
use rushlight_content::{
    AssetPath, Campaign, Languages, Loaded, Problem, Severity, Tag, ThemeFonts, read_asset,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

const MAX_FONT_BYTES: u64 = 64 << 20;

/// The fonts that a campaign names. Each file is read once, and shared by the languages that use it.
pub struct FontFiles {
    root: PathBuf,
    read: BTreeMap<AssetPath, Result<Arc<Vec<u8>>, String>>,
}

impl FontFiles {
    /// For the campaign in the folder `root`.
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), read: BTreeMap::new() }
    }

    /// Has these files read again, and says whether there were any.
    pub fn forget(&mut self, has_changed: impl Fn(&Path) -> bool) -> bool {
        let before = self.read.len();
        self.read.retain(|path, _| !has_changed(path.as_ref()));
        self.read.len() < before
    }

    /// The fonts of the language `tag`, then those of the language that the campaign is written in, the
    /// theme's, the campaign's, and the built-in ones. A font that cannot be used is left out, with a problem.
    pub fn fonts(&mut self, campaign: &Campaign, tag: &Tag, style: Style) -> (Fonts, Vec<Problem>) {
        let settings = campaign.settings();
        let ThemeFonts { text, headings } = &campaign.theme().fonts;
        let languages = [tag, &settings.language].map(|tag| settings.of_language(tag));
        let of_languages = languages.into_iter().flatten().flat_map(|language| {
            language.fonts.iter().map(|path| (path, language.face.as_deref()))
        });
        let face = languages[0].and_then(|language| language.face.as_deref());
        let shared =
            headings.iter().filter(|_| style == Style::Heading).chain(text).chain(&settings.fonts);
        let mut faces = Vec::new();
        let mut problems = Vec::new();
        for (path, face) in of_languages.chain(shared.map(|path| (path, face))) {
            let read = || read_asset(&self.root.join(path), MAX_FONT_BYTES);
            let read = || read().map(Arc::new).map_err(|error| error.to_string());
            let bytes = self.read.entry(path.clone()).or_insert_with(read).clone();
            match bytes.and_then(|bytes| Fonts::face_in(bytes, face)) {
                Ok(face) => faces.push(face),
                Err(cause) => {
                    problems.push(Problem::in_file(path, format!("cannot read the font: {cause}")))
                }
            }
        }
        (Fonts::new(faces, style, tag.is_right_to_left()), problems)
    }

    /// The fonts that cannot be read, and the text of the data and of each translation that would be drawn wrong.
    pub fn check(
        &mut self,
        data: &Loaded,
        campaign: &Campaign,
        languages: &Languages,
    ) -> Vec<Problem> {
        let mut problems = Vec::new();
        for language in languages.all() {
            let (mut fonts, _) = self.fonts(campaign, language.tag(), Style::Text);
            // Headings have all the fonts that the text has.
            let (_, unreadable) = self.fonts(campaign, language.tag(), Style::Heading);
            let is_source = *language.tag() == campaign.settings().language;
            let find = |is_faulty: &dyn Fn(char) -> bool| {
                let in_data = if is_source { data.check_characters(is_faulty) } else { Vec::new() };
                Vec::from_iter(in_data.into_iter().chain(language.check_characters(is_faulty)))
            };
            let mut found = unreadable;
            found.extend(find(&|character| fonts.lack(character)));
            if fonts.leave_arabic_unjoined() {
                found.extend(
                    find(&|character| ('ء'..='ي').contains(&character)).into_iter().map(unjoined),
                );
            }
            found.retain(|problem| !problems.contains(problem));
            problems.extend(found);
        }
        problems
    }
}

fn unjoined(mut problem: Problem) -> Problem {
    problem.severity = Severity::Error;
    problem.message = "the first font that has Arabic letters cannot join them".to_owned();
    problem.with_help("list a font that is made for Arabic before it".to_owned())
}
