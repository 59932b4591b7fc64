//! Relaxed reachability: a quick overestimate of the moves that can still be made.
//!
//! It keeps no values, only whether each fact may rise and whether it may fall. A check counts as
//! passable if it holds now, or if its fact may move the right way by any amount. So no move ever
//! disables another, and a worklist finds the fixed point without trying different orders.
//!
//! A move that is left out can certainly never be made. A search uses this to drop hopeless
//! positions, and to ignore facts that can no longer matter.

use super::{
    abstraction::{Abstraction, Relevance},
    board::{ANYWHERE, Board, FactChange, FactId, MoveId, Position, Reading, To},
};

pub(super) struct Reachability {
    /// The moves that may yet be made, as a list and by id.
    pub(super) ahead: Vec<MoveId>,
    pub(super) is_ahead: Vec<bool>,
    /// Whether each site may yet be reached.
    pub(super) sites: Vec<bool>,
    /// The directions in which each fact may still change.
    drift: Vec<Drift>,
}

#[derive(Clone, Copy, Default)]
struct Drift {
    may_rise: bool,
    may_fall: bool,
}

impl Reachability {
    /// Works forward from `position`, using only the moves for which `is_allowed` holds.
    pub(super) fn new(
        board: &Board,
        position: &Position,
        is_tracked: &[bool],
        is_allowed: impl Fn(MoveId) -> bool,
    ) -> Self {
        let mut reachability = Self {
            ahead: Vec::new(),
            is_ahead: vec![false; board.moves.len()],
            sites: vec![false; board.sites.len()],
            drift: vec![Drift::default(); board.facts.len()],
        };
        let mut pending = Vec::new();
        let mut arrivals =
            Vec::from_iter([ANYWHERE, position.room].into_iter().chain(position.within));
        loop {
            for site in arrivals.drain(..) {
                if !reachability.sites[site] {
                    reachability.sites[site] = true;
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
                || !is_allowed(id)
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
            for change in &next.changes {
                if !is_tracked[change.fact] || change.is_spent(&position.values) {
                    continue;
                }
                let drift = &mut reachability.drift[change.fact];
                let may_change =
                    if change.rises() { &mut drift.may_rise } else { &mut drift.may_fall };
                if !*may_change {
                    *may_change = true;
                    // Moves that failed their tests before may pass them now.
                    pending.extend(&board.facts[change.fact].readers);
                }
            }
        }
    }

    /// Works forward from `position`, using only the abstraction's relevant moves.
    pub(super) fn through(abstraction: &Abstraction, position: &Position) -> Self {
        Self::new(abstraction.board, position, &abstraction.is_tracked, |id| {
            abstraction.relevance.moves[id]
        })
    }

    /// Whether `fact` may still rise or, if `upward` is false, fall.
    pub(super) fn may_move(&self, fact: FactId, upward: bool) -> bool {
        if upward { self.drift[fact].may_rise } else { self.drift[fact].may_fall }
    }

    pub(super) fn may_hold(&self, reading: Reading, position: &Position) -> bool {
        reading.holds(&position.values) || self.may_move(reading.fact, reading.wants_more)
    }

    /// Whether `change` could make a difference, now or later.
    pub(super) fn may_have_effect(
        &self,
        board: &Board,
        change: &FactChange,
        position: &Position,
    ) -> bool {
        board.would_tell(change, &position.values)
            || !change.is_spent(&position.values) && self.may_move(change.fact, !change.rises())
    }

    /// What can still affect the goals. Positions that differ only in other facts play alike.
    pub(super) fn relevance(&self, abstraction: &Abstraction, position: &Position) -> Relevance {
        let may_have_effect =
            |change: &FactChange| self.may_have_effect(abstraction.board, change, position);
        Relevance::new(
            abstraction.board,
            abstraction.goal_moves,
            &abstraction.is_tracked,
            &self.ahead,
            &self.is_ahead,
            may_have_effect,
        )
    }
}
