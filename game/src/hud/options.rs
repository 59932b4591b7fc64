//! The options window.

use super::dial::Dial;
use super::{
    Intent, Page,
    panel::{Buttons, PanelContent},
    theme::{AMBER, BRASS, INK, LIGHT_WOOD, RED_INK, Theme, WOOD, block, column, row},
    window::Key,
};
use crate::locale::Locale;
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Message, Options, Tag, language::interface};
use rushlight_lettering::Alignment;
use rushlight_sim::{Command, World};

const LABEL_WIDTH: f32 = 270.0;
const CONTROL_WIDTH: f32 = 220.0;
const THUMB: f32 = 14.0;

#[derive(PartialEq)]
pub(super) struct OptionsWindow {
    options: Options,
    /// The present language's name, and the next on offer.
    language: (Message, Option<Tag>),
}

impl OptionsWindow {
    pub(super) fn of(world: &World, locale: &Locale) -> Self {
        Self {
            options: world.options().clone(),
            language: locale.choice(world.campaign().settings()),
        }
    }
}

impl PanelContent for OptionsWindow {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let control =
            || WidgetBuilder::new().with_width(theme.px(CONTROL_WIDTH)).with_height(theme.px(28.0));
        let dials = [
            ("volume", interface::volume(), Dial::Volume),
            ("text-size", interface::text_size(), Dial::TextSize),
            ("sight", interface::sight(), Dial::Sight),
        ];
        let dials = dials.map(|(name, label, dial)| {
            let mut options = self.options.clone();
            let (&mut value, range, _) = dial.of(&mut options);
            let words = if dial == Dial::Sight {
                interface::pixels(value.round() as u32)
            } else {
                interface::percent((value * 100.0).round() as u32)
            };
            let slider = slider(
                context,
                theme,
                control(),
                (value - range.start()) / (range.end() - range.start()),
            );
            (label, words, buttons.add(name, Intent::Slide(dial), slider))
        });
        let mut switch = |name, label, off, field: fn(&mut Options) -> &mut bool| {
            let mut options = self.options.clone();
            let is_on = field(&mut options);
            let key = theme.key(context, control(), &if *is_on { interface::on() } else { off });
            *is_on = !*is_on;
            (
                label,
                Message::default(),
                buttons.add(name, Intent::Send(Command::SetOptions { options }), key),
            )
        };
        let switches = [
            switch("fog-option", interface::fog_of_war(), interface::off_everywhere(), |options| {
                &mut options.fog
            }),
            switch("full-screen", interface::full_screen(), interface::off(), |options| {
                &mut options.full_screen
            }),
            switch("pause-fight", interface::pause_at_fight(), interface::off(), |options| {
                &mut options.pause.fight_begins
            }),
            switch("pause-hurt", interface::pause_when_hurt(), interface::off(), |options| {
                &mut options.pause.badly_hurt
            }),
            switch(
                "pause-fall",
                interface::pause_when_friend_falls(),
                interface::off(),
                |options| &mut options.pause.member_falls,
            ),
            switch("pause-kill", interface::pause_when_foe_falls(), interface::off(), |options| {
                &mut options.pause.foe_falls
            }),
            switch("pause-cast", interface::pause_when_foe_casts(), interface::off(), |options| {
                &mut options.pause.foe_casts
            }),
        ];
        let (name, next) = &self.language;
        let language = next.clone().map(|next| {
            let key = theme.key(context, control(), name);
            (
                interface::language(),
                Message::default(),
                buttons.add("language", Intent::Speak(next), key),
            )
        });
        let lines =
            language.into_iter().chain(dials).chain(switches).map(|(label, value, control)| {
                let label = theme.line(&label, INK, 17.0).part(&value, RED_INK);
                let label = theme
                    .padded(context, label.aligned(Alignment::Start, VerticalAlignment::Center));
                let room = WidgetBuilder::new()
                    .with_width(theme.px(LABEL_WIDTH))
                    .with_vertical_alignment(VerticalAlignment::Center);
                let label = column(context, room, vec![label]);
                row(
                    context,
                    WidgetBuilder::new().with_margin(theme.margin(0.0, 5.0)),
                    vec![label, control],
                )
            });
        let lines = lines.collect();
        let lines =
            column(context, WidgetBuilder::new().with_margin(theme.margin(16.0, 12.0)), lines);
        let keys = [
            Key::new("controls", interface::controls(), Intent::Toggle(Page::Controls)),
            Key::close(),
        ];
        let keys = keys.map(|key| key.build(context, theme, buttons)).into();
        let parts = vec![
            theme.centred(context, &interface::options(), AMBER, 22.0),
            theme.sheet(context, WidgetBuilder::new().with_margin(theme.margin(0.0, 5.0)), lines),
            row(
                context,
                WidgetBuilder::new().with_horizontal_alignment(HorizontalAlignment::Center),
                keys,
            ),
        ];
        let parts =
            column(context, WidgetBuilder::new().with_margin(theme.margin(9.0, 6.0)), parts);
        let widget = theme.docked(HorizontalAlignment::Center, VerticalAlignment::Center);
        theme.panel(context, widget.with_width(theme.px(LABEL_WIDTH + CONTROL_WIDTH + 64.0)), parts)
    }
}

fn slider(
    context: &mut BuildContext,
    theme: &Theme,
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
