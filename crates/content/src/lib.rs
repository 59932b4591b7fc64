//! A campaign's data: the records that people type, and reading, checking and watching them.
//!
//! [`Campaign::load`] reads a folder once. [`LiveCampaign`] keeps it current as files are saved.
//! Neither ever hands out a campaign that has errors.

mod campaign;
mod files;
mod live;
mod options;
mod problem;
mod records;
mod suggest;
mod validate;
mod watch;

pub use campaign::{Campaign, FORMAT, Loaded, NotACampaign, find_campaign};
pub use files::{
    bytes::{read_bytes, write_atomically},
    document::Document,
    outline::Place,
    text::{MAX_FILE_BYTES, Text},
};
pub use live::LiveCampaign;
pub use options::Options;
pub use problem::{Problem, Severity};
pub use records::{
    asset::AssetPath,
    colour::Colour,
    dialogue::{Dialogue, Node, Reply},
    id::{DialogueId, ItemId, NodeId, NpcId, ObjectId, RegionId},
    item::{Equipment, Gear, Item, Slot},
    miniatures::{ArmourType, GearLook, Miniatures, MissileLook, ModelStyle},
    npc::Npc,
    region::{Region, WorldFile},
    settings::{Hero, Settings},
};
pub use suggest::did_you_mean;
pub use watch::WatchError;
