//! Every position of a narrowed board that may be reached, and the moves between them.
//!
//! A position is a place, with the values of the facts that are followed. It stands for every state of the real
//! game that agrees with it. So a position with no path to the target is truly stuck, and one from which the
//! player can be sure of the target, however each doubt comes out, is truly safe.

use super::{context::Context, game::Game, precision::Precision, target::Target};
use crate::prove::{
    limits::Undecided,
    model::{Board, FactId, Move, Place, Range, Test, machine},
};
use indexmap::IndexSet;
use petgraph::{algo::kosaraju_scc, graph::DiGraph};
use rustc_hash::FxBuildHasher;
use std::ops;

/// A graph with more edges than this would take too much memory.
pub(super) const MOST_EDGES: usize = 2_000_000;
/// The same, for a search that is only a step on the way to an answer.
pub(super) const MOST_EDGES_ASIDE: usize = 100_000;
/// A search for one way looks at this many more positions after it has found a first, in case of a surer one.
const POSITIONS_AFTER_FIRST_WAY: usize = 2000;

/// One search.
pub(super) struct Question<'q> {
    pub(super) board: &'q Board,
    pub(super) precision: &'q Precision,
    /// The values that each fact can have at any time.
    pub(super) bounds: &'q [Range],
    pub(super) target: &'q Target,
    pub(super) needs_every_position: bool,
    pub(super) most_edges: usize,
}

pub(super) struct Graph<'q> {
    question: Question<'q>,
    /// Each has an index into `valuations`. The search began at the first.
    positions: IndexSet<(Place, usize), FxBuildHasher>,
    valuations: IndexSet<Vec<Range>, FxBuildHasher>,
    pub(super) edges: Vec<Edge<'q>>,
    /// For each position, the indices of the edges that leave it.
    leaving: Vec<Vec<usize>>,
    /// Sets of edges from one position. The player can make sure of going along one edge of a set.
    sure_sets: Vec<Vec<usize>>,
    /// The positions after this many are only reached by gathering plenty.
    pub(super) real_positions: usize,
}

