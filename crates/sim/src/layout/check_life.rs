//! What can be wrong with a scene's routes, markers and creatures.

use super::{nodes::SceneNode, problem::LayoutProblem, scene_layout::Layout};
use rushlight_content::{Campaign, Kind, Name, Npc, RegionId, did_you_mean};

pub(super) fn check(
    layout: &Layout,
    campaign: &Campaign,
    region: &RegionId,
    problems: &mut Vec<LayoutProblem>,
) {
    for npc in campaign.npcs() {
        check_record(layout, campaign, region, npc, problems);
    }
    for spawn in &layout.npc_spawns {
        for route in &spawn.routes {
            problems.extend(missing_route(layout, Some(&spawn.node), route, "it"));
        }
    }
    for (index, route) in layout.routes.iter().enumerate() {
        let mut fault = |message| problems.push(LayoutProblem::error(&route.node, message));
        if route.points.len() < 2 {
            fault("a route needs two points or more");
        }
        if route.points.iter().any(|(point, _)| !layout.bounds.contains(*point)) {
            fault("a point of it is off the map");
        }
        if route.points.iter().any(|(_, wait)| !(0.0..=86_400.0).contains(wait)) {
            fault("a wait must be from 0 to 86400 seconds");
        }
        if layout.routes[..index].iter().any(|other| other.node.name == route.node.name) {
            fault("another route has this name");
        }
    }
    for spawn in &layout.creature_spawns {
        if let Err(fault) = campaign.require(&Name::new(Kind::Creature, &spawn.creature)) {
            problems.push(LayoutProblem::error(&spawn.node, fault));
        }
    }
}

/// Looks for the markers and routes that an NPC's record expects of this scene.
fn check_record(
    layout: &Layout,
    campaign: &Campaign,
    region: &RegionId,
    npc: &Npc,
    problems: &mut Vec<LayoutProblem>,
) {
    let is_here =
        |place: Option<&RegionId>| campaign.host_of(place.unwrap_or(&npc.region)) == region;
    let mut markers = Vec::new();
    let mut routes = Vec::new();
    if is_here(None) {
        markers.extend(&npc.marker);
        routes.extend(npc.guard.iter().flat_map(|guard| &guard.wary_routes));
    }
    for entry in npc.schedule.iter().filter(|entry| is_here(entry.region.as_ref())) {
        markers.extend(&entry.marker);
        routes.extend(&entry.routes);
    }
    for marker in markers.into_iter().filter(|marker| !layout.markers.contains_key(*marker)) {
        let message =
            format!("`{}` stands at the marker `{marker}`, which this scene does not have", npc.id);
        problems.push(
            LayoutProblem::error(None, message)
                .with_help(did_you_mean(marker, layout.markers.keys())),
        );
    }
    for route in routes {
        problems.extend(missing_route(layout, None, route, &format!("`{}`", npc.id)));
    }
}

fn missing_route(
    layout: &Layout,
    node: Option<&SceneNode>,
    name: &str,
    walker: &str,
) -> Option<LayoutProblem> {
    let names = || layout.routes.iter().map(|route| route.node.name.as_str());
    if names().any(|known| known == name) {
        return None;
    }
    let message = format!("{walker} walks the route `{name}`, which this scene does not have");
    Some(LayoutProblem::error(node, message).with_help(did_you_mean(name, names())))
}
