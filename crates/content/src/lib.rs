//! A campaign's data: the records that people type, and reading, checking and watching them.
//!
//! [`Campaign::load`] reads a folder once. [`LiveCampaign`] keeps it current as files are saved.
//! Neither ever hands out a campaign that has errors.

mod campaign;
mod files;
mod live;
mod model;
mod problem;
mod records;
mod suggest;
mod validate;
mod watch;

pub use campaign::{Campaign, FORMAT, Loaded, NotACampaign, find_campaign};
pub use files::text::{MAX_FILE_BYTES, Text};
pub use live::LiveCampaign;
pub use model::{Model, ModelError, Part, Texture, Vertex};
pub use problem::{Problem, Severity};
pub use records::{
    asset::AssetPath,
    dialogue::{Dialogue, Node, Reply},
    id::{DialogueId, NodeId, NpcId, RegionId},
    npc::Npc,
    region::Region,
    settings::{Hero, Settings},
};
pub use suggest::did_you_mean;
pub use watch::WatchError;
