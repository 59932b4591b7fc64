//! The activity log, with the replies of an open conversation at its foot.

use super::{
    Intent, faces,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::{column, row},
};
use crate::{session::Session, skin::Image};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, UserInterface, VerticalAlignment,
    scroll_bar::ScrollBarMessage, scroll_viewer::ScrollViewer, widget::WidgetBuilder,
};
use rushlight_content::{Message, language::interface};
use rushlight_sim::{Command, LogLine, Offer};

const TALKING_WIDTH: f32 = 700.0;
const RESTING_WIDTH: f32 = 540.0;
/// The log grows to fit its news (the latest lines and the replies) between these heights.
const MIN_HEIGHT: f32 = 30.0;
const MAX_HEIGHT: f32 = 290.0;
/// Outside a conversation it must leave the party in view.
const MAX_RESTING_HEIGHT: f32 = 170.0;
/// With larger text it may grow further, but to no more than this.
const MAX_HEIGHT_OF_LARGE_TEXT: f32 = 560.0;
const PORTRAIT: f32 = 112.0;
/// How far back the log can be scrolled, in lines. Each blow of a fight rebuilds it, so it is shorter until the
/// player pauses.
const MOST_LINES: usize = 120;
const MOST_LINES_IN_A_FIGHT: usize = 6;
const FIGHT_LINES: usize = 3;
/// The names of the widgets that hold the news, the last line that was said, and the reply that the keyboard is on.
const NEWS: &str = "news";
const LAST_SAID: &str = "last_said";
const CHOSEN: &str = "chosen";

#[derive(PartialEq)]
pub(super) struct ActivityLog {
    lines: Vec<LogLine>,
    /// How many lines, at the end, are new.
    fresh: usize,
    offers: Vec<Offer>,
    chosen: Option<usize>,
    /// The portrait of whoever spoke last in the conversation.
    partner: Option<Image>,
}

impl ActivityLog {
    pub(super) fn of(
        Session { world, models, is_paused, .. }: &mut Session,
        fresh: usize,
        chosen: Option<usize>,
    ) -> Self {
        let lines = world.log().lines();
        let prompt = world.prompt();
        let campaign = world.campaign();
        // A log that grew with every blow would hide the fight.
        let fresh = if world.is_fighting() { FIGHT_LINES } else { fresh };
        let older = lines.len().saturating_sub(if world.is_fighting() && !*is_paused {
            MOST_LINES_IN_A_FIGHT
        } else {
            MOST_LINES
        });
        let speaker = prompt.as_ref().and_then(|prompt| prompt.speaker.as_ref());
        let partner = speaker.map(|id| faces::face(campaign, world.story(), models, id));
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
            (theme.colours.accent, theme.colours.text, theme.colours.faded)
        } else {
            (theme.colours.accent_ink, theme.colours.ink, theme.colours.faded_ink)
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
        let last_said = self.lines.iter().rposition(|line| line.quote.is_some());
        if let Some(index) = last_said.filter(|&index| self.has_offers() || index >= first_fresh) {
            rows[index] =
                column(context, WidgetBuilder::new().with_name(LAST_SAID), vec![rows[index]]);
        }
        let mut news = rows.split_off(first_fresh);
        if self.lines.is_empty() {
            news.push(theme.centred(context, &interface::first_hint(), theme.colours.faded, 16.0));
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
                        if *was_taken { (earlier, earlier) } else { (accent, latest) };
                    let lead =
                        theme.text(17.0).part(&Message::plain(format!("   {number}. ")), accent);
                    let text =
                        theme.padded(context, lead.part(&offer.lead(), accent).part(text, colour));
                    let is_chosen = self.chosen == Some(number);
                    let widget =
                        WidgetBuilder::new().with_name(if is_chosen { CHOSEN } else { "" });
                    let button = theme.glow(context, widget.with_child(text), is_chosen);
                    buttons.add(
                        format!("reply-{number}"),
                        Intent::Send(Command::Reply { number }),
                        button,
                    )
                }
            });
        }
        let news = column(
            context,
            WidgetBuilder::new().with_name(NEWS).with_min_size(theme.size(0.0, MIN_HEIGHT)),
            news,
        );
        // A click folds the log, because at the bottom of a map it may cover the party.
        rows.push(if self.offers.is_empty() {
            buttons.add_for_pointer("log", Intent::FoldLog, news)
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
        let growth = theme.text_size.max(1.0);
        let most = if self.offers.is_empty() {
            MAX_RESTING_HEIGHT * growth
        } else {
            (MAX_HEIGHT * growth.powi(2)).min(MAX_HEIGHT_OF_LARGE_TEXT)
        };
        let room =
            if self.offers.is_empty() { theme.margin(0.0, 0.0) } else { theme.margin(8.0, 8.0) };
        let widget = theme.wide(width).with_margin(room);
        let widget = widget
            .with_min_size(theme.size(width, MIN_HEIGHT))
            .with_max_size(theme.size(width, most));
        let mut content = theme.scroller(context, widget, width - 12.0, rows);
        if !self.offers.is_empty() {
            let top = theme.spaced(3.0, 0.0).with_vertical_alignment(VerticalAlignment::Top);
            let portrait =
                self.partner.as_ref().map(|face| theme.portrait(context, top, face, PORTRAIT));
            let sheet = theme.sheet(context, theme.spaced(3.0, 0.0), content);
            content =
                row(context, theme.spaced(0.0, 2.0), portrait.into_iter().chain([sheet]).collect());
        }
        let place = theme.docked(HorizontalAlignment::Center, VerticalAlignment::Bottom);
        theme.panel(context, place, None, vec![content])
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
        ui[handle].set_height(height).invalidate_layout();
        ui.update_layout(ui.screen_size());
        let top = ui[content].screen_bounds().y();
        let bounds = |name| ui.find_by_name(root, name).map(|(_, node)| node.screen_bounds());
        let Some(news) = bounds(NEWS) else { return };
        // Where the news is too long its end is shown, but never without the start of the last line that was said.
        let mut first_shown = news.right_bottom_corner().y - height;
        if let Some(last_said) = bounds(LAST_SAID) {
            first_shown = first_shown.min(last_said.y().max(news.y()));
        }
        if let Some(chosen) = bounds(CHOSEN) {
            first_shown = first_shown.max(chosen.right_bottom_corner().y - height);
        }
        ui.send(bar, ScrollBarMessage::Value(first_shown - top));
    }
}
