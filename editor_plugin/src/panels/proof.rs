//! The Proof panel: the result of `rushlight prove`, including unsaved edits.

use super::{panel::Panel, problems::link};
use crate::{
    checker::Finding,
    prover::Proving,
    ui::{self, Form, FormCell, FormLine, Tone},
    workspace::{EditorRequest, ProofTrace, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use rushlight_authoring::prove::{Answer, Proof, ProofStep, Verdict};
use rushlight_content::{Kind, Name, Problem};

const MOST_LISTED: usize = 200;

pub(crate) struct ProofPanel {
    window: Handle<Window>,
    form: Form<()>,
}

impl ProofPanel {
    pub(crate) const TITLE: &str = "Proof";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let form = Form::scrolling(ui);
        Self { window: ui::window(ui, Self::TITLE, form.root), form }
    }
}

impl Panel for ProofPanel {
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
            let (state, findings) = match &workspace.proving {
                Proving::NotRun => (
                    FormCell::text("Shows whether the campaign can be finished.", Tone::Faded),
                    Vec::new(),
                ),
                Proving::Running(progress) => {
                    (FormCell::text(progress.to_string(), Tone::Faded), Vec::new())
                }
                Proving::Stopped(problem) => {
                    (FormCell::text("Mend this first:", Tone::Error), vec![finding(problem).into()])
                }
                Proving::Done(proof) => (
                    FormCell::text(
                        proof.summary(),
                        if proof.verdict == Verdict::Proved { Tone::Plain } else { Tone::Error },
                    ),
                    lines(proof),
                ),
            };
            let heading = FormLine::of([
                FormCell::button("Prove", |(), workspace| workspace.ask(EditorRequest::Prove)),
                state,
            ]);
            self.form.show(ui, [heading].into_iter().chain(findings).take(MOST_LISTED).collect());
        }
    }
}

fn lines(proof: &Proof) -> Vec<FormLine<()>> {
    let (errors, warnings): (Vec<_>, Vec<_>) =
        proof.problems.iter().partition(|problem| problem.is_error());
    let mut lines = Vec::from_iter(errors.into_iter().map(finding).map(FormLine::from));
    if let Answer::Yes(steps) = &proof.dead_end {
        lines.extend(step_lines("A way into the dead end", steps, true));
    }
    lines.extend(
        proof.undecided.iter().map(|question| {
            FormCell::text(format!("Not decided: {question}."), Tone::Accent).into()
        }),
    );
    lines.extend(warnings.into_iter().map(finding).map(FormLine::from));
    for ending in &proof.endings {
        if let Answer::Yes(steps) = &ending.reached {
            lines.extend(step_lines(&format!("A way to “{}”", ending.title), steps, false));
        }
    }
    lines
}

fn finding(problem: &Problem) -> FormCell<()> {
    link(Finding { problem: problem.clone(), node: None })
}

fn step_lines(heading: &str, steps: &[ProofStep], is_dead_end: bool) -> Vec<FormLine<()>> {
    let owned = steps.to_vec();
    let show = FormCell::button("Show on the world graph", move |(), workspace| {
        workspace.traced = Some(ProofTrace { steps: owned.clone(), is_dead_end });
        let last_region = owned.last().map_or("", |step| step.region.as_str());
        workspace.ask(EditorRequest::Show(Name::new(Kind::Region, last_region)));
    });
    let step = |(number, step): (u32, &ProofStep)| {
        let place = step.place.clone();
        let go_there = move |_: &mut (), workspace: &mut Workspace| {
            if let Some((file, line)) = &place {
                workspace.show_line(file.as_ref(), *line);
            }
        };
        FormCell::link(format!("{number}. {}", step.words), Tone::Plain, go_there).into()
    };
    [FormLine::of([FormCell::text(heading, Tone::Accent), show])]
        .into_iter()
        .chain((1..).zip(steps).map(step))
        .collect()
}
