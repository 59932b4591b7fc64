//! A widget that shows a [`Picture`] of lines and sprites.

use crate::render::{Fill, Picture, QuadCorner};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, Control, UiNode, UserInterface,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b7d1f0a4-3c55-4e0f-8a6e-1f9c27d4e813")]
#[reflect(derived_type = "UiNode")]
struct Drawing {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    batches: Vec<(Option<TextureResource>, Vec<[QuadCorner; 4]>)>,
}

define_widget_deref!(Drawing);

/// Shows `picture`, enlarged by `scale` about the widget's corner.
pub(in crate::hud) fn drawing(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    picture: &Picture,
    scale: f32,
) -> Handle<UiNode> {
    let mut batches = Vec::new();
    for (fill, quads) in picture.quads() {
        let texture = if let Fill::Sprite(texture) = fill { Some(texture.clone()) } else { None };
        let enlarged =
            |corner: QuadCorner| QuadCorner { position: corner.position * scale, ..corner };
        batches.push((texture, quads.map(|quad| quad.map(enlarged)).collect()));
    }
    let widget = widget.build(context);
    context.add(Drawing { widget, batches }).to_base()
}

impl Control for Drawing {
    fn draw(&self, context: &mut DrawingContext) {
        for (texture, quads) in &self.batches {
            draw_quads(context, &self.widget, texture.as_ref(), quads);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

pub(super) fn draw_quads(
    context: &mut DrawingContext,
    widget: &Widget,
    texture: Option<&TextureResource>,
    quads: &[[QuadCorner; 4]],
) {
    for quad in quads {
        let first = context.last_vertex_index();
        for QuadCorner { position, uv, colour } in quad {
            let (pos, tex_coord) = (Vector2::new(position.x, position.y), Vector2::new(uv.x, uv.y));
            context.push_vertex_raw(Vertex { pos, tex_coord, color: *colour });
        }
        context.push_triangle(first, first + 1, first + 2);
        context.push_triangle(first, first + 2, first + 3);
    }
    let texture = texture.cloned().map_or(CommandTexture::None, CommandTexture::Texture);
    context.commit(
        widget.clip_bounds(),
        Brush::Solid(Color::WHITE),
        texture,
        &widget.material,
        None,
    );
}
