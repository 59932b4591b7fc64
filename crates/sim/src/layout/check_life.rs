//! What can be wrong with a scene's routes, markers and creatures.

use super::{Layout, LayoutProblem, SceneNode};
use rushlight_content::{Campaign, Kind, Name, Npc, RegionId, did_you_mean};

impl Layout {
    pub(super) fn check_life(&self, campaign: &Campaign, region: &RegionId) -> Vec<LayoutProblem> {
        let mut problems: Vec<_> =
            campaign.npcs().flat_map(|npc| self.check_record(campaign, region, npc)).collect();
        for post in &self.posts {
            problems.extend(
                post.routes
                    .iter()
                    .filter_map(|route| self.missing_route(route, "it"))
                    .map(|problem| LayoutProblem { node: Some(post.node.clone()), ..problem }),
            );
        }
        for (index, route) in self.routes.iter().enumerate() {
            let faults = [
                (route.points.len() < 2, "a route needs two points or more"),
                (
                    route.points.iter().any(|(point, _)| !self.bounds.contains(*point)),
                    "a point of it is off the map",
                ),
                (
                    route.points.iter().any(|(_, wait)| !(0.0..=86_400.0).contains(wait)),
                    "a wait must be from 0 to 86400 seconds",
                ),
                (
                    self.routes[..index].iter().any(|other| other.node.name == route.node.name),
                    "another route has this name",
                ),
            ];
            problems.extend(
                faults
                    .iter()
                    .filter(|(is_so, _)| *is_so)
                    .map(|(_, fault)| LayoutProblem::error(&route.node, fault.to_string())),
            );
        }
        let unknown = self.dens.iter().filter_map(|den| {
            Some(LayoutProblem::error(
                &den.node,
                campaign.require(&Name::new(Kind::Creature, &den.creature)).err()?,
            ))
        });
        problems.into_iter().chain(unknown).collect()
    }

    /// The markers and routes that a record expects of this scene.
    fn check_record(
        &self,
        campaign: &Campaign,
        region: &RegionId,
        npc: &Npc,
    ) -> Vec<LayoutProblem> {
        let is_here =
            |place: Option<&RegionId>| campaign.host_of(place.unwrap_or(&npc.region)) == region;
        let (entries, who) = (
            || npc.schedule.iter().filter(|entry| is_here(entry.region.as_ref())),
            format!("`{}`", npc.id),
        );
        let markers = npc
            .marker
            .iter()
            .filter(|_| is_here(None))
            .chain(entries().flat_map(|entry| &entry.marker));
        let markers = markers.filter(|marker| !self.markers.contains_key(*marker));
        let markers = markers.map(|marker| {
            lacking(
                format!("{who} stands at the marker `{marker}`"),
                did_you_mean(marker, self.markers.keys()),
            )
        });
        let routes = npc
            .guard
            .iter()
            .filter(|_| is_here(None))
            .flat_map(|guard| &guard.wary_routes)
            .chain(entries().flat_map(|entry| &entry.routes));
        markers.chain(routes.filter_map(|route| self.missing_route(route, &who))).collect()
    }

    fn missing_route(&self, name: &str, who: &str) -> Option<LayoutProblem> {
        let names = || self.routes.iter().map(|route| route.node.name.as_str());
        names().all(|known| known != name).then(|| {
            lacking(format!("{who} walks the route `{name}`"), did_you_mean(name, names()))
        })
    }
}

fn lacking(wish: String, help: Option<String>) -> LayoutProblem {
    LayoutProblem {
        node: None,
        help,
        ..LayoutProblem::error(&SceneNode::default(), wish + ", which this scene does not have")
    }
}
