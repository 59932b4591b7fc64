//! Lets one Undo serve the Scene tab, in which both the scene and records are edited.

use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, message::Message};
use rushlight_authoring::session::{EditSession, Subject};
use rushlight_content::Problem;

/// Remembers where, among a scene's own commands, each edit of data was made.
#[derive(Default)]
pub(crate) struct SceneTabHistory {
    done: Vec<DataStep>,
    undone: Vec<DataStep>,
}

/// How many steps each subject's history has.
pub(crate) struct Depths([usize; 3]);

struct DataStep {
    subject: Subject,
    /// The depth of that subject's history with this step in it.
    depth: usize,
    /// The scene, and its latest command at the time.
    after: (Uuid, Option<usize>),
}

impl SceneTabHistory {
    pub(crate) fn depths(session: &EditSession) -> Depths {
        Depths(Subject::ALL.map(|subject| session.undo_depth(subject)))
    }

    /// Notes the steps that have been added to `session` since it had the depths `before`.
    pub(crate) fn note(&mut self, before: &Depths, session: &EditSession, editor: &Editor) {
        for (subject, earlier) in Subject::ALL.into_iter().zip(before.0) {
            for depth in earlier + 1..=session.undo_depth(subject) {
                self.done.push(DataStep { subject, depth, after: latest_command(editor) });
                self.undone.clear();
            }
        }
    }

    pub(crate) fn undo(
        &mut self,
        editor: &Editor,
        session: &mut EditSession,
    ) -> Result<(), Problem> {
        // A step that has been undone in another tab is no longer this one's.
        self.done.retain(|step| step.depth <= session.undo_depth(step.subject));
        let Some(step) = self.done.pop_if(|step| {
            step.after == latest_command(editor) && step.depth == session.undo_depth(step.subject)
        }) else {
            editor.message_sender.send(Message::UndoCurrentSceneCommand);
            return Ok(());
        };
        session.undo(step.subject)?;
        self.undone.push(step);
        Ok(())
    }

    pub(crate) fn redo(
        &mut self,
        editor: &Editor,
        session: &mut EditSession,
    ) -> Result<(), Problem> {
        let Some(step) = self.undone.pop_if(|step| {
            step.after == latest_command(editor)
                && step.depth == session.undo_depth(step.subject) + 1
        }) else {
            editor.message_sender.send(Message::RedoCurrentSceneCommand);
            return Ok(());
        };
        session.redo(step.subject)?;
        self.done.push(step);
        Ok(())
    }
}

fn latest_command(editor: &Editor) -> (Uuid, Option<usize>) {
    let entry = editor.scenes.current_scene_entry_ref();
    (entry.id, entry.command_stack.top)
}
