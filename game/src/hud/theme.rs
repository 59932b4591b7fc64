//! Dark wood and parchment with one amber accent, and the few widgets made of them.

use super::textures::{self, PAPER, PLAIN, WOOD_GRAIN};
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
    formatted_text::{Run, WrapMode},
    image::ImageBuilder,
    scroll_bar::{ScrollBar, ScrollBarBuilder},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    style::StyledProperty,
    text::{Text, TextBuilder},
    widget::WidgetBuilder,
};
use rushlight_miniatures::Figure;
use std::ops::Range;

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
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Theme {
    pub(super) scale: f32,
    /// Multiplies the size of wrapped text, which has room to grow.
    pub(super) text_size: f32,
    /// Rises when the font changes, so that every panel is built again.
    pub(super) font_changes: u32,
}

impl Theme {
    pub(super) fn px(self, length: f32) -> f32 {
        (length * self.scale).round()
    }

    /// The font size for wrapped text, scaled by the player's text size option.
    pub(super) fn font_size(self, size: f32) -> StyledProperty<f32> {
        self.px(size * self.text_size).into()
    }

    pub(super) fn margin(self, across: f32, down: f32) -> Thickness {
        let across = self.px(across);
        let down = self.px(down);
        Thickness { left: across, top: down, right: across, bottom: down }
    }

    pub(super) fn size(self, width: f32, height: f32) -> Vector2<f32> {
        Vector2::new(self.px(width), self.px(height))
    }

    /// Wrapped text whose `lead` has its own colour. Neither part is ever read as markup.
    pub(super) fn text(
        self,
        (lead, lead_colour): (&str, Color),
        rest: &str,
        colour: Color,
    ) -> TextBuilder {
        let widget =
            WidgetBuilder::new().with_foreground(solid(colour)).with_margin(self.margin(6.0, 3.0));
        TextBuilder::new(widget)
            .with_text(format!("{lead}{rest}"))
            .with_run(Run::new(0..lead.chars().count() as u32).with_brush(lead_colour.into()))
            .with_font_size(self.font_size(18.0))
            .with_wrap(WrapMode::Word)
    }

    /// `text` with some of its characters stressed. They are counted from the end of its `lead`.
    pub(super) fn stressed(
        self,
        mut text: TextBuilder,
        lead: &str,
        emphasis: &[Range<usize>],
    ) -> TextBuilder {
        let start = lead.chars().count();
        for range in emphasis {
            let run = Run::new((start + range.start) as u32..(start + range.end) as u32);
            // The font has no bold face, so a shadow of the same colour thickens the strokes.
            let run =
                run.with_brush(STRESS.into()).with_shadow(true).with_shadow_brush(STRESS.into());
            text = text.with_run(
                run.with_shadow_dilation(0.0).with_shadow_offset(Vector2::new(self.px(0.7), 0.0)),
            );
        }
        text
    }

    /// Gives new widgets what their builders cannot: room between lines, and one material throughout.
    pub(super) fn finish(self, ui: &mut UserInterface, root: Handle<UiNode>) {
        for handle in Vec::from_iter(ui.traverse_handle_iter(root)) {
            ui[handle].material.0 = PLAIN.clone();
            if let Some(text) = ui[handle].cast::<Text>() {
                text.formatted_text.borrow_mut().set_line_space(self.px(3.0));
            }
        }
    }

    /// One unwrapped line.
    pub(super) fn label(self, text: &str, colour: Color) -> TextBuilder {
        self.text((text, colour), "", colour)
            .with_font_size(self.px(18.0).into())
            .with_wrap(WrapMode::NoWrap)
    }

    /// One unwrapped line, centred in its widget.
    pub(super) fn centred(self, text: &str, colour: Color, size: f32) -> TextBuilder {
        (self.label(text, colour).with_font_size(self.px(size).into()))
            .with_horizontal_text_alignment(HorizontalAlignment::Center)
            .with_vertical_text_alignment(VerticalAlignment::Center)
    }

    /// One short line with a shadow, which can be read over a picture or the scene.
    pub(super) fn caption(
        self,
        context: &mut BuildContext,
        text: &str,
        colour: Color,
        size: f32,
        widget: WidgetBuilder,
    ) -> Handle<UiNode> {
        // A text takes all the room that it is offered, so its words are aligned as its widget asks.
        let (across, down) = (widget.horizontal_alignment, widget.vertical_alignment);
        let widget = widget
            .with_foreground(solid(colour))
            .with_margin(self.margin(2.0, 0.0))
            .with_hit_test_visibility(false);
        TextBuilder::new(widget)
            .with_horizontal_text_alignment(across)
            .with_vertical_text_alignment(down)
            .with_text(text)
            .with_font_size(self.px(size).into())
            .with_shadow(true)
            .with_shadow_dilation(0.0)
            .with_shadow_offset(Vector2::repeat(self.px(1.0)))
            .build(context)
            .to_base()
    }

    /// A filled rectangle with a rounded border.
    pub(super) fn rimmed(self, widget: WidgetBuilder, fill: Color, rim: Color) -> BorderBuilder {
        BorderBuilder::new(widget.with_background(solid(fill)).with_foreground(solid(rim)))
            .with_stroke_thickness(Thickness::uniform(self.px(2.0)).into())
            .with_corner_radius(self.px(4.0).into())
            .with_pad_by_corner_radius(false)
    }

    /// `content` on wood, inside a brass rim.
    pub(super) fn panel(
        self,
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
        self,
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
        self,
        context: &mut BuildContext,
        figure: &Figure,
        side: f32,
    ) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().with_width(self.px(side)).with_height(self.px(side));
        picture(context, widget, textures::portrait(figure, self.px(side)))
    }

    /// A button whose `back` changes from the first colour to the second under the pointer.
    pub(super) fn button(
        self,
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
        self,
        context: &mut BuildContext,
        widget: WidgetBuilder,
        label: &str,
    ) -> Handle<UiNode> {
        let back = self.rimmed(WidgetBuilder::new(), WOOD, LIGHT_WOOD);
        let label = self.centred(label, PARCHMENT, 15.0).build(context);
        self.button(
            context,
            widget.with_margin(self.margin(2.0, 2.0)),
            back,
            [WOOD, LIGHT_WOOD],
            label.to_base(),
        )
    }

    /// A scrolling column of `rows`, each `width` wide.
    pub(super) fn scroller(
        self,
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
        self,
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

fn scroll_bar(context: &mut BuildContext, theme: Theme) -> Handle<ScrollBar> {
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
