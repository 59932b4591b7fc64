//! Finds the doubts that stand in a search's way, and that are the cheapest to settle.

use super::{
    context::Context,
    graph::{Edge, Graph, To},
    precision::{self, Detail, Precision},
};
use crate::prove::model::{CauseId, FactId, Range, Test, Truth};
use pathfinding::prelude::dijkstra_all;
use std::collections::HashMap;

/// Why a test could not be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// Too little is known of a fact. The number is the least that it had to be, if that was what was asked.
    Fact(FactId, Option<i64>),
    Cause(CauseId),
}

/// Roughly how much settling a doubt adds to a search.
pub(super) mod cost {
    pub(crate) const MILESTONE: u64 = 2;
    pub(crate) const COARSE_AMOUNT: u64 = 3;
    pub(crate) const FACT: u64 = 4;
    pub(crate) const SUM_OF_SOURCES: u64 = 8;
    pub(crate) const EXACT_AMOUNT: u64 = 10;
    pub(crate) const MANY_SOURCES: u64 = 30;
    /// It cannot be settled.
    pub(crate) const HOPELESS: u64 = 100_000;
}

pub(super) type Costs<'c> = &'c dyn Fn(Doubt) -> u64;

/// What it costs to settle a doubt by following its fact more closely.
pub(super) fn cost_of_following(
    context: &Context,
    precision: &Precision,
    is_renewable: &[bool],
    doubt: Doubt,
) -> u64 {
    let Doubt::Fact(fact, _) = doubt else { return cost::HOPELESS };
    match precision.facts.get(&fact) {
        _ if !precision.can_improve(context, fact) => cost::HOPELESS,
        None if is_renewable[fact] => cost::COARSE_AMOUNT,
        None | Some(Detail::Coarse) if !precision::has_few_writers(context, fact) => {
            cost::MANY_SOURCES
        }
        None if precision::is_like_a_flag(context, fact) => cost::FACT,
        None | Some(_) => cost::EXACT_AMOUNT,
    }
}

/// A doubt in a designer's words.
pub(super) fn in_words(context: &Context, doubt: Doubt) -> String {
    match doubt {
        Doubt::Fact(fact, _) => context.fact(fact).as_cause(),
        Doubt::Cause(cause) => context.model.causes[cause].clone(),
    }
}

/// The cheapest doubts that, settled the right way, would let an edge be taken.
pub(super) fn of_edge(graph: &Graph, edge: &Edge, costs: Costs) -> Vec<Doubt> {
    let value = |fact| graph.value(edge.from, fact);
    edge.doubts.iter().flat_map(|&(test, wanted)| of_test(test, wanted, &value, costs)).collect()
}

/// The cheapest doubts that, settled the right way, would have a test that was in doubt come out as `wanted`.
pub(super) fn of_test(
    test: &Test,
    wanted: bool,
    value: &impl Fn(FactId) -> Range,
    costs: Costs,
) -> Vec<Doubt> {
    let doubts = cheapest(test, wanted, value, costs).filter(|doubts| !doubts.is_empty());
    // The move itself changed what the test reads, so the values from before it do not show the doubt.
    doubts.or_else(|| cheapest(test, wanted, &|_| Range::ANY, costs)).unwrap_or_default()
}

/// There are none at all if the test cannot come out as wanted.
fn cheapest(
    test: &Test,
    wanted: bool,
    value: &dyn Fn(FactId) -> Range,
    costs: Costs,
) -> Option<Vec<Doubt>> {
    if let Truth::Known(holds) = test.truth(&value, None) {
        return if holds == wanted { Some(Vec::new()) } else { None };
    }
    match test {
        Test::Always(_) | Test::Hours(_) => Some(Vec::new()),
        Test::AtLeast(fact, least) => {
            Some(vec![Doubt::Fact(*fact, if wanted { Some(*least) } else { None })])
        }
        Test::NotNegative(number) => {
            let mut vague = Vec::new();
            number.read(&mut |fact| {
                vague
                    .extend(Some(Doubt::Fact(fact, None)).filter(|_| value(fact).exact().is_none()))
            });
            Some(vague.into_iter().min_by_key(|&doubt| costs(doubt)).into_iter().collect())
        }
        Test::Unknown(cause) => Some(vec![Doubt::Cause(*cause)]),
        Test::Not(inner) => cheapest(inner, !wanted, value, costs),
        Test::All(parts) | Test::Any(parts) => {
            let each = parts.iter().map(|part| cheapest(part, wanted, value, costs));
            if matches!(test, Test::All(_)) == wanted {
                Some(Option::<Vec<_>>::from_iter(each)?.concat())
            } else {
                // The hour alone did not decide the test, or it would not have been in doubt.
                let ways = each.flatten().filter(|doubts| !doubts.is_empty());
                ways.min_by_key(|doubts| total(doubts, costs)).or(Some(Vec::new()))
            }
        }
    }
}

pub(super) fn total(doubts: &[Doubt], costs: Costs) -> u64 {
    doubts.iter().map(|&doubt| costs(doubt)).sum()
}

/// The paths from one position whose doubts are the cheapest.
pub(super) struct Paths<'g> {
    graph: &'g Graph<'g>,
    from: usize,
    /// For each place that is reached, where from and at what cost so far.
    reached: HashMap<To, (To, u64)>,
    edge_costs: Vec<Option<u64>>,
}

impl<'g> Paths<'g> {
    /// The cost of a doubt outweighs the length of any path.
    pub(super) const PER_DOUBT: u64 = 1 << 20;

    /// Paths go only along edges that `may_take`, and not on from a position where they `stop`.
    pub(super) fn new(
        graph: &'g Graph<'g>,
        from: usize,
        costs: Costs,
        may_take: impl Fn(&Edge) -> bool,
        stop: impl Fn(usize) -> bool,
    ) -> Self {
        let mut edge_costs = vec![None; graph.edges.len()];
        let reached = dijkstra_all(&To::Position(from), |&to| {
            let leaving = match to {
                To::Position(position) if !stop(position) => graph.leaving(position),
                _ => &[],
            };
            let mut onward = Vec::new();
            for &index in leaving.iter().filter(|&&index| may_take(&graph.edges[index])) {
                let edge = &graph.edges[index];
                // Of two doubts that cannot be settled, the one that takes a test to fail is the likelier.
                let hopes = edge.doubts.iter().filter(|(_, wanted)| *wanted).count() as u64;
                let cost = 1 + hopes + total(&of_edge(graph, edge, costs), costs) * Self::PER_DOUBT;
                edge_costs[index] = Some(cost);
                onward.push((edge.to, cost));
            }
            onward
        });
        Self { graph, from, reached, edge_costs }
    }

    /// What it takes to get somewhere, for comparing one place with another.
    pub(super) fn distance(&self, to: To) -> Option<u64> {
        if to == To::Position(self.from) {
            Some(0)
        } else {
            self.reached.get(&to).map(|(_, cost)| *cost)
        }
    }

    /// The edges of the path to somewhere that it reaches.
    pub(super) fn to(&self, mut to: To) -> Vec<&'g Edge<'g>> {
        let mut path = Vec::new();
        while let Some(&(To::Position(from), _)) = self.reached.get(&to) {
            let between =
                self.graph.leaving(from).iter().filter(|&&index| self.graph.edges[index].to == to);
            let cheapest =
                between.filter_map(|&index| Some((self.edge_costs[index]?, index))).min();
            path.extend(cheapest.map(|(_, index)| &self.graph.edges[index]));
            to = To::Position(from);
        }
        path.reverse();
        path
    }
}
