//! The corners that a search has met and not yet left.
//!
//! With good estimates, most of them are never looked at again, and the next corner is usually one
//! that was only just met. So only those that could come next are put in order.

use super::node::CornerId;
use std::{cmp::Reverse, collections::BinaryHeap};

/// A corner's place in the queue: by total cost, then by estimate, then by id. They are packed so
/// that one comparison orders them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    /// A grid has at most 2²² cells.
    const ID_BITS: u32 = 22;
    const TIE_BITS: u32 = 11;
    /// Comes after every corner's rank, and stands for none.
    const LAST: Self = Self(u64::MAX);

    #[inline]
    pub(super) fn new(cost: i32, estimate: i32, node: CornerId) -> Self {
        let total = cost as u64 + estimate as u64;
        // Among equal totals the corner nearest the goal comes first, to about a cell.
        let tie = (estimate as u64 >> 9).min((1 << Self::TIE_BITS) - 1);
        Self((total << Self::TIE_BITS | tie) << Self::ID_BITS | u64::from(node))
    }

    pub(super) fn node(self) -> CornerId {
        (self.0 % (1 << Self::ID_BITS)) as CornerId
    }
}

#[derive(Debug)]
pub(super) struct Frontier {
    ordered: BinaryHeap<Reverse<Rank>>,
    /// The best of those met since the last `pop`.
    best: Rank,
    /// The others that were met since the heap was last needed, and the best of them.
    waiting: Vec<Reverse<Rank>>,
    best_waiting: Rank,
}

impl Default for Frontier {
    fn default() -> Self {
        Self {
            ordered: BinaryHeap::new(),
            best: Rank::LAST,
            waiting: Vec::new(),
            best_waiting: Rank::LAST,
        }
    }
}

impl Frontier {
    pub(super) fn clear(&mut self) {
        self.ordered.clear();
        self.waiting.clear();
        self.best = Rank::LAST;
        self.best_waiting = Rank::LAST;
    }

    #[inline]
    pub(super) fn push(&mut self, rank: Rank) {
        let worse = self.best.max(rank);
        self.best = self.best.min(rank);
        if worse != Rank::LAST {
            self.waiting.push(Reverse(worse));
            self.best_waiting = self.best_waiting.min(worse);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Rank> {
        let best = std::mem::replace(&mut self.best, Rank::LAST);
        let rival = self.ordered.peek().map_or(Rank::LAST, |top| top.0).min(self.best_waiting);
        if best < rival {
            return Some(best);
        }
        if best != Rank::LAST {
            self.waiting.push(Reverse(best));
        }
        self.ordered.extend(self.waiting.drain(..));
        self.best_waiting = Rank::LAST;
        self.ordered.pop().map(|top| top.0)
    }
}
