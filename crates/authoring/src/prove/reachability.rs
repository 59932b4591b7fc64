//! A quick, generous guess at all that can still happen: what it leaves out certainly cannot.

use super::{
    abstraction::{Abstraction, Relevance},
    board::{ANYWHERE, Board, FactChange, MoveId, Position, Reading, To},
};

pub(super) struct Reachability {
    /// The moves that may yet be made, as a list and by id.
    pub(super) ahead: Vec<MoveId>,
    pub(super) is_ahead: Vec<bool>,
    pub(super) sites: Vec<bool>,
    /// For each fact, whether it may fall and whether it may rise.
    pub(super) drift: Vec<[bool; 2]>,
}

impl Reachability {
    /// As if the moves that `counts` never took anything away from each other.
    pub(super) fn new(
        board: &Board,
        position: &Position,
        is_tracked: &[bool],
        counts: impl Fn(MoveId) -> bool,
    ) -> Self {
        let mut reachability = Self {
            ahead: Vec::new(),
            is_ahead: vec![false; board.moves.len()],
            sites: vec![false; board.sites.len()],
            drift: vec![[false; 2]; board.facts.len()],
        };
        let mut pending = Vec::new();
        let mut arrivals =
            Vec::from_iter([ANYWHERE, position.room].into_iter().chain(position.within));
        loop {
            for site in arrivals.drain(..) {
                if !std::mem::replace(&mut reachability.sites[site], true) {
                    pending.extend(&board.sites[site].from_here);
                }
            }
            let Some(id): Option<MoveId> = pending.pop() else { return reachability };
            let next = &board.moves[id];
            let may_hold = |reading: Reading| {
                !is_tracked[reading.fact] || reachability.may_hold(reading, position)
            };
            if reachability.is_ahead[id]
                || !reachability.sites[next.from]
                || !counts(id)
                || !next.test.holds_if(&may_hold)
            {
                continue;
            }
            reachability.is_ahead[id] = true;
            reachability.ahead.push(id);
            match next.to {
                To::End => continue,
                To::Room(site) | To::Within(site) => arrivals.push(site),
                To::Back => {}
            }
            for change in next
                .changes
                .iter()
                .filter(|change| is_tracked[change.fact] && !change.is_spent(&position.values))
            {
                if !std::mem::replace(
                    &mut reachability.drift[change.fact][usize::from(change.rises())],
                    true,
                ) {
                    pending.extend(&board.facts[change.fact].readers);
                }
            }
        }
    }

    pub(super) fn through(abstraction: &Abstraction, position: &Position) -> Self {
        Self::new(abstraction.board, position, &abstraction.is_tracked, |id| {
            abstraction.relevance.moves[id]
        })
    }

    pub(super) fn may_hold(&self, reading: Reading, position: &Position) -> bool {
        reading.holds(&position.values) || self.drift[reading.fact][usize::from(reading.wants_more)]
    }

    /// Whether `change` could make a difference, now or later.
    pub(super) fn may_tell(&self, board: &Board, change: &FactChange, position: &Position) -> bool {
        board.would_tell(change, &position.values)
            || !change.is_spent(&position.values)
                && self.drift[change.fact][usize::from(!change.rises())]
    }

    /// What can still bear on the goals. Positions that differ only in other facts play alike.
    pub(super) fn relevance(&self, abstraction: &Abstraction, position: &Position) -> Relevance {
        let may_tell = |change: &FactChange| self.may_tell(abstraction.board, change, position);
        Relevance::new(
            abstraction.board,
            abstraction.goal_moves,
            &abstraction.is_tracked,
            (&self.ahead, &self.is_ahead),
            may_tell,
        )
    }
}
