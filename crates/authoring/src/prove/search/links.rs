//! Which moves lead to which sites, whatever the facts are.
//!
//! Most conversations of a large campaign have nothing to do with a given search or walk. This tells which can be
//! passed over without looking at their moves.

use crate::prove::model::{
    Board, MoveId, Next, Range, Step,
    narrow::{Lens, Purpose, Sought, narrow},
    step,
};
use rustc_hash::FxBuildHasher;
use std::{
    collections::{HashMap, HashSet},
    mem,
};

pub(super) struct Links {
    /// For each site that is no room, the moves that lead to it.
    moves_into: Vec<Vec<MoveId>>,
    /// The site of each move that is not on a shared list.
    site_of: HashMap<MoveId, usize, FxBuildHasher>,
    /// The moves that may put the party in a room, or begin something that may.
    journeys: HashSet<MoveId, FxBuildHasher>,
    /// Whether each site is idle while no fact is followed.
    is_idle: Vec<bool>,
    shops: Vec<usize>,
}

impl Links {
    pub(super) fn new(board: &Board, bounds: &[Range]) -> Self {
        let follows = &vec![false; bounds.len()];
        let purpose = Purpose::Search(&Sought::default());
        let bare = narrow(board, &Lens { follows, bounds, purpose, known_idle: &[] }, &|_| None);
        let mut links = Self {
            moves_into: vec![Vec::new(); board.sites.len()],
            site_of: HashMap::default(),
            journeys: HashSet::default(),
            is_idle: board.sites.iter().map(|site| bare.index_of[site.id].is_none()).collect(),
            shops: Vec::new(),
        };
        for (index, site) in board.sites.iter().enumerate() {
            links.site_of.extend(site.moves.iter().map(|made| (made.id, index)));
            if site.shared.iter().any(|&list| list > Board::IN_ANY_ROOM) {
                links.shops.push(index);
            }
        }
        let mut entering = Vec::new();
        for made in board.moves() {
            step::walk(&made.steps, &mut |step| match step {
                Step::Enter(_) => entering.push(made.id),
                Step::Go(Next::Site(next)) if let Some(next) = board.index_of[*next] => {
                    links.moves_into[next].push(made.id);
                }
                _ => {}
            });
        }
        links.journeys = links.with_moves_before(entering);
        links
    }

    pub(super) fn may_lead_elsewhere(&self, made: MoveId) -> bool {
        self.journeys.contains(&made)
    }

    /// The moves by which a site is got to from the room that it is in.
    pub(super) fn moves_toward(&self, site: usize) -> HashSet<MoveId, FxBuildHasher> {
        self.with_moves_before(self.moves_into[site].clone())
    }

    /// Whether each site is sure to be idle, if only these moves and trades can matter.
    pub(super) fn idle_without(&self, moves: impl Iterator<Item = MoveId>) -> Vec<bool> {
        let mut is_idle = self.is_idle.clone();
        let mut pending = self.shops.clone();
        pending.extend(moves.filter_map(|made| self.site_of.get(&made)));
        while let Some(site) = pending.pop() {
            if mem::replace(&mut is_idle[site], false) {
                pending
                    .extend(self.moves_into[site].iter().filter_map(|made| self.site_of.get(made)));
            }
        }
        is_idle
    }

    /// These moves, and all that lead to them from a room.
    fn with_moves_before(&self, mut pending: Vec<MoveId>) -> HashSet<MoveId, FxBuildHasher> {
        let mut found = HashSet::default();
        while let Some(made) = pending.pop() {
            if found.insert(made)
                && let Some(&site) = self.site_of.get(&made)
            {
                pending.extend(&self.moves_into[site]);
            }
        }
        found
    }
}
