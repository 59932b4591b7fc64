//! Visits every position that a lens can tell apart.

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
    /// By moves that can all really be made.
    Found(Vec<MoveId>),
    NoneExists,
    /// The answer depends on these untracked facts.
    Unclear(Vec<FactId>),
    OutOfBudget,
}

/// How a position was first come to.
#[derive(Default)]
struct Arrival {
    from: Option<usize>,
    moves: Vec<MoveId>,
    /// The untracked facts that were not as the first unfounded move on the way needed them.
    wished: Vec<FactId>,
}

/// A choice that leads into a position, and the untracked facts that it counts on.
struct Link {
    from: usize,
    doubts: Vec<FactId>,
}

#[derive(Default)]
struct Graph {
    arrivals: Vec<Arrival>,
    /// Those into each position.
    links: Vec<Vec<Link>>,
    /// Those into a goal.
    wins: Vec<Link>,
    wishes: Wishes,
}

/// How many positions have been come to only by wishing, in all and for each wish.
#[derive(Default)]
struct Wishes(usize, BTreeMap<Vec<FactId>, usize>);

impl Wishes {
    /// A few are the price of overlooking facts.
    const TOLERATED: usize = 30;

    /// The wish that it would pay best to track, once most positions are wished for.
    fn too_many(&self, positions: usize, weight: impl Fn(FactId) -> usize) -> Option<Vec<FactId>> {
        let Self(all, each) = self;
        let worth = |(facts, count): &(&Vec<FactId>, &usize)| {
            *count * 1000 / facts.iter().map(|&fact| weight(fact)).max().unwrap_or(1).max(1).pow(2)
        };
        (*all > Self::TOLERATED + positions / 2)
            .then(|| Some(each.iter().max_by_key(worth)?.0.clone()))?
    }
}

/// `spend` is called for each move that is tried, and says whether to go on.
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
    // Positions that can really be come to go first, so that an answer is found among them if it can be.
    let mut queues = [VecDeque::new(), VecDeque::new()];
    known.insert(PositionView::new(abstraction, start).key(), graph.add(Arrival::default()));
    queues[0].push_back((0, start.clone()));
    while let Some((from, position)) = queues.iter_mut().find_map(VecDeque::pop_front) {
        if let Some(facts) = graph.wishes.too_many(graph.arrivals.len(), weight) {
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
        for choice in wins.iter().chain(&harmless::enough(&view, others)) {
            if !spend() {
                return SearchOutcome::OutOfBudget;
            }
            let mut moves = [view.home.route(board, choice.room), choice.path.clone()].concat();
            let mut next = position.clone();
            let mut wished = graph.arrivals[from].wished.clone();
            for &id in &moves {
                if wished.is_empty() && !board.moves[id].test.holds(&next.values) {
                    let unmet = board.moves[id]
                        .readings
                        .iter()
                        .filter(|reading| !reading.holds(&next.values));
                    wished.extend(
                        unmet
                            .map(|reading| reading.fact)
                            .filter(|&fact| !abstraction.is_tracked[fact]),
                    );
                }
                board.play(&mut next, id);
            }
            let link = Link { from, doubts: view.doubts(choice) };
            if abstraction.goal_moves.contains(&choice.last()) {
                if target == SearchTarget::Goal {
                    let goal = graph.add(Arrival { from: Some(from), moves, wished });
                    return graph.outcome_at(goal);
                }
                graph.wins.push(link);
                continue;
            }
            if board.moves[choice.last()].to == To::End {
                continue;
            }
            if !view.is_worth_staying(&next) {
                let Some(leaving) = walk_away(board, &mut next) else { continue };
                moves.extend(leaving);
            }
            let to = match known.entry(PositionView::new(abstraction, &next).key()) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    queues[usize::from(!wished.is_empty())].push_back((graph.arrivals.len(), next));
                    *new.insert(graph.add(Arrival { from: Some(from), moves, wished }))
                }
            };
            graph.links[to].push(link);
        }
    }
    match target {
        SearchTarget::Goal => SearchOutcome::NoneExists,
        SearchTarget::DeadEnd => graph.judge(weight),
    }
}

impl Graph {
    fn add(&mut self, arrival: Arrival) -> usize {
        if !arrival.wished.is_empty() {
            self.wishes.0 += 1;
            *self.wishes.1.entry(arrival.wished.clone()).or_default() += 1;
        }
        self.arrivals.push(arrival);
        self.links.push(Vec::new());
        self.arrivals.len() - 1
    }

    fn outcome_at(&self, position: usize) -> SearchOutcome {
        if !self.arrivals[position].wished.is_empty() {
            return SearchOutcome::Unclear(self.arrivals[position].wished.clone());
        }
        let way = Vec::from_iter(std::iter::successors(Some(position), |&later| {
            self.arrivals[later].from
        }));
        SearchOutcome::Found(
            way.iter().rev().flat_map(|&step| &self.arrivals[step].moves).copied().collect(),
        )
    }

    /// Whether every position is safe. If that is unclear, asks for the facts of least `weight` that could save one.
    fn judge(&self, weight: impl Fn(FactId) -> usize) -> SearchOutcome {
        if let Some(lost) = self.winners(|_| true).iter().position(|may_win| !may_win) {
            return self.outcome_at(lost);
        }
        let is_safe = self.winners(|link| link.doubts.is_empty());
        let into_safety = self
            .links
            .iter()
            .zip(&is_safe)
            .filter(|(_, is_safe)| **is_safe)
            .flat_map(|(links, _)| links);
        let rescues = into_safety.chain(&self.wins).filter(|link| !is_safe[link.from]);
        let cheapest =
            rescues.min_by_key(|link| link.doubts.iter().map(|&fact| weight(fact)).max());
        cheapest
            .map_or(SearchOutcome::NoneExists, |link| SearchOutcome::Unclear(link.doubts.clone()))
    }

    /// For each position, whether links that count lead from it to a goal.
    fn winners(&self, counts: impl Fn(&Link) -> bool) -> Vec<bool> {
        let mut wins = vec![false; self.arrivals.len()];
        let mut pending = Vec::from_iter(&self.wins);
        while let Some(link) = pending.pop() {
            if counts(link) && !std::mem::replace(&mut wins[link.from], true) {
                pending.extend(&self.links[link.from]);
            }
        }
        wins
    }
}
