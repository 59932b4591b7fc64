//! A file that is one map from ids to records.

use super::unique_keys;
use indexmap::IndexMap;
use serde::Deserialize;
use std::{fmt::Display, hash::Hash};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(transparent, bound = "Id: Deserialize<'de> + Display, Record: Deserialize<'de>")]
pub(crate) struct Table<Id: Eq + Hash, Record>(
    #[serde(deserialize_with = "unique_keys::deserialize")] pub(crate) IndexMap<Id, Record>,
);

impl<Id: Eq + Hash, Record> Default for Table<Id, Record> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}
