//! The ids that a rename changes, and why one may be refused.

use rushlight_content::{Kind, Name, Problem};

/// Why a rename was refused.
#[derive(Debug)]
pub enum RenameError {
    /// The old id is not there, or the new one cannot be used.
    BadName(String),
    /// The campaign has errors, or would have.
    Problems(Vec<Problem>),
}

impl From<Problem> for RenameError {
    fn from(problem: Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

/// Each name that changes, with its new id.
pub(super) struct Renames {
    /// The requested rename comes first, and then any that follows from it.
    pub(super) pairs: Vec<(Name, String)>,
}

impl Renames {
    /// The id that the thing of this kind called `id` will have.
    pub(super) fn id<'a>(&'a self, kind: Kind, id: &'a str) -> &'a str {
        let found = self.pairs.iter().find(|(old, _)| old.kind == kind && old.id == id);
        found.map_or(id, |(_, new)| new)
    }

    /// The name that `name` will have once it or its owner is renamed.
    pub(super) fn name(&self, name: &Name) -> Name {
        let owner = name.kind.owner().map_or("", |owners| self.id(owners, &name.owner));
        let renamed = self.pairs.iter().find(|(old, _)| old == name);
        Name::within(name.kind, owner, renamed.map_or(&name.id, |(_, new)| new))
    }
}
