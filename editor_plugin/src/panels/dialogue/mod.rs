//! The Dialogue panel: a tree drawn as an editable graph, with a rehearsal beneath it.

mod board;
mod forms;
mod inline_editor;

use super::{panel::Panel, parts};
use crate::{
    ui::{self, Canvas, Form, Pointer},
    workspace::Workspace,
};
use board::{DialogueBoard, TextPlace};
use forms::DialogueState;
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, grid::GridDimension, message::UiMessage, window::Window};
use glam::Vec2;
use inline_editor::InlineEditor;
use rushlight_authoring::session::{Edit, Subject};
use rushlight_content::{Document, Kind, Name};

const HINT: &str = "Double-click a line to rewrite it. Drag a reply to a node to lead there, or to empty space for a new one.";

pub(crate) struct DialoguePanel {
    window: Handle<Window>,
    canvas: Canvas,
    inline_editor: InlineEditor,
    toolbar: Form<DialogueState>,
    fields: Form<DialogueState>,
    transcript: Form<DialogueState>,
    set_up: Form<DialogueState>,
    state: DialogueState,
    board: DialogueBoard,
    /// The reply that is being dragged, and to where.
    drag: Option<(TextPlace, Option<Vec2>)>,
    needs_drawing: bool,
}

impl DialoguePanel {
    pub(crate) const TITLE: &str = "Dialogue";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let canvas = Canvas::new(ui);
        let toolbar = Form::bar(ui);
        let fields = Form::scrolling(ui);
        let transcript = Form::scrolling(ui);
        let set_up = Form::scrolling(ui);
        let stretch = GridDimension::stretch();
        let rehearsal = ui::columns(
            ui,
            &[(transcript.root, stretch), (set_up.root, GridDimension::strict(250.0))],
        );
        let left =
            ui::rows(ui, &[(canvas.plot, stretch), (rehearsal, GridDimension::strict(190.0))]);
        let body = ui::columns(ui, &[(left, stretch), (fields.root, GridDimension::strict(380.0))]);
        let content = ui::rows(ui, &[(toolbar.root, GridDimension::auto()), (body, stretch)]);
        Self {
            window: ui::window(ui, Self::TITLE, content),
            inline_editor: InlineEditor::new(ui, canvas.plot),
            canvas,
            toolbar,
            fields,
            transcript,
            set_up,
            state: DialogueState::default(),
            board: DialogueBoard::default(),
            drag: None,
            needs_drawing: true,
        }
    }

    fn point(&mut self, pointer: Pointer, ui: &UserInterface, workspace: &mut Workspace) {
        match pointer {
            Pointer::Press(at) => {
                let text_place = self.board.text_at(at);
                self.drag = match &text_place {
                    Some(text) if text.reply.is_some() => Some((text.clone(), None)),
                    _ => None,
                };
                if self.drag.is_none() {
                    self.canvas.pan();
                }
                self.state.node = text_place.map(|text_place| text_place.node);
                workspace.touch();
            }
            Pointer::Drag(at) => {
                if let Some((_, to)) = &mut self.drag {
                    *to = Some(at);
                }
            }
            Pointer::Release(at) => {
                if let Some((text_place, Some(_))) = self.drag.take() {
                    self.link(&text_place, at, workspace);
                }
            }
            Pointer::DoubleClick(at) => match self.board.text_at(at) {
                Some(text_place) => {
                    let corner =
                        self.canvas.pan_zoom.to_screen(text_place.area.min).max(Vec2::ZERO);
                    self.inline_editor.open(
                        ui,
                        corner,
                        text_place.place().field("text"),
                        &text_place.text,
                    );
                }
                None => self.state.add_node(None, workspace),
            },
            _ => {}
        }
    }

    fn link(&mut self, reply: &TextPlace, to: Vec2, workspace: &mut Workspace) {
        match self.board.text_at(to) {
            None => self.state.add_node(Some(&reply.place()), workspace),
            Some(target) if target.node == reply.node && target.reply.is_some() => {}
            Some(target) => self.state.edit(
                workspace,
                Edit::Set(reply.place().field("next"), Document::quote(&target.node)),
            ),
        }
    }
}

impl Panel for DialoguePanel {
    fn window(&self) -> Handle<Window> {
        self.window
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Dialogue)
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        for form in [&mut self.toolbar, &mut self.fields, &mut self.transcript, &mut self.set_up] {
            form.on_ui_message(message, ui, &mut self.state, workspace);
        }
        if let Some(edit) = self.inline_editor.on_ui_message(message, ui) {
            self.state.edit(workspace, edit);
        }
        if let Some(pointer) = self.canvas.on_ui_message(message, ui) {
            self.point(pointer, ui, workspace);
            self.needs_drawing = true;
        }
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        let state = &mut self.state;
        if is_stale {
            state.follow(workspace);
            self.board = DialogueBoard::new(workspace.session.dialogue(&state.name()));
            let toolbar =
                parts::toolbar(workspace, Subject::Dialogue, state.tools(workspace), HINT);
            self.toolbar.show(ui, toolbar);
            self.fields.show(ui, state.fields(workspace));
            self.transcript.show(ui, state.script());
            self.set_up.show(ui, state.set_up(workspace));
        }
        let was_resized = self.canvas.measure(ui);
        if was_resized || self.needs_drawing || is_stale {
            self.needs_drawing = false;
            if self.canvas.pan_zoom.size.min_element() > 1.0
                && let Some(focus_target) = state.focus_target.take()
            {
                self.board.aim(&mut self.canvas.pan_zoom, &focus_target);
            }
            let drag = self
                .drag
                .as_ref()
                .and_then(|(text_place, to)| Some([text_place.area.centre(), (*to)?]));
            let pan_zoom = self.canvas.pan_zoom;
            let marks =
                self.board.marks(pan_zoom, state.node.as_ref(), state.rehearsed_node(), drag);
            self.canvas.show(ui, marks);
        }
    }

    fn select(&mut self, name: &Name) -> bool {
        match name.kind {
            Kind::Dialogue => self.state.open(&name.id),
            Kind::Node => {
                self.state.open(&name.owner);
                self.state.choose(name.id.as_str().into());
            }
            _ => return false,
        }
        true
    }

    fn delete(&mut self, workspace: &mut Workspace) {
        self.state.delete(workspace);
    }
}
