//! Keeps walkers off the traps that the party knows of.

use crate::{
    layout::{Layout, SceneObject, SceneObjectKind},
    state::Story,
};
use rushlight_content::RegionId;
use rushlight_nav::{NavMap, Shape};

/// How far from a trap the ground is tried for a way round, in pixels.
const MARGIN: f32 = 45.0;

/// Blocks each known trap on `map`, unless there is no way round it. Such a one must be disarmed or braved.
pub(super) fn fence_off(map: &mut NavMap, layout: &Layout, region: &RegionId, story: &Story) {
    let traps = layout
        .objects
        .iter()
        .filter(|object| object.kind == SceneObjectKind::Trap && layout.has(&object.node));
    for trap in traps {
        let key = trap.key(region);
        if story.found_traps.contains(&key) && !story.used.contains(&key) {
            fence(map, trap);
        }
    }
}

/// Blocks a trap on `map` if there is a way round it, and says whether there is.
pub(crate) fn fence(map: &mut NavMap, trap: &SceneObject) -> bool {
    let round = trap.footprint.grown(MARGIN);
    let middle = trap.footprint.centre();
    let mut sides = Vec::from_iter(round.corners().into_iter().chain(round.side_middles()));
    sides.retain(|&side| !map.is_blocked(side) && map.are_joined(middle, side));
    let unfenced = map.walkable().clone();
    let mut fenced = unfenced.clone();
    fenced.obstacles.push(Shape::rect(trap.footprint));
    map.rebuild(fenced).expect("its regions were built before");
    let has_way_round = sides.iter().all(|&side| map.are_joined(sides[0], side));
    if !has_way_round {
        map.rebuild(unfenced).expect("its regions were built before");
    }
    has_way_round
}
