//! The Problems panel: the result of `rushlight check`, including unsaved edits, and the proof's errors.

use super::panel::Panel;
use crate::{
    checker::Finding,
    ui::{self, Form, FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use rushlight_content::Problem;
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
            self.form.show(ui, lines(workspace));
        }
    }
}

fn lines(workspace: &Workspace) -> Vec<FormLine<()>> {
    let proving = &workspace.proving;
    let (errors, warnings): (Vec<_>, Vec<_>) =
        workspace.findings.iter().cloned().partition(|finding| finding.problem.is_error());
    let proof_errors: Vec<_> = proving.errors().collect();
    let mut error_count = errors.len();
    if !proving.is_out_of_date {
        error_count += proof_errors.len();
    }
    let summary = if workspace.findings.is_empty() && proof_errors.is_empty() {
        "No problems".to_owned()
    } else {
        format!("Errors: {error_count}    Warnings: {}", warnings.len())
    };
    let proof_links =
        proof_errors.into_iter().map(|problem| proof_link(problem, proving.is_out_of_date));
    let links =
        errors.into_iter().map(link).chain(proof_links).chain(warnings.into_iter().map(link));
    let cells = [FormCell::text(summary, Tone::Faded)].into_iter().chain(links.take(MOST_LISTED));
    cells.map(FormLine::from).collect()
}

/// A link to a problem that the prover found. It says so if the campaign has changed since.
pub(super) fn proof_link(problem: &Problem, is_out_of_date: bool) -> FormCell<()> {
    let finding = Finding { problem: problem.clone(), node: None };
    if is_out_of_date {
        let words = format!("Out of date: {problem}");
        FormCell::link(words, Tone::Faded, move |(), workspace| go_to(&finding, workspace))
    } else {
        link(finding)
    }
}

fn link(finding: Finding) -> FormCell<()> {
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
