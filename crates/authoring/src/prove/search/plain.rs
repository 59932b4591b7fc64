//! The plain moves: those that test nothing and change nothing, like most of a conversation.
//!
//! Games are played without them. They are put back to say which lines a game could have heard, and to
//! write out its steps.

use crate::prove::model::{
    Board, GoalId, MoveId, Next, SiteId, Step,
    narrow::{self, Lens},
};
use pathfinding::prelude::{bfs, bfs_reach};

pub(crate) struct PlainMoves {
    /// For each compiled site.
    from: Vec<Vec<PlainMove>>,
}

pub(crate) struct PlainMove {
    pub(crate) id: MoveId,
    pub(crate) goals: Vec<GoalId>,
    /// There is none if it sets the party free.
    pub(crate) to: Option<SiteId>,
}

impl PlainMoves {
    pub(super) fn new(board: &Board, lens: &Lens) -> Self {
        let from_site = |site: SiteId| {
            let sliced = board.sites[site]
                .moves
                .iter()
                .map(|made| (made.id, narrow::slice(&made.steps, lens)));
            Vec::from_iter(sliced.filter_map(|(id, steps)| plain(id, &steps)))
        };
        let mut from = Vec::from_iter((0..board.sites.len()).map(from_site));
        for (list, moves) in board.shared.iter().enumerate() {
            for made in moves {
                let steps = narrow::slice(&made.steps, lens);
                if plain(made.id, &steps).is_some_and(|plain| plain.to.is_some()) {
                    for site in board.sites.iter().filter(|site| site.shared.contains(&list)) {
                        from[site.id].extend(plain(made.id, &steps));
                    }
                }
            }
        }
        Self { from }
    }

    pub(crate) fn from(&self, site: SiteId) -> &[PlainMove] {
        &self.from[site]
    }

    /// Goes on from a site to all that plain moves lead to, and sees their goals.
    /// `is_new` is asked of each site, and none is gone on from twice.
    pub(super) fn spread(
        &self,
        site: SiteId,
        mut is_new: impl FnMut(SiteId) -> bool,
        mut see: impl FnMut(GoalId),
    ) {
        if !is_new(site) {
            return;
        }
        let mut pending = vec![site];
        while let Some(site) = pending.pop() {
            for plain in &self.from[site] {
                plain.goals.iter().for_each(|&goal| see(goal));
                pending.extend(plain.to.filter(|&to| is_new(to)));
            }
        }
    }

    /// The sites from which plain moves alone see a goal, in order.
    pub(super) fn leading_to(&self, goal: GoalId) -> Vec<SiteId> {
        let mut before = vec![Vec::new(); self.from.len()];
        let mut first = Vec::new();
        for (site, moves) in self.from.iter().enumerate() {
            for plain in moves {
                first.extend(Some(Some(site)).filter(|_| plain.goals.contains(&goal)));
                if let Some(to) = plain.to {
                    before[to].push(Some(site));
                }
            }
        }
        let earlier = |site: &Option<SiteId>| site.map_or(&first, |site| &before[site]).clone();
        let mut sites = Vec::from_iter(bfs_reach(None, earlier).flatten());
        sites.sort_unstable();
        sites
    }

    /// The fewest plain moves from a site to one that `is_wanted`. No site stands for the party being free.
    pub(crate) fn way(
        &self,
        from: SiteId,
        is_wanted: impl Fn(Option<SiteId>) -> bool,
    ) -> Vec<&PlainMove> {
        let onward = |site: &Option<SiteId>| {
            site.map_or(&[][..], |site| &self.from[site]).iter().map(|plain| plain.to)
        };
        let sites = bfs(&Some(from), onward, |&site| is_wanted(site)).unwrap_or_default();
        let between =
            |pair: &[Option<SiteId>]| self.from[pair[0]?].iter().find(|plain| plain.to == pair[1]);
        sites.windows(2).filter_map(between).collect()
    }
}

fn plain(id: MoveId, steps: &[Step]) -> Option<PlainMove> {
    let mut goals = Vec::new();
    for step in steps {
        match step {
            Step::See(goal) => goals.push(*goal),
            Step::Wait(_) | Step::WaitUntil(_) | Step::Checked(_) => {}
            Step::Go(Next::Site(site)) => return Some(PlainMove { id, goals, to: Some(*site) }),
            Step::Go(Next::Room) => return Some(PlainMove { id, goals, to: None }),
            _ => return None,
        }
    }
    None
}
