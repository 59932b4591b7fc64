//! What a search is to get to.

use super::context::Context;
use crate::prove::model::{Board, GoalId, Milestone, Move, MoveId, Outcome, narrow::Sought};

#[derive(Clone, Debug, Default)]
pub(crate) struct Target {
    pub(super) sought: Sought,
    /// Whether any ending will do.
    takes_any_ending: bool,
    /// To be free with any of these passed will do.
    pub(super) milestones: Vec<Milestone>,
}

impl Target {
    pub(crate) fn any_ending() -> Self {
        Self { takes_any_ending: true, ..Self::default() }
    }

    pub(crate) fn goal(context: &Context, goal: GoalId) -> Self {
        let sought = Sought {
            goals: vec![goal],
            sites: context.table.plain.leading_to(goal),
            moves: Vec::new(),
        };
        Self { sought, ..Self::default() }
    }

    pub(crate) fn moves(moves: Vec<MoveId>) -> Self {
        Self { sought: Sought { moves, ..Sought::default() }, ..Self::default() }
    }

    /// A player who wins first has no need of a milestone.
    pub(super) fn any_ending_or(milestones: &[Milestone]) -> Self {
        Self { milestones: milestones.to_vec(), ..Self::any_ending() }
    }

    /// Whether a move that turns out so gets there. A milestone is asked about apart.
    pub(crate) fn is_hit(&self, board: &Board, made: &Move, outcome: &Outcome) -> bool {
        let mut sites = board.sites_come_to(outcome.next, outcome.place);
        self.takes_any_ending && outcome.ending.is_some()
            || self.sought.moves.contains(&made.id)
            || outcome
                .seen
                .iter()
                .chain(&outcome.ending)
                .any(|goal| self.sought.goals.contains(goal))
            || !outcome.is_over()
                && sites.any(|site| self.sought.sites.binary_search(&site).is_ok())
    }
}
