//! The editor's camera in 2D.

use crate::ui::PanZoom;
use fyrox::{
    graph::SceneGraph,
    scene::{
        camera::{OrthographicProjection, Projection},
        graph::Graph,
    },
};
use fyrox_ui::{
    dropdown_list::{DropdownList, DropdownListMessage},
    image::Image,
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, camera::CameraController};
use rushlight_game::units::{PIXELS_PER_UNIT, to_engine, to_map};
use rushlight_nav::Vec2;

/// The camera's distance from the map, in engine units.
const DISTANCE: f32 = 5.0;

/// Picks 2D in the viewport's own list, so that the list and the camera agree.
pub(crate) fn choose_2d(editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    let names_2d = |item| {
        let mut texts =
            ui.traverse_iter(item).filter_map(|(_, node)| node.cast::<fyrox_ui::text::Text>());
        texts.any(|text| text.text().contains("2D"))
    };
    for (handle, node) in ui.traverse_iter(editor.scene_viewer.window()) {
        if let Some(index) = node
            .cast::<DropdownList>()
            .and_then(|list| list.items.iter().position(|&item| names_2d(item)))
        {
            ui.send(handle, DropdownListMessage::Selection(Some(index)));
        }
    }
}

/// Shows or hides the 3D axes in the viewport's corner, on which a stray click leaves 2D.
pub(super) fn show_axes(editor: &Editor, is_shown: bool) {
    let ui = editor.engine.user_interfaces.first();
    for &child in ui[editor.scene_viewer.frame()].children() {
        // The editor would set their visibility back, so they are given no width.
        let Ok(axes) = ui.try_get_of_type::<Image>(child) else { continue };
        let width = if is_shown { axes.height() } else { 0.0 };
        if axes.width() != width {
            ui.send(child, WidgetMessage::Width(width));
        }
    }
}

/// What the camera shows in a viewport of `size`, if it is in 2D.
pub(crate) fn pan_zoom(
    controller: &CameraController,
    graph: &Graph,
    size: Vec2,
) -> Option<PanZoom> {
    let Projection::Orthographic(projection) = graph[controller.camera].projection() else {
        return None;
    };
    let centre = to_map(graph[controller.pivot].local_transform().position().xy());
    let scale = size.y / (projection.vertical_size * 2.0 * PIXELS_PER_UNIT);
    if scale.is_normal() { Some(PanZoom { centre, scale, size }) } else { None }
}

pub(crate) fn aim(controller: &mut CameraController, graph: &mut Graph, pan_zoom: PanZoom) {
    let projection = OrthographicProjection {
        vertical_size: pan_zoom.view().size().y / 2.0 / PIXELS_PER_UNIT,
        ..OrthographicProjection::default()
    };
    controller.set_projection(graph, Projection::Orthographic(projection));
    controller.set_yaw(0.0);
    controller.set_pitch(0.0);
    graph[controller.pivot]
        .local_transform_mut()
        .set_position(to_engine(pan_zoom.centre, -DISTANCE));
}
