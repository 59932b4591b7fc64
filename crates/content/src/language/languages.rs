//! The languages that a campaign can be played in.

use super::{Language, Tag, catalog::Catalog};
use crate::{Campaign, LOCALE, Problem, Rename, Text, files::pack, is_scratch};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// The largest translation, in bytes.
pub const MAX_TRANSLATION_BYTES: u64 = 64 << 20;

/// The language that a campaign is written in, and then each that it has a file for.
/// All are read at once, so that changing between them reads nothing.
#[derive(Clone, Debug)]
pub struct Languages {
    all: Vec<Language>,
    /// The renames that the files were read with.
    renames: Vec<Rename>,
    /// Why a file could not be read at all, for each that could not.
    unreadable: Vec<Problem>,
}

impl Languages {
    /// Reads the translations of the campaign in `root`.
    pub fn load(root: &Path, campaign: &Campaign) -> Self {
        let mut languages = Self::default();
        languages.reload(root, campaign, |_| true);
        languages
    }

    /// Reads the files that are new or for which `has_changed` holds. One that can no longer be read keeps
    /// the translations that it had.
    pub fn reload(
        &mut self,
        root: &Path,
        campaign: &Campaign,
        has_changed: impl Fn(&Path) -> bool,
    ) {
        let source = &campaign.settings().language;
        let is_stale = self.renames != campaign.renames();
        let earlier = std::mem::take(&mut self.all);
        let was_unreadable = std::mem::take(&mut self.unreadable);
        let blank = |tag: &Tag| match earlier.iter().find(|known| known.tag == *tag) {
            Some(known) => Language { source: source.clone(), ..known.clone() },
            None => with_kit(tag, source),
        };
        self.renames = campaign.renames().to_vec();
        self.all = vec![Language { own: None, ..blank(source) }];
        let mut read = Vec::new();
        for (path, tag) in translation_files(root) {
            let tag = match tag {
                Ok(tag) if !read.contains(&tag) => tag,
                Ok(tag) => {
                    let message = format!("another file here is of the language `{tag}`");
                    self.unreadable.push(Problem::in_file(path, message));
                    continue;
                }
                Err(fault) => {
                    self.unreadable.push(Problem::in_file(path, fault));
                    continue;
                }
            };
            read.push(tag.clone());
            let mut language = blank(&tag);
            let had_failed = was_unreadable.iter().any(|problem| path == Path::new(&problem.file));
            if is_stale || had_failed || has_changed(&path) || language.own.is_none() {
                let text = Text::read(root, &path, MAX_TRANSLATION_BYTES);
                match text.and_then(|text| Catalog::read(&text, &tag, &self.renames)) {
                    Ok(catalog) => language.own = Some(Arc::new(catalog)),
                    Err(problem) => self.unreadable.push(problem),
                }
            }
            if tag == *source {
                self.all[0] = language;
            } else {
                self.all.push(language);
            }
        }
    }

    /// Those that a player can pick from, beginning with the one that the campaign is written in.
    pub fn all(&self) -> &[Language] {
        &self.all
    }

    /// What is wrong with the files.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let catalogs = self.all.iter().filter_map(|language| language.own.as_ref());
        self.unreadable.iter().chain(catalogs.flat_map(|catalog| &catalog.problems))
    }

    /// The first of `wanted` that is on offer or, with none, the campaign's own.
    pub fn best_for<'a>(&self, wanted: impl IntoIterator<Item = &'a Tag>) -> &Language {
        wanted.into_iter().find_map(|tag| self.closest(tag)).unwrap_or(&self.all[0])
    }

    /// The language that has been asked for by name. That may also be the pseudo-language, or one
    /// that only the kit's own texts are translated into.
    pub fn find(&self, tag: &Tag) -> Result<Language, String> {
        if let Some(language) = self.closest(tag) {
            return Ok(language.clone());
        }
        let language = with_kit(tag, &self.all[0].source);
        if *tag == Tag::PSEUDO || language.kit.is_some() {
            return Ok(language);
        }
        let known = Vec::from_iter(self.all.iter().map(|language| language.tag.to_string()));
        Err(format!(
            "there is no translation {LOCALE}/{tag}.po; the campaign has {}, and `pseudo`",
            known.join(", ")
        ))
    }

    /// The language `tag` itself or, failing that, another kind of it.
    fn closest(&self, tag: &Tag) -> Option<&Language> {
        let is_kin = |other: &&Language| {
            other.tag.language() == tag.language() && ![tag, &other.tag].contains(&&Tag::PSEUDO)
        };
        let is_same_script = |other: &&Language| other.tag.is_traditional() == tag.is_traditional();
        let kin = || self.all.iter().filter(is_kin);
        let exact = self.all.iter().find(|language| language.tag == *tag);
        let general = || kin().find(|other| other.tag.to_string() == tag.language());
        exact
            .or_else(|| general().filter(is_same_script))
            .or_else(|| kin().find(is_same_script))
            .or_else(|| kin().next())
    }
}

/// A campaign in English alone.
impl Default for Languages {
    fn default() -> Self {
        Self { all: vec![Language::default()], renames: Vec::new(), unreadable: Vec::new() }
    }
}

/// The path of each PO file of the campaign in `root`, with its language or why its name is not one.
pub fn translation_files(root: &Path) -> Vec<(PathBuf, Result<Tag, String>)> {
    let names = pack::names_in(&root.join(LOCALE)).into_iter();
    let mut paths = Vec::from_iter(names.map(|name| Path::new(LOCALE).join(name)));
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("po"))
            && !path.file_name().is_some_and(is_scratch)
    });
    paths.sort();
    let tag_of = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().parse();
    paths.into_iter().map(|path| (path.clone(), tag_of(&path))).collect()
}

/// The language `tag`, with only what the kit itself translates.
fn with_kit(tag: &Tag, source: &Tag) -> Language {
    let kit = Catalog::of_kit(tag);
    let kit = if kit.is_empty() { None } else { Some(Arc::new(kit)) };
    Language { tag: tag.clone(), source: source.clone(), own: None, kit }
}
