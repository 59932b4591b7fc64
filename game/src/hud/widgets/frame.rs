//! A widget that is drawn from a picture of any size, and that can light up.

use super::drawing::draw_quads;
use crate::render::QuadCorner;
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, Control, UiNode, UserInterface, define_widget_deref,
    draw::DrawingContext,
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;

/// How a frame is drawn. By default it is not.
#[derive(Clone, Debug, Default)]
pub(in crate::hud) struct Look {
    pub(in crate::hud) texture: Option<TextureResource>,
    /// The side of a corner on screen, in pixels.
    pub(in crate::hud) corner: f32,
    /// The share of the picture that a corner takes.
    pub(in crate::hud) corner_share: Vec2,
    /// Multiplies the picture or, with none, fills the frame.
    pub(in crate::hud) tint: Option<Color>,
    /// Whether the middle is left out.
    pub(in crate::hud) is_hollow: bool,
    /// A colour to lay over the picture.
    pub(in crate::hud) wash: Option<Color>,
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c9e4b72-6a1d-4f38-b5c0-93e7a8d2f146")]
#[reflect(derived_type = "UiNode")]
struct Frame {
    widget: Widget,
    /// At rest, and lit.
    #[visit(skip)]
    #[reflect(hidden)]
    looks: [Look; 2],
    is_lit: bool,
}

define_widget_deref!(Frame);

/// A frame round the children of `widget`, with one look at rest and another when it is lit.
pub(in crate::hud) fn frame(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    looks: [Look; 2],
) -> Handle<UiNode> {
    let widget = widget.build(context);
    context.add(Frame { widget, looks, is_lit: false }).to_base()
}

/// Lights a frame, or puts it out. Any other widget stays as it is.
pub(in crate::hud) fn set_lit(ui: &mut UserInterface, handle: Handle<UiNode>, is_lit: bool) {
    if let Some(frame) = ui.try_get_node_mut(handle).ok().and_then(|node| node.cast_mut::<Frame>())
        && frame.is_lit != is_lit
    {
        frame.is_lit = is_lit;
        frame.invalidate_visual();
    }
}

impl Control for Frame {
    fn draw(&self, context: &mut DrawingContext) {
        let look = &self.looks[usize::from(self.is_lit)];
        let Some(colour) = look.tint else { return };
        let size = vec2(self.actual_local_size().x, self.actual_local_size().y);
        let corner = Vec2::splat(look.corner.min(size.min_element() / 2.0));
        let places = [Vec2::ZERO, corner, size - corner, size];
        let texels = [Vec2::ZERO, look.corner_share, 1.0 - look.corner_share, Vec2::ONE];
        let mut quads = Vec::new();
        for (x, y) in (0..3).flat_map(|y| (0..3).map(move |x| (x, y))) {
            if look.is_hollow && (x, y) == (1, 1) {
                continue;
            }
            let [area, uv] = [places, texels].map(|lines| {
                Rect {
                    min: vec2(lines[x].x, lines[y].y),
                    max: vec2(lines[x + 1].x, lines[y + 1].y),
                }
                .corners()
            });
            quads.push([0, 1, 2, 3].map(|at| QuadCorner {
                position: area[at],
                uv: uv[at],
                colour,
            }));
        }
        draw_quads(context, &self.widget, look.texture.as_ref(), &quads);
        if let Some(colour) = look.wash {
            let corners = Rect::new(Vec2::ZERO, size).corners();
            draw_quads(
                context,
                &self.widget,
                None,
                &[corners.map(|position| QuadCorner { position, uv: Vec2::ZERO, colour })],
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
