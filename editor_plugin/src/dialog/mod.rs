//! The modal dialog, which asks the designer one question at a time.

mod art;
mod job;

pub(crate) use art::ArtOffer;

use crate::{
    ui::{Form, FormCell, FormLine, Tone},
    waker::Waker,
    workspace::{EditorRequest, Workspace, short_name},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    Thickness, UserInterface,
    message::UiMessage,
    widget::{WidgetBuilder, WidgetMessage},
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use job::DialogJob;
use rushlight_authoring::session::Keep;
use rushlight_content::RegionId;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(crate) enum Question {
    /// A data file has changed both in the editor and on disk.
    Clash(PathBuf),
    /// A scene has changed both in the editor and on disk.
    SceneClash(PathBuf),
    /// An earlier run has left unsaved work in these files.
    Restore(Vec<PathBuf>),
    Alert(String),
    MakeScene(RegionId),
    /// Offers one line of a file for editing as text.
    Line(PathBuf, usize),
    /// Asks what to make of the picture or the model that is on offer.
    Art,
    Generate,
    Export,
    Quit,
}

pub(crate) struct Dialog {
    window: Handle<Window>,
    form: Form<DialogState>,
    state: DialogState,
    revision: u64,
    is_open: bool,
}

struct DialogState {
    question: Option<Question>,
    offer: Option<ArtOffer>,
    generator: DialogJob,
    exporter: DialogJob,
}

impl Dialog {
    pub(crate) fn new(ui: &mut UserInterface, waker: Waker) -> Self {
        let form = Form::scrolling(ui);
        ui.send(form.root, WidgetMessage::Margin(Thickness::uniform(8.0)));
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0))
            .with_title(WindowTitle::text("Rushlight"))
            .with_content(form.root)
            .can_minimize(false)
            .can_maximize(false)
            .can_close(false)
            .with_close_by_esc(false)
            .open(false)
            .build(&mut ui.build_ctx());
        Self {
            window,
            form,
            state: DialogState {
                question: None,
                offer: None,
                generator: DialogJob::new(job::GENERATE, waker.clone()),
                exporter: DialogJob::new(job::EXPORT, waker),
            },
            revision: 0,
            is_open: false,
        }
    }

    pub(crate) fn ask(&mut self, question: Question, workspace: &mut Workspace) {
        self.state.question = Some(question);
        workspace.touch();
    }

    pub(crate) fn offer(&mut self, offer: ArtOffer, workspace: &mut Workspace) {
        self.state.offer = Some(offer);
        workspace.touch();
    }

    pub(crate) fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        self.form.on_ui_message(message, ui, &mut self.state, workspace);
    }

    pub(crate) fn refresh(&mut self, ui: &mut UserInterface, workspace: &mut Workspace) {
        let has_generated = self.state.generator.poll();
        let has_exported = self.state.exporter.poll();
        if has_generated || has_exported {
            workspace.touch();
        }
        if self.revision == workspace.revision() {
            return;
        }
        self.revision = workspace.revision();
        // Only the most urgent question is shown.
        let question = workspace
            .session
            .clashes()
            .next()
            .map(|file| Question::Clash(file.to_owned()))
            .or(workspace.scene_clashes.first().cloned().map(Question::SceneClash))
            .or(workspace.alert.clone().map(Question::Alert))
            .or(workspace.offered_work.clone().map(Question::Restore))
            .or(self.state.offer.as_ref().map(|_| Question::Art))
            .or(self.state.question.clone());
        let height = match question {
            Some(Question::Art) => 370.0,
            Some(Question::Generate) => 260.0,
            _ => 150.0,
        };
        ui.send(self.window, WidgetMessage::Height(height));
        if self.is_open != question.is_some() {
            self.is_open = question.is_some();
            let open = WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: true,
                focus_content: true,
            };
            ui.send(self.window, if self.is_open { open } else { WindowMessage::Close });
        }
        let lines = question.map(|question| self.state.lines(question, workspace));
        self.form.show(ui, lines.unwrap_or_default());
    }
}

