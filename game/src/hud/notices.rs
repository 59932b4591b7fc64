//! The panels that only tell: problems, and the name under the pointer.

use super::{
    panel::{Buttons, Content},
    theme::{ALARM, AMBER, BRASS, FADED, PARCHMENT, Theme, WOOD, column},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::Problem;

const MOST_PROBLEMS: usize = 4;
/// A problem may quote any amount of the author's text.
const LONGEST_CAUSE: usize = 240;

/// What is wrong with the campaign's files.
#[derive(PartialEq)]
pub(super) struct ProblemList(pub(super) Vec<Problem>);

impl Content for ProblemList {
    fn build(&self, context: &mut BuildContext, theme: Theme, _: &mut Buttons) -> Handle<UiNode> {
        let colour = |is_error| if is_error { ALARM } else { AMBER };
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
            rows.push(
                theme
                    .text((&place, colour(problem.is_error())), &cause, PARCHMENT)
                    .build(context)
                    .to_base(),
            );
        }
        if problems.len() > MOST_PROBLEMS {
            let more = format!(
                "and {} more, which `rushlight check` lists",
                problems.len() - MOST_PROBLEMS
            );
            rows.push(theme.label(&more, FADED).build(context).to_base());
        }
        let rows = column(context, WidgetBuilder::new().with_margin(theme.margin(8.0, 6.0)), rows);
        let widget = theme
            .docked(HorizontalAlignment::Center, VerticalAlignment::Top)
            .with_width(theme.px(560.0))
            .with_child(rows);
        theme
            .rimmed(widget, WOOD, colour(self.0.iter().any(Problem::is_error)))
            .build(context)
            .to_base()
    }
}

/// The name over whoever the pointer is on.
#[derive(PartialEq)]
pub(super) struct NameTag(pub(super) String);

impl Content for NameTag {
    fn build(&self, context: &mut BuildContext, theme: Theme, _: &mut Buttons) -> Handle<UiNode> {
        let name =
            theme.label(&self.0, PARCHMENT).with_font_size(theme.px(15.0).into()).build(context);
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_child(name);
        theme.rimmed(widget, WOOD, BRASS).build(context).to_base()
    }
}
