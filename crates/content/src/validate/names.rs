//! The ids of one kind of record.

use crate::{
    Problem, did_you_mean,
    files::{
        draft::{Folder, Source},
        outline::Place,
    },
};
use indexmap::IndexMap;
use std::{cell::Cell, path::Path};

/// Each hint compares against every name, so a flood of bad references would take quadratic time.
const MOST_HINTS: usize = 50;

pub(super) struct Names<'a> {
    kind: &'static str,
    defined_in: IndexMap<&'a str, &'a Path>,
    /// Ids that a file which did not parse probably defines.
    excused: &'a [String],
    /// False when the file that defines them all did not parse.
    is_complete: bool,
    hints_given: Cell<usize>,
}

impl<'a> Names<'a> {
    pub(super) fn new(kind: &'static str) -> Self {
        Self {
            kind,
            defined_in: IndexMap::new(),
            excused: &[],
            is_complete: true,
            hints_given: Cell::new(0),
        }
    }

    pub(super) fn unknowable(kind: &'static str) -> Self {
        Self { is_complete: false, ..Self::new(kind) }
    }

    pub(super) fn of_keys(
        kind: &'static str,
        keys: impl Iterator<Item = &'a str>,
        source: &'a Source,
    ) -> Self {
        Self { defined_in: keys.map(|key| (key, source.path())).collect(), ..Self::new(kind) }
    }

    pub(super) fn of_folder<T>(
        kind: &'static str,
        folder: &'a Folder<T>,
        id_of: fn(&T) -> &str,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut names = Self { excused: &folder.broken, ..Self::new(kind) };
        for file in &folder.files {
            problems.extend(names.define(id_of(&file.record), &file.source, &Place::top("id")));
        }
        names
    }

    pub(super) fn define(
        &mut self,
        id: &'a str,
        source: &'a Source,
        place: &Place,
    ) -> Option<Problem> {
        let first = self.defined_in.insert(id, source.path())?;
        let problem = source.problem(place, format!("the {} `{id}` is defined twice", self.kind));
        Some(problem.with_help(format!("the other is in {}", first.display())))
    }

    pub(super) fn find(
        &self,
        id: impl AsRef<str>,
        source: &Source,
        place: &Place,
    ) -> Option<Problem> {
        let id = id.as_ref();
        if !self.is_complete
            || self.defined_in.contains_key(id)
            || self.excused.iter().any(|name| name == id)
        {
            return None;
        }
        self.hints_given.update(|count| count + 1);
        let hint = (self.hints_given.get() <= MOST_HINTS)
            .then(|| did_you_mean(id, self.defined_in.keys()));
        Some(
            source
                .problem(place, format!("unknown {} `{id}`", self.kind))
                .with_help(hint.flatten()),
        )
    }
}
