//! Renames an id in the nodes of scenes and prefabs.

use super::{SceneBuilder, Scenes};
use crate::nodes::{Creature, Exit, Npc, Object, RegionZone, Trap, Trigger};
use fyrox::{core::variable::InheritableVariable, scene::node::Node};
use rushlight_content::{
    Changes, Kind, MAX_SCENE_BYTES, Name, Problem, Text, is_scratch, template,
};
use std::path::PathBuf;
use walkdir::WalkDir;

impl Scenes {
    /// Adds to `changes` each scene that names `old`, as it is with `new` in its place.
    pub fn rename(&self, old: &Name, new: &str, changes: &mut Changes) -> Result<(), Problem> {
        if !old.kind.is_in_scenes() {
            return Ok(());
        }
        for path in self.that_may_name(&old.id)? {
            let mut scene = SceneBuilder::open(self, &path)?;
            let mut has_changed = false;
            for (_, node) in scene.graph().pair_iter_mut() {
                has_changed |= rename_in_node(node, old, new);
            }
            if has_changed {
                scene.add_to(changes)?;
            }
        }
        Ok(())
    }

    /// The scenes and prefabs that have `id` anywhere in them, which is far quicker to learn than to load them.
    pub fn that_may_name(&self, id: &str) -> Result<Vec<PathBuf>, Problem> {
        let walk = WalkDir::new(self.root.join("assets")).follow_links(true).sort_by_file_name();
        let mut paths = Vec::new();
        for file in walk.into_iter().filter_entry(|file| !is_scratch(file.file_name())).flatten() {
            let path = file.path().strip_prefix(&self.root).unwrap_or(file.path());
            if path.extension().is_some_and(|extension| extension == "rgs") {
                let text = Text::read(&self.root, path, MAX_SCENE_BYTES)?;
                // A string may also be stored with escapes, or as raw bytes.
                if text.as_str().contains(id)
                    || id.contains(['"', '\n'])
                    || text.as_str().contains("[Length<")
                {
                    paths.push(path.to_owned());
                }
            }
        }
        Ok(paths)
    }
}

/// Puts `new` wherever `node` names `old`, and says whether it did anywhere.
pub fn rename_in_node(node: &mut Node, old: &Name, new: &str) -> bool {
    let is_instance = node.resource().is_some();
    if old.kind != Kind::Counter {
        let renamed = |id: &String| if id.trim() == old.id { new.to_owned() } else { id.clone() };
        return id_field(node, old.kind).is_some_and(|id| update(id, is_instance, renamed));
    }
    if template::BUILT_IN.contains(&old.id.as_str()) {
        return false;
    }
    let renamed = |text: &String| template::rename_variable(text, &old.id, new);
    if let Some(npc) = node.cast_mut::<Npc>() {
        let in_text = update(&mut npc.text, is_instance, renamed);
        let in_replies =
            update(&mut npc.replies, is_instance, |all| all.iter().map(renamed).collect());
        return in_text || in_replies;
    }
    node.cast_mut::<Object>().is_some_and(|object| update(&mut object.text, is_instance, renamed))
}

/// Says whether `change` changed the field. What an instance only inherits is changed in its prefab.
fn update<T: PartialEq>(
    field: &mut InheritableVariable<T>,
    is_instance: bool,
    change: impl Fn(&T) -> T,
) -> bool {
    let changed = change(field);
    if changed == **field || is_instance && !field.is_modified() {
        return false;
    }
    field.set_value_and_mark_modified(changed);
    true
}

fn id_field(node: &mut Node, kind: Kind) -> Option<&mut InheritableVariable<String>> {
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
