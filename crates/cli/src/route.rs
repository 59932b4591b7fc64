//! `rushlight route`.

use crate::{Conclusion, report};
use rushlight_content::{Campaign, RegionId};
use rushlight_sim::{Customs, Locks, Passage, Rulebook, WorldGraph, rules::effects};
use serde_json::json;
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

pub(crate) fn run(
    root: &Path,
    ends: [&str; 2],
    ignores_locks: bool,
    as_json: bool,
) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let Some(campaign) = loaded.campaign else { return Ok(report(&loaded.problems)) };
    let [from, to] = ends.map(RegionId::from);
    campaign.find_region(&from).and(campaign.find_region(&to))?;
    let rules = Rulebook { campaign: &campaign, customs: &Customs::default() };
    let story = effects::opening(rules);
    let graph = WorldGraph::new(rules, &story);
    let locks = if ignores_locks { Locks::Ignored } else { Locks::Heeded };
    let Some(route) = graph.route(&from, &to, locks) else {
        eprintln!("There is no way from `{from}` to `{to}`.");
        for obstacle in obstacles(graph, &from, &to) {
            eprintln!("{}", obstacle.replace(char::is_control, " "));
        }
        return Ok(Conclusion::BadContent);
    };
    if as_json {
        let distance = (f64::from(route.distance) * 1e3).round() / 1e3;
        writeln!(io::stdout(), "{}", json!({ "regions": route.regions, "distance": distance }))?;
    } else {
        let regions = Vec::from_iter(route.regions.iter().map(RegionId::as_str)).join(" > ");
        writeln!(io::stdout(), "{regions}: {:.1} units, {:.1} hours", route.distance, route.hours)?;
    }
    Ok(Conclusion::Success)
}

/// Describes each closed connection on the route that ignores locks.
fn obstacles(graph: WorldGraph, from: &RegionId, to: &RegionId) -> Vec<String> {
    let regions =
        graph.route(from, to, Locks::Ignored).map(|route| route.regions).unwrap_or_default();
    let ways = regions.array_windows().flat_map(|[from, to]| {
        graph.connections_between(from, to, Locks::Ignored).map(move |way| (way, from))
    });
    let obstacles = ways.filter_map(|(way, from)| match graph.passage(way, from) {
        Passage::Locked(reason) => Some(format!("`{}` is locked: {reason}", way.id)),
        Passage::Untried => Some(format!("`{}` opens only once it has been crossed.", way.id)),
        _ => None,
    });
    obstacles.collect()
}
