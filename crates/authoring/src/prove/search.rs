//! A breadth-first search of every position that an abstraction can tell apart.
//!
//! The search may make a move whose test fails on untracked facts. Each position also carries the
//! real values, so this is noticed, and the position is marked as spurious. Real positions are
//! expanded first. A spurious one is never an answer: the search returns the facts to track
//! instead.
//!
//! A search for a goal stops at the first goal move. A search for a dead end builds the whole
//! graph, unless it meets a hopeless position, and then walks back from the goals twice. A position
//! with no path to a goal is a dead end. A position with a path that assumes nothing about
//! untracked facts is safe. If any position is neither, more facts must be tracked.

use super::{
    abstraction::Abstraction,
    board::{FactId, MoveId, Position, To},
    harmless,
    near::walk_away,
    view::PositionView,
};
use std::collections::{BTreeMap, HashMap, VecDeque, hash_map::Entry};

/// What a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchTarget {
    Goal,
    /// A position from which no goal can be reached.
    DeadEnd,
}

/// How a search ended.
pub(super) enum SearchOutcome {
    /// The target is reached by these moves, all of which can really be made.
    Found(Vec<MoveId>),
    NoneExists,
    /// The answer depends on these untracked facts.
    Unclear(Vec<FactId>),
    OutOfBudget,
}

/// How a position was first reached.
#[derive(Default)]
struct Arrival {
    from: Option<usize>,
    moves: Vec<MoveId>,
    /// The untracked facts that failed the test of the first impossible move on the way here. The
    /// position is spurious if there are any.
    unmet_facts: Vec<FactId>,
}

/// An edge of the graph.
struct Link {
    from: usize,
    /// The untracked facts that its moves depend on.
    assumed_facts: Vec<FactId>,
}

/// The positions found so far, by index.
#[derive(Default)]
struct Graph {
    arrivals: Vec<Arrival>,
    /// The edges into each position.
    links: Vec<Vec<Link>>,
    /// The edges that end in a goal move.
    wins: Vec<Link>,
    spurious: SpuriousCounts,
}

/// Counts the spurious positions, so that a search can refine before they swamp it.
#[derive(Default)]
struct SpuriousCounts {
    total: usize,
    by_unmet_facts: BTreeMap<Vec<FactId>, usize>,
}

impl SpuriousCounts {
    /// Any abstraction has a few spurious positions, which are not worth a new search.
    const TOLERATED: usize = 30;

    /// Once most positions are spurious, returns the facts that cause the most for their `weight`.
    fn facts_to_track(
        &self,
        positions: usize,
        weight: impl Fn(FactId) -> usize,
    ) -> Option<Vec<FactId>> {
        if self.total <= Self::TOLERATED + positions / 2 {
            return None;
        }
        let worth = |(facts, count): &(&Vec<FactId>, &usize)| {
            let heaviest = facts.iter().map(|&fact| weight(fact)).max().unwrap_or(1).max(1);
            *count * 1000 / heaviest.pow(2)
        };
        let (facts, _) = self.by_unmet_facts.iter().max_by_key(worth)?;
        Some(facts.clone())
    }
}

