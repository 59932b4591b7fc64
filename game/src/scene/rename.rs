//! Renames an id in the nodes of every scene and prefab.

use super::{SceneBuilder, Scenes};
use crate::nodes::{Creature, Exit, Npc, Object, RegionZone, Trap, Trigger};
use fyrox::{core::variable::InheritableVariable, scene::node::Node};
use rushlight_content::{Changes, Kind, Name, Problem};
use walkdir::WalkDir;

impl Scenes {
    /// Adds to `changes` each scene that names `old`, as it is with `new` in its place.
    pub fn rename(&self, old: &Name, new: &str, changes: &mut Changes) -> Result<(), Problem> {
        if !old.kind.is_in_scenes() {
            return Ok(());
        }
        let files = WalkDir::new(self.root.join("assets")).follow_links(true).into_iter().flatten();
        for file in
            files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rgs"))
        {
            let path = file.path().strip_prefix(&self.root).unwrap_or(file.path());
            let (mut scene, mut has_changed) = (SceneBuilder::open(self, path)?, false);
            for node in scene.graph().pair_iter_mut().map(|(_, node)| node) {
                let is_instance = node.resource().is_some();
                // What an instance only inherits is renamed in its prefab.
                if let Some(id) = field(node, old.kind)
                    .filter(|id| id.trim() == old.id && (id.is_modified() || !is_instance))
                {
                    id.set_value_and_mark_modified(new.to_owned());
                    has_changed = true;
                }
            }
            if has_changed {
                changes.write(
                    path,
                    scene.text().map_err(|error| Problem::in_file(path, error.to_string()))?,
                );
            }
        }
        Ok(())
    }
}

fn field(node: &mut Node, kind: Kind) -> Option<&mut InheritableVariable<String>> {
    match kind {
        Kind::Npc => Some(&mut node.cast_mut::<Npc>()?.npc),
        Kind::Region => Some(&mut node.cast_mut::<RegionZone>()?.region),
        Kind::Connection => Some(&mut node.cast_mut::<Exit>()?.connection),
        Kind::Creature => Some(&mut node.cast_mut::<Creature>()?.creature),
        Kind::Object if node.cast::<Trap>().is_some() => Some(&mut node.cast_mut::<Trap>()?.object),
        Kind::Item => Some(&mut node.cast_mut::<Object>()?.item),
        Kind::Object if node.cast::<Trigger>().is_some() => {
            Some(&mut node.cast_mut::<Trigger>()?.object)
        }
        Kind::Object => Some(&mut node.cast_mut::<Object>()?.object),
        _ => None,
    }
}
