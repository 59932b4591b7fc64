//! The HUD's small panels.

use super::{
    panel::{Content, NamedButton},
    theme::{ALARM, AMBER, BRASS, FADED, PARCHMENT, Theme, WOOD, column},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::Problem;
use rushlight_sim::{Command, World};

const MOST_PROBLEMS: usize = 4;
/// A problem may quote any amount of the author's text.
const LONGEST_CAUSE: usize = 240;

fn at_top(theme: Theme, across: HorizontalAlignment) -> WidgetBuilder {
    (WidgetBuilder::new().with_margin(theme.margin(12.0, 12.0)))
        .with_horizontal_alignment(across)
        .with_vertical_alignment(VerticalAlignment::Top)
}

/// The region's name and the buttons under it.
#[derive(PartialEq)]
pub(super) struct Toolbar {
    region: String,
    has_fog: bool,
}

impl Toolbar {
    pub(super) fn of(world: &World) -> Self {
        let region = world.campaign().region(world.region());
        Self {
            region: region.map(|region| region.name.clone()).unwrap_or_default(),
            has_fog: world.fog().is_on(),
        }
    }
}

impl Content for Toolbar {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Vec<NamedButton>,
    ) -> Handle<UiNode> {
        let centred = |text: &str, colour| {
            theme
                .text((text, colour), "", colour)
                .with_horizontal_text_alignment(HorizontalAlignment::Center)
        };
        let title =
            centred(&self.region, AMBER).with_font_size(theme.px(20.0).into()).build(context);
        let label = centred(if self.has_fog { "Fog: on" } else { "Fog: off" }, PARCHMENT);
        let handle = theme.button(context, theme.panel(WidgetBuilder::new(), BRASS), WOOD, label);
        buttons.push(NamedButton { name: "fog".to_owned(), handle, command: Command::ToggleFog });
        let rows = vec![title.to_base(), handle.to_base()];
        let rows = column(context, WidgetBuilder::new().with_margin(theme.margin(8.0, 6.0)), rows);
        theme
            .panel(
                at_top(theme, HorizontalAlignment::Right)
                    .with_width(theme.px(190.0))
                    .with_child(rows),
                BRASS,
            )
            .build(context)
            .to_base()
    }
}

/// What is wrong with the campaign's files.
#[derive(PartialEq)]
pub(super) struct ProblemList(pub(super) Vec<Problem>);

impl Content for ProblemList {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        _: &mut Vec<NamedButton>,
    ) -> Handle<UiNode> {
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
        let widget =
            at_top(theme, HorizontalAlignment::Left).with_width(theme.px(760.0)).with_child(rows);
        theme.panel(widget, colour(self.0.iter().any(Problem::is_error))).build(context).to_base()
    }
}

/// The name over whoever the pointer is on.
#[derive(PartialEq)]
pub(super) struct NameTag(pub(super) String);

impl Content for NameTag {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        _: &mut Vec<NamedButton>,
    ) -> Handle<UiNode> {
        let name =
            theme.label(&self.0, PARCHMENT).with_font_size(theme.px(15.0).into()).build(context);
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_child(name);
        theme.panel(widget, BRASS).build(context).to_base()
    }
}
