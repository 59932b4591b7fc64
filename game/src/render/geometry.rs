//! Small wrappers over the graphics server's buffers.

use fyrox::{
    core::math::TriangleDefinition,
    graphics::{
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        gpu_texture::PixelKind,
        server::GraphicsServer,
    },
};

/// Triangles whose vertices are `floats`, split into attributes of the given `widths`.
pub(super) fn mesh(
    server: &dyn GraphicsServer,
    usage: BufferUsage,
    widths: &[usize],
    floats: &[f32],
    triangles: &[TriangleDefinition],
) -> Result<GpuGeometryBuffer, FrameworkError> {
    let attributes: Vec<_> = (widths.iter().zip(0..))
        .map(|(&component_count, location)| AttributeDefinition {
            location,
            kind: AttributeKind::Float,
            component_count,
            normalized: false,
            divisor: 0,
        })
        .collect();
    let data = VertexBufferData {
        element_size: widths.iter().sum::<usize>() * size_of::<f32>(),
        ..VertexBufferData::new(Some(floats))
    };
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name: "Rushlight",
        buffers: &[VertexBufferDescriptor { usage, attributes: &attributes, data }],
        usage,
        elements: ElementsDescriptor::Triangles(triangles),
    })
}

pub(super) fn frame_buffer(
    server: &dyn GraphicsServer,
    (width, height): (usize, usize),
    has_depth: bool,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let target = |kind| server.create_2d_render_target("Rushlight", kind, width, height);
    let depth = if has_depth { Some(target(PixelKind::D24S8)?) } else { None };
    server.create_frame_buffer(
        depth.map(Attachment::depth_stencil),
        vec![Attachment::color(target(PixelKind::RGBA8)?)],
    )
}
