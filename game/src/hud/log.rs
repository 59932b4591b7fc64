//! The activity log, with the replies of an open conversation at its foot.

use super::{
    panel::{Content, NamedButton},
    theme::{AMBER, BRASS, FADED, LIGHT_WOOD, PARCHMENT, Theme, WOOD, column, solid},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
    VerticalAlignment,
    border::BorderBuilder,
    scroll_bar::{ScrollBar, ScrollBarBuilder},
    scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage},
    widget::WidgetBuilder,
};
use rushlight_sim::{Command, Line, World};

const WIDTH: f32 = 680.0;
/// The log is as tall as its text, up to these.
const TALKING_HEIGHT: f32 = 230.0;
const RESTING_HEIGHT: f32 = 110.0;
const MOST_LINES: usize = 40;
const HINT: &str = "Click the ground to walk, or click someone to talk.";

#[derive(PartialEq)]
pub(super) struct ActivityLog {
    lines: Vec<Line>,
    replies: Vec<String>,
}

impl ActivityLog {
    pub(super) fn of(world: &World) -> Self {
        let lines = world.log().lines();
        let older = lines.len().saturating_sub(MOST_LINES);
        Self {
            lines: lines.skip(older).cloned().collect(),
            replies: world.prompt().map(|prompt| prompt.replies).unwrap_or_default(),
        }
    }
}

impl Content for ActivityLog {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Vec<NamedButton>,
    ) -> Handle<UiNode> {
        let mut rows = Vec::new();
        if self.lines.is_empty() {
            rows.push(theme.text(("", FADED), HINT, FADED).build(context).to_base());
        }
        for (index, line) in self.lines.iter().enumerate() {
            let is_latest = index + 1 == self.lines.len();
            let (name_colour, colour) =
                if is_latest { (AMBER, PARCHMENT) } else { (AMBER.lerp(WOOD, 0.3), FADED) };
            let name = line.speaker().map(|name| format!("{name}: ")).unwrap_or_default();
            rows.push(
                theme.text((&name, name_colour), &line.text, colour).build(context).to_base(),
            );
        }
        for (reply, number) in self.replies.iter().zip(1..) {
            let back = BorderBuilder::new(WidgetBuilder::new())
                .with_stroke_thickness(Thickness::zero().into());
            let text = theme.text((&format!("   {number}.  "), AMBER), reply, PARCHMENT);
            let handle = theme.button(context, back, Color::TRANSPARENT, text);
            rows.push(handle.to_base());
            buttons.push(NamedButton {
                name: format!("reply-{number}"),
                handle,
                command: Command::Reply { number },
            });
        }
        let content = column(
            context,
            WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Top),
            rows,
        );
        let height = if self.replies.is_empty() { RESTING_HEIGHT } else { TALKING_HEIGHT };
        let widget = WidgetBuilder::new()
            .with_margin(theme.margin(8.0, 6.0))
            .with_max_size(theme.at_most(WIDTH, height));
        let scroller = ScrollViewerBuilder::new(widget)
            .with_content(content)
            .with_vertical_scroll_bar(scroll_bar(context, theme))
            .build(context);
        let widget = WidgetBuilder::new()
            .with_width(theme.px(WIDTH))
            .with_margin(theme.margin(12.0, 12.0))
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_child(scroller);
        theme.panel(widget, BRASS).build(context).to_base()
    }

    /// Fits the log to its measured text, and scrolls to the newest line.
    fn settle(ui: &mut UserInterface, root: Handle<UiNode>) {
        let Some((handle, scroller)) = ui.find_component::<ScrollViewer>(root) else {
            return;
        };
        let height = ui[scroller.content].desired_size().y.ceil().min(scroller.max_size().y);
        ui[handle].set_height(height).invalidate_layout();
        ui.update_layout(ui.screen_size());
        ui.send(handle, ScrollViewerMessage::ScrollToEnd);
    }
}

fn scroll_bar(context: &mut BuildContext, theme: Theme) -> Handle<ScrollBar> {
    let mut block = |widget: WidgetBuilder, colour| {
        let border = BorderBuilder::new(widget.with_background(solid(colour)));
        border.with_stroke_thickness(Thickness::zero().into()).build(context).to_base()
    };
    let track = block(WidgetBuilder::new(), LIGHT_WOOD.with_new_alpha(120));
    let thumb = block(WidgetBuilder::new().with_min_size(theme.at_most(8.0, 24.0)), BRASS);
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
