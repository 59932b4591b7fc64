//! The render pass that puts the game's picture straight into the window.

use super::{Painter, Picture, Shader, backdrop::Backdrop};
use fyrox::{
    core::{algebra::Matrix4, math::Rect as Viewport},
    graphics::error::FrameworkError,
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        collider::BitMask,
    },
};
use glam::UVec2;
use rushlight_content::Problem;
use rushlight_nav::Rect;
use std::{any::TypeId, path::PathBuf};

#[derive(Default)]
pub(crate) struct WindowPass {
    pub(crate) picture: Picture,
    /// The part of the map that fills the window.
    pub(crate) view: Rect,
    pub(crate) window: UVec2,
    /// The shaders to read again, and the folder of the campaign that may have them.
    pub(crate) stale_shaders: Vec<(PathBuf, Shader)>,
    painter: Option<Painter>,
    backdrop: Option<Backdrop>,
}

impl WindowPass {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.painter.iter().flat_map(|painter| painter.shaders.problems.values())
    }

    pub(crate) fn has_own_fog_shader(&self) -> bool {
        self.painter.as_ref().is_some_and(|painter| painter.shaders.has_own_fog)
    }

    /// A pass runs once for each camera, after the stock pipeline. So `scene` gets exactly one
    /// camera, which sees nothing, and a target so small that the pipeline has nothing to do.
    pub(crate) fn take_over(scene: &mut Scene) {
        for camera in scene.graph.pair_iter_mut().filter_map(|(_, node)| node.cast_mut::<Camera>())
        {
            camera.set_enabled(false);
        }
        let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        scene.graph[camera].render_mask.set_value_silent(BitMask(0));
        scene.set_skybox(None);
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(32, 18));
    }
}

impl SceneRenderPass for WindowPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let painter = match &mut self.painter {
            Some(painter) => painter,
            empty => empty.insert(Painter::new(context.server)?),
        };
        for (root, shader) in self.stale_shaders.drain(..) {
            painter.shaders.reload(context.server, &root, shader);
            painter.cutouts.clear();
            self.backdrop = None;
        }
        let Rect { min, max } = self.view;
        if self.view.size().min_element() > 0.0 {
            let is_new_scene = std::mem::take(&mut self.picture.is_new_scene);
            let backdrop = match &mut self.backdrop {
                Some(backdrop) if !is_new_scene && backdrop.fits(self.window) => backdrop,
                stale => stale.insert(Backdrop::new(context.server, self.window)?),
            };
            backdrop.update(&mut context, painter, &mut self.picture, self.view, self.window)?;
            let map_to_screen = Matrix4::new_orthographic(min.x, max.x, max.y, min.y, -1.0, 1.0);
            let viewport = Viewport::new(0, 0, self.window.x as i32, self.window.y as i32);
            let window = context.server.back_buffer();
            painter.paint(&mut context, &mut self.picture, &window, viewport, &map_to_screen)?;
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
