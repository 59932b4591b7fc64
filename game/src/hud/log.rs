//! The activity log, with the replies of an open conversation at its foot.

use super::{
    Intent,
    panel::{Buttons, PanelContent},
    theme::{
        AMBER, FADED, FADED_INK, INK, LIGHT_WOOD, PARCHMENT, RED_INK, Theme, WOOD, block, column,
        row,
    },
};
use crate::session::Session;
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, UserInterface, VerticalAlignment,
    scroll_bar::ScrollBarMessage, scroll_viewer::ScrollViewer, widget::WidgetBuilder,
};
use rushlight_content::{Message, language::interface};
use rushlight_miniatures::{Figure, Motion};
use rushlight_sim::{Command, LogLine, Offer};

const TALKING_WIDTH: f32 = 680.0;
const RESTING_WIDTH: f32 = 580.0;
/// The log grows to fit its news (the latest lines and the replies) between these heights.
const MIN_HEIGHT: f32 = 30.0;
const MAX_HEIGHT: f32 = 280.0;
const PORTRAIT: f32 = 112.0;
/// How far back the log can be scrolled, in lines. Each blow of a fight rebuilds it, so it is shorter then.
const MOST_LINES: usize = 120;
const MOST_LINES_IN_A_FIGHT: usize = 40;
/// The colour of a reply that has been given before.
const TAKEN: Color = Color::opaque(140, 122, 100);
const FIGHT_LINES: usize = 3;
/// The names of the widgets that hold the news, and the reply that the keyboard is on.
const NEWS: &str = "news";
const CHOSEN: &str = "chosen";

#[derive(PartialEq)]
pub(super) struct ActivityLog {
    lines: Vec<LogLine>,
    /// How many lines, at the end, are new.
    fresh: usize,
    offers: Vec<Offer>,
    chosen: Option<usize>,
    /// The portrait of whoever spoke last in the conversation.
    partner: Option<Figure>,
}

impl ActivityLog {
    pub(super) fn of(
        Session { world, models, .. }: &mut Session,
        fresh: usize,
        chosen: Option<usize>,
    ) -> Self {
        let lines = world.log().lines();
        let prompt = world.prompt();
        let campaign = world.campaign();
        // A log that grew with every blow would hide the fight.
        let fresh = if world.is_fighting() { FIGHT_LINES } else { fresh };
        let older = lines.len().saturating_sub(if world.is_fighting() {
            MOST_LINES_IN_A_FIGHT
        } else {
            MOST_LINES
        });
        let partner = prompt.as_ref().and_then(|prompt| prompt.speaker.as_ref()).map(|id| {
            let npc = id.npc().and_then(|npc| campaign.npc(npc));
            let figure = world.story().figure_of(campaign, id);
            let worn = world.story().equipment(campaign, id);
            let picture = npc.and_then(|npc| models.picture(campaign, npc.portrait.as_ref()?));
            picture.unwrap_or_else(|| {
                models.figure(campaign, figure, &worn, &Motion::default()).bust()
            })
        });
        Self {
            lines: lines.skip(older).cloned().collect(),
            fresh,
            offers: prompt.map(|prompt| prompt.offers).unwrap_or_default(),
            chosen,
            partner,
        }
    }

    pub(super) fn has_offers(&self) -> bool {
        !self.offers.is_empty()
    }

