//! Looks for the markers that effects, directions and companions name, in the scenes.

use crate::{
    Campaign, Hero, Problem, Region, did_you_mean, parse_cache::SourceFile, survey::MarkerUse,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub(super) fn check(
    sources: &[Arc<SourceFile>],
    campaign: &Campaign,
    markers_of: impl Fn(&Region) -> Option<BTreeSet<String>>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    if sources.iter().all(|source| source.survey.markers.is_empty()) {
        return problems;
    }
    let mut by_region = BTreeMap::new();
    for region in campaign.regions() {
        // A scene that cannot be read is an error already, and may have any marker.
        let Some(markers) = markers_of(region) else { return problems };
        by_region.insert(&region.id, markers);
    }
    let anywhere = BTreeSet::from_iter(by_region.values().flatten().cloned());
    let npcs = campaign.npcs().map(|npc| npc.id.as_str());
    let mut targets = anywhere.clone();
    targets.extend(npcs.chain([Hero::ID]).map(str::to_owned));

    for source in sources {
        for (name, usage, place) in &source.survey.markers {
            let (known, message) = match usage {
                MarkerUse::Post(region) => {
                    let Some(known) = by_region.get(campaign.host_of(region)) else { continue };
                    (known, format!("the scene of `{region}` has no marker `{name}`"))
                }
                MarkerUse::Spawn => (&anywhere, format!("no scene has a marker `{name}`")),
                MarkerUse::Target => (&targets, format!("no actor or marker is called `{name}`")),
            };
            if known.contains(name) {
                continue;
            }
            let help = did_you_mean(name, known);
            // Naming no marker at all is the way to have a creature appear at the entrance.
            if help.is_some() || !matches!(usage, MarkerUse::Spawn) {
                problems.push(source.problem(place, message).with_help(help).as_warning());
            }
        }
    }
    problems
}
