//! Lines of controls, described afresh after each change. Only those that differ are built again.

use super::{
    cell::{CellLook, FormCell, FormLine, Tone, words},
    picker,
};
use crate::workspace::Workspace;
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
    button::ButtonMessage,
    check_box::CheckBoxMessage,
    grid::{Column, GridBuilder, Row},
    message::{MessageDirection, UiMessage},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    text::TextMessage,
    utils::make_simple_tooltip,
    widget::{WidgetBuilder, WidgetMessage},
};

const LABEL_WIDTH: f32 = 104.0;
const INDENT: f32 = 9.0;

pub(crate) struct Form<S> {
    pub(crate) root: Handle<UiNode>,
    stack: Handle<UiNode>,
    shown: Vec<ShownLine<S>>,
}

struct ShownLine<S> {
    line: FormLine<S>,
    /// It stays, so that lines keep their order when one is built again.
    slot: Handle<UiNode>,
    widgets: Vec<Handle<UiNode>>,
}

impl<S> Form<S> {
    /// As tall as its lines.
    pub(crate) fn bar(ui: &mut UserInterface) -> Self {
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::uniform(2.0))
            .with_vertical_alignment(VerticalAlignment::Top);
        let stack = StackPanelBuilder::new(widget).build(&mut ui.build_ctx()).to_base();
        Self { root: stack, stack, shown: Vec::new() }
    }

    pub(crate) fn scrolling(ui: &mut UserInterface) -> Self {
        let form = Self::bar(ui);
        let viewer = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_horizontal_scroll_allowed(false)
            .with_content(form.stack);
        Self { root: viewer.build(&mut ui.build_ctx()).to_base(), ..form }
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
        old.for_each(|shown| ui.send(shown.slot, WidgetMessage::Remove));
    }

    /// Does whatever `message` asks of one of the cells.
    pub(crate) fn hear(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        state: &mut S,
        workspace: &mut Workspace,
    ) {
        if let Some(list) = picker::approached(message, ui)
            && let Some(FormCell { look: CellLook::Pick(options, chosen), .. }) = self.cell(list)
        {
            picker::fill(ui, list, options, *chosen);
        }
        let Some((text, index)) = input(message, ui) else { return };
        let root = self.root;
        let Some(cell) = self.cell(message.destination()) else { return };
        match &mut cell.look {
            CellLook::Entry { .. } => cell.text.clone_from(&text),
            CellLook::Text(..) => return,
            look => {
                match look {
                    CellLook::Pick(_, chosen) => *chosen = Some(index),
                    CellLook::Switch(_, is_on) => *is_on ^= true,
                    _ => {}
                }
                // The widget may be about to go, and keys must still reach this panel.
                ui.send(root, WidgetMessage::Focus);
            }
        }
        workspace.touch();
        (cell.act)(state, workspace, &text, index);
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

/// What was typed or picked. A click has no words.
fn input(message: &UiMessage, ui: &UserInterface) -> Option<(String, usize)> {
    let is_click = matches!(message.data(), Some(ButtonMessage::Click))
        || matches!(message.data(), Some(CheckBoxMessage::Check(_)));
    match message.data() {
        _ if message.direction() != MessageDirection::FromWidget
            || !ui.is_valid_handle(message.destination()) =>
        {
            None
        }
        Some(TextMessage::Text(text)) => Some((text.clone(), 0)),
        _ if is_click => Some((String::new(), 0)),
        _ => picker::picked(message, ui).map(|(index, label)| (label, index)),
    }
}

fn looks_alike<S>(a: &FormLine<S>, b: &FormLine<S>) -> bool {
    a.label == b.label
        && a.cells.iter().map(|cell| &cell.look).eq(b.cells.iter().map(|cell| &cell.look))
}

/// The row, and its cells.
fn build<S>(
    context: &mut BuildContext,
    line: &FormLine<S>,
) -> (Handle<UiNode>, Vec<Handle<UiNode>>) {
    let label = line.label.as_ref().map(|(label, help, depth)| {
        let tooltip = (!help.is_empty()).then(|| make_simple_tooltip(context, help));
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::left(3.0 + f32::from(*depth) * INDENT))
            .with_opt_tooltip(tooltip);
        words(context, widget, label, Tone::Plain).build(context).to_base()
    });
    let cells: Vec<_> =
        line.cells.iter().zip(1..).map(|(cell, column)| cell.build(context, column)).collect();
    let grid =
        GridBuilder::new(WidgetBuilder::new().with_children(label).with_children(cells.clone()))
            .add_row(Row::auto())
            .add_column(Column::strict(if label.is_some() { LABEL_WIDTH } else { 0.0 }))
            .add_columns(
                line.cells
                    .iter()
                    .map(|cell| if cell.stretches() { Column::stretch() } else { Column::auto() })
                    .collect(),
            );
    (grid.build(context).to_base(), cells)
}
