//! Dockable windows, and row and column layouts.

use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    UiNode, UserInterface,
    dock::{Tile, TileContent},
    grid::{GridBuilder, GridDimension},
    scroll_viewer::ScrollViewerBuilder,
    tab_control::TabControlMessage,
    widget::WidgetBuilder,
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};

/// A dockable window. Saved layouts refer to it by its title, so the title must not change.
pub(crate) fn window(
    ui: &mut UserInterface,
    title: &str,
    content: Handle<UiNode>,
) -> Handle<Window> {
    WindowBuilder::new(WidgetBuilder::new().with_name(title).with_width(1000.0).with_height(560.0))
        .with_title(WindowTitle::text(title))
        .with_tab_label(title)
        .with_content(content)
        .can_minimize(false)
        .open(false)
        .build(&mut ui.build_ctx())
}

/// Picks the window's tab, or opens it.
pub(crate) fn bring_to_front(ui: &UserInterface, window: Handle<Window>) {
    if ui[window].visibility() {
        return;
    }
    match ui.try_get_of_type::<Tile>(ui[window].parent()) {
        Ok(Tile { content: TileContent::MultiWindow { .. }, tabs, .. }) => {
            ui.send(*tabs, TabControlMessage::ActiveTab(Some(ui[window].id)))
        }
        _ => ui.send(
            window,
            WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: false,
                focus_content: true,
            },
        ),
    }
}

/// Lets `content` scroll up and down.
pub(crate) fn scrolling(ui: &mut UserInterface, content: Handle<UiNode>) -> Handle<UiNode> {
    ScrollViewerBuilder::new(WidgetBuilder::new())
        .with_horizontal_scroll_allowed(false)
        .with_content(content)
        .build(&mut ui.build_ctx())
        .to_base()
}

/// Lays out `parts` from top to bottom, each with its height.
pub(crate) fn rows(
    ui: &mut UserInterface,
    parts: &[(Handle<UiNode>, GridDimension)],
) -> Handle<UiNode> {
    for (row, &(part, _)) in parts.iter().enumerate() {
        ui.node_mut(part).set_row(row);
    }
    grid(parts)
        .add_column(GridDimension::stretch())
        .add_rows(parts.iter().map(|part| part.1).collect())
        .build(&mut ui.build_ctx())
        .to_base()
}

/// Lays out `parts` from left to right, each with its width.
pub(crate) fn columns(
    ui: &mut UserInterface,
    parts: &[(Handle<UiNode>, GridDimension)],
) -> Handle<UiNode> {
    for (column, &(part, _)) in parts.iter().enumerate() {
        ui.node_mut(part).set_column(column);
    }
    grid(parts)
        .add_row(GridDimension::stretch())
        .add_columns(parts.iter().map(|part| part.1).collect())
        .build(&mut ui.build_ctx())
        .to_base()
}

fn grid(parts: &[(Handle<UiNode>, GridDimension)]) -> GridBuilder {
    GridBuilder::new(WidgetBuilder::new().with_children(parts.iter().map(|part| part.0)))
}
