//! What holds for the whole campaign: `data/campaign.ron`.

use crate::{AssetPath, Equipment, NpcId, RegionId};
use serde::Deserialize;

/// The campaign's title, hero and beginning.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The version of the data format that the files are written in.
    pub format: u32,
    /// Shown as the window's title.
    pub title: String,
    /// The region in which a new game begins.
    pub start: RegionId,
    /// The player's character.
    #[serde(default)]
    pub hero: Hero,
    /// The NPCs who are with the hero from the start.
    #[serde(default)]
    pub party: Vec<NpcId>,
}

impl Settings {
    /// The most people in a party, the hero included.
    pub const LARGEST_PARTY: usize = 6;
}

/// The player's character.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hero {
    /// The name that players see.
    pub name: String,
    /// The `.glb` model drawn for the hero.
    pub miniature: Option<AssetPath>,
    /// What the hero wears and holds at the start.
    pub equipment: Equipment,
}

impl Hero {
    /// What tools call the hero, and so the one id that no NPC may have.
    pub const ID: &str = "hero";
}

impl Default for Hero {
    fn default() -> Self {
        Self { name: "Hero".to_owned(), miniature: None, equipment: Equipment::default() }
    }
}

/// The one field that every version of `campaign.ron` has, read before the rest is judged.
#[derive(Deserialize)]
#[serde(rename = "Campaign")]
pub(crate) struct Version {
    pub(crate) format: u32,
}
