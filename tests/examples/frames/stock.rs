//! The same work done by the engine's own means, in a window of the same size.

use crate::CROWD;
use fyrox::{
    core::{algebra::Vector3, color::Color, log::Log, reflect::prelude::*, visitor::prelude::*},
    dpi::LogicalSize,
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
    renderer::QualitySettings,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::CameraBuilder,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        transform::TransformBuilder,
    },
    window::WindowAttributes,
};
use std::{
    env,
    sync::mpsc::{self, Sender},
    time::Instant,
};

const WARMING_FRAMES: u32 = 5;
const TIMED_FRAMES: u32 = 100;

#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Stock {
    #[visit(skip)]
    frame: u32,
    #[visit(skip)]
    began: Instant,
    #[visit(skip)]
    results: Sender<f64>,
}

/// A frame of an empty scene on low quality, then with bloom, then with the offscreen scenes too.
///
/// An offscreen scene has a transparent background only when bloom is on.
pub(crate) fn milliseconds() -> [f64; 3] {
    Log::set_log_info(false);
    // The engine writes its index of assets into the working directory.
    let scratch = tempfile::tempdir().expect("a temporary folder");
    env::set_current_dir(scratch.path()).expect("a folder to work in");
    let window_attributes =
        WindowAttributes::default().with_inner_size(LogicalSize::new(1280, 720));
    let graphics = GraphicsContextParams { window_attributes, ..GraphicsContextParams::default() };
    let mut executor = Executor::from_params(Some(EventLoop::new().expect("a display")), graphics);
    executor.set_throttle_frame_interval(0);
    let (results, times) = mpsc::channel();
    executor.add_plugin(Stock { frame: 0, began: Instant::now(), results });
    executor.run();
    env::set_current_dir(env::temp_dir()).expect("a folder to work in");
    [(); 3].map(|()| times.recv().expect("a time"))
}

impl Plugin for Stock {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else {
            return Ok(());
        };
        let phase = self.frame / (WARMING_FRAMES + TIMED_FRAMES);
        let within = self.frame % (WARMING_FRAMES + TIMED_FRAMES);
        self.frame += 1;
        if within == WARMING_FRAMES {
            self.began = Instant::now();
        } else if within == 0 {
            if phase > 0 {
                self.results
                    .send(self.began.elapsed().as_secs_f64() * 1e3 / f64::from(TIMED_FRAMES))
                    .ok();
            }
            let mut quality = QualitySettings::low();
            quality.hdr_settings.bloom_settings.use_bloom = phase > 0;
            graphics.renderer.set_quality_settings(&quality)?;
            let scenes = match phase {
                0 => vec![empty_scene()],
                2 => (0..CROWD).map(|_| offscreen_scene()).collect(),
                _ => Vec::new(),
            };
            for scene in scenes {
                context.scenes.add(scene);
            }
            if phase == 3 {
                context.loop_controller.exit();
            }
        }
        Ok(())
    }
}

fn empty_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let place = TransformBuilder::new().with_local_position(Vector3::new(0.0, 0.0, -2.0)).build();
    CameraBuilder::new(BaseBuilder::new().with_local_transform(place)).build(&mut scene.graph);
    scene
}

/// A lit ball stands in for the figure: it has fewer triangles, and no smoothing of edges.
fn offscreen_scene() -> Scene {
    let mut scene = empty_scene();
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(160, 160));
    scene.rendering_options.clear_color = Some(Color::TRANSPARENT);
    let ball = SurfaceResource::new_embedded(SurfaceData::make_sphere(
        16,
        16,
        0.7,
        &fyrox::core::algebra::Matrix4::identity(),
    ));
    MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(vec![SurfaceBuilder::new(ball).build()])
        .build(&mut scene.graph);
    for _ in ["sun", "fill"] {
        DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new()))
            .build(&mut scene.graph);
    }
    scene
}
