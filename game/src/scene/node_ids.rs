//! Gives every node of a scene an id of its own.
//!
//! The game tells doors, chests and creatures apart by their nodes' ids. The engine copies the id
//! along with a node, so every instance of a prefab, and whatever is pasted, begins as a twin.

use fyrox::{
    core::{reflect::Reflect, uuid::Uuid},
    graph::SceneGraph,
    scene::{
        base::{Base, SceneNodeId},
        graph::Graph,
    },
};
use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

/// What comes before a node's id in a scene's text.
const MARK: &str = "InstanceId<uuid:";

/// Gives each twin but the first another id. The same scene gets the same ids each time.
pub fn make_ids_unique(graph: &mut Graph) {
    let ids = unique(Vec::from_iter(graph.linear_iter().map(|node| node.instance_id().0)));
    for (node, id) in graph.linear_iter_mut().zip(ids) {
        if node.instance_id().0 != id {
            let base: &mut Base = node;
            // The engine has no setter for it.
            base.set_field("instance_id", Box::new(SceneNodeId(id)), &mut |_| {});
        }
    }
}

/// Where a scene's text has the id of the node that loads with the id `wanted`.
pub(super) fn span_of_node(text: &str, wanted: Uuid) -> Option<Range<usize>> {
    let stored = text.match_indices(MARK).filter_map(|(start, _)| {
        let start = start + MARK.len();
        let (id, _) = text[start..].split_once('>')?;
        Some((start..start + id.len(), id.parse::<Uuid>().ok()?))
    });
    let (spans, ids): (Vec<_>, Vec<_>) = stored.unzip();
    spans.into_iter().zip(unique(ids)).find(|(_, id)| *id == wanted).map(|(span, _)| span)
}

/// `ids`, with each repeat replaced by the next number up that is free.
fn unique(mut ids: Vec<Uuid>) -> Vec<Uuid> {
    let mut taken = HashSet::<Uuid>::from_iter(ids.iter().copied());
    let mut last_given = HashMap::new();
    for id in &mut ids {
        let stored = *id;
        if let Some(&last) = last_given.get(&stored) {
            *id = last;
            while !taken.insert(*id) {
                *id = Uuid::from_u128(id.as_u128().wrapping_add(1));
            }
        }
        last_given.insert(stored, *id);
    }
    ids
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{SceneBuilder, Scenes, scene_text};
    use fyrox::scene::Scene;
    use glam::Vec2;
    use rushlight_content::Text;
    use std::path::Path;

    #[test]
    fn two_doors_of_one_prefab_are_told_apart_and_located() {
        let scenes = Scenes::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
        let mut builder = SceneBuilder::new(&scenes, "doors.rgs");
        for x in [100.0, 400.0, 700.0] {
            let door = Path::new("assets/prefabs/door-wood.rgs");
            builder.instantiate(builder.root(), door, Vec2::splat(x)).unwrap();
        }
        let mut scene = Scene::new();
        std::mem::swap(&mut scene.graph, builder.graph());
        let text = scene_text(&mut scene).unwrap();

        let loaded = scenes.load_text(Text::decode(Path::new(""), text.as_bytes()).unwrap());
        let doors = loaded.unwrap().layout.objects;
        let starts = Vec::from_iter(doors.iter().map(|door| {
            span_of_node(&text, Uuid::from_u128(door.node.id)).expect("the door's id").start
        }));
        assert!(starts.len() == 3 && starts.is_sorted_by(|a, b| a < b), "{starts:?}");
    }
}
