//! One page of an ending, under its picture.

use super::{
    Intent,
    key::Key,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::column,
};
use crate::session::Session;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Message, language::interface};

const WIDTH: f32 = 760.0;

#[derive(PartialEq)]
pub(super) struct SlidePage {
    text: Message,
}

impl SlidePage {
    pub(super) fn of(session: &Session) -> Option<Self> {
        Some(Self { text: session.slide()?.1 })
    }
}

impl PanelContent for SlidePage {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let text = theme.paragraph(context, &self.text, theme.colours.ink, 19.0);
        let page =
            WidgetBuilder::new().with_width(theme.px(WIDTH)).with_margin(theme.margin(14.0, 14.0));
        let page = column(context, page, vec![text]);
        let sheet = theme.sheet(context, WidgetBuilder::new(), page);
        let next = [Key::new("next", interface::next(), Intent::NextSlide)];
        let rows = vec![sheet, Key::build_row(&next, context, theme, buttons)];
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Center, VerticalAlignment::Bottom),
            None,
            rows,
        )
    }
}
