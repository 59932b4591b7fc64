//! Looks into the positions from which the player cannot be sure of the target.
//!
//! A suspect is cleared if the doubts on its way out can be settled, or if those on its way in show that no game
//! gets there. It is convicted if it has no way out, and a real game can be played to it.

use super::{
    blame::{self, Costs, Doubt, Paths, cost},
    context::Context,
    follow::{Followed, follow},
    game::Game,
    graph::{Edge, Graph, To},
    milestones::{self, Milestones},
    playtest::Playtests,
    precision::{Detail, Precision},
    reach,
};
use crate::prove::limits::Undecided;

/// A search that is aside plays the way to a suspect once it has had to follow this many more facts.
const IMPROVEMENTS_BEFORE_PLAY: usize = 4;

pub(super) enum Finding<'a> {
    Safe,
    Stuck(Game<'a>),
    /// These are to be settled before the next look.
    Doubts(Vec<Doubt>),
    /// No further look could tell.
    Beyond(Undecided),
}

pub(super) struct Inquiry<'a, 'g> {
    pub(super) context: &'a Context<'a>,
    pub(super) graph: &'g Graph<'g>,
    pub(super) precision: &'g Precision,
    pub(super) milestones: &'g Milestones,
    /// For each position, the edges by which the player can make sure of getting to where `is_good`.
    pub(super) sure: &'g [Option<&'g [usize]>],
    pub(super) is_good: &'g dyn Fn(To) -> bool,
    /// Whether the player has had the chance to reach milestones and to gather plenty.
    pub(super) takes_shortcuts: bool,
    /// Whether the search is only a step on the way to an answer, and so may give up early.
    pub(super) is_aside: bool,
}

/// What stands on the cheapest path from a suspect to safety.
struct WayOut {
    /// The doubts to settle first, and what the dearest of them costs.
    doubts: Vec<Doubt>,
    price: u64,
}

