//! What is selected and previewed in the world graph.

use crate::workspace::Workspace;
use glam::Vec2;
use rushlight_authoring::session::world;
use rushlight_content::{Kind, Name, RegionId};
use rushlight_sim::{Customs, Locks, Rulebook, WorldGraph, WorldRoute, rules::effects};
use std::collections::HashSet;

#[derive(Default)]
pub(super) struct WorldState {
    pub(super) selected: Option<Name>,
    pub(super) hovered: Option<RegionId>,
    pub(super) gesture: Option<WorldGesture>,
    /// The origin and the goal of the previewed route. The origin defaults to the start region.
    pub(super) ends: [Option<RegionId>; 2],
    pub(super) heeds_locks: bool,
    pub(super) wants_fit: bool,
    /// The region or connection to bring into view.
    pub(super) focus_target: Option<Name>,
}

/// A drag that began on a region.
pub(super) struct WorldGesture {
    pub(super) region: RegionId,
    /// Whether it draws a connection, and does not move the region.
    pub(super) connects: bool,
    /// From the pointer to the region's centre.
    pub(super) offset: Vec2,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
}

/// The regions that the origin cannot reach in a new game, and its route to the goal.
#[derive(Default)]
pub(super) struct RoutePreview {
    pub(super) origin: RegionId,
    pub(super) cut_off: HashSet<RegionId>,
    pub(super) route: Option<WorldRoute>,
}

impl WorldState {
    pub(super) fn is_selected(&self, kind: Kind, id: &str) -> bool {
        self.selected.as_ref().is_some_and(|name| name.kind == kind && name.id == id)
    }

    pub(super) fn add_region(&mut self, at: Vec2, workspace: &mut Workspace) {
        self.selected = workspace
            .attempt(|session| world::add_region(session, at))
            .map(|id| Name::new(Kind::Region, id));
    }

    pub(super) fn delete(&mut self, workspace: &mut Workspace) {
        if let Some(name) = self.selected.take() {
            _ = workspace.attempt(|session| world::delete(session, &name));
        }
    }

    pub(super) fn route_preview(&self, workspace: &Workspace) -> RoutePreview {
        let Some(campaign) = workspace.session.campaign() else { return RoutePreview::default() };
        let rules = Rulebook { campaign, customs: &Customs::default() };
        let story = effects::opening(rules);
        let locks = if self.heeds_locks { Locks::Heeded } else { Locks::Ignored };
        let origin = self.ends[0]
            .as_ref()
            .filter(|id| campaign.region(id).is_some())
            .unwrap_or(&campaign.settings().start);
        let graph = WorldGraph::new(rules, &story);
        let reached: HashSet<_> = graph.reachable(origin, locks).collect();
        RoutePreview {
            origin: origin.clone(),
            cut_off: campaign
                .regions()
                .map(|region| &region.id)
                .filter(|id| !reached.contains(id))
                .cloned()
                .collect(),
            route: self.ends[1].as_ref().and_then(|goal| graph.route(origin, goal, locks)),
        }
    }
}
