//! Builds the engine's widgets for the cells of a form.

use super::cell::{CellLook, FormCell, Tone};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment,
    border::BorderBuilder,
    brush::Brush,
    button::ButtonBuilder,
    check_box::CheckBoxBuilder,
    color::ColorFieldBuilder,
    decorator::DecoratorBuilder,
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, Row},
    image::ImageBuilder,
    stack_panel::StackPanelBuilder,
    style::{Style, StyledProperty, resource::StyleResourceExt},
    text::TextBuilder,
    text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode},
    utils::{ArrowDirection, make_arrow, make_simple_tooltip},
    widget::WidgetBuilder,
};

const METER_WIDTH: f32 = 200.0;
const TILE: Vector2<f32> = Vector2::new(74.0, 90.0);
const NOTE_SIZE: f32 = 11.5;
/// The background of whatever is switched on.
const CHOSEN: Color = Color::opaque(128, 88, 30);

pub(super) fn cell<S>(
    context: &mut BuildContext,
    cell: &FormCell<S>,
    column: usize,
) -> Handle<UiNode> {
    let widget = with_help(context, WidgetBuilder::new(), &cell.help)
        .on_column(column)
        .with_margin(Thickness::uniform(1.0));
    match &cell.look {
        CellLook::Text(text, tone) => words(context, widget, text, *tone).build(context).to_base(),
        CellLook::Note(text) => note(context, widget.with_margin(Thickness::uniform(3.0)), text),
        CellLook::Link(text, tone) => {
            let padded = WidgetBuilder::new().with_margin(Thickness::uniform(2.0));
            let text = words(context, padded, text, *tone).build(context);
            flat_button(context, widget, text.to_base(), false)
        }
        CellLook::Meter(share, tone) => meter(context, widget, *share, *tone),
        CellLook::Button(label) | CellLook::Toggle(label, false) => button(context, widget, label),
        CellLook::Toggle(label, true) => {
            let caption = caption(context, label);
            flat_button(context, control(widget), caption, true)
        }
        CellLook::Switch(label, is_on) => {
            let widget = control(widget).with_horizontal_alignment(HorizontalAlignment::Left);
            let caption = caption(context, label);
            let switch = CheckBoxBuilder::new(widget).checked(Some(*is_on)).with_content(caption);
            switch.build(context).to_base()
        }
        CellLook::Pick(choices, chosen) => {
            pick(context, widget, chosen.map_or("", |index| &choices[index].label))
        }
        CellLook::Entry { hint, is_live } => entry(context, widget, &cell.text, hint, *is_live),
        CellLook::Colour(colour) => {
            ColorFieldBuilder::new(control(widget)).with_color(*colour).build(context).to_base()
        }
        CellLook::Picture(texture, side) => picture(context, widget, texture.clone(), *side),
        CellLook::Tile { label, texture, is_chosen } => {
            let content = tile(context, label, texture.clone());
            flat_button(context, widget.with_width(TILE.x).with_height(TILE.y), content, *is_chosen)
        }
    }
}

/// Gives `widget` a tooltip, unless `help` is empty.
pub(super) fn with_help(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    help: &str,
) -> WidgetBuilder {
    if help.is_empty() { widget } else { widget.with_tooltip(make_simple_tooltip(context, help)) }
}

pub(super) fn words(
    context: &BuildContext,
    widget: WidgetBuilder,
    text: &str,
    tone: Tone,
) -> TextBuilder {
    let widget = widget.with_foreground(brush(context, tone));
    TextBuilder::new(widget.with_vertical_alignment(VerticalAlignment::Center))
        .with_text(text)
        .with_wrap(WrapMode::Word)
}

pub(super) fn note(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    text: &str,
) -> Handle<UiNode> {
    let text = words(context, widget, text, Tone::Faded);
    text.with_font_size(NOTE_SIZE.into()).build(context).to_base()
}

pub(super) fn button(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    label: &str,
) -> Handle<UiNode> {
    let caption = caption(context, label);
    ButtonBuilder::new(control(widget)).with_content(caption).build(context).to_base()
}

/// A button that has no border.
pub(super) fn flat_button(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    content: Handle<UiNode>,
    is_chosen: bool,
) -> Handle<UiNode> {
    let border =
        BorderBuilder::new(WidgetBuilder::new()).with_stroke_thickness(Thickness::zero().into());
    let back = DecoratorBuilder::new(border);
    let back = if is_chosen {
        let chosen = || Brush::Solid(CHOSEN).into();
        back.with_normal_brush(chosen()).with_hover_brush(chosen())
    } else {
        back.with_normal_brush(context.style.property(Style::BRUSH_DARK))
    };
    let back = back.build(context);
    let button = ButtonBuilder::new(widget.with_tab_index(Some(0))).with_back(back);
    button.with_content(content).build(context).to_base()
}

