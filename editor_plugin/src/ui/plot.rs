//! A widget that draws lines, areas and words.

use super::pan_zoom::PanZoom;
use fyrox::core::{
    algebra::Vector2, color::Color, reflect::prelude::*, type_traits::prelude::*,
    visitor::prelude::*,
};
use fyrox_ui::{
    Control, UserInterface,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext},
    font::BUILT_IN_FONT,
    formatted_text::FormattedTextBuilder,
    message::UiMessage,
    widget::Widget,
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;

pub(crate) const PAPER: Color = Color::opaque(236, 230, 216);
pub(crate) const FADED: Color = Color::opaque(165, 165, 170);
pub(crate) const AMBER: Color = Color::opaque(255, 186, 73);
pub(crate) const CYAN: Color = Color::opaque(80, 220, 240);
pub(crate) const ALARM: Color = Color::opaque(255, 110, 95);
const LABEL_SIZE: f32 = 13.0;
/// Each label is a draw call, and more than this could not be read anyway.
const MOST_LABELS: usize = 48;

/// The shapes and text of a plot. Points are in plot coordinates, and widths in screen pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    pub(crate) pan_zoom: PanZoom,
    triangles: Vec<([Vec2; 3], Color)>,
    words: Vec<PlotLabel>,
    /// The screen areas that labels already cover.
    labelled: Vec<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
struct PlotLabel {
    text: String,
    corner: Vec2,
    size: f32,
    colour: Color,
    is_label: bool,
}

impl Marks {
    pub(crate) fn new(pan_zoom: PanZoom) -> Self {
        Self { pan_zoom, ..Self::default() }
    }

