//! What can be walked to in a scene, apart from any game.

use super::{nodes::SceneNode, object::SceneObjectKind, scene_layout::Layout};
use crate::measures::{REACH, TALK_RANGE};
use rushlight_nav::{NavMap, Rect, Shape, Vec2};

/// The people, objects and exits that cannot be reached from the entrance or an exit, even with every door open.
pub(super) fn out_of_reach(layout: &Layout) -> Vec<&SceneNode> {
    let Ok(mut map) =
        layout.map_with(|object| object.kind == SceneObjectKind::Door || object.starts_open)
    else {
        return Vec::new();
    };
    let point = |at| Rect::new(at, Vec2::ZERO);
    let people =
        layout.npc_spawns.iter().map(|spawn| (&spawn.node, point(spawn.position), TALK_RANGE));
    let objects = layout.objects.iter().map(|object| (&object.node, object.footprint, REACH));
    let exits = layout.exits.iter().map(|(node, _, at)| (node, point(*at), REACH));
    let mut cut_off = Vec::new();
    for (node, area, reach) in people.chain(objects).chain(exits) {
        let other_exits = layout.exits.iter().map(|(.., at)| *at).filter(|at| *at != area.min);
        let mut starts = [layout.entrance_or_middle()].into_iter().chain(other_exits);
        if !starts.any(|start| can_reach(&mut map, start, area, reach)) {
            cut_off.push(node);
        }
    }
    cut_off
}

/// Whether a walk from `start` ends within `reach` of `area`.
fn can_reach(map: &mut NavMap, start: Vec2, area: Rect, reach: f32) -> bool {
    let start = map.nearest_open(start, 0.0).unwrap_or(start);
    let end = map.find_path(start, area.centre(), 0.0).points.pop().unwrap_or(start);
    Shape::rect(area).distance_to(end) <= reach
}
