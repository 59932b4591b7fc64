//! The list that drops from a form's choice. It scrolls, filters as one types, and previews assets.

use super::{
    cell::{Choice, Tone},
    frames::{rows, scrolling},
    widgets::{self, words},
};
use crate::{
    paths::has_extension,
    workspace::{EditorRequest, Workspace},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
    button::ButtonMessage,
    grid::{Column, GridBuilder, GridDimension, Row},
    message::{KeyCode, UiMessage},
    popup::{Placement, Popup, PopupBuilder, PopupMessage},
    stack_panel::StackPanelBuilder,
    text::TextMessage,
    widget::{WidgetBuilder, WidgetMessage},
};
use rushlight_content::AssetPath;

const WIDTH: f32 = 380.0;
const HEIGHT: f32 = 400.0;
const PREVIEW_SIDE: f32 = 48.0;
/// Building more rows than this would be felt, and typing finds the rest.
const MOST_LISTED: usize = 200;

/// An open list. It is built when a choice is clicked, and removed when it closes.
pub(super) struct Chooser {
    /// The cell that it was opened from.
    pub(super) cell: Handle<UiNode>,
    popup: Handle<Popup>,
    search: Handle<UiNode>,
    list: Handle<UiNode>,
    choices: Vec<Choice>,
    chosen: Option<usize>,
    rows: Vec<ChooserRow>,
}

struct ChooserRow {
    index: usize,
    pick: Handle<UiNode>,
    /// The button that plays it, if it is a sound.
    play: Option<Handle<UiNode>>,
}

pub(super) enum ChooserEvent {
    /// The choice at this index was picked.
    Picked(usize),
    Closed,
}