pub(super) struct Edge<'q> {
    pub(super) from: usize,
    pub(super) to: To,
    pub(super) made: &'q Move,
    pub(super) doubts: Vec<(&'q Test, bool)>,
    /// Whether it counts on a milestone or stands for gathering plenty, and so is no one move of a game.
    pub(super) is_shortcut: bool,
    /// The amounts that it raises.
    gains: Vec<FactId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum To {
    Position(usize),
    Target,
    /// The game is over in some other way.
    Over,
}

impl<'q> Graph<'q> {
    pub(super) fn explore(
        context: &Context,
        question: Question<'q>,
        from: &Game,
    ) -> Result<Self, Undecided> {
        let mut graph = Self {
            question,
            positions: IndexSet::default(),
            valuations: IndexSet::default(),
            edges: Vec::new(),
            leaving: Vec::new(),
            sure_sets: Vec::new(),
            real_positions: 0,
        };
        graph.position(graph.question.board.place_for(context.board, from.place), |fact| {
            from.values[fact]
        });
        graph.expand(context)?;
        graph.real_positions = graph.positions.len();
        while graph.question.needs_every_position && graph.add_springs() {
            graph.expand(context)?;
        }
        Ok(graph)
    }

    pub(super) fn positions(&self) -> ops::Range<usize> {
        0..self.positions.len()
    }

    pub(super) fn place(&self, position: usize) -> Place {
        self.positions[position].0
    }

    pub(super) fn board(&self) -> &'q Board {
        self.question.board
    }

    pub(super) fn target(&self) -> &'q Target {
        self.question.target
    }

    /// Positions with the same values have the same number.
    pub(super) fn valuation(&self, position: usize) -> usize {
        self.positions[position].1
    }

    /// What a position knows of a fact.
    pub(super) fn value(&self, position: usize, fact: FactId) -> Range {
        match self.question.precision.facts.get_index_of(&fact) {
            Some(index) => self.valuations[self.valuation(position)][index],
            None => self.question.bounds[fact],
        }
    }

    /// Whether a position's values stand for these.
    pub(super) fn fits(&self, position: usize, value: impl Fn(FactId) -> Range) -> bool {
        let mut known =
            self.question.precision.facts.keys().zip(&self.valuations[self.valuation(position)]);
        known.all(|(&fact, known)| known.contains(value(fact)))
    }

    /// Whether each position is one that some of these games have been at. The graph must begin where they do.
    pub(super) fn visited_by(&self, context: &Context, games: &[Game]) -> Vec<bool> {
        let Question { board, precision, bounds, .. } = self.question;
        let mut is_visited = vec![false; self.positions.len()];
        for game in games {
            let mut values = self.valuations[0].clone();
            let mut valuation = Some(0);
            for played in &game.played {
                for &(fact, value) in &played.outcome.changes {
                    if let Some((index, _, &detail)) = precision.facts.get_full(&fact) {
                        values[index] = Precision::blurred(detail, value, bounds[fact]);
                        valuation = self.valuations.get_index_of(&values);
                    }
                }
                let place = board.place_for(context.board, played.outcome.place);
                if let Some(position) =
                    valuation.and_then(|known| self.positions.get_index_of(&(place, known)))
                {
                    is_visited[position] = true;
                }
            }
        }
        is_visited
    }

    pub(super) fn leaving(&self, position: usize) -> &[usize] {
        self.leaving.get(position).map_or(&[], Vec::as_slice)
    }

    /// For each position, the set of edges by which the player can make sure of getting to where `is_good`.
    pub(super) fn sure_ways(
        &self,
        is_good: impl Fn(To) -> bool,
        takes_shortcuts: bool,
    ) -> Vec<Option<&[usize]>> {
        let usable =
            self.sure_sets.iter().filter(|set| takes_shortcuts || !self.edges[set[0]].is_shortcut);
        self.ways(&Vec::from_iter(usable.map(Vec::as_slice)), is_good)
    }

    /// Whether there is any path from each position to where `is_good`.
    pub(super) fn has_path(&self, is_good: impl Fn(To) -> bool) -> Vec<bool> {
        let each = Vec::from_iter(0..self.edges.len());
        self.ways(&Vec::from_iter(each.chunks(1)), is_good).iter().map(Option::is_some).collect()
    }

    /// Works backwards. A position has a way once every edge of one of its sets is good, or leads to one that has.
    fn ways<'s>(
        &self,
        sets: &[&'s [usize]],
        is_good: impl Fn(To) -> bool,
    ) -> Vec<Option<&'s [usize]>> {
        let mut waiting_on = vec![Vec::new(); self.positions.len()];
        let mut unsettled = vec![0; sets.len()];
        for (index, set) in sets.iter().enumerate() {
            for to in set.iter().map(|&edge| self.edges[edge].to).filter(|&to| !is_good(to)) {
                unsettled[index] += 1;
                if let To::Position(position) = to {
                    waiting_on[position].push(index);
                }
            }
        }
        let mut ways = vec![None; self.positions.len()];
        let mut ready = std::collections::VecDeque::from_iter(
            (0..sets.len()).filter(|&index| unsettled[index] == 0),
        );
        while let Some(index) = ready.pop_front() {
            let position = self.edges[sets[index][0]].from;
            if ways[position].is_none() {
                ways[position] = Some(sets[index]);
                for &waiting in &waiting_on[position] {
                    unsettled[waiting] -= 1;
                    if unsettled[waiting] == 0 {
                        ready.push_back(waiting);
                    }
                }
            }
        }
        ways
    }

    fn position(&mut self, place: Place, value: impl Fn(FactId) -> Range) -> usize {
        let blurred =
            |(&fact, &detail)| Precision::blurred(detail, value(fact), self.question.bounds[fact]);
        let values = self.question.precision.facts.iter().map(blurred).collect();
        let (valuation, _) = self.valuations.insert_full(values);
        self.positions.insert_full((place, valuation)).0
    }

    /// Adds the edges of each position that has none yet.
    fn expand(&mut self, context: &Context) -> Result<(), Undecided> {
        let Question { board, precision, target, .. } = self.question;
        let mut values = self.question.bounds.to_vec();
        let mut last = usize::MAX;
        while self.leaving.len() < self.positions.len().min(last) {
            let from = self.leaving.len();
            let (place, valuation) = self.positions[from];
            for (&fact, &value) in precision.facts.keys().zip(&self.valuations[valuation]) {
                values[fact] = value;
            }
            let first_edge = self.edges.len();
            for made in board.moves_at(place.site) {
                context.effort.spend(1)?;
                let outcomes = machine::run(board, made, place, &values, &[]);
                if outcomes.is_cut_short || self.edges.len() > self.question.most_edges {
                    return Err(Undecided::TooLarge);
                }
                let first = self.edges.len();
                self.sure_sets.extend(
                    outcomes
                        .sure
                        .iter()
                        .map(|set| Vec::from_iter(set.iter().map(|index| first + index))),
                );
                for outcome in outcomes.all {
                    let value = |fact| outcome.value(fact, &values);
                    let is_past_milestone = !outcome.is_over()
                        && board.is_in_room(outcome.place)
                        && target.milestones.iter().any(|milestone| milestone.is_passed(value));
                    let to = if is_past_milestone || target.is_hit(board, made, &outcome) {
                        To::Target
                    } else if outcome.is_over() {
                        To::Over
                    } else {
                        To::Position(self.position(outcome.place, value))
                    };
                    if to == To::Target && !self.question.needs_every_position {
                        last = last.min(from + POSITIONS_AFTER_FIRST_WAY);
                    }
                    let raised = outcome
                        .changes
                        .iter()
                        .filter(|(fact, after)| after.low > values[*fact].low);
                    let gains = raised.map(|(fact, _)| *fact).filter(|&fact| {
                        context.fact(fact).is_amount() && !values[fact].is_plenty()
                    });
                    self.edges.push(Edge {
                        from,
                        to,
                        made,
                        gains: gains.collect(),
                        doubts: outcome.doubts,
                        is_shortcut: made.is_granted,
                    });
                }
            }
            self.leaving.push((first_edge..self.edges.len()).collect());
        }
        Ok(())
    }

    /// Where the player can surely go round a loop that raises an amount and never lowers it, they can have
    /// plenty. Adds an edge for each such place that has none, and says whether there were any.
    fn add_springs(&mut self) -> bool {
        let certain = self
            .sure_sets
            .iter()
            .filter(|set| set.iter().all(|&edge| self.edges[edge].to == self.edges[set[0]].to));
        let certain = Vec::from_iter(certain.cloned());
        let amounts = IndexSet::<_>::from_iter(
            certain.iter().flat_map(|set| self.edges[set[0]].gains.clone()),
        );
        let mut has_added = false;
        for amount in amounts {
            let mut loops = DiGraph::<(), ()>::new();
            let nodes = Vec::from_iter(self.positions().map(|_| loops.add_node(())));
            let mut gaining = Vec::new();
            for set in &certain {
                let edge = &self.edges[set[0]];
                if let To::Position(to) = edge.to
                    && !edge.made.may_lower(amount, &self.question.board.limits)
                {
                    loops.add_edge(nodes[edge.from], nodes[to], ());
                    if set.iter().all(|&edge| self.edges[edge].gains.contains(&amount)) {
                        gaining.push((set[0], to));
                    }
                }
            }
            let mut loop_of = vec![0; nodes.len()];
            for (index, members) in kosaraju_scc(&loops).into_iter().enumerate() {
                members.into_iter().for_each(|member| loop_of[member.index()] = index);
            }
            for (edge, to) in gaining {
                let Edge { from, made, .. } = self.edges[edge];
                if loop_of[from] == loop_of[to] {
                    self.edges[edge].gains.retain(|&gain| gain != amount);
                    let values = self.valuations[self.valuation(from)].clone();
                    let facts = &self.question.precision.facts;
                    let value = |fact| {
                        if fact == amount {
                            Range::PLENTY
                        } else {
                            values[facts.get_index_of(&fact).unwrap_or_default()]
                        }
                    };
                    let to = To::Position(self.position(self.place(from), value));
                    self.leaving[from].push(self.edges.len());
                    self.sure_sets.push(vec![self.edges.len()]);
                    self.edges.push(Edge {
                        from,
                        to,
                        made,
                        doubts: Vec::new(),
                        is_shortcut: true,
                        gains: Vec::new(),
                    });
                    has_added = true;
                }
            }
        }
        has_added
    }
}
