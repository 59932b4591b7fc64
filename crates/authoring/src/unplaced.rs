//! Finds whom the game puts in a scene though no node places them.

use glam::Vec2;
use rushlight_content::{Campaign, Effect, RegionId};
use rushlight_sim::{ActorId, Beginning, Command, Layout, World};
use std::{collections::BTreeMap, sync::Arc};

/// Where each of them first stands in a new game that begins in `region`: the hero, companions, the day's packs, and
/// NPCs at whichever hour they come.
pub fn find(campaign: &Arc<Campaign>, region: &RegionId, layout: &Layout) -> Vec<(ActorId, Vec2)> {
    let layouts = Arc::new(BTreeMap::from([(region.clone(), layout.clone())]));
    let beginning = Beginning { region: Some(region.clone()), ..Beginning::default() };
    let Ok(mut world) = World::new(campaign.clone(), layouts, beginning) else { return Vec::new() };
    let visitors =
        campaign.npcs().filter(|npc| npc.regions().any(|own| campaign.host_of(own) == region));
    let mut hours = Vec::from_iter(visitors.flat_map(|npc| &npc.schedule).map(|entry| entry.hour));
    hours.sort_by(f32::total_cmp);
    hours.dedup();

    let mut found = BTreeMap::from_iter(without_nodes(&world, layout));
    for hour in hours {
        // An opening cutscene refuses this, and then only those who are there at the start are found.
        _ = world.apply(Command::Cause { effect: Effect::WaitUntil((hour + 0.5) % 24.0) });
        world.tick();
        // Another day has other packs, and one day's are enough.
        for (id, position) in without_nodes(&world, layout).filter(|(id, _)| id.npc().is_some()) {
            found.entry(id).or_insert(position);
        }
    }
    found.into_iter().collect()
}

fn without_nodes(world: &World, layout: &Layout) -> impl Iterator<Item = (ActorId, Vec2)> {
    let actors = world.scene().actors().map(|actor| (actor.id.clone(), actor.position));
    actors.filter(|(id, position)| !has_node(layout, id, *position))
}

fn has_node(layout: &Layout, id: &ActorId, position: Vec2) -> bool {
    /// How far from its node a creature may stand, when the node is on blocked ground.
    const SLACK: f32 = 40.0;
    match id {
        ActorId::Hero => layout.entrance.is_some(),
        ActorId::Npc(npc) => layout.npc_spawns.iter().any(|spawn| spawn.npc == *npc),
        ActorId::Creature(kind, _) => layout.creature_spawns.iter().any(|spawn| {
            spawn.creature == *kind && spawn.position.distance(position) <= spawn.wander + SLACK
        }),
        ActorId::Node(_) => true,
    }
}
