//! New, Open, the recent campaigns and the demo.

use crate::{
    ui::{FormCell, FormLine, Tone, home},
    workspace::Workspace,
};
use rushlight_authoring::programs::sibling_program;
use rushlight_content::find_campaign;
use std::{
    path::{self, Path, PathBuf},
    process::Command,
};

/// The folder that the demo is written to, and is opened from ever after.
const DEMO: &str = "the-cold-lamp";

pub(super) struct StartChoices {
    name: String,
    /// The folder in which a new campaign's own is made.
    parent: String,
    recent: Vec<PathBuf>,
    /// Whether a folder is to be picked, and what for.
    pub(super) browse: Option<Browse>,
    pub(super) chosen: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(super) enum Browse {
    ForParent,
    ForCampaign,
}

impl StartChoices {
    pub(super) fn new(recent: Vec<PathBuf>) -> Self {
        let parent = home().to_string_lossy().into_owned();
        Self { name: "my-game".to_owned(), parent, recent, browse: None, chosen: None }
    }

    pub(super) fn lines(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let heading =
            |words| [FormCell::note(" ").into(), FormCell::text(words, Tone::Accent).into()];
        let browse = |label, purpose| {
            FormCell::button(label, move |choices: &mut Self, _| choices.browse = Some(purpose))
        };
        let name = FormCell::entry(&self.name, "", |choices: &mut Self, _, typed| {
            typed.clone_into(&mut choices.name)
        });
        let parent = FormCell::entry(&self.parent, "", |choices: &mut Self, _, typed| {
            typed.clone_into(&mut choices.parent)
        });
        let new = FormCell::button("Make it", |choices: &mut Self, workspace| {
            match choices.name.trim() {
                "" => workspace.show_error("Type a name for its folder."),
                name => choices.make(&Path::new(choices.parent.trim()).join(name), &[], workspace),
            }
        });
        let demo = FormCell::button("Open the demo", |choices: &mut Self, workspace| {
            let folder = Path::new(choices.parent.trim()).join(DEMO);
            match find_campaign(&folder) {
                Ok(root) => choices.chosen = Some(root),
                Err(_) => choices.make(&folder, &["--demo"], workspace),
            }
        });

        let mut lines = Vec::from(heading("A new campaign"));
        lines.push(FormLine::from(name.live()).labelled("name", "The name of its folder", 0));
        lines.push(
            FormLine::of([parent.live(), browse("Browse...", Browse::ForParent)])
                .labelled("in", "", 0),
        );
        lines.push(new.into());
        lines.extend(heading("The demo"));
        lines.push(
            FormCell::note(
                "Your own copy of \"The Cold Lamp\" to take apart, in the folder above.",
            )
            .into(),
        );
        lines.push(demo.into());
        lines.extend(heading("A campaign that you have"));
        lines.push(browse("Open...", Browse::ForCampaign).into());
        lines.extend(self.recent.iter().cloned().map(|folder| {
            let words = folder.display().to_string();
            FormLine::from(FormCell::link(
                words,
                Tone::Plain,
                move |choices: &mut Self, workspace| {
                    choices.take_folder(Browse::ForCampaign, &folder, workspace)
                },
            ))
        }));
        lines.extend(
            workspace.notice.iter().map(|notice| FormCell::text(&notice.text, Tone::Error).into()),
        );
        lines
    }

    pub(super) fn take_folder(
        &mut self,
        purpose: Browse,
        folder: &Path,
        workspace: &mut Workspace,
    ) {
        workspace.touch();
        match (purpose, find_campaign(folder)) {
            (Browse::ForParent, _) => self.parent = folder.to_string_lossy().into_owned(),
            (Browse::ForCampaign, Ok(root)) => self.chosen = Some(root),
            (Browse::ForCampaign, Err(_)) => workspace.show_error(format!(
                "There is no campaign in {}. Pick the folder that holds data and assets.",
                folder.display()
            )),
        }
    }

    /// Runs `rushlight new`, and chooses what it has made.
    fn make(&mut self, folder: &Path, flags: &[&str], workspace: &mut Workspace) {
        // The editor is running in a scratch folder, which is deleted with all that is in it.
        if folder.is_relative() {
            return workspace.show_error(format!(
                "Give the folder in full, as in {}{}",
                home().display(),
                path::MAIN_SEPARATOR
            ));
        }
        match Command::new(sibling_program("rushlight")).arg("new").args(flags).arg(folder).output()
        {
            Ok(output) if output.status.success() => self.chosen = Some(folder.to_owned()),
            Ok(output) => workspace.show_error(String::from_utf8_lossy(&output.stderr).trim()),
            Err(error) => workspace.show_error(format!("cannot run rushlight: {error}")),
        }
    }
}
