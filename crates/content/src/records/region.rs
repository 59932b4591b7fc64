//! Places: `data/world.ron`.

use crate::{AssetPath, RegionId};
use serde::Deserialize;

/// The whole file.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
#[non_exhaustive]
pub struct WorldFile {
    /// Every place.
    pub regions: Vec<Region>,
}

impl WorldFile {
    /// Where it is in a campaign.
    pub const PATH: &str = "data/world.ron";
}

/// A place in the world.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Region {
    /// What other records call it.
    pub id: RegionId,
    /// The name that players see.
    pub name: String,
    /// Its `.rgs` scene. With none, it plays on plain ground.
    pub scene: Option<AssetPath>,
}
