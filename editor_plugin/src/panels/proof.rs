//! What `rushlight prove` would say, were everything saved.

use super::{panel::Panel, problems::link};
use crate::{
    checker::Finding,
    prover::Proving,
    ui::{self, Cell, Form, Line, Tone},
    workspace::{Request, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, message::UiMessage, window::Window};
use rushlight_authoring::prove::{Answer, Proof, Step, Verdict};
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

    fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface, workspace: &mut Workspace) {
        self.form.hear(message, ui, &mut (), workspace);
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        if is_stale {
            let (state, findings) = match &workspace.proving {
                Proving::NotRun => (
                    Cell::text("Shows whether the campaign can be finished.", Tone::Faded),
                    Vec::new(),
                ),
                Proving::Running(progress) => {
                    (Cell::text(progress.to_string(), Tone::Faded), Vec::new())
                }
                Proving::Stopped(problem) => {
                    (Cell::text("Mend this first:", Tone::Error), vec![finding(problem).into()])
                }
                Proving::Done(proof) => (
                    Cell::text(
                        proof.summary(),
                        if proof.verdict == Verdict::Proved { Tone::Plain } else { Tone::Error },
                    ),
                    lines(proof),
                ),
            };
            let heading = Line::of([
                Cell::button("Prove", |(), workspace| workspace.ask(Request::Prove)),
                state,
            ]);
            self.form.show(ui, [heading].into_iter().chain(findings).take(MOST_LISTED).collect());
        }
    }
}

fn lines(proof: &Proof) -> Vec<Line<()>> {
    let (errors, warnings): (Vec<_>, Vec<_>) =
        proof.problems.iter().partition(|problem| problem.is_error());
    let mut lines = Vec::from_iter(errors.into_iter().map(finding).map(Line::from));
    if let Answer::Yes(steps) = &proof.dead_end {
        lines.extend(way("A way into the dead end", steps, true));
    }
    lines.extend(
        proof
            .undecided
            .iter()
            .map(|question| Cell::text(format!("Not decided: {question}."), Tone::Accent).into()),
    );
    lines.extend(warnings.into_iter().map(finding).map(Line::from));
    for ending in &proof.endings {
        if let Answer::Yes(steps) = &ending.reached {
            lines.extend(way(&format!("A way to “{}”", ending.title), steps, false));
        }
    }
    lines
}

fn finding(problem: &Problem) -> Cell<()> {
    link(Finding { problem: problem.clone(), node: None })
}

fn way(heading: &str, steps: &[Step], is_fatal: bool) -> Vec<Line<()>> {
    let owned = steps.to_vec();
    let show = Cell::button("Show on the world graph", move |(), workspace| {
        workspace.traced = Some((owned.clone(), is_fatal));
        workspace.ask(Request::Show(Name::new(
            Kind::Region,
            owned.last().map_or("", |step| step.region.as_str()),
        )));
    });
    let step = |(number, step): (u32, &Step)| {
        let place = step.place.clone();
        let go_there = move |_: &mut (), workspace: &mut Workspace| {
            if let Some((file, line)) = &place {
                workspace.show_line(file.as_ref(), *line);
            }
        };
        Cell::link(format!("{number}. {}", step.words), Tone::Plain, go_there).into()
    };
    [Line::of([Cell::text(heading, Tone::Accent), show])]
        .into_iter()
        .chain((1..).zip(steps).map(step))
        .collect()
}
