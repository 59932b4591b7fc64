//! Forms: lines of controls that are described again after each change. Only the lines that
//! differ are rebuilt.

use super::{
    cell::{CellInput, CellLook, FormCell, FormLine, LineLabel, Tone},
    chooser::{Chooser, ChooserEvent},
    frames, widgets,
};
use crate::workspace::Workspace;
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
    button::ButtonMessage,
    check_box::CheckBoxMessage,
    color::ColorFieldMessage,
    grid::{Column, GridBuilder, Row},
    message::{MessageDirection, UiMessage},
    stack_panel::StackPanelBuilder,
    text::TextMessage,
    widget::{WidgetBuilder, WidgetMessage},
};

const LABEL_WIDTH: f32 = 104.0;
const INDENT: f32 = 9.0;

pub(crate) struct Form<S> {
    pub(crate) root: Handle<UiNode>,
    stack: Handle<UiNode>,
    shown: Vec<ShownLine<S>>,
    chooser: Option<Chooser>,
}

struct ShownLine<S> {
    line: FormLine<S>,
    /// The line's container. It outlives a rebuild of the line, which keeps the lines in order.
    slot: Handle<UiNode>,
    widgets: Vec<Handle<UiNode>>,
}

impl<S> Form<S> {
    /// A form that is as tall as its lines, and does not scroll.
    pub(crate) fn bar(ui: &mut UserInterface) -> Self {
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::uniform(2.0))
            .with_vertical_alignment(VerticalAlignment::Top);
        let stack = StackPanelBuilder::new(widget).build(&mut ui.build_ctx()).to_base();
        Self { root: stack, stack, shown: Vec::new(), chooser: None }
    }

    pub(crate) fn scrolling(ui: &mut UserInterface) -> Self {
        let form = Self::bar(ui);
        Self { root: frames::scrolling(ui, form.stack), ..form }
    }

    pub(crate) fn show(&mut self, ui: &mut UserInterface, lines: Vec<FormLine<S>>) {
        let mut old = std::mem::take(&mut self.shown).into_iter();
        for line in lines {
            let shown = match old.next() {
                Some(shown) if looks_alike(&shown.line, &line) => {
                    for ((was, now), &widget) in
                        shown.line.cells.iter().zip(&line.cells).zip(&shown.widgets)
                    {
                        if was.text != now.text {
                            ui.send_sync(widget, TextMessage::Text(now.text.clone()));
                        }
                    }
                    ShownLine { line, ..shown }
                }
                shown => {
                    let slot = shown.map_or_else(|| self.add_slot(ui), |shown| shown.slot);
                    let (row, widgets) = build(&mut ui.build_ctx(), &line);
                    ui.send(slot, WidgetMessage::ReplaceChildren(vec![row]));
                    ShownLine { line, slot, widgets }
                }
            };
            self.shown.push(shown);
        }
        for shown in old {
            ui.send(shown.slot, WidgetMessage::Remove);
        }
    }

    /// If `message` is input to one of the cells, runs that cell's callback.
    pub(crate) fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        state: &mut S,
        workspace: &mut Workspace,
    ) {
        let Some((widget, input)) = self.input(message, ui, workspace) else { return };
        let root = self.root;
        let Some(cell) = self.cell(widget) else { return };
        match (&mut cell.look, &input) {
            (CellLook::Pick(choices, chosen), CellInput::Click) => {
                self.chooser = Some(Chooser::open(ui, workspace, widget, choices.clone(), *chosen));
                return;
            }
            (CellLook::Entry { .. }, CellInput::Typed(text)) => cell.text.clone_from(text),
            (_, CellInput::Typed(_)) => return,
            (look, _) => {
                if let CellLook::Switch(_, is_on) = look {
                    *is_on = !*is_on;
                }
                // The callback may remove the widget, and keys must still reach this panel.
                ui.send(root, WidgetMessage::Focus);
            }
        }
        workspace.touch();
        (cell.act)(state, workspace, input);
    }

    /// The widget that `message` is input to, and that input.
    fn input(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) -> Option<(Handle<UiNode>, CellInput)> {
        if let Some(chooser) = &mut self.chooser {
            match chooser.on_ui_message(message, ui, workspace) {
                Some(ChooserEvent::Picked(index)) => {
                    return Some((chooser.cell, CellInput::Picked(index)));
                }
                Some(ChooserEvent::Closed) => self.chooser = None,
                None => {}
            }
        }
        if message.direction() != MessageDirection::FromWidget
            || !ui.is_valid_handle(message.destination())
        {
            return None;
        }
        let is_click = matches!(message.data(), Some(ButtonMessage::Click))
            || matches!(message.data(), Some(CheckBoxMessage::Check(_)));
        let input = match (message.data(), message.data()) {
            (Some(TextMessage::Text(text)), _) => CellInput::Typed(text.clone()),
            (_, Some(ColorFieldMessage::Color(colour))) => CellInput::Colour(*colour),
            _ if is_click => CellInput::Click,
            _ => return None,
        };
        Some((message.destination(), input))
    }

    fn cell(&mut self, widget: Handle<UiNode>) -> Option<&mut FormCell<S>> {
        self.shown.iter_mut().find_map(|shown| {
            shown.line.cells.get_mut(shown.widgets.iter().position(|&own| own == widget)?)
        })
    }

    fn add_slot(&self, ui: &mut UserInterface) -> Handle<UiNode> {
        let slot = StackPanelBuilder::new(WidgetBuilder::new()).build(&mut ui.build_ctx());
        ui.send(slot, WidgetMessage::LinkWith(self.stack));
        slot.to_base()
    }
}

fn looks_alike<S>(a: &FormLine<S>, b: &FormLine<S>) -> bool {
    a.label == b.label
        && a.cells.len() == b.cells.len()
        && a.cells.iter().zip(&b.cells).all(|(a, b)| a.look == b.look && a.help == b.help)
}

/// Builds a line's widgets. Returns the row and its cells.
fn build<S>(
    context: &mut BuildContext,
    line: &FormLine<S>,
) -> (Handle<UiNode>, Vec<Handle<UiNode>>) {
    let label = line.label.as_ref().map(|LineLabel { text, help, depth }| {
        let widget = widgets::with_help(context, WidgetBuilder::new(), help)
            .with_margin(Thickness::left(3.0 + f32::from(*depth) * INDENT));
        widgets::words(context, widget, text, Tone::Plain).build(context).to_base()
    });
    let cells: Vec<_> = line
        .cells
        .iter()
        .zip(1..)
        .map(|(cell, column)| widgets::cell(context, cell, column))
        .collect();
    let columns = line
        .cells
        .iter()
        .map(|cell| if cell.stretches() { Column::stretch() } else { Column::auto() });
    let grid =
        GridBuilder::new(WidgetBuilder::new().with_children(label).with_children(cells.clone()))
            .add_row(Row::auto())
            .add_column(Column::strict(if label.is_some() { LABEL_WIDTH } else { 0.0 }))
            .add_columns(columns.collect());
    (grid.build(context).to_base(), cells)
}
