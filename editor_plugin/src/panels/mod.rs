//! The docked windows. Each is a view of the workspace, and edits through its `EditSession`.

mod balance;
mod dialogue;
mod panel;
pub(crate) mod parts;
mod problems;
mod proof;
mod records;
mod world;

pub(crate) use balance::BalancePanel;
pub(crate) use dialogue::DialoguePanel;
pub(crate) use panel::Panel;
pub(crate) use problems::ProblemsPanel;
pub(crate) use proof::ProofPanel;
pub(crate) use records::RecordsPanel;
pub(crate) use world::WorldPanel;
