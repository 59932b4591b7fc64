//! The ids that things used to have: `data/renames.ron`.

use crate::Kind;
use serde::{Deserialize, Serialize};

/// One change of id. `rushlight rename` lists it so that saves can follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rename {
    /// The kind of thing that was renamed.
    pub kind: Kind,
    /// The dialogue of a node or the quest of a stage, by the id that it had then.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub owner: String,
    /// The old id.
    pub from: String,
    /// The new id.
    pub to: String,
}

impl Rename {
    /// Where the list is in a campaign.
    pub const PATH: &str = "data/renames.ron";
}
