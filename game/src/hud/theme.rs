//! Text, pictures and frames as the campaign's theme has them, at the window's scale.

use super::{
    palette::Palette,
    widgets::{
        self, aligned, block, column,
        frame::{Look, frame},
        picture, scrolling, solid,
    },
};
use crate::{
    locale::Locale,
    skin::{Image, Skin, art},
    text::{LabelBuilder, Typesetter},
};
use fyrox::core::{algebra::Vector2, color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, border::BorderBuilder,
    widget::WidgetBuilder,
};
use glam::{Vec2, vec2};
use rushlight_content::Message;
use rushlight_lettering::Alignment;

/// The least room that the HUD is laid out in, before it is scaled.
const LEAST_ROOM: Vec2 = vec2(1024.0, 720.0);
/// The room between a panel's edge and what it holds.
pub(super) const PADDING: f32 = 12.0;

/// Sizes are written for a window 720 pixels high, and this scales them to the real one.
#[derive(Clone, PartialEq)]
pub(super) struct Theme {
    pub(super) scale: f32,
    /// Multiplies the size of wrapped text, which has room to grow.
    pub(super) text_size: f32,
    pub(super) typesetter: Typesetter,
    headings: Typesetter,
    pub(super) skin: Skin,
    pub(super) colours: Palette,
}

/// The frames of a theme.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Framing {
    Panel,
    Sheet,
    Button,
    Slot,
    Portrait,
}

impl Theme {
    pub(super) fn new(window: Vec2, text_size: f32, locale: &Locale, skin: &Skin) -> Self {
        Self {
            scale: (window / LEAST_ROOM).min_element().max(0.4),
            text_size,
            typesetter: locale.typesetter().clone(),
            headings: locale.headings().clone(),
            skin: skin.clone(),
            colours: Palette::of(&skin.theme().colours),
        }
    }

    pub(super) fn px(&self, length: f32) -> f32 {
        (length * self.scale).round()
    }

    pub(super) fn margin(&self, across: f32, down: f32) -> Thickness {
        let across = self.px(across);
        let down = self.px(down);
        Thickness { left: across, top: down, right: across, bottom: down }
    }

    pub(super) fn size(&self, width: f32, height: f32) -> Vector2<f32> {
        Vector2::new(self.px(width), self.px(height))
    }

    pub(super) fn sized(&self, widget: WidgetBuilder, width: f32, height: f32) -> WidgetBuilder {
        widget.with_width(self.px(width)).with_height(self.px(height))
    }

    pub(super) fn wide(&self, width: f32) -> WidgetBuilder {
        WidgetBuilder::new().with_width(self.px(width))
    }

    pub(super) fn spaced(&self, across: f32, down: f32) -> WidgetBuilder {
        WidgetBuilder::new().with_margin(self.margin(across, down))
    }

    /// A widget that keeps to one corner or side of the window.
    pub(super) fn docked(
        &self,
        across: HorizontalAlignment,
        down: VerticalAlignment,
    ) -> WidgetBuilder {
        aligned(across, down).with_margin(self.margin(8.0, 8.0))
    }

    /// Wrapped text with no parts yet, at a `size` that follows the player's option.
    pub(super) fn text(&self, size: f32) -> LabelBuilder {
        LabelBuilder::new(&self.typesetter, self.px(size * self.text_size), self.colours.stress)
    }

    /// Builds `text` with the usual room round it.
    pub(super) fn padded(&self, context: &mut BuildContext, text: LabelBuilder) -> Handle<UiNode> {
        text.build(context, self.spaced(6.0, 2.0))
    }

    /// Wrapped text in one colour.
    pub(super) fn paragraph(
        &self,
        context: &mut BuildContext,
        words: &Message,
        colour: Color,
        size: f32,
    ) -> Handle<UiNode> {
        self.padded(context, self.text(size).part(words, colour))
    }

    /// A [`paragraph`](Self::paragraph) whose lines are centred.
    pub(super) fn note(
        &self,
        context: &mut BuildContext,
        words: &Message,
        colour: Color,
        size: f32,
    ) -> Handle<UiNode> {
        let text = self.text(size).part(words, colour);
        self.padded(context, text.aligned(Alignment::Centre, VerticalAlignment::Top))
    }

    /// One line in the middle of its widget, which shrinks if it must.
    pub(super) fn line(&self, words: &Message, colour: Color, size: f32) -> LabelBuilder {
        let line = self.text(size).sized(self.px(size)).on_one_line().part(words, colour);
        line.aligned(Alignment::Centre, VerticalAlignment::Center)
    }

    /// How wide a [`line`](Self::line) would be, before it is scaled to the window.
    pub(super) fn width_of(&self, words: &Message, size: f32) -> f32 {
        self.line(words, Color::WHITE, size).width() / self.scale
    }

    /// A [`line`](Self::line) with the usual room round it.
    pub(super) fn centred(
        &self,
        context: &mut BuildContext,
        words: &Message,
        colour: Color,
        size: f32,
    ) -> Handle<UiNode> {
        self.line(words, colour, size).build(context, self.spaced(4.0, 2.0))
    }

    /// A centred line in the accent and in the font for headings.
    pub(super) fn heading(
        &self,
        context: &mut BuildContext,
        words: &Message,
        size: f32,
    ) -> Handle<UiNode> {
        let line = LabelBuilder::new(&self.headings, self.px(size), self.colours.stress);
        let line = line.on_one_line().part(words, self.colours.accent);
        let line = line.aligned(Alignment::Centre, VerticalAlignment::Center);
        line.shadowed(self.px(size / 24.0).max(1.0)).build(context, self.spaced(4.0, 3.0))
    }

