//! The editor's Play button.

use crate::inbox::Inbox;
use fyrox::core::log::Log;
use fyroxed_base::{Editor, Mode, message::Message, settings::Settings};
use glam::Vec2;
use rushlight_authoring::programs::sibling_program;
use std::{
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
    thread,
};

/// Where a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum PlayFrom {
    /// The current scene.
    #[default]
    Scene,
    /// A point of the current scene.
    Point(Vec2),
    /// Just before the fatal step of the dead end that the game finds in the saved campaign.
    BeforeDeadEnd,
}

/// Play runs the `executor` that is beside this program. A campaign has no code to build.
pub(crate) fn use_installed_executor(settings: &mut Settings) {
    let build = &mut settings.build;
    build.selected_profile = 0;
    build.profiles = vec![Default::default()];
    let profile = &mut build.profiles[0];
    profile.name = "executor".to_owned();
    profile.run_command.command = sibling_program("executor").to_string_lossy().into_owned();
    // The editor enters its play mode only by way of a build step.
    profile.build_commands = vec![profile.run_command.clone()];
    profile.build_commands[0].args = vec!["--version".to_owned()];
}

/// Starts the game. `start` names the start state for the current scene, or is blank.
///
/// The stock editor would first write the scene over its file, so the game is started here and handed to it.
pub(crate) fn start(
    editor: &mut Editor,
    inbox: &mut Inbox,
    root: &Path,
    start: &str,
    from: PlayFrom,
) -> io::Result<()> {
    // The editor enters its play mode only with a saved scene, wherever the game begins.
    let scene = editor.scenes.current_scene_entry_ref().path.as_ref();
    let scene = scene.ok_or_else(|| io::Error::other("open a scene that has been saved"))?;
    let profile = editor.settings.build.profiles.first();
    let profile = profile.ok_or_else(|| io::Error::other("the settings have no build profile"))?;
    let mut command = Command::new(&profile.run_command.command);
    command.arg("-C").arg(root);
    if from == PlayFrom::BeforeDeadEnd {
        command.arg("--before-dead-end");
    } else {
        command.arg("--override-scene").arg(scene);
        if !start.is_empty() {
            command.arg(format!("--start={start}"));
        }
        if let PlayFrom::Point(at) = from {
            command.arg(format!("--at={:.0},{:.0}", at.x, at.y));
        }
    }
    let mut game = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    if let Some(errors) = game.stderr.take() {
        thread::spawn(move || {
            for line in BufReader::new(errors).lines().map_while(Result::ok) {
                Log::err(line);
            }
        });
    }
    editor.running_game_process = Some((game, Arc::default()));
    inbox.send(Message::SwitchToBuildMode { play_after_build: false });
    Ok(())
}

/// Ends a game that was stopped before the editor had taken it over.
pub(crate) fn follow_mode(editor: &mut Editor) {
    if matches!(editor.mode, Mode::Edit)
        && let Some((mut game, _)) = editor.running_game_process.take()
    {
        Log::verify(game.kill());
    }
}
