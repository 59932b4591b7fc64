//! Decides when the prover runs, and when its result is out of date.
//!
//! A save or a change on disk drops the running proof, and another begins once the check finds no
//! errors. An unsaved edit only makes the result out of date: the proof of the last save runs on,
//! so that a designer who keeps working still hears of a dead end.

use super::Studio;
use crate::{
    checker::UnsavedDraft,
    open_scenes,
    prover::{ProofRun, ProofUpdate, ProverState},
    workspace::ProofTrace,
};
use fyroxed_base::Editor;
use rushlight_authoring::prove::{Answer, Proof};

impl Studio {
    /// Proves the campaign with its unsaved edits, whatever the check has found.
    pub(super) fn prove_now(&mut self, editor: &Editor) {
        let draft = self.draft(editor);
        self.follow_edits(editor, &draft);
        self.start_proof();
    }

    /// Drops the running proof, and has another begin once the check finds no errors.
    pub(super) fn prove_after_check(&mut self) {
        self.proof_run = None;
        self.workspace.proving.state = ProverState::Waiting;
        self.mark_proof_out_of_date();
    }

    /// Has the running proof end early. Its result is shown like any other.
    pub(super) fn stop_proof(&self) {
        if let Some(run) = &self.proof_run {
            run.stop();
        }
    }

    /// Notices whether the unsaved edits in `draft` differ from the last ones.
    pub(super) fn follow_edits(&mut self, editor: &Editor, draft: &UnsavedDraft) {
        // An open scene with no edits is proved from its file, which may be newer than the editor's copy.
        let edited: Vec<_> =
            open_scenes::edited(editor).into_iter().filter_map(|(_, path)| path).collect();
        let mut edits = draft.clone();
        edits.scenes.retain(|path, _| edited.contains(path));
        if edits == self.edits {
            return;
        }
        self.edits = edits;
        if self.edits.is_empty() {
            // They have all been saved, or undone.
            self.prove_after_check();
        } else {
            self.mark_proof_out_of_date();
        }
    }

    /// Begins a proof that is due, and takes the running one's news. Call it in each frame, after
    /// the checker has been sent the newest draft.
    pub(super) fn follow_proof(&mut self) {
        if matches!(self.workspace.proving.state, ProverState::Waiting)
            && !self.checker.is_busy()
            && !self.workspace.has_check_errors()
        {
            self.start_proof();
        }
        let Some(run) = &self.proof_run else { return };
        let Some(update) = run.take_update() else { return };
        let is_out_of_date = run.is_out_of_date;
        match update {
            ProofUpdate::Progress(progress) => {
                self.workspace.proving.state = ProverState::Running(Some(progress));
            }
            ProofUpdate::Ended(Ok(proof)) => {
                self.proof_run = None;
                self.show_proof(proof, is_out_of_date);
            }
            ProofUpdate::Ended(Err(problem)) => {
                self.proof_run = None;
                self.workspace.proving.state = ProverState::Blocked(problem);
            }
        }
        self.workspace.touch();
    }

    fn start_proof(&mut self) {
        let root = self.workspace.session.root().to_owned();
        let run =
            ProofRun::start(root, self.scenes.clone(), self.edits.clone(), self.waker.clone());
        self.proof_run = Some(run);
        self.workspace.proving.state = ProverState::Running(None);
        self.workspace.touch();
    }

    fn show_proof(&mut self, proof: Box<Proof>, is_out_of_date: bool) {
        self.workspace.traced = match &proof.dead_end {
            Answer::Yes(steps) if !is_out_of_date => {
                Some(ProofTrace { steps: steps.clone(), is_dead_end: true })
            }
            _ => None,
        };
        let proving = &mut self.workspace.proving;
        proving.state = ProverState::Idle;
        proving.latest = Some(proof);
        proving.is_out_of_date = is_out_of_date;
    }

    fn mark_proof_out_of_date(&mut self) {
        if let Some(run) = &mut self.proof_run {
            run.is_out_of_date = true;
        }
        self.workspace.proving.is_out_of_date = true;
        self.workspace.traced = None;
        self.workspace.touch();
    }
}