/// Searches from `start` for `target`. `spend` is called for each move tried, and returns false to
/// stop the search.
pub(super) fn search(
    abstraction: &Abstraction,
    start: &Position,
    target: SearchTarget,
    spend: &mut impl FnMut() -> bool,
) -> SearchOutcome {
    let board = abstraction.board;
    let mut graph = Graph::default();
    let mut known = HashMap::new();
    // Tracking a fact that many moves change makes many more positions.
    let weight = |fact: FactId| board.facts[fact].writers.len();
    // Real positions go first, so that a real answer is found if there is one.
    let mut real_queue = VecDeque::from([(0, start.clone())]);
    let mut spurious_queue = VecDeque::new();
    known.insert(PositionView::new(abstraction, start).key(), graph.add(Arrival::default()));
    while let Some((from, position)) = real_queue.pop_front().or_else(|| spurious_queue.pop_front())
    {
        if let Some(facts) = graph.spurious.facts_to_track(graph.arrivals.len(), weight) {
            return SearchOutcome::Unclear(facts);
        }
        let view = PositionView::new(abstraction, &position);
        match (view.is_hopeless(), target) {
            (true, SearchTarget::DeadEnd) => return graph.outcome_at(from),
            (true, SearchTarget::Goal) => continue,
            (false, _) => {}
        }
        let (wins, others) = view
            .choices()
            .into_iter()
            .partition::<Vec<_>, _>(|choice| abstraction.goal_moves.contains(&choice.last()));
        for choice in wins.iter().chain(&harmless::reduce_choices(&view, others)) {
            if !spend() {
                return SearchOutcome::OutOfBudget;
            }
            let mut moves = [view.home.route(board, choice.room), choice.path.clone()].concat();
            let mut next = position.clone();
            let mut unmet_facts = graph.arrivals[from].unmet_facts.clone();
            // Play the moves on the real values, and note the first test that fails.
            for &id in &moves {
                if unmet_facts.is_empty() && !board.moves[id].test.holds(&next.values) {
                    for reading in &board.moves[id].readings {
                        if !reading.holds(&next.values) && !abstraction.is_tracked[reading.fact] {
                            unmet_facts.push(reading.fact);
                        }
                    }
                }
                board.play(&mut next, id);
            }
            let link = Link { from, assumed_facts: view.assumed_facts(choice) };
            if abstraction.goal_moves.contains(&choice.last()) {
                if target == SearchTarget::Goal {
                    let goal = graph.add(Arrival { from: Some(from), moves, unmet_facts });
                    return graph.outcome_at(goal);
                }
                graph.wins.push(link);
                continue;
            }
            if board.moves[choice.last()].to == To::End {
                continue;
            }
            // Leave a conversation or shop that has nothing more to offer, to save positions.
            if !view.is_worth_staying(&next) {
                let Some(leaving) = walk_away(board, &mut next) else { continue };
                moves.extend(leaving);
            }
            let to = match known.entry(PositionView::new(abstraction, &next).key()) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let queue =
                        if unmet_facts.is_empty() { &mut real_queue } else { &mut spurious_queue };
                    queue.push_back((graph.arrivals.len(), next));
                    *new.insert(graph.add(Arrival { from: Some(from), moves, unmet_facts }))
                }
            };
            graph.links[to].push(link);
        }
    }
    match target {
        SearchTarget::Goal => SearchOutcome::NoneExists,
        SearchTarget::DeadEnd => graph.find_dead_end(weight),
    }
}

impl Graph {
    fn add(&mut self, arrival: Arrival) -> usize {
        if !arrival.unmet_facts.is_empty() {
            self.spurious.total += 1;
            *self.spurious.by_unmet_facts.entry(arrival.unmet_facts.clone()).or_default() += 1;
        }
        self.arrivals.push(arrival);
        self.links.push(Vec::new());
        self.arrivals.len() - 1
    }

    /// The moves that lead to `position`, or the facts to track if it is spurious.
    fn outcome_at(&self, position: usize) -> SearchOutcome {
        if !self.arrivals[position].unmet_facts.is_empty() {
            return SearchOutcome::Unclear(self.arrivals[position].unmet_facts.clone());
        }
        let way = Vec::from_iter(std::iter::successors(Some(position), |&later| {
            self.arrivals[later].from
        }));
        SearchOutcome::Found(
            way.iter().rev().flat_map(|&step| &self.arrivals[step].moves).copied().collect(),
        )
    }

    /// Looks for a dead end in the finished graph. If that is unclear, asks for the facts of least
    /// `weight` that could make one more position safe.
    fn find_dead_end(&self, weight: impl Fn(FactId) -> usize) -> SearchOutcome {
        if let Some(lost) = self.can_reach_goal(|_| true).iter().position(|may_win| !may_win) {
            return self.outcome_at(lost);
        }
        let is_safe = self.can_reach_goal(|link| link.assumed_facts.is_empty());
        let safe_positions = (0..self.links.len()).filter(|&position| is_safe[position]);
        let into_safety = safe_positions.flat_map(|position| &self.links[position]);
        let rescues = into_safety.chain(&self.wins).filter(|link| !is_safe[link.from]);
        let cheapest =
            rescues.min_by_key(|link| link.assumed_facts.iter().map(|&fact| weight(fact)).max());
        match cheapest {
            Some(link) => SearchOutcome::Unclear(link.assumed_facts.clone()),
            None => SearchOutcome::NoneExists,
        }
    }

    /// For each position, whether a path of usable edges leads from it to a goal.
    fn can_reach_goal(&self, is_usable: impl Fn(&Link) -> bool) -> Vec<bool> {
        let mut wins = vec![false; self.arrivals.len()];
        let mut pending = Vec::from_iter(&self.wins);
        while let Some(link) = pending.pop() {
            if is_usable(link) && !wins[link.from] {
                wins[link.from] = true;
                pending.extend(&self.links[link.from]);
            }
        }
        wins
    }
}
