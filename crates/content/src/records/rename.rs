//! The ids that things used to have: `data/renames.ron`.

use crate::{Kind, Name};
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

    /// The name that it changes.
    pub fn old_name(&self) -> Name {
        Name::within(self.kind, &self.owner, &self.from)
    }

    /// What the id `id` of this kind is after all of `renames`, in order.
    pub fn follow<'a>(renames: &'a [Self], kind: Kind, id: &'a str) -> &'a str {
        let of_kind = renames.iter().filter(|rename| rename.kind == kind);
        of_kind.fold(id, |id, rename| if rename.from == id { &rename.to } else { id })
    }
}
