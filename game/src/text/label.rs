//! A widget that shows messages in the player's language.

use super::{Typesetter, atlas::Cell};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, Control, UiNode, UserInterface, VerticalAlignment,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
    message::UiMessage,
    scroll_viewer::ScrollViewer,
    widget::{Widget, WidgetBuilder},
};
use glam::{Vec2, vec2};
use rushlight_content::{Message, Shown};
use rushlight_lettering::{Alignment, Lines, Shaped};
use rushlight_nav::Rect;
use serde::Serialize;
use std::{cell::RefCell, ops::Range, sync::Arc};

/// A line that is too long for its widget shrinks, down to this share of its size.
const SMALLEST_SHARE: f32 = 0.65;

/// What a label shows, and how.
#[derive(Clone, Debug)]
pub(crate) struct LabelBuilder {
    typesetter: Typesetter,
    shown: Shown,
    /// The colour of each part, after the byte at which that part ends.
    colours: Vec<(usize, Color)>,
    stress: Color,
    size: f32,
    wraps: bool,
    alignment: (Alignment, VerticalAlignment),
    shadow: Option<f32>,
}

impl LabelBuilder {
    /// A label with no text yet, whose lines wrap. Its emphasis will have the colour `stress`.
    pub(crate) fn new(typesetter: &Typesetter, size: f32, stress: Color) -> Self {
        Self {
            typesetter: typesetter.clone(),
            shown: Shown::default(),
            colours: Vec::new(),
            stress,
            size,
            wraps: true,
            alignment: (Alignment::Start, VerticalAlignment::Top),
            shadow: None,
        }
    }

    /// Adds a part, with a space before it unless it is the first.
    pub(crate) fn part(mut self, message: &Message, colour: Color) -> Self {
        let Shown { text, emphasis } = self.typesetter.language().show(message);
        if !text.is_empty() && !self.shown.text.is_empty() && !self.shown.text.ends_with('\n') {
            self.shown.text.push(' ');
        }
        let start = self.shown.text.len();
        let moved = |range: Range<usize>| start + range.start..start + range.end;
        self.shown.emphasis.extend(emphasis.into_iter().map(moved));
        self.shown.text += &text;
        self.colours.push((self.shown.text.len(), colour));
        self
    }

    /// In pixels.
    pub(crate) fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Has it shrink to fit its width, and not wrap.
    pub(crate) fn on_one_line(self) -> Self {
        Self { wraps: false, ..self }
    }

    pub(crate) fn aligned(self, across: Alignment, down: VerticalAlignment) -> Self {
        Self { alignment: (across, down), ..self }
    }

    /// Gives it a shadow, this many pixels down and to the right.
    pub(crate) fn shadowed(self, offset: f32) -> Self {
        Self { shadow: Some(offset), ..self }
    }

    /// How wide it is on one line, in pixels.
    pub(crate) fn width(&self) -> f32 {
        self.typesetter.shape(&self.shown.text).extent(self.size).x
    }

    pub(crate) fn build(self, context: &mut BuildContext, widget: WidgetBuilder) -> Handle<UiNode> {
        // Accents and descenders may reach past the lines' own height.
        let widget =
            widget.with_hit_test_visibility(false).with_clip_to_bounds(false).build(context);
        let shaped = self.typesetter.shape(&self.shown.text);
        context
            .add(Label { widget, content: Some((self, shaped)), glyphs: RefCell::default() })
            .to_base()
    }

    fn lay_out(&self, shaped: &Shaped, room: f32) -> Lines {
        if self.wraps {
            return shaped.lay_out(
                self.size,
                Some(room).filter(|room| room.is_finite()),
                self.alignment.0,
            );
        }
        let share = (room / shaped.extent(self.size).x).clamp(SMALLEST_SHARE, 1.0);
        // Half pixels keep the sizes few, since each has glyphs of its own in the atlas.
        let size = if share < 1.0 { (self.size * share * 2.0).floor() / 2.0 } else { self.size };
        let fits = shaped.extent(size).x <= room && room.is_finite();
        shaped.lay_out(size, if fits { Some(room) } else { None }, self.alignment.0)
    }
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5f0b6c1e-8d0a-4a56-9c1b-7e3f2a9d4b60")]
#[reflect(derived_type = "UiNode")]
struct Label {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    content: Option<(LabelBuilder, Arc<Shaped>)>,
    #[visit(skip)]
    #[reflect(hidden)]
    glyphs: RefCell<Vec<PlacedGlyph>>,
}

#[derive(Clone, Debug)]
struct PlacedGlyph {
    cell: Cell,
    /// From the label's own corner.
    area: Rect,
    colour: Color,
    is_stressed: bool,
}

define_widget_deref!(Label);

impl Control for Label {
    fn measure_override(&self, _: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let Some((style, shaped)) = &self.content else { return Vector2::zeros() };
        let size = if style.wraps {
            style.lay_out(shaped, room.x).size
        } else {
            shaped.extent(style.size)
        };
        Vector2::new(size.x.min(room.x), size.y)
    }

