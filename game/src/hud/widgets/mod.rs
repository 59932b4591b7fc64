//! The plain parts that panels are put together from. They know nothing of the game or of its theme.

pub(super) mod drawing;
pub(super) mod frame;
pub(super) mod scrolling;

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
    VerticalAlignment,
    border::BorderBuilder,
    brush::Brush,
    grid::{Column, GridBuilder, Row},
    image::ImageBuilder,
    stack_panel::StackPanelBuilder,
    style::StyledProperty,
    widget::{WidgetBuilder, WidgetMessage},
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;
use std::sync::LazyLock;

/// A material for widgets with solid brushes, which is all that the HUD uses.
static PLAIN: LazyLock<MaterialResource> = LazyLock::new(|| {
    let shader = Shader::from_string(include_str!("plain.shader")).expect("a built-in shader");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
});

/// Gives new widgets the HUD's one material, which their builders cannot.
pub(super) fn finish(ui: &mut UserInterface, root: Handle<UiNode>) {
    for handle in Vec::from_iter(ui.traverse_handle_iter(root)) {
        ui[handle].material.0 = PLAIN.clone();
    }
}

pub(super) fn area_of(widget: &UiNode) -> Rect {
    let bounds = widget.screen_bounds();
    Rect::new(vec2(bounds.x(), bounds.y()), vec2(bounds.w(), bounds.h()))
}

/// Whether `point` is on the part of `widget` that is not scrolled away.
pub(super) fn is_under(widget: &UiNode, point: Vec2) -> bool {
    // The engine's own hit test misses points on the seams between a widget's triangles.
    widget.clip_bounds().contains(Vector2::new(point.x, point.y))
}

/// Moves a widget that floats over the others.
pub(super) fn move_to(ui: &UserInterface, widget: Handle<UiNode>, corner: Vec2) {
    let corner = Vector2::new(corner.x.round(), corner.y.round());
    if ui.try_get_node(widget).is_ok_and(|widget| widget.desired_local_position() != corner) {
        ui.send(widget, WidgetMessage::DesiredPosition(corner));
    }
}

pub(super) fn aligned(across: HorizontalAlignment, down: VerticalAlignment) -> WidgetBuilder {
    WidgetBuilder::new().with_horizontal_alignment(across).with_vertical_alignment(down)
}

pub(super) fn centred() -> WidgetBuilder {
    aligned(HorizontalAlignment::Center, VerticalAlignment::Center)
}

pub(super) fn picture(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    texture: Option<TextureResource>,
) -> Handle<UiNode> {
    let widget = widget.with_hit_test_visibility(false).with_visibility(texture.is_some());
    let image = ImageBuilder::new(widget).with_opt_texture(texture);
    image.with_sync_with_texture_size(false).build(context).to_base()
}

/// A rectangle of one colour.
pub(super) fn block(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    colour: Color,
) -> Handle<UiNode> {
    BorderBuilder::new(widget.with_background(solid(colour)))
        .with_stroke_thickness(Thickness::zero().into())
        .build(context)
        .to_base()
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

/// `cells` in rows of `across`.
pub(super) fn grid(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    across: usize,
    cells: &[Handle<UiNode>],
) -> Handle<UiNode> {
    let rows = cells.chunks(across).map(|cells| row(context, WidgetBuilder::new(), cells.to_vec()));
    let rows = rows.collect();
    column(context, widget, rows)
}

/// `layers` over one another, the last on top. `widget` must have a size.
pub(super) fn layered(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    layers: Vec<Handle<UiNode>>,
) -> Handle<UiNode> {
    let grid = GridBuilder::new(widget.with_children(layers));
    grid.add_row(Row::stretch()).add_column(Column::stretch()).build(context).to_base()
}

pub(super) fn solid(colour: Color) -> StyledProperty<Brush> {
    Brush::Solid(colour).into()
}

pub(super) fn texels_of(texture: &TextureResource) -> Vec2 {
    let size = texture.data_ref().kind().rectangle_size();
    size.map_or(Vec2::ONE, |size| vec2(size.x as f32, size.y as f32))
}