    /// One short line with a shadow, which can be read over a picture or the scene.
    pub(super) fn caption(
        &self,
        context: &mut BuildContext,
        words: &Message,
        colour: Color,
        size: f32,
        widget: WidgetBuilder,
    ) -> Handle<UiNode> {
        let line = self.line(words, colour, size).shadowed(self.px(1.0));
        line.build(context, widget.with_margin(self.margin(2.0, 0.0)))
    }

    /// `image` as a square of this `side`.
    pub(super) fn image(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        image: &Image,
        side: f32,
    ) -> Handle<UiNode> {
        let texture = self.skin.texture(image, Some(self.px(side) as u32));
        picture(context, self.sized(widget, side, side), texture)
    }

    /// `image` on a dark ground, in the frame for portraits.
    pub(super) fn portrait(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        image: &Image,
        side: f32,
    ) -> Handle<UiNode> {
        let face = self.image(context, widgets::centred(), image, side - 6.0);
        let ground = self.colours.plate.lerp(self.colours.rim, 0.3);
        let layers = vec![
            block(context, self.spaced(3.0, 3.0).with_child(face), ground),
            self.framed(context, WidgetBuilder::new(), Framing::Portrait, false),
        ];
        widgets::layered(context, self.sized(widget, side, side), layers)
    }

    /// A small dark plate with a thin `rim`, behind the children of `widget`.
    pub(super) fn plate(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        rim: Color,
    ) -> Handle<UiNode> {
        let widget = widget.with_background(solid(self.colours.plate)).with_foreground(solid(rim));
        BorderBuilder::new(widget)
            .with_stroke_thickness(Thickness::uniform(self.px(1.0).max(1.0)).into())
            .with_corner_radius(self.px(3.0).into())
            .with_pad_by_corner_radius(false)
            .build(context)
            .to_base()
    }

    /// A frame behind the children of `widget`. One that `is_picked` stays lit.
    pub(super) fn framed(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        framing: Framing,
        is_picked: bool,
    ) -> Handle<UiNode> {
        // One that is lit already needs something more to show that the pointer or the keyboard is on it.
        let wash = if is_picked { Some(self.colours.text.with_new_alpha(70)) } else { None };
        frame(
            context,
            widget,
            [self.look(framing, is_picked), Look { wash, ..self.look(framing, true) }],
        )
    }

    /// Nothing but a wash of the accent behind the children of `widget`, while it is lit or `is_picked`.
    pub(super) fn glow(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        is_picked: bool,
    ) -> Handle<UiNode> {
        let lit = Look { tint: Some(self.colours.accent.with_new_alpha(110)), ..Look::default() };
        frame(context, widget, [if is_picked { lit.clone() } else { Look::default() }, lit])
    }

    /// A column of `rows` on a panel. With a `width`, that is the rows' own.
    pub(super) fn panel(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        width: Option<f32>,
        rows: Vec<Handle<UiNode>>,
    ) -> Handle<UiNode> {
        let inside = width.map_or_else(WidgetBuilder::new, |width| self.wide(width));
        let rows = column(context, inside.with_margin(self.margin(PADDING, PADDING - 2.0)), rows);
        self.framed(context, widget.with_child(rows), Framing::Panel, false)
    }

    /// `content` on a sheet.
    pub(super) fn sheet(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        content: Handle<UiNode>,
    ) -> Handle<UiNode> {
        self.framed(context, widget.with_child(content), Framing::Sheet, false)
    }

    /// A scrolling column of `rows`, each `width` wide.
    pub(super) fn scroller(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        width: f32,
        rows: Vec<Handle<UiNode>>,
    ) -> Handle<UiNode> {
        let rows =
            column(context, self.wide(width).with_vertical_alignment(VerticalAlignment::Top), rows);
        scrolling::scroller(context, widget, rows, self.colours.rim, self.px(8.0))
    }

    fn look(&self, framing: Framing, is_lit: bool) -> Look {
        let own = &self.skin.theme().frames;
        let (own, usual, usual_border) = match (framing, is_lit) {
            (Framing::Panel, _) => (&own.panel, &art::PANEL_FRAME, 40),
            (Framing::Sheet, _) => (&own.sheet, &art::SHEET_FRAME, 24),
            (Framing::Button, false) => (&own.button, &art::BUTTON_FRAME, 20),
            (Framing::Button, true) => (&own.button_lit, &art::BUTTON_LIT_FRAME, 20),
            (Framing::Slot, false) => (&own.slot, &art::SLOT_FRAME, 16),
            (Framing::Slot, true) => (&own.slot_lit, &art::SLOT_LIT_FRAME, 16),
            (Framing::Portrait, false) => (&own.portrait, &art::PORTRAIT_FRAME, 20),
            (Framing::Portrait, true) => (&own.portrait_lit, &art::PORTRAIT_LIT_FRAME, 20),
        };
        let image = self.skin.own_or(own.as_ref().map(|own| &own.picture), usual);
        let border = match (own, &image) {
            (Some(own), Image::File(_)) => own.border,
            _ => usual_border,
        };
        let texture = self.skin.texture(&image, None);
        let texels = texture.as_ref().map_or(Vec2::ONE, widgets::texels_of);
        Look {
            texture,
            corner: self.px(border as f32 / 2.0),
            corner_share: (border as f32 / texels).min(Vec2::splat(0.5)),
            tint: Some(Color::WHITE),
            wash: None,
            is_hollow: framing == Framing::Portrait,
        }
    }
}
