//! Who is in the party, and whom the next order is for.

use crate::{actor::ActorId, refusal::Refusal};

/// The party as it stands in the scene.
#[derive(Clone, Debug)]
pub(crate) struct Party {
    /// The hero is first.
    members: Vec<ActorId>,
    /// It is never empty, and is in the order of `members`.
    selected: Vec<ActorId>,
}

impl Default for Party {
    fn default() -> Self {
        Self { members: vec![ActorId::Hero], selected: vec![ActorId::Hero] }
    }
}

impl Party {
    pub(crate) fn members(&self) -> &[ActorId] {
        &self.members
    }

    pub(crate) fn has(&self, id: &ActorId) -> bool {
        self.members.contains(id)
    }

    pub(crate) fn selected(&self) -> &[ActorId] {
        &self.selected
    }

    /// The first of those selected.
    pub(crate) fn leader(&self) -> &ActorId {
        &self.selected[0]
    }

    /// A newcomer is selected, so that nobody is left behind unasked.
    pub(crate) fn set_members(&mut self, members: Vec<ActorId>) {
        let is_selected = |id: &&ActorId| self.selected.contains(id) || !self.has(id);
        self.selected = members.iter().filter(is_selected).cloned().collect();
        if self.selected.is_empty() {
            self.selected.clone_from(&members);
        }
        self.members = members;
    }

    pub(crate) fn select(&mut self, actors: &[ActorId]) -> Result<(), Refusal> {
        if let Some(outsider) = actors.iter().find(|id| !self.has(id)) {
            return Err(Refusal::NotInParty(outsider.clone()));
        }
        if actors.is_empty() {
            return Err(Refusal::EmptySelection);
        }
        self.selected = self.members.iter().filter(|id| actors.contains(id)).cloned().collect();
        Ok(())
    }
}
