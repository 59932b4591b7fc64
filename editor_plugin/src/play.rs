//! The editor's Play button.

use fyroxed_base::{Mode, settings::Settings};
use glam::Vec2;
use rushlight_authoring::export::sibling_program;
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Has the next Play begin in a start state, unless that is blank, and at a place.
pub(crate) fn set_beginning(settings: &mut Settings, start: &str, at: Option<Vec2>) {
    let start = (!start.is_empty()).then(|| format!("--start={start}"));
    let flags: Vec<_> =
        start.into_iter().chain(at.map(|at| format!("--at={:.0},{:.0}", at.x, at.y))).collect();
    settings
        .build
        .profiles
        .iter_mut()
        .for_each(|profile| profile.run_command.args.clone_from(&flags));
}

/// Play runs the `executor` that is beside this program. A campaign has no code to build.
pub(crate) fn use_installed_executor(settings: &mut Settings) {
    let build = &mut settings.build;
    build.selected_profile = 0;
    build.profiles = vec![Default::default()];
    let profile = &mut build.profiles[0];
    profile.name = "executor".to_owned();
    profile.run_command.skip_passthrough_marker = true;
    profile.run_command.command = sibling_program("executor").to_string_lossy().into_owned();
    // The editor will not play without a build step. This one shows that the program is there.
    profile.build_commands = vec![profile.run_command.clone()];
    profile.build_commands[0].args = vec!["--version".to_owned()];
}

/// The stock Stop button leaves the threads that read the game's output spinning for ever.
#[derive(Default)]
pub(crate) struct OutputReaders(Option<Arc<AtomicBool>>);

impl OutputReaders {
    pub(crate) fn follow(&mut self, mode: &Mode) {
        match mode {
            Mode::Play { active, .. } => self.0 = Some(active.clone()),
            Mode::Edit => {
                if let Some(active) = &self.0.take() {
                    active.store(false, Ordering::SeqCst);
                }
            }
            Mode::Build { .. } => {}
        }
    }
}
