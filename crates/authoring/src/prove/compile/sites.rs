//! What tells one site from another.

use super::debts::Debts;
use rushlight_content::{ConnectionId, DialogueId, NodeId, NpcId, RegionId};
use rushlight_sim::Room;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum SiteKey {
    Start,
    Room(RegionId, Room),
    Talk(Box<TalkPoint>),
    /// The game does what it owes. In the middle of a conversation that is only arrivals, and the talk goes on.
    Aftermath(Debts, Option<Box<TalkPoint>>),
    Shop(NpcId, Debts),
    Fight(Vec<NpcId>, Debts),
    /// Fast travel has got as far as this region, by this connection.
    Map(ConnectionId, RegionId),
}

/// Where a conversation has got to. It mirrors the simulation's `Talk`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct TalkPoint {
    pub(super) dialogue: DialogueId,
    pub(super) node: NodeId,
    pub(super) phase: Phase,
    pub(super) detours: Vec<(DialogueId, NodeId)>,
    /// Whether a line has been said that the player has not gone on from.
    pub(super) is_unread: bool,
    pub(super) is_cutscene: bool,
    /// Whether a guard has caught the party, which then cannot walk away.
    pub(super) must_stay: bool,
    pub(super) debts: Debts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    /// The player is to go on from the line before.
    Reading,
    Line,
    /// The game sees whether any reply can be given.
    Asking,
    Replies,
    Onward,
}
