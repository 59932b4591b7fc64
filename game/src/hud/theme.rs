//! Dark wood and parchment with one amber accent, and the few widgets made of them.

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, Thickness, UiNode, UserInterface,
    border::BorderBuilder,
    brush::Brush,
    button::{Button, ButtonBuilder},
    decorator::DecoratorBuilder,
    formatted_text::{Run, WrapMode},
    message::CursorIcon,
    stack_panel::StackPanelBuilder,
    text::{Text, TextBuilder},
    widget::WidgetBuilder,
};

pub(super) const WOOD: Color = Color::from_rgba(33, 23, 17, 248);
pub(super) const LIGHT_WOOD: Color = Color::opaque(74, 52, 33);
pub(super) const BRASS: Color = Color::opaque(128, 94, 52);
pub(super) const PARCHMENT: Color = Color::opaque(240, 226, 196);
pub(super) const FADED: Color = Color::opaque(172, 156, 130);
pub(super) const AMBER: Color = Color::opaque(255, 186, 73);
pub(super) const ALARM: Color = Color::opaque(255, 122, 100);

/// Sizes are written for a window 720 pixels high, and this scales them to the real one.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Theme {
    pub(super) scale: f32,
}

impl Theme {
    pub(super) fn px(self, length: f32) -> f32 {
        (length * self.scale).round()
    }

    pub(super) fn margin(self, across: f32, down: f32) -> Thickness {
        let (across, down) = (self.px(across), self.px(down));
        Thickness { left: across, top: down, right: across, bottom: down }
    }

    pub(super) fn at_most(self, width: f32, height: f32) -> Vector2<f32> {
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
            .with_font_size(self.px(18.0).into())
            .with_wrap(WrapMode::Word)
    }

    /// The engine sets lines solid, and its builder has no way to part them.
    pub(super) fn space_lines(self, ui: &UserInterface, root: Handle<UiNode>) {
        for text in ui.traverse_iter(root).filter_map(|(_, node)| node.cast::<Text>()) {
            text.formatted_text.borrow_mut().set_line_space(self.px(3.0));
        }
    }

    /// One unwrapped line.
    pub(super) fn label(self, text: &str, colour: Color) -> TextBuilder {
        self.text((text, colour), "", colour).with_wrap(WrapMode::NoWrap)
    }

    pub(super) fn panel(self, widget: WidgetBuilder, rim: Color) -> BorderBuilder {
        BorderBuilder::new(widget.with_background(solid(WOOD)).with_foreground(solid(rim)))
            .with_stroke_thickness(Thickness::uniform(self.px(2.0)).into())
            .with_corner_radius(self.px(6.0).into())
            .with_pad_by_corner_radius(false)
    }

    /// A button that lights up under the pointer.
    pub(super) fn button(
        self,
        context: &mut BuildContext,
        back: BorderBuilder,
        resting: Color,
        content: TextBuilder,
    ) -> Handle<Button> {
        let back = DecoratorBuilder::new(back)
            .with_normal_brush(solid(resting))
            .with_hover_brush(solid(LIGHT_WOOD))
            .with_pressed_brush(solid(BRASS))
            .build(context);
        let content = content.build(context);
        ButtonBuilder::new(WidgetBuilder::new().with_cursor(Some(CursorIcon::Pointer)))
            .with_back(back)
            .with_content(content)
            .build(context)
    }
}

pub(super) fn column(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    rows: Vec<Handle<UiNode>>,
) -> Handle<UiNode> {
    StackPanelBuilder::new(widget.with_children(rows)).build(context).to_base()
}

pub(super) fn solid(colour: Color) -> fyrox_ui::style::StyledProperty<Brush> {
    Brush::Solid(colour).into()
}
