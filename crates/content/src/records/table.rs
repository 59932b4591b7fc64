//! A file that is one map from ids to records.

use super::unique_keys;
use crate::parse_cache::Shared;
use indexmap::IndexMap;
use serde::Deserialize;
use std::{fmt::Display, hash::Hash};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(transparent, bound = "Id: Deserialize<'de> + Display, Record: Deserialize<'de>")]
pub(crate) struct Table<Id: Eq + Hash, Record>(
    #[serde(deserialize_with = "unique_keys::deserialize")] pub(crate) IndexMap<Id, Record>,
);

impl<Id: Eq + Hash, Record> Default for Table<Id, Record> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<Id: Clone + Eq + Hash, Record: Clone> Table<Id, Record> {
    /// The entries of `own`, and then those of `more` whose ids it lacks.
    pub(crate) fn joined(own: &Shared<Self>, more: &Shared<Self>) -> Shared<Self> {
        if more.0.is_empty() {
            return own.clone();
        }
        let mut all = own.0.clone();
        for (id, record) in &more.0 {
            all.entry(id.clone()).or_insert_with(|| record.clone());
        }
        Shared::new(Self(all))
    }
}
