//! The options window.

use super::{
    Intent,
    panel::{Buttons, Content},
    theme::{AMBER, BRASS, INK, LIGHT_WOOD, RED_INK, Theme, WOOD, block, column, row},
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::Options;
use rushlight_sim::Command;

const LABEL_WIDTH: f32 = 170.0;
const CONTROL_WIDTH: f32 = 220.0;
const THUMB: f32 = 14.0;

#[derive(PartialEq)]
pub(super) struct OptionsWindow(pub(super) Options);

impl Content for OptionsWindow {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let control =
            || WidgetBuilder::new().with_width(theme.px(CONTROL_WIDTH)).with_height(theme.px(28.0));
        let mut options = self.0.clone();
        options.fog ^= true;
        let switch =
            theme.key(context, control(), if self.0.fog { "On" } else { "Off everywhere" });
        buttons.add("fog-option", Intent::Send(Command::SetOptions { options }), switch);
        let (least, most) = Options::SIGHT.into_inner();
        let slider = slider(context, theme, control(), (self.0.sight - least) / (most - least));
        buttons.add("sight", Intent::SlideSight, slider);

        let lines = [
            ("Fog of war", String::new(), switch),
            ("Sight  ", format!("{} px", self.0.sight), slider),
        ];
        let lines = lines.map(|(label, value, control)| {
            let label = theme.text((label, INK), &value, RED_INK).build(context).to_base();
            let label = column(
                context,
                WidgetBuilder::new()
                    .with_width(theme.px(LABEL_WIDTH))
                    .with_vertical_alignment(VerticalAlignment::Center),
                vec![label],
            );
            row(
                context,
                WidgetBuilder::new().with_margin(theme.margin(0.0, 5.0)),
                vec![label, control],
            )
        });
        let lines = column(
            context,
            WidgetBuilder::new().with_margin(theme.margin(16.0, 12.0)),
            lines.into(),
        );
        let close = WidgetBuilder::new()
            .with_width(theme.px(110.0))
            .with_horizontal_alignment(HorizontalAlignment::Center);
        let parts = vec![
            theme.centred("Options", AMBER, 22.0).build(context).to_base(),
            theme.sheet(context, WidgetBuilder::new().with_margin(theme.margin(0.0, 5.0)), lines),
            buttons.add("close", Intent::Close, theme.key(context, close, "Close")),
        ];
        let parts =
            column(context, WidgetBuilder::new().with_margin(theme.margin(9.0, 6.0)), parts);
        theme.panel(
            context,
            theme
                .docked(HorizontalAlignment::Center, VerticalAlignment::Center)
                .with_width(theme.px(LABEL_WIDTH + CONTROL_WIDTH + 64.0)),
            parts,
        )
    }
}

fn slider(
    context: &mut BuildContext,
    theme: Theme,
    widget: WidgetBuilder,
    share: f32,
) -> Handle<UiNode> {
    let groove = WidgetBuilder::new()
        .with_height(theme.px(6.0))
        .with_vertical_alignment(VerticalAlignment::Center);
    let groove = block(groove, LIGHT_WOOD).build(context);
    let thumb = (WidgetBuilder::new()
        .with_width(theme.px(THUMB))
        .with_horizontal_alignment(HorizontalAlignment::Left))
    .with_margin(Thickness::left(theme.px((CONTROL_WIDTH - THUMB) * share)));
    let thumb = theme.rimmed(thumb, AMBER, WOOD).build(context);
    let parts =
        block(WidgetBuilder::new().with_child(groove).with_child(thumb), Color::TRANSPARENT)
            .build(context)
            .to_base();
    let back = block(WidgetBuilder::new(), Color::TRANSPARENT);
    theme.button(
        context,
        widget.with_margin(theme.margin(2.0, 2.0)),
        back,
        [Color::TRANSPARENT, BRASS.with_new_alpha(60)],
        parts,
    )
}
