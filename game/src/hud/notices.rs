//! The panels without buttons: problems, captions over the map, and the name under the pointer.

use super::{
    corner,
    panel::{Buttons, PanelContent},
    party,
    theme::Theme,
    widgets::{block, column, row},
};
use crate::{
    session::{Session, Target},
    view::{Caption, CaptionKind},
};
use fyrox::core::{algebra::Vector2, color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, canvas::CanvasBuilder,
    widget::WidgetBuilder,
};
use glam::{Vec2, vec2};
use rushlight_content::{Message, Problem};
use rushlight_lettering::Alignment;
use rushlight_nav::Rect;
use rushlight_sim::World;

/// The height of a line of text, as a share of its size.
const LINE_HEIGHT: f32 = 1.4;
const MOST_PROBLEMS: usize = 4;
/// Messages are cut to this many characters, since they may quote any amount of text.
const LONGEST_CAUSE: usize = 240;

/// What is wrong with the campaign's files.
#[derive(PartialEq)]
pub(super) struct ProblemList(pub(super) Vec<Problem>);

impl PanelContent for ProblemList {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let colour = |is_error| if is_error { theme.colours.alarm } else { theme.colours.accent };
        let mut problems: Vec<_> = self.0.iter().collect();
        problems.sort_by_key(|problem| problem.severity);
        let mut rows = Vec::new();
        for problem in problems.iter().take(MOST_PROBLEMS) {
            let place = format!("{}:{}:{}: ", problem.file, problem.line, problem.column);
            let cause: String = problem
                .to_string()
                .chars()
                .skip(place.chars().count())
                .take(LONGEST_CAUSE)
                .collect();
            let text = theme
                .text(16.0)
                .part(&Message::plain(place.trim_end()), colour(problem.is_error()));
            rows.push(theme.padded(context, text.part(&Message::Plain(cause), theme.colours.text)));
        }
        if problems.len() > MOST_PROBLEMS {
            let more = format!(
                "and {} more, which `rushlight check` lists",
                problems.len() - MOST_PROBLEMS
            );
            rows.push(theme.paragraph(context, &Message::Plain(more), theme.colours.faded, 16.0));
        }
        let rows = column(context, WidgetBuilder::new().with_margin(theme.margin(8.0, 6.0)), rows);
        let widget = theme
            .docked(HorizontalAlignment::Center, VerticalAlignment::Top)
            .with_width(theme.px(560.0))
            .with_child(rows);
        theme.plate(context, widget, colour(self.0.iter().any(Problem::is_error)))
    }
}

/// The name over whoever the pointer is on.
#[derive(PartialEq)]
pub(super) struct NameTag(Message);

impl NameTag {
    pub(super) fn of(world: &World, target: Target) -> Self {
        let odds = match target {
            Target::Actor(actor) => world.scene().odds_of_passing(&actor.id),
            Target::Object(object) => world.scene().odds_of_using(object),
            Target::Exit(_) => None,
        };
        Self(Message::join(
            [target.name(world)].into_iter().chain(odds.map(|odds| odds.words)),
            "\n",
        ))
    }
}

impl PanelContent for NameTag {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let name = theme.centred(context, &self.0, theme.colours.text, 14.0);
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_child(name);
        theme.plate(context, widget, theme.colours.rim)
    }
}

/// Text that floats over the map, positioned in window pixels.
#[derive(PartialEq)]
pub(super) struct Captions {
    captions: Vec<Caption>,
    window_width: f32,
}

impl Captions {
    /// The `minimap` is drawn under the HUD, and so would not hide them.
    pub(super) fn of(session: &Session, minimap: Option<Rect>) -> Option<Self> {
        let placed = session.captions().into_iter().map(|caption| Caption {
            at: session.viewport.to_window(caption.at).round(),
            ..caption
        });
        let captions: Vec<_> = placed
            .filter(|caption| minimap.is_none_or(|gap| !gap.grown(20.0).contains(caption.at)))
            .collect();
        let window_width = session.viewport.to_window(session.viewport.area().max).x.round();
        if captions.is_empty() { None } else { Some(Self { captions, window_width }) }
    }
}

impl PanelContent for Captions {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let width = theme.px(400.0);
        let mut texts = Vec::new();
        let mut plates = Vec::new();
        for Caption { at, words, colour, size, kind } in &self.captions {
            let text = theme.text(*size).sized(theme.px(*size)).part(words, *colour).shadowed(1.5);
            let text = text.aligned(Alignment::Centre, VerticalAlignment::Top);
            let text_width = (text.width() + 1.0).min(width - theme.px(12.0));
            let height =
                (text.width() / text_width).ceil() * theme.px(size * LINE_HEIGHT) + theme.px(6.0);
            let text = text.build(
                context,
                WidgetBuilder::new().with_width(text_width).with_margin(theme.margin(6.0, 2.0)),
            );
            let shade = theme.colours.plate.with_new_alpha(190);
            let plate = if *kind != CaptionKind::Bare {
                block(context, WidgetBuilder::new().with_child(text), shade)
            } else {
                text
            };
            // A text takes all the width that it is offered, unless it is in a row.
            let middle =
                WidgetBuilder::new().with_horizontal_alignment(HorizontalAlignment::Center);
            let text = row(context, middle, vec![plate]);
            let sides = if *kind == CaptionKind::Remark {
                [party::CARD.0, corner::WIDTH]
            } else {
                [0.0; 2]
            };
            let [left, right] = sides.map(|side| theme.px(side + 16.0) + text_width / 2.0);
            let x = at.x.min(self.window_width - right).max(left);
            let mut area = Rect::new(
                vec2(x - text_width / 2.0, at.y - theme.px(*size)),
                vec2(text_width, height),
            );
            if *kind != CaptionKind::Bare {
                area = lifted_clear_of(&plates, area);
                plates.push(area);
            }
            let corner = Vector2::new(x - width / 2.0, area.min.y);
            texts.push(column(
                context,
                WidgetBuilder::new().with_width(width).with_desired_position(corner),
                vec![text],
            ));
        }
        let canvas = WidgetBuilder::new()
            .with_hit_test_visibility(false)
            .with_clip_to_bounds(false)
            .with_width(1e4)
            .with_height(1e4);
        CanvasBuilder::new(canvas.with_children(texts)).build(context).to_base()
    }
}

/// `area`, moved up until it covers none of `others`.
fn lifted_clear_of(others: &[Rect], mut area: Rect) -> Rect {
    while let Some(other) = others.iter().find(|other| other.overlaps(area)) {
        area = Rect::new(area.min.with_y(other.min.y - area.size().y - 1.0), area.size());
    }
    area
}

/// Darkens a window of this size, so that the page over it stands out.
#[derive(PartialEq)]
pub(super) struct Shade(pub(super) Vec2);

impl PanelContent for Shade {
    fn build(&self, context: &mut BuildContext, _: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().with_width(self.0.x).with_height(self.0.y);
        block(context, widget, Color::BLACK.with_new_alpha(120))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_would_cover_others_go_above_them_all() {
        let at = |y: f32| Rect::new(vec2(0.0, y), vec2(100.0, 20.0));
        assert_eq!(lifted_clear_of(&[at(100.0), at(79.0)], at(105.0)), at(58.0));
        assert_eq!(lifted_clear_of(&[at(100.0)], at(130.0)), at(130.0));
    }
}