    pub(crate) fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for leg in points.array_windows() {
            let [from, to] = leg.map(|point| self.pan_zoom.to_screen(point));
            let side = (to - from).normalize_or_zero().perp() * width / 2.0;
            self.fan(&[from - side, to - side, to + side, from + side], colour);
        }
    }

    /// Draws a closed line through `corners`.
    pub(crate) fn outline(&mut self, corners: &[Vec2], width: f32, colour: Color) {
        self.line(&[corners, &corners[..corners.len().min(1)]].concat(), width, colour);
    }

    /// Fills a convex area.
    pub(crate) fn fill(&mut self, corners: &[Vec2], colour: Color) {
        self.fan(
            &Vec::from_iter(corners.iter().map(|&point| self.pan_zoom.to_screen(point))),
            colour,
        );
    }

    pub(crate) fn dot(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let sides = (radius * 1.5).clamp(4.0, 20.0) as u8;
        let out =
            |side| Vec2::from_angle(std::f32::consts::TAU * f32::from(side) / f32::from(sides));
        let centre = self.pan_zoom.to_screen(centre);
        self.fan(&Vec::from_iter((0..sides).map(|side| centre + out(side) * radius)), colour);
    }

    /// A dot with a dark rim, for what can be dragged.
    pub(crate) fn knob(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.dot(centre, radius + 1.5, Color::BLACK);
        self.dot(centre, radius, colour);
    }

    pub(crate) fn arrowhead(&mut self, tip: Vec2, heading: Vec2, colour: Color) {
        let tip = self.pan_zoom.to_screen(tip);
        let back = heading.normalize_or_zero() * -11.0;
        self.fan(&[tip, tip + back + back.perp() / 2.0, tip + back - back.perp() / 2.0], colour);
    }

    /// Draws text whose corner and size are in screen pixels.
    pub(crate) fn screen_text(&mut self, corner: Vec2, size: f32, text: &str, colour: Color) {
        if corner.y > -size && corner.y < self.pan_zoom.size.y {
            self.words.push(PlotLabel {
                text: text.to_owned(),
                corner,
                size,
                colour,
                is_label: false,
            });
        }
    }

    /// Fills an area of the screen, and hides the words that have been drawn under it.
    pub(crate) fn cover(&mut self, area: Rect, colour: Color) {
        self.words.retain(|word| {
            let size = vec2(word.text.chars().count() as f32 / 2.0, 1.0) * word.size;
            !Rect::new(word.corner, size).overlaps(area)
        });
        self.fan(&area.corners(), colour);
    }

    /// Draws centred lines `drop` pixels below a point, unless they would overlap an earlier label.
    pub(crate) fn label(&mut self, point: Vec2, drop: f32, lines: &[(&str, Color)]) {
        let top = self.pan_zoom.to_screen(point) + Vec2::Y * drop;
        let leading = LABEL_SIZE + 2.0;
        let letters = lines.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0);
        let size = vec2(letters as f32 * LABEL_SIZE / 2.0, lines.len() as f32 * leading);
        let room = Rect::new(top - Vec2::X * size.x / 2.0, size);
        if self.has_room_for_labels()
            && self.shows(room)
            && !self.labelled.iter().any(|taken| taken.overlaps(room))
        {
            self.labelled.push(room);
            self.fan(&room.grown(1.0).corners(), Color::from_rgba(0, 0, 0, 130));
            self.words.extend(lines.iter().zip(0u8..).map(|(&(text, colour), row)| PlotLabel {
                text: text.to_owned(),
                corner: top + Vec2::Y * leading * f32::from(row),
                size: LABEL_SIZE,
                colour,
                is_label: true,
            }));
        }
    }

    /// Draws a line of text in a strip along the top.
    pub(crate) fn banner(&mut self, text: &str) {
        let strip = Rect::new(Vec2::ZERO, self.pan_zoom.size.with_y(24.0));
        self.fan(&strip.corners(), Color::from_rgba(0, 0, 0, 190));
        self.label(self.pan_zoom.to_plane(strip.centre()), -8.0, &[(text, AMBER)]);
    }

    pub(crate) fn has_room_for_labels(&self) -> bool {
        self.labelled.len() < MOST_LABELS
    }

    fn shows(&self, area: Rect) -> bool {
        area.overlaps(Rect::new(Vec2::ZERO, self.pan_zoom.size))
    }

    /// Adds a triangle fan, given in screen pixels, unless it is off screen.
    fn fan(&mut self, corners: &[Vec2], colour: Color) {
        if Rect::around(corners.iter().copied()).is_some_and(|area| self.shows(area)) {
            let edges = corners[1..].array_windows();
            self.triangles.extend(edges.map(|&[a, b]| ([corners[0], a, b], colour)));
        }
    }
}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c5e2a7d4-19b8-4f63-8a0e-74d1b93f62c8")]
#[reflect(derived_type = "fyrox_ui::UiNode")]
pub(super) struct Plot {
    pub(super) widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) marks: Marks,
}

define_widget_deref!(Plot);

impl Control for Plot {
    fn draw(&self, context: &mut DrawingContext) {
        let clip = self.clip_bounds();
        let vector = |point: Vec2| Vector2::new(point.x, point.y);
        let commit = |context: &mut DrawingContext, brush| {
            context.commit(clip, brush, CommandTexture::None, &self.material, None)
        };
        // The engine finds a widget under the pointer by what it has drawn.
        if *self.hit_test_visibility {
            context.push_rect_filled(&self.bounding_rect(), None);
            commit(context, self.background());
        }
        for (corners, colour) in &self.marks.triangles {
            context.push_triangle_multicolor(corners.map(|corner| (vector(corner), *colour)));
        }
        commit(context, Brush::Solid(Color::WHITE));
        for PlotLabel { text, corner, size, colour, is_label } in &self.marks.words {
            let mut text = FormattedTextBuilder::new(BUILT_IN_FONT.resource())
                .with_text(text.clone())
                .with_font_size((*size).into())
                .with_brush(Brush::Solid(*colour))
                .with_constraint(Vector2::repeat(f32::INFINITY))
                .build();
            let width = text.measure_and_arrange().x;
            let corner = if *is_label { *corner - Vec2::X * width / 2.0 } else { *corner };
            context.draw_text(clip, vector(corner.round()), &self.material, &text);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
