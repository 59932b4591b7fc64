//! The part of a save that can be rebuilt.

use crate::{actor::ActorId, combat::Missile, routine::Resident, state::Life};
use rushlight_nav::{AgentId, Crowd, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Raise this when a field of the cache's types changes its meaning but would still parse.
pub(super) const CACHE_VERSION: u32 = 0;

/// Paths, routines and missiles, as the live types have them. With it a game goes on exactly as it
/// would have. Without it, paths are planned anew and everyone takes up their routine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Cache {
    #[serde(default)]
    pub(super) version: u32,
    /// The fingerprint of the ground that the crowd's paths fit, unless they were due to be planned again.
    pub(super) ground: Option<u64>,
    pub(super) crowd: Crowd,
    /// One for each actor of the lasting part, in the same order.
    pub(super) actors: Vec<CachedActor>,
    pub(super) lives: BTreeMap<ActorId, Life>,
    /// The creatures of the scene in play. Where they were put may have depended on its doors.
    pub(super) packs: Vec<Resident>,
    pub(super) missiles: Vec<Missile>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct CachedActor {
    pub(super) velocity: Vec2,
    pub(super) agent: AgentId,
}

impl Cache {
    /// There is none if `text` was written with other types than these.
    pub(super) fn read(text: &str) -> Option<Self> {
        ron::from_str(text).ok().filter(|cache: &Self| cache.version == CACHE_VERSION)
    }
}
