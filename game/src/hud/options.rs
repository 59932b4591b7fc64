//! The options window.

use super::dial::Dial;
use super::{
    Intent, Page,
    key::Key,
    panel::{Buttons, PanelContent},
    theme::{Framing, Theme},
    widgets::{block, centred, column, row},
};
use crate::locale::Locale;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Action, Audience, Message, Options, Tag, language::interface};
use rushlight_lettering::Alignment;
use rushlight_sim::{Command, World};

const LABEL_WIDTH: f32 = 270.0;
const CONTROL_WIDTH: f32 = 220.0;
const THUMB: f32 = 18.0;

#[derive(PartialEq)]
pub(super) struct OptionsWindow {
    options: Options,
    offers_fog: bool,
    /// The present language's name, and the next on offer.
    language: (Message, Option<Tag>),
}

impl OptionsWindow {
    pub(super) fn of(world: &World, locale: &Locale, audience: Audience) -> Self {
        Self {
            options: world.options().clone(),
            offers_fog: audience.may(Action::Fog, world.campaign().settings()),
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
            let (state, was_on) = (if *is_on { interface::on() } else { off }, *is_on);
            *is_on = !was_on;
            let key = Key::new(name, state, Intent::Send(Command::SetOptions { options }))
                .switched(was_on);
            (
                label,
                Message::default(),
                key.build_sized(context, theme, buttons, CONTROL_WIDTH + 4.0, 34.0),
            )
        };
        let mut fog = None;
        if self.offers_fog {
            let off = interface::off_everywhere();
            fog = Some(switch("fog-option", interface::fog_of_war(), off, |options| {
                &mut options.fog
            }));
        }
        let switches = [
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
            let key = Key::new("language", name.clone(), Intent::Speak(next));
            (
                interface::language(),
                Message::default(),
                key.build_sized(context, theme, buttons, CONTROL_WIDTH + 4.0, 34.0),
            )
        });
        let lines = language.into_iter().chain(dials).chain(fog).chain(switches).map(
            |(label, value, control)| {
                let label = theme
                    .line(&label, theme.colours.ink, 17.0)
                    .part(&value, theme.colours.accent_ink);
                let label = theme
                    .padded(context, label.aligned(Alignment::Start, VerticalAlignment::Center));
                let room = WidgetBuilder::new()
                    .with_width(theme.px(LABEL_WIDTH))
                    .with_vertical_alignment(VerticalAlignment::Center);
                let label = column(context, room, vec![label]);
                row(
                    context,
                    WidgetBuilder::new().with_margin(theme.margin(0.0, 3.0)),
                    vec![label, control],
                )
            },
        );
        let lines = lines.collect();
        let lines =
            column(context, WidgetBuilder::new().with_margin(theme.margin(16.0, 12.0)), lines);
        let keys = [
            Key::new("controls", interface::controls(), Intent::Toggle(Page::Controls)),
            Key::close(),
        ];
        let rows = vec![
            theme.heading(context, &interface::options(), 24.0),
            theme.sheet(context, theme.spaced(0.0, 4.0), lines),
            Key::build_row(&keys, context, theme, buttons),
        ];
        theme.panel(context, centred(), Some(LABEL_WIDTH + CONTROL_WIDTH + 42.0), rows)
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
    let groove = block(context, groove, theme.colours.faded_ink);
    let thumb = theme.wide(THUMB).with_horizontal_alignment(HorizontalAlignment::Left);
    let thumb = thumb.with_margin(Thickness::left(theme.px((CONTROL_WIDTH - THUMB) * share)));
    let thumb = theme.framed(context, thumb, Framing::Button, true);
    theme.glow(
        context,
        widget.with_margin(theme.margin(2.0, 2.0)).with_child(groove).with_child(thumb),
        false,
    )
}
