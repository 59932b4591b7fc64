//! Plays a sound that the designer is thinking of picking.

use fyrox::{
    asset::untyped::ResourceKind,
    core::{pool::Handle, uuid::Uuid},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        sound::{SoundBufferResource, SoundBuilder, Status},
    },
};
use rushlight_content::Problem;
use rushlight_game::read_sound;
use std::path::Path;

/// The engine plays sounds only in scenes, so each is given an unseen one.
#[derive(Default)]
pub(crate) struct Audition(Option<Handle<Scene>>);

impl Audition {
    pub(crate) fn play(
        &mut self,
        scenes: &mut SceneContainer,
        root: &Path,
        sound: &Path,
    ) -> Result<(), Problem> {
        self.stop(scenes);
        let buffer = read_sound(root, sound)?;
        let buffer = SoundBufferResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, buffer);
        let mut scene = Scene::new();
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(1, 1));
        SoundBuilder::new(BaseBuilder::new())
            .with_buffer(Some(buffer))
            .with_status(Status::Playing)
            .with_spatial_blend_factor(0.0)
            .build(&mut scene.graph);
        self.0 = Some(scenes.add(scene));
        Ok(())
    }

    pub(crate) fn stop(&mut self, scenes: &mut SceneContainer) {
        if let Some(scene) = self.0.take() {
            scenes.remove(scene);
        }
    }
}
