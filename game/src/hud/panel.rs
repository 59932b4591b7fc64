//! A part of the HUD that is rebuilt whenever what it shows has changed.

use super::{Intent, theme::Theme};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    BuildContext, UiNode, UserInterface,
    scroll_bar::{ScrollBar, ScrollBarMessage},
    scroll_viewer::ScrollViewer,
    widget::WidgetMessage,
};
use glam::vec2;
use rushlight_nav::Rect;

/// Plain data that can build its own widgets.
pub(super) trait PanelContent: PartialEq {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode>;

    /// Whether to keep the scroll position when this content replaces `before`.
    fn keeps_scroll(&self, _before: &Self) -> bool {
        false
    }

    /// Adjusts the widgets once their sizes are known.
    fn settle(_ui: &mut UserInterface, _root: Handle<UiNode>) {}
}

pub(super) struct NamedButton {
    /// The name by which the control port clicks the button.
    pub(super) name: String,
    pub(super) handle: Handle<UiNode>,
    pub(super) intent: Intent,
}

/// The parts of a panel that answer to a click.
#[derive(Default)]
pub(super) struct Buttons(pub(super) Vec<NamedButton>);

impl Buttons {
    pub(super) fn add(
        &mut self,
        name: impl ToString,
        intent: Intent,
        handle: Handle<UiNode>,
    ) -> Handle<UiNode> {
        self.0.push(NamedButton { name: name.to_string(), handle, intent });
        handle
    }
}

/// The widgets of a panel, whatever it shows.
#[derive(Default)]
pub(super) struct Widgets {
    pub(super) root: Handle<UiNode>,
    pub(super) buttons: Buttons,
}

pub(super) struct HudPanel<C> {
    shown: Option<(C, Theme)>,
    pub(super) widgets: Widgets,
}

impl<C> Default for HudPanel<C> {
    fn default() -> Self {
        Self { shown: None, widgets: Widgets::default() }
    }
}

impl<C: PanelContent> HudPanel<C> {
    /// Shows `content`, or nothing.
    pub(super) fn show(
        &mut self,
        ui: &mut UserInterface,
        parent: Handle<UiNode>,
        theme: &Theme,
        content: Option<C>,
    ) {
        let wanted = content.map(|content| (content, theme.clone()));
        if wanted == self.shown {
            return;
        }
        let old = std::mem::take(&mut self.widgets).root;
        let keeps_scroll = match (&wanted, &self.shown) {
            (Some((now, _)), Some((before, _))) => now.keeps_scroll(before),
            _ => false,
        };
        let places: Vec<_> = if keeps_scroll {
            scroll_bars(ui, old).map(|bar| *ui[bar].value).collect()
        } else {
            Vec::new()
        };
        if old.is_some() {
            ui.send(old, WidgetMessage::Remove);
        }
        if let Some((content, _)) = &wanted {
            self.widgets.root =
                content.build(&mut ui.build_ctx(), theme, &mut self.widgets.buttons);
            ui.link_nodes(self.widgets.root, parent, false);
            theme.finish(ui, self.widgets.root);
            // Laying out at once means that no frame shows the panel half made.
            ui.update_layout(ui.screen_size());
            C::settle(ui, self.widgets.root);
            for (bar, place) in scroll_bars(ui, self.widgets.root).zip(places) {
                ui.send(bar, ScrollBarMessage::Value(place));
            }
        }
        self.shown = wanted;
    }
}

fn scroll_bars(
    ui: &UserInterface,
    root: Handle<UiNode>,
) -> impl Iterator<Item = Handle<ScrollBar>> {
    ui.traverse_iter(root).filter_map(|(_, node)| Some(node.cast::<ScrollViewer>()?.v_scroll_bar))
}

pub(super) fn area_of(widget: &UiNode) -> Rect {
    let bounds = widget.screen_bounds();
    Rect::new(vec2(bounds.x(), bounds.y()), vec2(bounds.w(), bounds.h()))
}
