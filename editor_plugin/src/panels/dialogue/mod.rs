//! The Dialogue panel: a tree drawn as an editable graph, with a rehearsal beside it.

mod board;
mod forms;
mod index;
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
use rushlight_authoring::session::{Edit, Subject, talk};
use rushlight_content::{Document, Kind, Name};

const HINT: &str = "Double-click a line to rewrite it. Drag a reply to a node to lead there, or to empty space for a new one.";

pub(crate) struct DialoguePanel {
    window: Handle<Window>,
    canvas: Canvas,
    inline_editor: InlineEditor,
    toolbar: Form<DialogueState>,
    index_heading: Form<DialogueState>,
    index: Form<DialogueState>,
    fields: Form<DialogueState>,
    transcript: Form<DialogueState>,
    set_up: Form<DialogueState>,
    state: DialogueState,
    board: DialogueBoard,
    /// The reply that is being dragged, and to where.
    drag: Option<(TextPlace, Option<Vec2>)>,
    /// Where the cursor is, while it rests on the graph.
    hover: Option<Vec2>,
    needs_drawing: bool,
}

impl DialoguePanel {
    pub(crate) const TITLE: &str = "Dialogue";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let canvas = Canvas::new(ui);
        let toolbar = Form::bar(ui);
        let index_heading = Form::bar(ui);
        let index = Form::scrolling(ui);
        let fields = Form::scrolling(ui);
        let transcript = Form::scrolling(ui);
        let set_up = Form::scrolling(ui);
        let stretch = GridDimension::stretch();
        let left =
            ui::rows(ui, &[(index_heading.root, GridDimension::auto()), (index.root, stretch)]);
        let trial = [
            (transcript.root, GridDimension::strict(230.0)),
            (set_up.root, GridDimension::strict(80.0)),
        ];
        let right = ui::rows(ui, &[(fields.root, stretch), trial[0], trial[1]]);
        let body = ui::columns(
            ui,
            &[
                (left, GridDimension::strict(220.0)),
                (canvas.plot, stretch),
                (right, GridDimension::strict(370.0)),
            ],
        );
        let content = ui::rows(ui, &[(toolbar.root, GridDimension::auto()), (body, stretch)]);
        Self {
            window: ui::window(ui, Self::TITLE, content),
            inline_editor: InlineEditor::new(ui, canvas.plot),
            canvas,
            toolbar,
            index_heading,
            index,
            fields,
            transcript,
            set_up,
            state: DialogueState::default(),
            board: DialogueBoard::default(),
            drag: None,
            hover: None,
            needs_drawing: true,
        }
    }

    fn point(&mut self, pointer: Pointer, ui: &UserInterface, workspace: &mut Workspace) {
        let pan_zoom = self.canvas.pan_zoom;
        self.hover = None;
        match pointer {
            Pointer::Hover(at) => self.hover = Some(at),
            Pointer::Press(at) => {
                let text_place = self.board.text_at(at, pan_zoom);
                self.drag = match &text_place {
                    Some(text) if text.utterance.reply.is_some() => Some((text.clone(), None)),
                    _ => None,
                };
                if self.drag.is_none() {
                    self.canvas.pan();
                }
                self.state.node = text_place.map(|text_place| text_place.utterance.node);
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
            Pointer::DoubleClick(at) => match self.board.text_at(at, pan_zoom) {
                Some(TextPlace { utterance, area }) => {
                    match talk::words_of(&workspace.session, &utterance) {
                        Some(words) => {
                            let corner = pan_zoom.to_screen(area.min).max(Vec2::ZERO);
                            self.inline_editor.open(ui, corner, utterance, &words);
                        }
                        None => workspace.show_error("This step of the script has no words."),
                    }
                }
                None => self.state.add_node(None, workspace),
            },
            Pointer::RightClick(_) | Pointer::ViewChanged => {}
        }
    }

    fn link(&mut self, reply: &TextPlace, to: Vec2, workspace: &mut Workspace) {
        let reply = &reply.utterance;
        match self.board.text_at(to, self.canvas.pan_zoom).map(|target| target.utterance) {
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
        let Self { toolbar, index_heading, index, fields, transcript, set_up, .. } = self;
        for form in [toolbar, index_heading, index, fields, transcript, set_up] {
            form.on_ui_message(message, ui, &mut self.state, workspace);
        }
        if let Some((utterance, words)) = self.inline_editor.on_ui_message(message, ui) {
            workspace.attempt(|session| talk::reword(session, &utterance, &words));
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
            self.board = DialogueBoard::new(&workspace.session, &state.tree);
            let toolbar =
                parts::toolbar(workspace, Some(Subject::Dialogue), DialogueState::tools(), HINT);
            self.toolbar.show(ui, toolbar);
            self.index_heading.show(ui, index::heading(state));
            self.index.show(ui, index::list(state, workspace));
            self.fields.show(ui, state.fields(workspace));
            self.transcript.show(ui, state.script());
            self.set_up.show(ui, state.set_up(workspace));
        }
        let was_resized = self.canvas.measure(ui);
        if self.canvas.cursor(ui).is_none() && self.hover.take().is_some() {
            self.needs_drawing = true;
        }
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
            let marks = self.board.marks(
                pan_zoom,
                state.node.as_ref(),
                state.rehearsed_node(),
                drag,
                self.hover,
            );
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
