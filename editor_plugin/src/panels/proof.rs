//! The Proof panel: what the prover is doing, and its latest result.

use super::{panel::Panel, problems::proof_link};
use crate::{
    prover::{ProverState, Proving},
    ui::{self, Form, FormCell, FormLine, Tone},
    workspace::{EditorRequest, ProofTrace, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use rushlight_authoring::prove::{Answer, Proof, ProofStep, Verdict};
use rushlight_content::{Kind, Name};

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
            let proving = &workspace.proving;
            let mut lines = vec![buttons(proving)];
            lines.extend(state_lines(workspace));
            if let Some(proof) = &proving.latest {
                lines.extend(result_lines(proof, proving.is_out_of_date));
            }
            lines.truncate(MOST_LISTED);
            self.form.show(ui, lines);
        }
    }
}

/// The buttons have a line to themselves, since a line whose text changes is rebuilt, and that
/// would lose a click.
fn buttons(proving: &Proving) -> FormLine<()> {
    let button = |label: &str, request: EditorRequest| {
        FormCell::<()>::button(label, move |(), workspace| workspace.ask(request.clone()))
    };
    let mut buttons = vec![button("Prove", EditorRequest::Prove)];
    if proving.latest.as_ref().is_some_and(|proof| matches!(proof.dead_end, Answer::Yes(_))) {
        buttons.push(button("Play from before the last step", EditorRequest::PlayBeforeDeadEnd));
    }
    if matches!(proving.state, ProverState::Running(_)) {
        buttons.push(button("Stop", EditorRequest::StopProof));
    }
    FormLine::of(buttons)
}

fn state_lines(workspace: &Workspace) -> Vec<FormLine<()>> {
    let faded = |words: &str| vec![FormLine::from(FormCell::<()>::text(words, Tone::Faded))];
    match &workspace.proving.state {
        ProverState::Waiting if workspace.has_check_errors() => {
            faded("The proof begins when the check's errors in Problems are mended.")
        }
        ProverState::Waiting => faded("Waiting for the check"),
        ProverState::Running(None) => faded("Reading the campaign"),
        ProverState::Running(Some(progress)) => faded(&progress.to_string()),
        ProverState::Blocked(problem) => vec![
            FormCell::text("The last proof could not run:", Tone::Error).into(),
            proof_link(problem, false).into(),
        ],
        ProverState::Idle => Vec::new(),
    }
}

fn result_lines(proof: &Proof, is_out_of_date: bool) -> Vec<FormLine<()>> {
    let summary = match proof.verdict {
        _ if is_out_of_date => {
            FormCell::text(format!("Out of date. {}", proof.summary()), Tone::Faded)
        }
        Verdict::Proved => FormCell::text(proof.summary(), Tone::Plain),
        Verdict::Failed => FormCell::text(proof.summary(), Tone::Error),
        Verdict::NotDecided => FormCell::text(proof.summary(), Tone::Accent),
    };
    let mut lines: Vec<FormLine<()>> = vec![summary.into()];
    for error in proof.problems.iter().filter(|problem| problem.is_error()) {
        lines.push(proof_link(error, is_out_of_date).into());
    }
    if let Answer::Yes(steps) = &proof.dead_end {
        lines.extend(step_lines("A way into the dead end", steps, true));
    }
    // The summary of a proof that is not decided gives the first question.
    let already_shown = if proof.verdict == Verdict::NotDecided { 1 } else { 0 };
    let tone = if is_out_of_date { Tone::Faded } else { Tone::Accent };
    for question in proof.undecided.iter().skip(already_shown) {
        lines.push(FormCell::text(format!("Not decided: {question}."), tone).into());
    }
    for warning in proof.problems.iter().filter(|problem| !problem.is_error()) {
        lines.push(proof_link(warning, is_out_of_date).into());
    }
    for ending in &proof.endings {
        if let Answer::Yes(steps) = &ending.reached {
            lines.extend(step_lines(&format!("A way to “{}”", ending.title), steps, false));
        }
    }
    lines
}

fn step_lines(heading: &str, steps: &[ProofStep], is_dead_end: bool) -> Vec<FormLine<()>> {
    let owned = steps.to_vec();
    let show = FormCell::button("Show on the world graph", move |(), workspace| {
        workspace.traced = Some(ProofTrace { steps: owned.clone(), is_dead_end });
        let last_region = owned.last().map_or("", |step| step.region.as_str());
        workspace.ask(EditorRequest::Show(Name::new(Kind::Region, last_region)));
    });
    let mut lines = vec![FormLine::of([FormCell::text(heading, Tone::Accent), show])];
    // A run takes a number for each of its steps, so that the numbers match the world graph's.
    let mut number = 1;
    for run in steps.chunk_by(|step, next| step.words == next.words && step.place == next.place) {
        let step = &run[0];
        let words = match run.len() {
            1 => format!("{number}. {}", step.words),
            times => format!("{number}-{}. {} ({times} times)", number + times - 1, step.words),
        };
        let place = step.place.clone();
        let go_there = move |_: &mut (), workspace: &mut Workspace| {
            if let Some((file, line)) = &place {
                workspace.show_line(file.as_ref(), *line);
            }
        };
        lines.push(FormCell::link(words, Tone::Plain, go_there).into());
        number += run.len();
    }
    lines
}
