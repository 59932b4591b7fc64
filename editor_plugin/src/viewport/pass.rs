//! Paints the game's view of the open scene into the editor's viewport.

use super::nav_overlay::NavOverlay;
use fyrox::{
    core::{algebra::Point3, color::Color, pool::Handle, sstorage::ImmutableString},
    graph::SceneGraph,
    graphics::error::FrameworkError,
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        bundle::{BundleRenderContext, RenderContext, RenderDataBundleStorage},
    },
    resource::model::ModelResource,
    scene::{Scene, camera::Projection, node::Node},
};
use glam::{Affine2, Vec2};
use rushlight_content::Campaign;
use rushlight_game::{preview::Preview, units::to_map};
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Layout};
use std::{any::TypeId, sync::Arc};

/// The scene in the viewport, with the roots of its content and of the editor's gizmos.
#[derive(Clone, Copy)]
pub(crate) struct OpenScene {
    pub(crate) scene: Handle<Scene>,
    pub(crate) content: Handle<Node>,
    pub(crate) gizmos: Handle<Node>,
}

pub(crate) struct ScenePass {
    pub(super) open: Option<OpenScene>,
    pub(super) layout: Layout,
    pub(super) campaign: Option<Arc<Campaign>>,
    pub(super) preview: Preview,
    pub(super) overlay: NavOverlay,
    /// Those who are drawn faintly, since no node places them.
    pub(super) unplaced: Vec<(ActorId, Vec2)>,
    /// The prefabs that are about to be placed.
    pub(super) ghosts: Vec<(ModelResource, Affine2)>,
}

impl ScenePass {
    pub(super) fn new(preview: Preview) -> Self {
        Self {
            open: None,
            layout: Layout::default(),
            campaign: None,
            preview,
            overlay: NavOverlay::default(),
            unplaced: Vec::new(),
            ghosts: Vec::new(),
        }
    }
}

impl SceneRenderPass for ScenePass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let open = self.open.filter(|open| open.scene == context.scene_handle);
        let (Some(open), Some(view)) = (open, view_in_2d(&context)) else {
            return Ok(RenderPassStatistics::default());
        };
        let graph = &context.scene.graph;

        let pixel = view.size().x / context.observer.viewport.w() as f32;
        let mut picture = self.preview.picture(
            (graph, open.content),
            &self.layout,
            &self.unplaced,
            self.campaign.as_deref(),
            view,
        );
        for (prefab, placement) in &self.ghosts {
            if let Some(prefab) = prefab.state().data_ref() {
                Preview::add_ghost(&prefab.get_scene().graph, *placement, &mut picture);
            }
        }
        self.overlay.draw(view, pixel, &mut picture);
        // The editor's lines and gizmos are already in the frame, and are about to be painted over.
        for line in &context.scene.drawing_context.lines {
            picture.line(&[line.begin, line.end].map(|end| to_map(end.xy())), pixel, line.color);
        }
        self.preview.paint(&mut context, &mut picture)?;
        context.framebuffer.clear(context.observer.viewport, None, Some(1.0), None);
        let statistics = draw_gizmos(&mut context, open.gizmos);
        // Sprites that share a material share a buffer, so the selection's outline would otherwise
        // go round every copy of a prefab.
        context.dynamic_surface_cache.clear();
        statistics
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

fn view_in_2d(context: &SceneRenderPassContext) -> Option<Rect> {
    let Projection::Orthographic(_) = context.observer.projection else {
        return None;
    };
    let from_screen = context.observer.position.view_projection_matrix.try_inverse()?;
    Rect::around(
        [-1.0, 1.0].map(|edge| {
            to_map(from_screen.transform_point(&Point3::new(edge, edge, 0.0)).coords.xy())
        }),
    )
}

fn draw_gizmos(
    context: &mut SceneRenderPassContext,
    root: Handle<Node>,
) -> Result<RenderPassStatistics, FrameworkError> {
    let graph = &context.scene.graph;
    let observer = context.observer;
    let pass = ImmutableString::new("Forward");
    let mut storage = RenderDataBundleStorage::new_empty(observer.position.clone());
    let mut collector = RenderContext {
        render_mask: observer.render_mask,
        elapsed_time: context.elapsed_time,
        observer_position: &observer.position,
        frustum: Some(&observer.frustum),
        storage: &mut storage,
        graph,
        render_pass_name: &pass,
        dynamic_surface_cache: context.dynamic_surface_cache,
    };
    for (_, node) in graph.traverse_iter(root) {
        node.collect_render_data(&mut collector);
    }
    storage.sort();
    let target = BundleRenderContext {
        texture_cache: context.texture_cache,
        render_pass_name: &pass,
        frame_buffer: context.framebuffer,
        viewport: observer.viewport,
        uniform_memory_allocator: context.uniform_memory_allocator,
        resource_manager: context.resource_manager,
        use_pom: false,
        light_position: &Default::default(),
        ambient_light: Color::WHITE,
        scene_depth: None,
        renderer_resources: context.renderer_resources,
    };
    storage.render_to_frame_buffer(
        context.server,
        context.geometry_cache,
        context.shader_cache,
        |_| true,
        |_| true,
        target,
    )
}
