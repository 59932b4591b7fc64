//! A button, with a word or a picture on it.

use super::{
    Intent, Page,
    panel::{Buttons, Tip},
    theme::{Framing, Theme},
    widgets::{centred, row},
    words,
};
use crate::skin::{Image, art::Art};
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode};
use rushlight_content::{Action, Message, Options, language::interface};

const WIDTH: f32 = 96.0;
const HEIGHT: f32 = 36.0;

#[derive(PartialEq)]
pub(super) struct Key {
    /// The name by which the control port clicks the button.
    name: String,
    label: Message,
    /// A picture in place of the label.
    icon: Option<&'static Art>,
    tip: Option<Message>,
    /// Whether it shows something that is switched on.
    is_on: bool,
    /// What a click asks for. With `None` the button is disabled.
    intent: Option<Intent>,
}

impl Key {
    pub(super) fn new(
        name: impl ToString,
        label: Message,
        intent: impl Into<Option<Intent>>,
    ) -> Self {
        Self {
            name: name.to_string(),
            label,
            icon: None,
            tip: None,
            is_on: false,
            intent: intent.into(),
        }
    }

    pub(super) fn close() -> Self {
        Self::new("close", interface::close(), Intent::Close)
    }

    pub(super) fn opening(name: &str, label: Message, page: Page) -> Self {
        Self::new(name, label, Intent::Toggle(page))
    }

    /// Shows a picture, and has the label as its tooltip.
    pub(super) fn pictured(self, icon: &'static Art) -> Self {
        Self {
            icon: Some(icon),
            tip: Some(self.label.clone()).filter(|label| !label.is_empty()),
            ..self
        }
    }

    pub(super) fn explained(self, tip: Message) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub(super) fn switched(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    /// Has its tooltip name the key that does the same.
    pub(super) fn bound_to(self, options: &Options, action: Action) -> Self {
        let tip = interface::with_key(self.label.clone(), words::key(options, action));
        self.explained(tip)
    }

    /// A picture needs less room than a word, and a long word needs more.
    pub(super) fn width(&self, theme: &Theme) -> f32 {
        match self.icon {
            Some(_) => HEIGHT,
            None => (theme.width_of(&self.label, 14.0) + 30.0).clamp(WIDTH, 1.6 * WIDTH),
        }
    }

    pub(super) fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        self.build_sized(context, theme, buttons, self.width(theme), HEIGHT)
    }

    pub(super) fn build_sized(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
        width: f32,
        height: f32,
    ) -> Handle<UiNode> {
        let face = match self.icon {
            Some(icon) => {
                theme.image(context, centred(), &Image::Art(icon), width.min(height) * 0.7)
            }
            None => {
                let colour = if self.is_on { theme.colours.accent } else { theme.colours.text };
                let size = (height * 0.4).max(13.0).round();
                theme.line(&self.label, colour, size).build(context, theme.spaced(7.0, 0.0))
            }
        };
        let widget =
            theme.sized(centred(), width - 2.0, height - 2.0).with_margin(theme.margin(1.0, 1.0));
        let widget = widget.with_opacity(if self.intent.is_some() { None } else { Some(0.55) });
        let button = theme.framed(context, widget.with_child(face), Framing::Button, self.is_on);
        if let Some(tip) = &self.tip {
            buttons.explain(button, Tip::Words(tip.clone()));
        }
        match &self.intent {
            Some(intent) => buttons.add(&self.name, intent.clone(), button),
            None => button,
        }
    }

    /// Builds it as a small square that the arrow keys pass over, since another button does the same.
    pub(super) fn build_aside(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
        side: f32,
    ) -> Handle<UiNode> {
        let handle = self.build_sized(context, theme, buttons, side, side);
        if let Some(button) = buttons.all.last_mut().filter(|button| button.handle == handle) {
            button.is_stop = false;
        }
        handle
    }

    /// `keys` side by side, at the foot of a window.
    pub(super) fn build_row(
        keys: &[Self],
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let keys = keys.iter().map(|key| {
            let key = key.build(context, theme, buttons);
            row(context, theme.spaced(2.0, 0.0), vec![key])
        });
        let keys = keys.collect();
        row(context, centred().with_margin(theme.margin(0.0, 3.0)), keys)
    }
}
