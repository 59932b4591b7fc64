//! The ids of the campaign's data that a scene's nodes name.

use super::{nodes::SceneNode, scene_layout::Layout};
use rushlight_content::{Kind, Name, Rename};

/// Each id that a node of `layout` names, with that node.
pub fn names_in(layout: &Layout) -> Vec<(Name, SceneNode)> {
    let mut names = Vec::new();
    visit(&mut layout.clone(), |kind, id, node| {
        names.push((Name::new(kind, id), node.clone()));
        id.to_owned()
    });
    names
}

/// Gives each id in `layout` what `renames` make of it.
pub fn follow_renames(layout: &mut Layout, renames: &[Rename]) {
    visit(layout, |kind, id, _| Rename::follow(renames, kind, id).to_owned());
}

/// Puts what `change` returns in place of each id.
fn visit(layout: &mut Layout, mut change: impl FnMut(Kind, &str, &SceneNode) -> String) {
    for spawn in &mut layout.npc_spawns {
        spawn.npc = change(Kind::Npc, spawn.npc.as_str(), &spawn.node).as_str().into();
    }
    for spawn in &mut layout.creature_spawns {
        spawn.creature =
            change(Kind::Creature, spawn.creature.as_str(), &spawn.node).as_str().into();
    }
    for (node, connection, _) in &mut layout.exits {
        *connection = change(Kind::Connection, connection.as_str(), node).as_str().into();
    }
    for (node, region, _) in &mut layout.regions {
        *region = change(Kind::Region, region.as_str(), node).as_str().into();
    }
    for group in &mut layout.groups {
        group.record = change(Kind::Object, group.record.as_str(), &group.node).as_str().into();
    }
    for object in &mut layout.objects {
        if let Some(record) = &mut object.record {
            *record = change(Kind::Object, record.as_str(), &object.node).as_str().into();
        }
        if let Some(item) = &mut object.item {
            *item = change(Kind::Item, item.as_str(), &object.node).as_str().into();
        }
    }
}
