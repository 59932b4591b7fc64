//! The editor's Play button.

use fyroxed_base::{Mode, settings::Settings};
use std::{
    env,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// Play runs the `executor` that is beside this program. A campaign has no code to build.
pub(crate) fn use_installed_executor(settings: &mut Settings) {
    let name = format!("executor{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok().map(|editor| editor.with_file_name(&name));
    let build = &mut settings.build;
    build.selected_profile = 0;
    build.profiles = vec![Default::default()];
    let profile = &mut build.profiles[0];
    profile.name = "Rushlight".to_owned();
    profile.run_command.skip_passthrough_marker = true;
    profile.run_command.command = (beside.filter(|path| path.is_file()))
        .map_or(name, |path| path.to_string_lossy().into_owned());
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
                self.0.take().iter().for_each(|active| active.store(false, Ordering::SeqCst))
            }
            Mode::Build { .. } => {}
        }
    }
}