impl Chooser {
    pub(super) fn open(
        ui: &mut UserInterface,
        workspace: &Workspace,
        cell: Handle<UiNode>,
        choices: Vec<Choice>,
        chosen: Option<usize>,
    ) -> Self {
        let context = &mut ui.build_ctx();
        let margin = WidgetBuilder::new().with_margin(Thickness::uniform(3.0));
        let search = widgets::entry(context, margin, "", "Type to narrow the list", true);
        let top = WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Top);
        let list = StackPanelBuilder::new(top).build(context).to_base();
        let viewer = scrolling(ui, list);
        let content =
            rows(ui, &[(search, GridDimension::auto()), (viewer, GridDimension::stretch())]);
        let row_height = if choices.iter().any(Choice::has_detail) { 50.0 } else { 24.0 };
        let height = (34.0 + row_height * choices.len() as f32).min(HEIGHT);
        // The engine moves a popup back on screen only once it knows its size, so that is done here.
        let below = ui.node(cell).screen_bounds().left_bottom_corner();
        let room = ui.screen_size()
            - ui.node(cell).visual_scaling().component_mul(&Vector2::new(WIDTH, height));
        let popup = PopupBuilder::new(WidgetBuilder::new().with_width(WIDTH).with_height(height))
            .with_placement(Placement::Position { position: below.inf(&room), target: cell })
            .with_smart_placement(false)
            .with_content(content)
            .build(&mut ui.build_ctx());
        ui.send(popup, PopupMessage::Open);
        let mut chooser = Self { cell, popup, search, list, choices, chosen, rows: Vec::new() };
        chooser.narrow(ui, workspace, "");
        chooser
    }

    pub(super) fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) -> Option<ChooserEvent> {
        match message.data_from(self.popup) {
            Some(PopupMessage::Open) => ui.send(self.search, WidgetMessage::Focus),
            Some(PopupMessage::Close) => {
                ui.send(self.popup, WidgetMessage::Remove);
                workspace.ask(EditorRequest::Listen(None));
                return Some(ChooserEvent::Closed);
            }
            _ => {}
        }
        if let Some(TextMessage::Text(typed)) = message.data_from(self.search) {
            self.narrow(ui, workspace, typed);
        }
        let is_clicked = |button| message.data_from(button) == Some(&ButtonMessage::Click);
        if let Some(row) = self.rows.iter().find(|row| row.play.is_some_and(is_clicked)) {
            workspace
                .ask(EditorRequest::Listen(Some(self.choices[row.index].label.clone().into())));
        }
        let row = match message.data_from(self.search) {
            Some(WidgetMessage::KeyDown(KeyCode::Escape)) => None,
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) => {
                self.rows.first()
            }
            _ => Some(self.rows.iter().find(|row| is_clicked(row.pick))?),
        };
        ui.send(self.popup, PopupMessage::Close);
        Some(ChooserEvent::Picked(row?.index))
    }

    fn narrow(&mut self, ui: &mut UserInterface, workspace: &Workspace, typed: &str) {
        let found = matching(&self.choices, typed);
        let context = &mut ui.build_ctx();
        let (mut lines, rows): (Vec<_>, _) = found
            .iter()
            .take(MOST_LISTED)
            .map(|&index| self.row(context, workspace, index))
            .unzip();
        if found.len() > MOST_LISTED {
            let rest = format!("and {} more", found.len() - MOST_LISTED);
            lines.push(
                words(context, WidgetBuilder::new(), &rest, Tone::Faded).build(context).to_base(),
            );
        }
        self.rows = rows;
        ui.send(self.list, WidgetMessage::ReplaceChildren(lines));
    }

    fn row(
        &self,
        context: &mut BuildContext,
        workspace: &Workspace,
        index: usize,
    ) -> (Handle<UiNode>, ChooserRow) {
        let Choice { label, help } = &self.choices[index];
        let tone = if self.chosen == Some(index) { Tone::Accent } else { Tone::Plain };
        let mut texts =
            vec![words(context, WidgetBuilder::new(), label, tone).build(context).to_base()];
        if !help.is_empty() {
            texts.push(widgets::note(context, WidgetBuilder::new(), help));
        }
        let texts = WidgetBuilder::new()
            .on_column(1)
            .with_margin(Thickness::uniform(3.0))
            .with_vertical_alignment(VerticalAlignment::Center)
            .with_children(texts);
        let texts = StackPanelBuilder::new(texts).build(context).to_base();
        let preview = workspace.thumbnails.of(label).map(|thumbnail| {
            widgets::picture(context, WidgetBuilder::new(), thumbnail, PREVIEW_SIDE)
        });
        let content = pair(context, [preview, Some(texts)], [Column::auto(), Column::stretch()]);
        let pick = widgets::flat_button(context, WidgetBuilder::new(), content, false);
        let play = if has_extension(label.as_ref(), AssetPath::SOUNDS) {
            Some(widgets::button(context, WidgetBuilder::new().on_column(1), "Listen"))
        } else {
            None
        };
        let line = pair(context, [Some(pick), play], [Column::stretch(), Column::auto()]);
        (line, ChooserRow { index, pick, play })
    }
}

/// The indices of the choices that have every typed word. Those with them in their labels come first.
fn matching(choices: &[Choice], typed: &str) -> Vec<usize> {
    let mut found = Vec::from_iter((0..choices.len()).filter(|&index| {
        has_words(&format!("{} {}", choices[index].label, choices[index].help), typed)
    }));
    found.sort_by_key(|&index| {
        let label = &choices[index].label;
        (!label.eq_ignore_ascii_case(typed.trim()), !has_words(label, typed))
    });
    found
}

/// Whether `text` has each word of `typed` somewhere in it, ignoring case.
pub(crate) fn has_words(text: &str, typed: &str) -> bool {
    let text = text.to_lowercase();
    typed.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

fn pair(
    context: &mut BuildContext,
    parts: [Option<Handle<UiNode>>; 2],
    columns: [Column; 2],
) -> Handle<UiNode> {
    GridBuilder::new(WidgetBuilder::new().with_children(parts.into_iter().flatten()))
        .add_row(Row::auto())
        .add_columns(columns.into())
        .build(context)
        .to_base()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_finds_the_very_label_first_and_help_last() {
        let choices = [("Take", "Undoes Give."), ("GiveXp", ""), ("Give", ""), ("Say", "")]
            .map(|(label, help)| Choice { label: label.to_owned(), help });
        assert_eq!(matching(&choices, "give "), [2, 1, 0]);
        assert_eq!(matching(&choices, ""), [0, 1, 2, 3]);
    }
}
