//! The playtest console.

use super::{
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::column,
};
use crate::session::Session;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, message::KeyCode,
    widget::WidgetBuilder,
};
use rushlight_content::Message;
use rushlight_sim::ConsoleRequest;

const MOST_EXCHANGES: usize = 5;
const LONGEST_LINE: usize = 2000;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Console {
    pub(crate) is_open: bool,
    line: String,
    /// What was typed, and the answer.
    pub(crate) exchanges: Vec<(String, String)>,
}

impl Console {
    pub(crate) fn press(&mut self, key: KeyCode, text: &str, session: &mut Session) {
        match key {
            KeyCode::Escape | KeyCode::Backquote => self.is_open = false,
            KeyCode::Backspace => drop(self.line.pop()),
            KeyCode::ArrowUp => {
                let at = self
                    .exchanges
                    .iter()
                    .position(|(line, _)| *line == self.line)
                    .unwrap_or(self.exchanges.len());
                if let Some((line, _)) = self.exchanges.get(at.saturating_sub(1)) {
                    self.line.clone_from(line);
                }
            }
            KeyCode::Enter | KeyCode::NumpadEnter => {
                let answer = match session.world.console(&self.line) {
                    ConsoleRequest::Show(answer) => answer,
                    ConsoleRequest::Do(command) => session
                        .apply(command)
                        .map_or_else(|refusal| refusal.to_string(), |()| "done".to_owned()),
                };
                if self.exchanges.len() == MOST_EXCHANGES {
                    self.exchanges.remove(0);
                }
                self.exchanges.push((std::mem::take(&mut self.line), answer));
            }
            _ if self.line.len() < LONGEST_LINE => {
                self.line.extend(text.chars().filter(|character| !character.is_control()))
            }
            _ => {}
        }
    }
}

impl PanelContent for Console {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let mut line = |lead: &str, colour, text: &str| {
            let text = theme
                .text(14.0)
                .part(&Message::plain(lead), theme.colours.accent)
                .part(&Message::plain(text), colour);
            theme.padded(context, text)
        };
        let mut rows: Vec<_> = self
            .exchanges
            .iter()
            .map(|(typed, answer)| line(&format!("> {typed}\n"), theme.colours.faded, answer))
            .collect();
        if self.exchanges.is_empty() {
            rows.push(line("Playtest console.", theme.colours.faded, "Type help and press Enter."));
        }
        rows.push(line(">", theme.colours.text, &format!("{}_", self.line)));
        let rows = column(context, WidgetBuilder::new().with_margin(theme.margin(8.0, 6.0)), rows);
        let widget = theme
            .docked(HorizontalAlignment::Center, VerticalAlignment::Top)
            .with_width(theme.px(580.0));
        theme.plate(context, widget.with_child(rows), theme.colours.rim)
    }
}