impl<'a> Inquiry<'a, '_> {
    /// Picks the nearest suspect among the positions that `matter`, and finds what would clear or convict it.
    pub(super) fn examine(
        &self,
        matter: impl Fn(usize) -> bool,
        playtests: &mut Playtests<'a>,
    ) -> Result<Finding<'a>, Undecided> {
        let Self { context, graph, is_aside, .. } = *self;
        let is_suspect = |position: &usize| matter(*position) && self.sure[*position].is_none();
        let suspects = Vec::from_iter((0..graph.real_positions).filter(is_suspect));
        if suspects.is_empty() {
            return Ok(Finding::Safe);
        }
        let has_path = graph.has_path(self.is_good);
        let is_real = graph.visited_by(context, &playtests.games);
        if is_aside && suspects.iter().any(|&suspect| is_real[suspect] && !has_path[suspect]) {
            return Ok(Finding::Beyond(Undecided::TooLarge));
        }

        let is_renewable = &playtests.is_renewable.clone();
        let going_in =
            |doubt| if self.milestones.settles(doubt) { 0 } else { self.cost(is_renewable, doubt) };
        let ways_in = Paths::new(graph, 0, &going_in, |edge| !edge.is_shortcut, |_| false);
        let nearest = |is_stuck: bool| {
            let alike = suspects.iter().copied().filter(|&suspect| has_path[suspect] != is_stuck);
            alike.min_by_key(|&suspect| ways_in.distance(To::Position(suspect)).unwrap_or(u64::MAX))
        };
        // Up to where some real game has been, the doubts of a way in are not why the suspect seems to be reached.
        let doubts_in = |suspect: usize| {
            let path = ways_in.to(To::Position(suspect));
            let last_real =
                path.iter().rposition(|edge| matches!(edge.to, To::Position(to) if is_real[to]));
            let mut doubts =
                self.doubts_of(&path[last_real.map_or(0, |last| last + 1)..], &going_in);
            doubts.retain(|&doubt| !self.milestones.settles(doubt));
            doubts
        };

        let stuck = nearest(true);
        let mut cause = Undecided::TooLarge;
        if let Some(suspect) = nearest(false)
            && !stuck.is_some_and(|stuck| doubts_in(stuck).is_empty())
        {
            let WayOut { doubts, price } = self.way_out(suspect, playtests);
            if let Some(finding) = self.follow_one(is_renewable, doubts_in(suspect), price) {
                return Ok(finding);
            } else if price < cost::HOPELESS && self.takes_shortcuts {
                return Ok(Finding::Doubts(doubts));
            } else if let Some(finding) = self.follow_one(is_renewable, doubts.clone(), price) {
                return Ok(finding);
            } else if let Some(&doubt) = doubts.first() {
                cause = Undecided::HangsOn(blame::in_words(context, doubt));
            }
        }
        let Some(suspect) = stuck else { return Ok(Finding::Beyond(cause)) };
        // Playing a way in is dear, and the first few suspects are seldom real.
        if is_aside
            && self.precision.improvements < IMPROVEMENTS_BEFORE_PLAY
            && let Some(finding) = self.follow_one(is_renewable, doubts_in(suspect), cost::FACT)
        {
            return Ok(finding);
        }
        self.convict(&ways_in.to(To::Position(suspect)), &going_in, playtests)
    }

    /// Plays the way to a suspect that has no way out.
    fn convict(
        &self,
        path: &[&Edge],
        costs: Costs,
        playtests: &mut Playtests<'a>,
    ) -> Result<Finding<'a>, Undecided> {
        let context = self.context;
        let mut game = Game::new(context);
        let tried = match follow(context, playtests, self.graph, path, &mut game)? {
            // A doubt that the path does not have is one that makes no difference to it.
            Followed::Whole if !game.is_in_doubt() || self.doubts_of(path, costs).is_empty() => {
                return Ok(Finding::Stuck(game));
            }
            Followed::Whole => path,
            Followed::BlockedWithin(edges) => &path[..edges],
        };
        let doubts = self.doubts_of(tried, costs);
        let cause = match doubts.last() {
            Some(&doubt) => Undecided::HangsOn(blame::in_words(context, doubt)),
            None => reach::cause_of(context, &game),
        };
        let finding = self.follow_one(&playtests.is_renewable, doubts, cost::HOPELESS);
        Ok(finding.unwrap_or(Finding::Beyond(cause)))
    }

    fn way_out(&self, suspect: usize, playtests: &Playtests) -> WayOut {
        let Self { context, graph, precision, milestones, .. } = *self;
        let costs = |doubt| match doubt {
            Doubt::Fact(fact, Some(least))
                if self.takes_shortcuts
                    && milestones.may_show(context, playtests, precision, fact, least) =>
            {
                if milestones::is_counted(context, fact) {
                    cost::SUM_OF_SOURCES
                } else {
                    cost::MILESTONE
                }
            }
            _ => self.cost(&playtests.is_renewable, doubt),
        };
        let is_safe = |to| {
            (self.is_good)(to)
                || matches!(to, To::Position(position) if self.sure[position].is_some())
        };
        let may_take = |edge: &Edge| self.takes_shortcuts || !edge.is_shortcut;
        let paths =
            Paths::new(graph, suspect, &costs, may_take, |from| is_safe(To::Position(from)));
        let places = graph.positions().map(To::Position).chain([To::Target, To::Over]);
        let safety = places
            .filter(|&to| is_safe(to))
            .min_by_key(|&to| paths.distance(to).unwrap_or(u64::MAX));
        let path = safety.map(|to| paths.to(to)).unwrap_or_default();
        let Some(mut doubts) = self.last_curable(&path, &costs) else {
            let mut doubts = self.doubts_of(&path, &costs);
            doubts.reverse();
            return WayOut { doubts, price: cost::HOPELESS };
        };

        // Before an amount that never runs dry is followed exactly, the way to its spring is cleared.
        let coarse = doubts.iter().find_map(|&doubt| match doubt {
            Doubt::Fact(fact, _) if precision.facts.get(&fact) == Some(&Detail::Coarse) => {
                Some(fact)
            }
            _ => None,
        });
        if let Some(amount) = coarse {
            let is_spring = |edge: &&Edge| {
                playtests.springs.contains(&edge.made.id)
                    && context.writers[amount].iter().any(|made| made.id == edge.made.id)
            };
            let springs = graph.edges.iter().filter(is_spring).filter_map(|edge| {
                let own = blame::total(&blame::of_edge(graph, edge, &costs), &costs);
                Some((paths.distance(To::Position(edge.from))? + own * Paths::PER_DOUBT, edge))
            });
            if let Some((_, spring)) = springs.min_by_key(|(distance, _)| *distance) {
                let way = [paths.to(To::Position(spring.from)), vec![spring]].concat();
                doubts = self.last_curable(&way, &costs).unwrap_or(doubts);
            }
        }
        // Settling the cheap doubts may open a way that needs none of the dear ones.
        let cheapest = doubts.iter().map(|&doubt| costs(doubt)).min().unwrap_or_default();
        doubts.retain(|&doubt| costs(doubt) <= cheapest.max(cost::FACT));
        let price = doubts.iter().map(|&doubt| costs(doubt)).max().unwrap_or_default();
        WayOut { doubts, price }
    }

    /// The doubts that can be settled of the last edge that has any.
    fn last_curable(&self, path: &[&Edge], costs: Costs) -> Option<Vec<Doubt>> {
        path.iter().rev().find_map(|edge| {
            let mut doubts = blame::of_edge(self.graph, edge, costs);
            doubts.retain(|&doubt| costs(doubt) < cost::HOPELESS);
            if doubts.is_empty() { None } else { Some(doubts) }
        })
    }

    /// The finding that follows the cheapest of some facts, unless it costs more than `most`. That is for where a
    /// milestone is of no use, as in showing that a suspect is never reached.
    fn follow_one(
        &self,
        is_renewable: &[bool],
        doubts: Vec<Doubt>,
        most: u64,
    ) -> Option<Finding<'a>> {
        let cost = |doubt| self.cost(is_renewable, doubt);
        let affordable =
            doubts.into_iter().filter(|&doubt| cost(doubt) <= most.min(cost::HOPELESS - 1));
        match affordable.min_by_key(|&doubt| (self.milestones.settles(doubt), cost(doubt)))? {
            Doubt::Fact(fact, _) => Some(Finding::Doubts(vec![Doubt::Fact(fact, None)])),
            Doubt::Cause(_) => None,
        }
    }

    fn doubts_of(&self, path: &[&Edge], costs: Costs) -> Vec<Doubt> {
        path.iter().flat_map(|edge| blame::of_edge(self.graph, edge, costs)).collect()
    }

    fn cost(&self, is_renewable: &[bool], doubt: Doubt) -> u64 {
        blame::cost_of_following(self.context, self.precision, is_renewable, doubt)
    }
}
