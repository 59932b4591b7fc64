//! The activity log, with the replies of an open conversation at its foot.

use super::{
    Intent,
    panel::{Buttons, Content},
    theme::{
        AMBER, BRASS, FADED, FADED_INK, INK, LIGHT_WOOD, PARCHMENT, RED_INK, Theme, WOOD, block,
        column, row,
    },
};
use crate::session::Session;
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Orientation, UiNode, UserInterface, VerticalAlignment,
    scroll_bar::{ScrollBar, ScrollBarBuilder},
    scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage},
    widget::WidgetBuilder,
};
use rushlight_miniatures::{Figure, Motion};
use rushlight_sim::{ActorId, Command, Line};

/// The log's width, and the most that it is tall.
const TALKING_SIZE: (f32, f32) = (660.0, 220.0);
const RESTING_SIZE: (f32, f32) = (560.0, 72.0);
const PORTRAIT: f32 = 112.0;
const MOST_LINES: usize = 40;
const HINT: &str = "Click the ground to walk, or click someone to talk.";

#[derive(PartialEq)]
pub(super) struct ActivityLog {
    lines: Vec<Line>,
    replies: Vec<String>,
    /// Whoever is being talked to.
    partner: Option<Figure>,
}

impl ActivityLog {
    pub(super) fn of(Session { world, workshop, .. }: &mut Session) -> Self {
        let (lines, prompt) = (world.log().lines(), world.prompt());
        let older = lines.len().saturating_sub(MOST_LINES);
        let partner =
            prompt.as_ref().and_then(|prompt| world.actor(&ActorId::Npc(prompt.npc.clone())));
        Self {
            lines: lines.skip(older).cloned().collect(),
            replies: prompt.map(|prompt| prompt.replies).unwrap_or_default(),
            partner: partner.map(|npc| {
                workshop.figure(
                    world.campaign(),
                    npc.miniature.as_ref(),
                    &npc.equipment,
                    &Motion::default(),
                )
            }),
        }
    }

    fn rows(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Buttons,
    ) -> Vec<Handle<UiNode>> {
        let (accent, latest, earlier) = if self.partner.is_some() {
            (RED_INK, INK, FADED_INK)
        } else {
            (AMBER, PARCHMENT, FADED)
        };
        let mut rows = Vec::new();
        if self.lines.is_empty() {
            rows.push(theme.centred(HINT, FADED, 17.0).build(context).to_base());
        }
        for (index, line) in self.lines.iter().enumerate() {
            let (name_colour, colour) = if index + 1 == self.lines.len() {
                (accent, latest)
            } else {
                (accent.lerp(earlier, 0.6), earlier)
            };
            let name = line.speaker().map(|name| format!("{name}: ")).unwrap_or_default();
            rows.push(
                theme.text((&name, name_colour), &line.text, colour).build(context).to_base(),
            );
        }
        for (reply, number) in self.replies.iter().zip(1..) {
            let text = theme
                .text((&format!("   {number}.  "), accent), reply, latest)
                .build(context)
                .to_base();
            let (back, colours) = (
                block(WidgetBuilder::new(), WOOD),
                [Color::TRANSPARENT, AMBER.with_new_alpha(150)],
            );
            let button = theme.button(context, WidgetBuilder::new(), back, colours, text);
            rows.push(buttons.add(
                format!("reply-{number}"),
                Intent::Send(Command::Reply { number }),
                button,
            ));
        }
        rows
    }
}

impl Content for ActivityLog {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let (width, height) = if self.partner.is_some() { TALKING_SIZE } else { RESTING_SIZE };
        let rows = self.rows(context, theme, buttons);
        let rows = WidgetBuilder::new().with_width(theme.px(width - 12.0)).with_children(rows);
        let rows =
            column(context, rows.with_vertical_alignment(VerticalAlignment::Top), Vec::new());
        let widget =
            (WidgetBuilder::new().with_width(theme.px(width)).with_margin(theme.margin(8.0, 6.0)))
                .with_max_size(theme.at_most(width, height));
        let mut content = ScrollViewerBuilder::new(widget)
            .with_content(rows)
            .with_vertical_scroll_bar(scroll_bar(context, theme))
            .build(context)
            .to_base();
        if let Some(figure) = &self.partner {
            let portrait = theme.portrait(context, &figure.clone().bust(), PORTRAIT);
            let frame = WidgetBuilder::new()
                .with_child(portrait)
                .with_margin(theme.margin(3.0, 0.0))
                .with_vertical_alignment(VerticalAlignment::Top);
            let parts = vec![
                theme.rimmed(frame, WOOD, LIGHT_WOOD).build(context).to_base(),
                theme.sheet(
                    context,
                    WidgetBuilder::new().with_margin(theme.margin(3.0, 0.0)),
                    content,
                ),
            ];
            content = row(context, WidgetBuilder::new().with_margin(theme.margin(4.0, 7.0)), parts);
        }
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Center, VerticalAlignment::Bottom),
            content,
        )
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
    let track = block(WidgetBuilder::new(), LIGHT_WOOD.with_new_alpha(90)).build(context).to_base();
    let thumb = block(WidgetBuilder::new().with_min_size(theme.at_most(8.0, 24.0)), BRASS)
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
