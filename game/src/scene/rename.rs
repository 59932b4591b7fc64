//! Renames an id in the nodes of scenes and prefabs.

use super::{SceneBuilder, Scenes};
use crate::nodes::FieldTag;
use fyrox::{
    core::{reflect::Reflect, variable::InheritableVariable},
    scene::node::Node,
};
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
    let mut has_changed = false;
    node.fields_mut(&mut |fields| {
        for field in fields {
            let tag = FieldTag::parse(field.tag);
            let renamed = |text: &String| match tag {
                Some(FieldTag::Id(kind)) if kind == old.kind && text.trim() == old.id => {
                    new.to_owned()
                }
                Some(FieldTag::Text)
                    if old.kind == Kind::Counter
                        && !template::BUILT_IN.contains(&old.id.as_str()) =>
                {
                    template::rename_variable(text, &old.id, new)
                }
                _ => text.clone(),
            };
            let value = field.value.field_value_as_any_mut();
            if let Some(one) = value.downcast_mut::<InheritableVariable<String>>() {
                has_changed |= update(one, is_instance, renamed);
            } else if let Some(list) = value.downcast_mut::<InheritableVariable<Vec<String>>>() {
                has_changed |= update(list, is_instance, |all| all.iter().map(renamed).collect());
            }
        }
    });
    has_changed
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