pub(super) fn entry(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    text: &str,
    hint: &str,
    is_live: bool,
) -> Handle<UiNode> {
    let commit_mode = if is_live { TextCommitMode::Immediate } else { TextCommitMode::Changed };
    TextBoxBuilder::new(control(widget))
        .with_text(text)
        .with_wrap(WrapMode::Word)
        .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint))
        .with_text_commit_mode(commit_mode)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

pub(super) fn picture(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    texture: TextureResource,
    side: f32,
) -> Handle<UiNode> {
    let widget = widget
        .with_width(side)
        .with_height(side)
        .with_horizontal_alignment(HorizontalAlignment::Center);
    let image = ImageBuilder::new(widget).with_texture(texture).with_sync_with_texture_size(false);
    image.build(context).to_base()
}

/// A button that looks like a dropdown list. Of a file it shows only the name, which has room.
fn pick(context: &mut BuildContext, widget: WidgetBuilder, label: &str) -> Handle<UiNode> {
    let label =
        label.strip_prefix("assets/").and_then(|path| path.rsplit('/').next()).unwrap_or(label);
    let padded = WidgetBuilder::new().with_margin(Thickness::left(4.0));
    let text =
        words(context, padded, label, Tone::Plain).with_wrap(WrapMode::NoWrap).build(context);
    let arrow = make_arrow(context, ArrowDirection::Bottom, 8.0);
    context[arrow].set_column(1);
    let content = GridBuilder::new(WidgetBuilder::new().with_child(text).with_child(arrow))
        .add_row(Row::stretch())
        .add_columns(vec![Column::stretch(), Column::strict(18.0)])
        .build(context);
    ButtonBuilder::new(control(widget).with_height(22.0))
        .with_content(content)
        .build(context)
        .to_base()
}

fn tile(
    context: &mut BuildContext,
    label: &str,
    texture: Option<TextureResource>,
) -> Handle<UiNode> {
    let margin = || WidgetBuilder::new().with_margin(Thickness::uniform(1.0));
    let picture = texture.map(|texture| picture(context, margin(), texture, 58.0));
    let text = words(context, margin(), label, Tone::Plain)
        .with_font_size(NOTE_SIZE.into())
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .build(context);
    let content = WidgetBuilder::new().with_children(picture).with_child(text);
    StackPanelBuilder::new(content.with_vertical_alignment(VerticalAlignment::Center))
        .build(context)
        .to_base()
}

fn meter(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    share: f32,
    tone: Tone,
) -> Handle<UiNode> {
    let filled = WidgetBuilder::new()
        .with_width(METER_WIDTH * share)
        .with_horizontal_alignment(HorizontalAlignment::Left)
        .with_background(brush(context, tone));
    let filled =
        BorderBuilder::new(filled).with_stroke_thickness(Thickness::zero().into()).build(context);
    let track = widget
        .with_width(METER_WIDTH)
        .with_height(14.0)
        .with_vertical_alignment(VerticalAlignment::Center)
        .with_background(context.style.property(Style::BRUSH_DARKEST))
        .with_child(filled);
    BorderBuilder::new(track).build(context).to_base()
}

fn control(widget: WidgetBuilder) -> WidgetBuilder {
    widget
        .with_tab_index(Some(0))
        .with_min_size(Vector2::new(22.0, 22.0))
        .with_vertical_alignment(VerticalAlignment::Center)
}

fn brush(context: &BuildContext, tone: Tone) -> StyledProperty<Brush> {
    match tone {
        Tone::Plain => context.style.property(Style::BRUSH_TEXT),
        Tone::Faded => context.style.property(Style::BRUSH_BRIGHT),
        Tone::Accent => context.style.property(Style::BRUSH_WARNING),
        Tone::Error => Brush::Solid(super::plot::ALARM).into(),
    }
}

fn caption(context: &mut BuildContext, label: &str) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_margin(Thickness { left: 6.0, top: 0.0, right: 6.0, bottom: 0.0 })
        .with_horizontal_alignment(HorizontalAlignment::Center);
    words(context, widget, label, Tone::Plain).with_wrap(WrapMode::NoWrap).build(context).to_base()
}
