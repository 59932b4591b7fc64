//! The index of where each id is defined.

use indexmap::IndexMap;
use rushlight_content::{Kind, Loaded, Ruleset};
use std::{collections::BTreeMap, path::PathBuf};

/// The file that defines each id, by kind and in order.
#[derive(Default)]
pub(super) struct Definitions(pub(super) BTreeMap<Kind, IndexMap<String, PathBuf>>);

impl Definitions {
    pub(super) fn of(loaded: &Loaded) -> Self {
        let mut kinds = BTreeMap::<_, IndexMap<_, PathBuf>>::new();
        for (name, found) in loaded.uses().filter(|(_, found)| found.is_definition) {
            let files = kinds.entry(name.kind).or_default();
            let file = files.entry(name.id.clone()).or_insert_with(|| found.file.to_owned());
            // The campaign's own entry replaces the ruleset's.
            if Ruleset::holds(file) && !Ruleset::holds(found.file) {
                found.file.clone_into(file);
            }
        }
        Self(kinds)
    }
}
