//! One file's translations, ready to be looked up.

use super::{
    Tag, faults,
    po::{self, Entry},
    text_id,
};
use crate::{Kind, Problem, Rename, Text, template};
use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::Path,
};

/// The kit's own translations of its interface and its ruleset.
const KIT_FILES: [(&str, &str); 3] = [
    ("de", include_str!("../../locale/de.po")),
    ("es", include_str!("../../locale/es.po")),
    ("fr", include_str!("../../locale/fr.po")),
];

/// How far the translation of one text has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has none, or one with an error.
    Missing,
    /// It has one that awaits review.
    Fuzzy,
    /// It has this one.
    Done(String),
}

#[derive(Debug, Default)]
pub(super) struct Catalog {
    /// For each source, the ids that it has in their order, and their translations.
    by_source: HashMap<String, Vec<(String, Progress)>>,
    /// Where each character beyond ASCII is first used.
    pub(super) characters: BTreeMap<char, Problem>,
    /// The translations that cannot be used.
    pub(super) problems: Vec<Problem>,
}

impl Catalog {
    /// Reads a PO file of the language `tag`, whose ids may be from before some of `renames`.
    pub(super) fn read(text: &Text, tag: &Tag, renames: &[Rename]) -> Result<Self, Problem> {
        let mut entries = po::read(text)?;
        entries.retain(|entry| !entry.is_obsolete && !entry.is_header());
        let mut catalog = Self::default();
        let mut seen = HashSet::new();
        let mut renamed = Vec::new();
        for entry in &entries {
            if !seen.insert((&entry.id, &entry.source)) {
                let message = format!("`{}` has an earlier entry with the same source", entry.id);
                catalog.problems.push(text.problem(entry.span.clone(), message));
                continue;
            }
            let progress = catalog.judge(entry, text, tag);
            if let Some(later) = after_renames(entry, renames) {
                let is_done = matches!(progress, Progress::Done(_));
                let progress =
                    if is_done { Progress::Done(later.translation) } else { progress.clone() };
                renamed.push((later.source, later.id, progress));
            }
            catalog.add(entry.source.clone(), entry.id.clone(), progress);
        }
        // These go last, so that an entry which has the new id already is found first.
        for (source, id, progress) in renamed {
            catalog.add(source, id, progress);
        }
        Ok(catalog.sorted())
    }

    /// The kit's own translations into the language `tag`. It has none for most.
    pub(super) fn of_kit(tag: &Tag) -> Self {
        let mut catalog = Self::default();
        for entry in kit_entries(tag) {
            catalog.add(entry.source, entry.id, Progress::Done(entry.translation));
        }
        catalog.sorted()
    }

    /// The entry with exactly this id and source.
    pub(super) fn exact(&self, id: &str, source: &str) -> Option<&Progress> {
        self.first_from(id, source).filter(|(own, _)| own == id).map(|(_, progress)| progress)
    }

    /// The entry of a text that has moved since the file was written, or whose entry has no id.
    pub(super) fn moved(&self, id: &str, source: &str) -> Option<&Progress> {
        let family = format!("{}:", text_id::family(id));
        let kin = self.first_from(&family, source).filter(|(own, _)| own.starts_with(&family));
        kin.map(|(_, progress)| progress).or_else(|| self.exact("", source))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_source.is_empty()
    }

    /// The first entry for `source` whose id does not sort before `id`.
    fn first_from(&self, id: &str, source: &str) -> Option<&(String, Progress)> {
        let entries = self.by_source.get(source)?;
        entries.get(entries.partition_point(|(own, _)| own.as_str() < id))
    }

    fn sorted(mut self) -> Self {
        for entries in self.by_source.values_mut() {
            entries.sort_by(|first, second| first.0.cmp(&second.0));
        }
        self
    }

    fn add(&mut self, source: String, id: String, progress: Progress) {
        self.by_source.entry(source).or_default().push((id, progress));
    }

    /// Notes the entry's fault if it has one, and otherwise its characters.
    fn judge(&mut self, entry: &Entry, text: &Text, tag: &Tag) -> Progress {
        if entry.translation.trim().is_empty() {
            return Progress::Missing;
        } else if entry.is_fuzzy() {
            return Progress::Fuzzy;
        }
        if let Some((message, help)) =
            faults::of_translation(&entry.source, &entry.translation, tag)
        {
            self.problems.push(text.problem(entry.span.clone(), message).with_help(help));
            return Progress::Missing;
        }
        for character in entry.translation.chars().filter(|character| !character.is_ascii()) {
            self.characters
                .entry(character)
                .or_insert_with(|| text.problem(entry.span.clone(), ""));
        }
        Progress::Done(entry.translation.clone())
    }
}

/// The kit's own translations of its interface and its ruleset into the language `tag`.
pub fn kit_entries(tag: &Tag) -> Vec<Entry> {
    let Some((_, file)) = KIT_FILES.iter().find(|(code, _)| *code == tag.language()) else {
        return Vec::new();
    };
    let text = Text::new(Path::new(""), file.replace("\r\n", "\n"));
    let mut entries = po::read(&text).expect("the kit's translations are tested");
    entries.retain(|entry| !entry.is_header());
    entries
}

/// What `entry` is once `renames` have changed its id and its variables, if they change it.
pub fn after_renames(entry: &Entry, renames: &[Rename]) -> Option<Entry> {
    let mut changed = None;
    for rename in renames {
        let now: &Entry = changed.as_ref().unwrap_or(entry);
        let id = text_id::renamed(&now.id, rename);
        let is_variable = matches!(rename.kind, Kind::Counter | Kind::Flag)
            && text_id::family(&now.id) != text_id::KIT
            && template::variables(&now.source).contains(&rename.from.as_str());
        if id.is_none() && !is_variable {
            continue;
        }
        let mut next = Entry { id: id.unwrap_or_else(|| now.id.clone()), ..now.clone() };
        if is_variable {
            for text in [&mut next.source, &mut next.translation] {
                *text = template::rename_variable(text, &rename.from, &rename.to);
            }
        }
        changed = Some(next);
    }
    changed
}
