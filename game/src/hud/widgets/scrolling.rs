//! Columns that scroll, and moving them.

use super::{area_of, block};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, Orientation, UiNode, UserInterface,
    button::ButtonBuilder,
    scroll_bar::{ScrollBarBuilder, ScrollBarMessage},
    scroll_viewer::{ScrollViewer, ScrollViewerBuilder},
    widget::WidgetBuilder,
};

/// `content` beside a bar of this `colour` and `thickness`.
pub(in crate::hud) fn scroller(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    content: Handle<UiNode>,
    colour: Color,
    thickness: f32,
) -> Handle<UiNode> {
    let track = block(context, WidgetBuilder::new(), colour.with_new_alpha(60));
    let least = Vector2::new(thickness, 3.0 * thickness);
    let thumb = block(context, WidgetBuilder::new().with_min_size(least), colour);
    let [up, down] = [(); 2]
        .map(|()| ButtonBuilder::new(WidgetBuilder::new().with_visibility(false)).build(context));
    let bar = ScrollBarBuilder::new(WidgetBuilder::new().with_width(thickness))
        .with_orientation(Orientation::Vertical)
        .with_body(track)
        .with_indicator(thumb)
        .with_decrease(up)
        .with_increase(down)
        .build(context);
    // The engine would scroll only while the pointer is on something that it has drawn, so the HUD does it.
    let viewer = ScrollViewerBuilder::new(widget).with_v_scroll_speed(0.0);
    viewer.with_content(content).with_vertical_scroll_bar(bar).build(context).to_base()
}

/// The scrollers under `root`.
pub(in crate::hud) fn scrollers(
    ui: &UserInterface,
    root: Handle<UiNode>,
) -> impl Iterator<Item = (&UiNode, &ScrollViewer)> {
    let nodes = ui.try_get_node(root).ok().into_iter().flat_map(move |_| ui.traverse_iter(root));
    nodes.filter_map(|(_, node)| Some((node, node.cast::<ScrollViewer>()?)))
}

/// How far down `scroller` has been moved, in pixels.
pub(in crate::hud) fn place(ui: &UserInterface, scroller: &ScrollViewer) -> f32 {
    *ui[scroller.v_scroll_bar].value
}

pub(in crate::hud) fn scroll_to(ui: &UserInterface, scroller: &ScrollViewer, place: f32) {
    ui.send(scroller.v_scroll_bar, ScrollBarMessage::Value(place));
}

/// Scrolls as little as brings `widget` into view.
pub(in crate::hud) fn reveal(ui: &UserInterface, widget: Handle<UiNode>) {
    if let Some((handle, scroller)) = ui.find_component_up::<ScrollViewer>(widget) {
        let (seen, wanted) = (area_of(&ui[handle]), area_of(&ui[widget]));
        let shift = (wanted.max.y - seen.max.y).max(0.0).min(wanted.min.y - seen.min.y);
        scroll_to(ui, scroller, place(ui, scroller) + shift);
    }
}
