//! A tree as a graph that is edited in place, and tried out beneath.

mod board;
mod forms;
mod overwriter;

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
use overwriter::Overwriter;
use rushlight_authoring::session::{Edit, Subject};
use rushlight_content::{Document, Kind, Name};

const HINT: &str = "Double-click a line to rewrite it. Drag a reply to a node to lead there, or to empty space for a new one.";

pub(crate) struct DialoguePanel {
    window: Handle<Window>,
    canvas: Canvas,
    overwriter: Overwriter,
    /// The toolbar, the fields, the transcript and its set-up.
    forms: [Form<DialogueState>; 4],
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
        let forms = [Form::bar(ui), Form::scrolling(ui), Form::scrolling(ui), Form::scrolling(ui)];
        let stretch = GridDimension::stretch();
        let rehearsal = ui::columns(
            ui,
            &[(forms[2].root, stretch), (forms[3].root, GridDimension::strict(250.0))],
        );
        let left =
            ui::rows(ui, &[(canvas.plot, stretch), (rehearsal, GridDimension::strict(190.0))]);
        let body =
            ui::columns(ui, &[(left, stretch), (forms[1].root, GridDimension::strict(380.0))]);
        let content = ui::rows(ui, &[(forms[0].root, GridDimension::auto()), (body, stretch)]);
        Self {
            window: ui::window(ui, Self::TITLE, content),
            overwriter: Overwriter::new(ui, canvas.plot),
            canvas,
            forms,
            state: DialogueState::default(),
            board: DialogueBoard::default(),
            drag: None,
            needs_drawing: true,
        }
    }

    fn point(&mut self, pointer: Pointer, ui: &UserInterface, workspace: &mut Workspace) {
        match pointer {
            Pointer::Press(at) => {
                let spot = self.board.spot(at);
                self.drag =
                    spot.clone().filter(|spot| spot.reply.is_some()).map(|spot| (spot, None));
                if self.drag.is_none() {
                    self.canvas.pan();
                }
                self.state.node = spot.map(|spot| spot.node);
                workspace.touch();
            }
            Pointer::Drag(at) => self.drag.iter_mut().for_each(|(_, to)| *to = Some(at)),
            Pointer::Release(at) => {
                if let Some((spot, Some(_))) = self.drag.take() {
                    self.link(&spot, at, workspace);
                }
            }
            Pointer::DoubleClick(at) => match self.board.spot(at) {
                Some(spot) => {
                    let corner = self.canvas.pan_zoom.to_screen(spot.area.min).max(Vec2::ZERO);
                    self.overwriter.open(ui, corner, spot.place().field("text"), &spot.text);
                }
                None => self.state.add_node(None, workspace),
            },
            _ => {}
        }
    }

    fn link(&mut self, reply: &TextPlace, to: Vec2, workspace: &mut Workspace) {
        match self.board.spot(to) {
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

    fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface, workspace: &mut Workspace) {
        self.forms.iter_mut().for_each(|form| form.hear(message, ui, &mut self.state, workspace));
        if let Some(edit) = self.overwriter.hear(message, ui) {
            self.state.edit(workspace, edit);
        }
        if let Some(pointer) = self.canvas.hear(message, ui) {
            self.point(pointer, ui, workspace);
            self.needs_drawing = true;
        }
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        let state = &mut self.state;
        if is_stale {
            state.follow(workspace);
            self.board = DialogueBoard::new(workspace.session.read(&state.name()));
            let toolbar =
                parts::toolbar(workspace, Subject::Dialogue, state.tools(workspace), HINT);
            let contents =
                [toolbar, state.fields(workspace), state.script(), state.set_up(workspace)];
            self.forms.iter_mut().zip(contents).for_each(|(form, lines)| form.show(ui, lines));
        }
        if self.canvas.measure(ui) | std::mem::take(&mut self.needs_drawing) | is_stale {
            if self.canvas.pan_zoom.size.min_element() > 1.0
                && let Some(sought) = state.sought.take()
            {
                self.board.aim(&mut self.canvas.pan_zoom, &sought);
            }
            let drag = self.drag.as_ref().and_then(|(spot, to)| Some([spot.area.centre(), (*to)?]));
            self.canvas.show(
                ui,
                self.board.marks(self.canvas.pan_zoom, state.node.as_ref(), state.heard(), drag),
            );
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
