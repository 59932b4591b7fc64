//! Screenshots of the real window.

use super::geometry::frame_buffer;
use fyrox::{
    core::{color::Color, math::Rect as Viewport},
    engine::GraphicsContext,
    graphics::{error::FrameworkError, framebuffer::ReadTarget},
    plugin::PluginContext,
    renderer::ui_renderer::UiRenderInfo,
};
use image::{ImageFormat, RgbImage};
use std::io::Cursor;

/// The window as a PNG file.
pub(crate) fn capture(context: &mut PluginContext) -> Result<Vec<u8>, FrameworkError> {
    let mut png = Cursor::new(Vec::new());
    frame(context, true)?
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|error| FrameworkError::Custom(error.to_string()))?;
    Ok(png.into_inner())
}

/// What is in the window, with the HUD or without it.
///
/// The engine has no hook between drawing and showing a frame, after which the back buffer's
/// content is undefined. So this draws the frame once more, by the same calls, and reads that.
pub(crate) fn frame(
    context: &mut PluginContext,
    has_hud: bool,
) -> Result<RgbImage, FrameworkError> {
    let failure = |cause: &str| FrameworkError::Custom(cause.to_owned());
    let GraphicsContext::Initialized(graphics) = &mut *context.graphics_context else {
        return Err(failure("there is no window"));
    };
    let renderer = &mut graphics.renderer;
    let (width, height) = renderer.get_frame_size();
    let right = width as i32;
    let top = height as i32;
    let window = renderer.server.back_buffer();
    window.clear(Viewport::new(0, 0, right, top), Some(Color::BLACK), Some(1.0), Some(0));
    for (handle, scene) in context.scenes.pair_iter().filter(|(_, scene)| *scene.enabled) {
        renderer.render_scene(
            handle,
            scene,
            context.elapsed_time,
            0.0,
            context.resource_manager,
        )?;
    }
    for ui in context.user_interfaces.iter().filter(|_| has_hud) {
        renderer.render_ui(UiRenderInfo {
            ui,
            render_target: None,
            clear_color: Color::BLACK,
            resource_manager: context.resource_manager,
        })?;
    }
    let copy = frame_buffer(&*renderer.server, (width as usize, height as usize), false)?;
    // Clearing also ends the UI's clipping, which a blit would obey.
    copy.clear(Viewport::new(0, 0, right, top), Some(Color::BLACK), None, None);
    window.blit_to(&copy, 0, 0, right, top, 0, top, right, 0, true, false, false);
    let rgba =
        copy.read_pixels(ReadTarget::Color(0)).ok_or_else(|| failure("cannot read the frame"))?;
    let rgb: Vec<u8> = rgba.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    RgbImage::from_raw(width, height, rgb).ok_or_else(|| failure("cannot read the frame"))
}
