//! One stroke of the brush that scatters props.

use super::{edited_scene::EditedScene, new_nodes, tools::Tools};
use fyrox::resource::model::ModelResource;
use glam::{Affine2, Vec2};
use rushlight_authoring::scatter::{Scatter, Scattered};
use rushlight_game::units::position;
use rushlight_sim::Layout;
use std::path::PathBuf;

/// The props are shown faintly while the button is down, and added when it is let go.
pub(super) struct BrushStroke {
    prefabs: Vec<(PathBuf, ModelResource)>,
    scatter: Scatter,
    scattered: Vec<Scattered>,
}

impl BrushStroke {
    pub(super) fn begin(
        scene: &EditedScene,
        tools: &Tools,
        prefabs: &[PathBuf],
    ) -> Result<Self, String> {
        let loaded = prefabs.iter().map(|path| Ok((path.clone(), scene.load(path)?)));
        let prefabs: Vec<(_, ModelResource)> = loaded.collect::<Result<_, String>>()?;
        // It keeps its distance from its own kinds alone, so that grass can grow under trees.
        let kin = scene.own_nodes().filter(|(_, node)| {
            prefabs.iter().any(|(_, prefab)| node.resource().as_ref() == Some(prefab))
        });
        let taken = kin.map(|(_, node)| position(node)).collect();
        let scatter = Scatter::new(tools.brush_radius, tools.brush_spacing, taken);
        Ok(Self { prefabs, scatter, scattered: Vec::new() })
    }

    pub(super) fn dab(&mut self, at: Vec2, layout: &Layout) {
        self.scattered.extend(self.scatter.dab(at, self.prefabs.len(), layout));
    }

    pub(super) fn ghosts(&self) -> impl Iterator<Item = (ModelResource, Affine2)> {
        self.scattered.iter().map(|prop| {
            let placement =
                Affine2::from_scale_angle_translation(Vec2::splat(prop.size), 0.0, prop.foot);
            (self.prefabs[prop.kind].1.clone(), placement)
        })
    }

    pub(super) fn finish(self, scene: &mut EditedScene) -> Result<(), String> {
        let mut nodes = Vec::new();
        for Scattered { foot, size, kind } in self.scattered {
            nodes.push(new_nodes::instantiate(
                scene,
                &self.prefabs[kind].0,
                foot,
                Vec2::splat(size),
            )?);
        }
        if let Some(&first) = nodes.first() {
            scene.adopt(nodes, new_nodes::home(scene, first));
            scene.select(Vec::new());
        }
        Ok(())
    }
}
