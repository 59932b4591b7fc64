//! Dark wood and parchment with one amber accent, and the few widgets made of them.

use super::textures::{self, PAPER, PLAIN, WOOD_GRAIN};
use crate::text::{LabelBuilder, Typesetter};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
    VerticalAlignment,
    border::BorderBuilder,
    brush::Brush,
    button::ButtonBuilder,
    decorator::DecoratorBuilder,
    image::ImageBuilder,
    scroll_bar::{ScrollBar, ScrollBarBuilder},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    style::StyledProperty,
    widget::WidgetBuilder,
};
use rushlight_content::Message;
use rushlight_lettering::Alignment;
use rushlight_miniatures::Figure;

pub(super) const WOOD: Color = Color::opaque(33, 23, 17);
pub(super) const LIGHT_WOOD: Color = Color::opaque(92, 64, 38);
pub(super) const BRASS: Color = Color::opaque(150, 112, 62);
pub(super) const PARCHMENT: Color = Color::opaque(240, 226, 196);
pub(super) const FADED: Color = Color::opaque(172, 156, 130);
pub(super) const AMBER: Color = Color::opaque(255, 186, 73);
/// For writing on parchment.
pub(super) const INK: Color = Color::opaque(44, 30, 20);
pub(super) const FADED_INK: Color = Color::opaque(112, 90, 66);
pub(super) const RED_INK: Color = Color::opaque(138, 58, 16);
/// It reads on both parchment and wood.
const STRESS: Color = Color::opaque(176, 84, 24);
pub(super) const ALARM: Color = Color::opaque(255, 122, 100);

/// Sizes are written for a window 720 pixels high, and this scales them to the real one.
#[derive(Clone, PartialEq)]
pub(super) struct Theme {
    pub(super) scale: f32,
    /// Multiplies the size of wrapped text, which has room to grow.
    pub(super) text_size: f32,
    pub(super) typesetter: Typesetter,
}

impl Theme {
    pub(super) fn px(&self, length: f32) -> f32 {
        (length * self.scale).round()
    }

    /// The font size for wrapped text, scaled by the player's text size option.
    pub(super) fn font_size(&self, size: f32) -> f32 {
        self.px(size * self.text_size)
    }

    pub(super) fn margin(&self, across: f32, down: f32) -> Thickness {
        let across = self.px(across);
        let down = self.px(down);
        Thickness { left: across, top: down, right: across, bottom: down }
    }

    pub(super) fn size(&self, width: f32, height: f32) -> Vector2<f32> {
        Vector2::new(self.px(width), self.px(height))
    }

    /// Wrapped text with no parts yet, at a `size` that follows the player's option.
    pub(super) fn text(&self, size: f32) -> LabelBuilder {
        LabelBuilder::new(&self.typesetter, self.font_size(size), STRESS)
    }

