//! A text box that opens over a line of a card.

use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox_ui::{
    HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
    formatted_text::WrapMode,
    message::{KeyCode, UiMessage},
    text::TextMessage,
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
};
use glam::Vec2;
use rushlight_authoring::session::Utterance;

pub(super) struct InlineEditor {
    entry: Handle<TextBox>,
    canvas: Handle<UiNode>,
    /// What is being reworded, while the box is open.
    utterance: Option<Utterance>,
}

impl InlineEditor {
    pub(super) fn new(ui: &mut UserInterface, canvas: Handle<UiNode>) -> Self {
        let widget = WidgetBuilder::new()
            .with_visibility(false)
            .with_width(300.0)
            .with_min_size(Vector2::new(0.0, 44.0))
            .with_horizontal_alignment(HorizontalAlignment::Left)
            .with_vertical_alignment(VerticalAlignment::Top);
        let entry = TextBoxBuilder::new(widget)
            .with_wrap(WrapMode::Word)
            .with_text_commit_mode(TextCommitMode::LostFocusPlusEnter);
        let entry = entry.build(&mut ui.build_ctx());
        ui.send(entry, WidgetMessage::LinkWith(canvas));
        Self { entry, canvas, utterance: None }
    }

    pub(super) fn open(
        &mut self,
        ui: &UserInterface,
        corner: Vec2,
        utterance: Utterance,
        text: &str,
    ) {
        self.utterance = Some(utterance);
        ui.send_sync(self.entry, TextMessage::Text(text.to_owned()));
        let margin = Thickness { left: corner.x, top: corner.y, right: 0.0, bottom: 0.0 };
        ui.send_many(
            self.entry,
            [WidgetMessage::Margin(margin), WidgetMessage::Visibility(true), WidgetMessage::Focus],
        );
    }

    /// Enter, or a click elsewhere, keeps what was typed. Escape does not.
    pub(super) fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &UserInterface,
    ) -> Option<(Utterance, String)> {
        let text = match (message.data_from(self.entry), message.data_from(self.entry)) {
            (Some(TextMessage::Text(text)), _) => Some(text),
            (_, Some(WidgetMessage::KeyDown(KeyCode::Escape))) => None,
            _ => return None,
        };
        let utterance = self.utterance.take()?;
        ui.send(self.entry, WidgetMessage::Visibility(false));
        ui.send(self.canvas, WidgetMessage::Focus);
        Some((utterance, text?.clone()))
    }
}
