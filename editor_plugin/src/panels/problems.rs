//! The Problems panel: the result of `rushlight check`, including unsaved edits.

use super::panel::Panel;
use crate::{
    checker::Finding,
    ui::{self, Form, FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use std::path::Path;

const MOST_LISTED: usize = 100;

pub(crate) struct ProblemsPanel {
    window: Handle<Window>,
    form: Form<()>,
}

impl ProblemsPanel {
    pub(crate) const TITLE: &str = "Problems";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let form = Form::scrolling(ui);
        Self { window: ui::window(ui, Self::TITLE, form.root), form }
    }
}

impl Panel for ProblemsPanel {
    fn window(&self) -> Handle<Window> {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        self.form.on_ui_message(message, ui, &mut (), workspace);
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        if is_stale {
            let (errors, warnings): (Vec<_>, Vec<_>) =
                workspace.findings.iter().partition(|finding| finding.problem.is_error());
            let summary = match (errors.len(), warnings.len()) {
                (0, 0) => "No problems".to_owned(),
                (errors, warnings) => format!("Errors: {errors}    Warnings: {warnings}"),
            };
            let links = errors.into_iter().chain(warnings).take(MOST_LISTED).cloned().map(link);
            let cells = [FormCell::text(summary, Tone::Faded)].into_iter().chain(links);
            self.form.show(ui, cells.map(FormLine::from).collect());
        }
    }
}

pub(super) fn link(finding: Finding) -> FormCell<()> {
    let problem = &finding.problem;
    let words = match finding.node {
        // A scene that is being edited has no lines yet.
        Some(_) => problem.to_string().replacen(":1:1", "", 1),
        None => problem.to_string(),
    };
    FormCell::link(
        words,
        if problem.is_error() { Tone::Error } else { Tone::Accent },
        move |(), workspace| go_to(&finding, workspace),
    )
}

fn go_to(Finding { problem, node }: &Finding, workspace: &mut Workspace) {
    let file = Path::new(&problem.file);
    if file.extension().is_some_and(|extension| extension == "rgs") {
        workspace.ask(EditorRequest::ShowNode(file.to_owned(), *node));
    } else {
        workspace.show_line(file, problem.line);
    }
}