impl DialogState {
    fn lines(&self, question: Question, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let say = |words: String| FormLine::from(FormCell::text(words, Tone::Plain));
        let close = |label| answer(label, None);
        match question {
            Question::Clash(file) => {
                let words = format!(
                    "{} has changed on disk, and has unsaved edits here. The version that you do not keep is one Undo away.",
                    file.display()
                );
                let keep = |label, keep| {
                    let file = file.clone();
                    FormCell::button(label, move |_, workspace| {
                        workspace.session.settle(&file, keep)
                    })
                };
                vec![
                    say(words),
                    FormLine::of([
                        keep("Keep my edits", Keep::Edits),
                        keep("Take the file on disk", Keep::Disk),
                    ]),
                ]
            }
            Question::SceneClash(scene) => {
                let words = format!(
                    "{} has changed on disk, and has unsaved edits here. Keep your edits, and the next save replaces the file. Take the file, and your edits are lost.",
                    scene.display()
                );
                let keep =
                    |label, keep| ask(label, EditorRequest::SettleScene(scene.clone(), keep));
                vec![
                    say(words),
                    FormLine::of([
                        keep("Keep my edits", Keep::Edits),
                        keep("Take the file on disk", Keep::Disk),
                    ]),
                ]
            }
            Question::Restore(files) => vec![
                say(format!(
                    "The editor ended with unsaved edits to {}.",
                    list(files.iter().map(PathBuf::as_path))
                )),
                FormLine::of([
                    ask("Restore them", EditorRequest::RestoreOfferedWork),
                    ask("Discard them", EditorRequest::DiscardOfferedWork),
                ]),
            ],
            Question::Alert(words) => vec![
                FormCell::text(words, Tone::Error).into(),
                FormCell::button("Close", |_, workspace| {
                    workspace.alert = None;
                    workspace.touch();
                })
                .into(),
            ],
            Question::MakeScene(region) => vec![
                say(format!(
                    "The region {region} has no scene yet. Make one? This also saves your other edits."
                )),
                FormLine::of([
                    answer("Make a scene", Some(EditorRequest::MakeScene(region))),
                    close("Cancel"),
                ]),
            ],
            Question::Line(file, line) => {
                let text = workspace
                    .session
                    .document(&file)
                    .and_then(|document| document.line(line).map(str::to_owned));
                let problems = workspace
                    .session
                    .problems()
                    .iter()
                    .chain(workspace.proving.errors().filter(|_| !workspace.proving.is_out_of_date))
                    .filter(|problem| file == *problem.file && problem.line == line);
                let mut lines = vec![say(format!("{}, line {line}", file.display()))];
                lines.extend(
                    problems.map(|problem| FormCell::text(&problem.message, Tone::Error).into()),
                );
                if let Some(text) = text {
                    let entry = FormCell::entry(text, "", move |_, workspace, typed| {
                        workspace.session.rewrite_line(&file, line, typed)
                    });
                    lines.push(entry.into());
                }
                lines.push(close("Close").into());
                lines
            }
            Question::Art => {
                let offer = self.offer.as_ref();
                offer
                    .map(|offer| offer.lines(|state: &mut Self| &mut state.offer))
                    .unwrap_or_default()
            }
            Question::Generate => {
                self.generator.lines(|state: &mut Self| &mut state.generator, close("Close"))
            }
            Question::Export => {
                self.exporter.lines(|state: &mut Self| &mut state.exporter, close("Close"))
            }
            Question::Quit => vec![
                say(format!("There are unsaved edits to {}.", list(workspace.unsaved()))),
                FormLine::of([
                    answer("Save and close", Some(EditorRequest::SaveAndQuit)),
                    answer("Close without saving", Some(EditorRequest::QuitWithoutSaving)),
                    close("Cancel"),
                ]),
            ],
        }
    }
}

/// A button that dismisses the question, and sends `request` if there is one.
fn answer(label: &str, request: Option<EditorRequest>) -> FormCell<DialogState> {
    FormCell::button(label, move |state: &mut DialogState, workspace| {
        state.question = None;
        workspace.requests.extend(request.clone());
    })
}

/// A button that only sends `request`. The question closes once its cause is gone.
fn ask(label: &str, request: EditorRequest) -> FormCell<DialogState> {
    FormCell::button(label, move |_, workspace| workspace.ask(request.clone()))
}

fn list<'a>(files: impl Iterator<Item = &'a Path>) -> String {
    const MOST_NAMED: usize = 4;
    let names: Vec<_> = files.map(short_name).collect();
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest)) if !rest.is_empty() => {
            format!("{} and {} more", named.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