    fn rows(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Vec<Handle<UiNode>> {
        let (accent, latest, earlier) = if self.offers.is_empty() {
            (AMBER, PARCHMENT, FADED)
        } else {
            (RED_INK, INK, FADED_INK)
        };
        let first_fresh = self.lines.len().saturating_sub(self.fresh.max(1));
        let mut rows = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let (name_colour, colour) = if index >= first_fresh {
                (accent, latest)
            } else {
                (accent.lerp(earlier, 0.6), earlier)
            };
            let text = match line.speaker().filter(|name| !name.is_empty()) {
                Some(name) => theme
                    .text(17.0)
                    .part(&interface::speaker(name.clone()), name_colour)
                    .part(&line.message, colour),
                None => theme.text(15.0).part(&line.message, colour.lerp(name_colour, 0.6)),
            };
            rows.push(theme.padded(context, text));
        }
        let mut news = rows.split_off(first_fresh);
        if self.lines.is_empty() {
            news.push(theme.centred(context, &interface::first_hint(), FADED, 16.0));
        }
        for offer @ Offer { text, number, was_taken, .. } in &self.offers {
            news.push(match *number {
                Err(ref reason) => {
                    let text = theme
                        .text(17.0)
                        .part(&Message::plain("    – "), earlier)
                        .part(text, earlier);
                    let reason = interface::locked_because(reason.clone());
                    theme.padded(context, text.part(&reason, accent.lerp(earlier, 0.5)))
                }
                Ok(number) => {
                    let (accent, colour) =
                        if *was_taken { (TAKEN, TAKEN) } else { (accent, latest) };
                    let lead =
                        theme.text(17.0).part(&Message::plain(format!("   {number}. ")), accent);
                    let text =
                        theme.padded(context, lead.part(&offer.lead(), accent).part(text, colour));
                    let is_chosen = self.chosen == Some(number);
                    let lit = AMBER.with_new_alpha(150);
                    let widget =
                        WidgetBuilder::new().with_name(if is_chosen { CHOSEN } else { "" });
                    let back = block(WidgetBuilder::new(), WOOD);
                    let button = theme.button(
                        context,
                        widget,
                        back,
                        [if is_chosen { lit } else { Color::TRANSPARENT }, lit],
                        text,
                    );
                    buttons.add(
                        format!("reply-{number}"),
                        Intent::Send(Command::Reply { number }),
                        button,
                    )
                }
            });
        }
        let news = column(context, WidgetBuilder::new().with_name(NEWS), news);
        // A click folds the log, because at the bottom of a map it may cover the party.
        rows.push(if self.offers.is_empty() {
            buttons.add("log", Intent::FoldLog, news)
        } else {
            news
        });
        rows
    }
}

impl PanelContent for ActivityLog {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let width = if self.offers.is_empty() { RESTING_WIDTH } else { TALKING_WIDTH };
        let rows = self.rows(context, theme, buttons);
        let widget =
            (WidgetBuilder::new().with_width(theme.px(width)).with_margin(theme.margin(8.0, 6.0)))
                .with_min_size(theme.size(width, MIN_HEIGHT))
                .with_max_size(theme.size(width, MAX_HEIGHT));
        let mut content = theme.scroller(context, widget, width - 12.0, rows);
        if !self.offers.is_empty() {
            let portrait = self.partner.as_ref().map(|figure| {
                let frame =
                    WidgetBuilder::new().with_child(theme.portrait(context, figure, PORTRAIT));
                theme
                    .rimmed(
                        frame
                            .with_margin(theme.margin(3.0, 0.0))
                            .with_vertical_alignment(VerticalAlignment::Top),
                        WOOD,
                        LIGHT_WOOD,
                    )
                    .build(context)
                    .to_base()
            });
            let sheet = theme.sheet(
                context,
                WidgetBuilder::new().with_margin(theme.margin(3.0, 0.0)),
                content,
            );
            content = row(
                context,
                WidgetBuilder::new().with_margin(theme.margin(4.0, 7.0)),
                portrait.into_iter().chain([sheet]).collect(),
            );
        }
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Center, VerticalAlignment::Bottom),
            content,
        )
    }

    /// Fits the log to its news, and scrolls to where the reader should be.
    fn settle(ui: &mut UserInterface, root: Handle<UiNode>) {
        let (Some((handle, scroller)), Some((_, news))) =
            (ui.find_component::<ScrollViewer>(root), ui.find_by_name(root, NEWS))
        else {
            return;
        };
        let height = news.desired_size().y.ceil().min(scroller.max_size().y);
        let content = scroller.content;
        let bar = scroller.v_scroll_bar;
        let focus = ui.find_by_name(root, CHOSEN).map(|(chosen, _)| chosen);
        ui[handle].set_height(height).invalidate_layout();
        ui.update_layout(ui.screen_size());
        let top = ui[content].screen_bounds().y();
        let news_top =
            ui.find_by_name(root, NEWS).map_or(top, |(_, news)| news.screen_bounds().y());
        let focus_bottom =
            focus.map_or(news_top, |focus| ui[focus].screen_bounds().right_bottom_corner().y);
        ui.send(bar, ScrollBarMessage::Value(news_top.max(focus_bottom - height) - top));
    }
}
