//! Finds a short way from where a game is to a move that is wanted.

use super::{context::Context, game::Game};
use crate::prove::{
    limits::Undecided,
    model::{Board, FactId, Move, Outcome, Place, Range, machine},
};
use rustc_hash::FxBuildHasher;
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

/// What a move on the way costs beyond itself if it changes the story, and if it hangs on a doubt.
const COST_OF_CHANGE: u32 = 8;
const COST_OF_DOUBT: u32 = 10_000;

/// Says which way to go.
pub(super) trait Guide<'a> {
    /// Whether a list of moves that stay where they are is tried at just the first site that offers it.
    fn tries_lists_once(&self) -> bool {
        false
    }

    /// Whether a move is worth running. `stays` says that it is one of those that lead nowhere.
    fn may_try(&mut self, made: &'a Move, stays: bool) -> bool;

    fn judge(&mut self, sight: &Sight<'a, '_>) -> Choice;
}

/// One way in which a move near the game could turn out.
pub(super) struct Sight<'a, 'b> {
    pub(super) game: &'b Game<'a>,
    pub(super) made: &'a Move,
    pub(super) from: Place,
    /// Its changes include those of the moves on the way to it.
    pub(super) outcome: &'b Outcome<'a>,
    /// Whether it, or the way to it, hangs on a doubt.
    pub(super) is_in_doubt: bool,
    nodes: &'b [Node<'a>],
    parent: Option<usize>,
}

pub(super) enum Choice {
    Take,
    /// Go on from there. A place is gone on from once for each of these numbers.
    Pass(usize),
    Skip,
}

struct Node<'a> {
    parent: Option<usize>,
    made: &'a Move,
    outcome: Outcome<'a>,
    is_in_doubt: bool,
}

impl<'a> Sight<'a, '_> {
    pub(super) fn value(&self, fact: FactId) -> Range {
        self.outcome.value(fact, &self.game.values)
    }

    /// Each fact that the move itself changes, with its value before and after.
    pub(super) fn changes(&self) -> impl Iterator<Item = (FactId, Range, Range)> {
        let earlier = self.parent.map(|parent| &self.nodes[parent].outcome);
        let before = move |fact| {
            earlier.map_or(self.game.values[fact], |earlier| earlier.value(fact, &self.game.values))
        };
        let undone = earlier.into_iter().flat_map(|earlier| &earlier.changes);
        let undone =
            undone.filter(|(fact, _)| self.outcome.changes.iter().all(|(own, _)| own != fact));
        let all = self
            .outcome
            .changes
            .iter()
            .chain(undone)
            .map(move |&(fact, _)| (fact, before(fact), self.value(fact)));
        all.filter(|(_, before, after)| before != after)
    }

    /// The moves that lead to it, and then its own.
    pub(super) fn route(&self) -> Route<'a> {
        let earlier = std::iter::successors(self.parent, |&node| self.nodes[node].parent);
        let mut route = Vec::from_iter(
            earlier.map(|node| (self.nodes[node].made, self.nodes[node].outcome.clone())),
        );
        route.reverse();
        route.push((self.made, self.outcome.clone()));
        Route(route)
    }
}

pub(super) struct Route<'a>(Vec<(&'a Move, Outcome<'a>)>);

impl<'a> Route<'a> {
    /// `game` must be as it was when the route was found.
    pub(super) fn play(&self, context: &Context<'a>, game: &mut Game<'a>) {
        for (made, outcome) in &self.0 {
            let has_worked = game.repeat(context, made, outcome);
            assert!(has_worked, "a move turns out as it did when it was tried");
        }
    }
}

/// Plays the cheapest way to a move that the guide takes, and says whether there was one.
pub(super) fn go<'a>(
    context: &Context<'a>,
    game: &mut Game<'a>,
    guide: &mut impl Guide<'a>,
) -> Result<bool, Undecided> {
    let Some(route) = find(context, game, guide)? else { return Ok(false) };
    route.play(context, game);
    Ok(true)
}

/// The cheapest way to a move that the guide takes.
pub(super) fn find<'a>(
    context: &Context<'a>,
    game: &Game<'a>,
    guide: &mut impl Guide<'a>,
) -> Result<Option<Route<'a>>, Undecided> {
    let board = context.board;
    let mut nodes: Vec<Node> = Vec::new();
    let mut queue = BinaryHeap::from([Reverse((0, None::<usize>, 0))]);
    let mut gone_on_from = HashSet::with_hasher(FxBuildHasher);
    let mut is_tried = vec![false; board.shared.len()];
    while let Some(Reverse((cost, parent, tag))) = queue.pop() {
        let from = parent.map_or(game.place, |node| nodes[node].outcome.place);
        if !gone_on_from.insert((from, tag)) {
            continue;
        }
        let site = &board.sites[from.site];
        let mut moves = Vec::from_iter(site.moves.iter().filter(|made| guide.may_try(made, false)));
        for &list in &site.shared {
            let stays = list != Board::IN_ANY_ROOM;
            if !(guide.tries_lists_once() && is_tried[list]) {
                moves.extend(board.shared[list].iter().filter(|made| guide.may_try(made, stays)));
            }
            is_tried[list] = true;
        }
        context.effort.spend(moves.len())?;
        for made in moves {
            let changes = parent.map_or(&[][..], |node| &nodes[node].outcome.changes);
            for outcome in machine::run(board, made, from, &game.values, changes).all {
                let has_doubts = !outcome.doubts.is_empty();
                let is_in_doubt = has_doubts || parent.is_some_and(|node| nodes[node].is_in_doubt);
                let sight = Sight {
                    game,
                    made,
                    from,
                    outcome: &outcome,
                    is_in_doubt,
                    nodes: &nodes,
                    parent,
                };
                match guide.judge(&sight) {
                    Choice::Take => return Ok(Some(sight.route())),
                    Choice::Pass(tag)
                        if !outcome.is_over() && !gone_on_from.contains(&(outcome.place, tag)) =>
                    {
                        let is_deed =
                            sight.changes().any(|(fact, ..)| !context.fact(fact).is_incidental());
                        let cost = cost
                            + 1
                            + COST_OF_CHANGE * u32::from(is_deed)
                            + COST_OF_DOUBT * u32::from(has_doubts);
                        queue.push(Reverse((cost, Some(nodes.len()), tag)));
                        nodes.push(Node { parent, made, outcome, is_in_doubt });
                    }
                    Choice::Pass(_) | Choice::Skip => {}
                }
            }
        }
    }
    Ok(None)
}