    /// Builds `text` with the usual room round it.
    pub(super) fn padded(&self, context: &mut BuildContext, text: LabelBuilder) -> Handle<UiNode> {
        text.build(context, WidgetBuilder::new().with_margin(self.margin(6.0, 2.0)))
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

    /// Gives new widgets the one material that the theme uses, which their builders cannot.
    pub(super) fn finish(&self, ui: &mut UserInterface, root: Handle<UiNode>) {
        for handle in Vec::from_iter(ui.traverse_handle_iter(root)) {
            ui[handle].material.0 = PLAIN.clone();
        }
    }

    /// One line in the middle of its widget, which shrinks if it must.
    pub(super) fn line(&self, words: &Message, colour: Color, size: f32) -> LabelBuilder {
        let line = self.text(size).sized(self.px(size)).on_one_line().part(words, colour);
        line.aligned(Alignment::Centre, VerticalAlignment::Center)
    }

    /// How wide a [`line`](Self::line) would be, before it is scaled to the window.
    pub(super) fn width_of(&self, words: &Message, size: f32) -> f32 {
        self.line(words, INK, size).width() / self.scale
    }

    /// A [`line`](Self::line) with the usual room round it.
    pub(super) fn centred(
        &self,
        context: &mut BuildContext,
        words: &Message,
        colour: Color,
        size: f32,
    ) -> Handle<UiNode> {
        self.line(words, colour, size)
            .build(context, WidgetBuilder::new().with_margin(self.margin(4.0, 2.0)))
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

    /// A filled rectangle with a rounded border.
    pub(super) fn rimmed(&self, widget: WidgetBuilder, fill: Color, rim: Color) -> BorderBuilder {
        BorderBuilder::new(widget.with_background(solid(fill)).with_foreground(solid(rim)))
            .with_stroke_thickness(Thickness::uniform(self.px(2.0)).into())
            .with_corner_radius(self.px(4.0).into())
            .with_pad_by_corner_radius(false)
    }

    /// `content` on wood, inside a brass rim.
    pub(super) fn panel(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        content: Handle<UiNode>,
    ) -> Handle<UiNode> {
        let wood = picture(context, WidgetBuilder::new(), WOOD_GRAIN.clone());
        self.rimmed(widget.with_child(wood).with_child(content), WOOD, BRASS)
            .build(context)
            .to_base()
    }

    /// `content` on parchment.
    pub(super) fn sheet(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        content: Handle<UiNode>,
    ) -> Handle<UiNode> {
        let paper = picture(context, WidgetBuilder::new(), PAPER.clone());
        self.rimmed(widget.with_child(paper).with_child(content), WOOD, WOOD)
            .build(context)
            .to_base()
    }

    pub(super) fn portrait(
        &self,
        context: &mut BuildContext,
        figure: &Figure,
        side: f32,
    ) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().with_width(self.px(side)).with_height(self.px(side));
        picture(context, widget, textures::portrait(figure, self.px(side)))
    }

    /// A button whose `back` changes from the first colour to the second under the pointer.
    pub(super) fn button(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        back: BorderBuilder,
        [resting, hovered]: [Color; 2],
        content: Handle<UiNode>,
    ) -> Handle<UiNode> {
        let back = DecoratorBuilder::new(back)
            .with_normal_brush(solid(resting))
            .with_hover_brush(solid(hovered))
            .with_pressed_brush(solid(BRASS))
            .build(context);
        ButtonBuilder::new(widget).with_back(back).with_content(content).build(context).to_base()
    }

    /// The usual button: a word on dark wood.
    pub(super) fn key(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        label: &Message,
    ) -> Handle<UiNode> {
        let back = self.rimmed(WidgetBuilder::new(), WOOD, LIGHT_WOOD);
        let label = self.centred(context, label, PARCHMENT, 14.0);
        self.button(
            context,
            widget.with_margin(self.margin(2.0, 2.0)),
            back,
            [WOOD, LIGHT_WOOD],
            label,
        )
    }

    /// A scrolling column of `rows`, each `width` wide.
    pub(super) fn scroller(
        &self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        width: f32,
        rows: Vec<Handle<UiNode>>,
    ) -> Handle<UiNode> {
        let rows = column(
            context,
            WidgetBuilder::new()
                .with_width(self.px(width))
                .with_vertical_alignment(VerticalAlignment::Top),
            rows,
        );
        ScrollViewerBuilder::new(widget)
            .with_content(rows)
            .with_vertical_scroll_bar(scroll_bar(context, self))
            .build(context)
            .to_base()
    }

    /// A widget that keeps to one corner or side of the window.
    pub(super) fn docked(
        &self,
        across: HorizontalAlignment,
        down: VerticalAlignment,
    ) -> WidgetBuilder {
        WidgetBuilder::new()
            .with_margin(self.margin(10.0, 10.0))
            .with_horizontal_alignment(across)
            .with_vertical_alignment(down)
    }
}

pub(super) fn picture(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    texture: Option<TextureResource>,
) -> Handle<UiNode> {
    let image = ImageBuilder::new(widget.with_hit_test_visibility(false)).with_opt_texture(texture);
    image.with_sync_with_texture_size(false).build(context).to_base()
}

/// A rectangle of one colour.
pub(super) fn block(widget: WidgetBuilder, colour: Color) -> BorderBuilder {
    BorderBuilder::new(widget.with_background(solid(colour)))
        .with_stroke_thickness(Thickness::zero().into())
}

pub(super) fn row(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    cells: Vec<Handle<UiNode>>,
) -> Handle<UiNode> {
    StackPanelBuilder::new(widget.with_children(cells))
        .with_orientation(Orientation::Horizontal)
        .build(context)
        .to_base()
}

pub(super) fn column(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    rows: Vec<Handle<UiNode>>,
) -> Handle<UiNode> {
    StackPanelBuilder::new(widget.with_children(rows)).build(context).to_base()
}

pub(super) fn solid(colour: Color) -> StyledProperty<Brush> {
    Brush::Solid(colour).into()
}

fn scroll_bar(context: &mut BuildContext, theme: &Theme) -> Handle<ScrollBar> {
    let track = block(WidgetBuilder::new(), LIGHT_WOOD.with_new_alpha(90)).build(context).to_base();
    let thumb = block(WidgetBuilder::new().with_min_size(theme.size(8.0, 24.0)), BRASS)
        .build(context)
        .to_base();
    let [up, down] = [(); 2].map(|()| {
        fyrox_ui::button::ButtonBuilder::new(WidgetBuilder::new().with_visibility(false))
            .build(context)
    });
    ScrollBarBuilder::new(WidgetBuilder::new().with_width(theme.px(8.0)))
        .with_orientation(Orientation::Vertical)
        .with_body(track)
        .with_indicator(thumb)
        .with_decrease(up)
        .with_increase(down)
        .build(context)
}
