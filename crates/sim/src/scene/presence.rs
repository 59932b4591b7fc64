//! What the story has taken out of a scene, and what it has put in.

use super::wilds;
use crate::{
    actor::ActorId,
    layout::Layout,
    routine::Resident,
    rules::{Rulebook, conditions},
    state::Story,
};
use rushlight_content::{ObjectId, RegionId};
use std::collections::BTreeSet;

/// The ids of the nodes whose records' conditions do not hold, with all that is under them.
pub(super) fn absent_nodes(rules: Rulebook, story: &Story, layout: &Layout) -> BTreeSet<u128> {
    let is_absent = |id: &ObjectId| {
        let present = rules.campaign.object(id).and_then(|record| record.present.as_ref());
        !conditions::allows(rules, story, present)
    };
    let objects =
        layout.objects.iter().filter(|object| object.record.as_ref().is_some_and(is_absent));
    let mut absent = BTreeSet::from_iter(objects.map(|object| object.node.id));
    for group in layout.groups.iter().filter(|group| is_absent(&group.record)) {
        absent.insert(group.node.id);
        absent.extend(&group.members);
    }
    absent
}

/// The NPCs whose conditions do not hold, and those NPCs and creatures whose nodes are absent.
pub(super) fn absent_actors(
    rules: Rulebook,
    story: &Story,
    region: &RegionId,
    layout: &Layout,
) -> BTreeSet<ActorId> {
    let npcs =
        rules.campaign.npcs().filter(|npc| !conditions::allows(rules, story, npc.present.as_ref()));
    let mut absent = BTreeSet::from_iter(npcs.map(|npc| ActorId::from(&npc.id)));
    let spawns = layout.npc_spawns.iter().filter(|spawn| !layout.has(&spawn.node));
    absent.extend(spawns.map(|spawn| ActorId::from(&spawn.npc)));
    let spawns = layout.creature_spawns.iter().filter(|spawn| !layout.has(&spawn.node));
    absent.extend(spawns.map(|spawn| wilds::placed_creature(rules.campaign, region, spawn).id));
    absent
}

/// The creatures that effects have made in the scene of `region`. One whose marker is missing is at the entrance.
pub(super) fn spawned(story: &Story, region: &RegionId, layout: &Layout) -> Vec<Resident> {
    let here = story.spawned.iter().enumerate().filter(|(_, (_, host, _))| host == region);
    let resident = |(index, (kind, _, marker)): (usize, &(_, _, String))| {
        let home = layout.markers.get(marker).copied().unwrap_or(layout.entrance_or_middle());
        wilds::creature(kind, &format!("spawned {index}"), home, 0.0)
    };
    here.map(resident).collect()
}