    fn arrange_override(&self, _: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let Some((style, shaped)) = &self.content else { return room };
        let lines = style.lay_out(shaped, room.x);
        let top = match style.alignment.1 {
            VerticalAlignment::Center => ((room.y - lines.size.y) / 2.0).round(),
            VerticalAlignment::Bottom => room.y - lines.size.y,
            VerticalAlignment::Top | VerticalAlignment::Stretch => 0.0,
        };
        let mut glyphs = Vec::new();
        for glyph in lines.glyphs {
            let Some(cell) = style.typesetter.cell(glyph.key) else { continue };
            let is_stressed = style.shown.emphasis.iter().any(|range| range.contains(&glyph.byte));
            let part = style.colours.iter().find(|(end, _)| glyph.byte < *end);
            let colour = match part {
                Some(_) if is_stressed && !cell.is_coloured => style.stress,
                Some((_, colour)) if !cell.is_coloured => *colour,
                _ => Color::WHITE,
            };
            let area = Rect::new((glyph.at + cell.offset).as_vec2() + Vec2::Y * top, cell.size);
            glyphs.push(PlacedGlyph { cell, area, colour, is_stressed });
        }
        self.glyphs.replace(glyphs);
        self.invalidate_visual();
        room
    }

    fn draw(&self, context: &mut DrawingContext) {
        let Some((style, _)) = &self.content else { return };
        // Most of the log is scrolled away, and the engine would send each line to the GPU all the same.
        if self.clip_bounds().h() == 0.0 || !self.clip_bounds().intersects(self.screen_bounds()) {
            return;
        }
        for on_page in
            self.glyphs.borrow().chunk_by(|first, second| first.cell.page == second.cell.page)
        {
            for (glyph, offset) in on_page.iter().filter_map(|glyph| Some((glyph, style.shadow?))) {
                push_glyph(
                    context,
                    glyph,
                    Vec2::splat(offset),
                    Color::BLACK.with_new_alpha(glyph.colour.a),
                );
            }
            for glyph in on_page {
                push_glyph(context, glyph, Vec2::ZERO, glyph.colour);
                // A font need have no bold face, so a second stroke thickens the first.
                if glyph.is_stressed {
                    push_glyph(context, glyph, Vec2::X * style.size / 30.0, glyph.colour);
                }
            }
            let page = CommandTexture::Texture(on_page[0].cell.page.clone());
            context.commit(
                self.clip_bounds(),
                Brush::Solid(Color::WHITE),
                page,
                &self.material,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

fn push_glyph(context: &mut DrawingContext, glyph: &PlacedGlyph, offset: Vec2, color: Color) {
    let first = context.last_vertex_index();
    for (corner, texel) in glyph.area.corners().into_iter().zip(glyph.cell.area.corners()) {
        let corner = corner + offset;
        let (pos, tex_coord) = (Vector2::new(corner.x, corner.y), Vector2::new(texel.x, texel.y));
        context.push_vertex_raw(Vertex { pos, tex_coord, color });
    }
    context.push_triangle(first, first + 1, first + 2);
    context.push_triangle(first, first + 2, first + 3);
}

/// One label as the control port reports it.
#[derive(Serialize)]
pub(crate) struct LabelReport {
    text: String,
    /// Whether some of it cannot be seen, even by scrolling.
    cut: bool,
}

/// Every label that has any text.
pub(crate) fn labels(ui: &UserInterface) -> Vec<LabelReport> {
    /// A letter's ink may overhang its place by this many pixels.
    const OVERHANG: f32 = 3.0;
    let mut reports = Vec::new();
    for (handle, node) in ui.traverse_iter(ui.root()) {
        let Some(label) = node.cast::<Label>() else { continue };
        let Some((style, _)) = &label.content else { continue };
        let glyphs = label.glyphs.borrow();
        let Some(ink) = Rect::around(glyphs.iter().flat_map(|glyph| glyph.area.corners())) else {
            continue;
        };
        let corner = vec2(node.screen_position().x, node.screen_position().y);
        let clip = node.clip_bounds();
        let seen_from = vec2(clip.x(), clip.y()) - corner;
        let seen_to =
            (seen_from + vec2(clip.w(), clip.h())).min(vec2(node.actual_local_size().x, f32::MAX));
        let hidden = (seen_from - ink.min).max(ink.max - seen_to);
        let scrolls = ui.find_component_up::<ScrollViewer>(handle).is_some();
        // The engine gives a widget that is scrolled out of sight no area at all.
        let is_out_of_sight = scrolls && (clip.w() == 0.0 || clip.h() == 0.0);
        let is_cut = hidden.x > OVERHANG && !is_out_of_sight || hidden.y > OVERHANG && !scrolls;
        reports.push(LabelReport { text: style.shown.text.clone(), cut: is_cut });
    }
    reports
}
