//! Whether a target can be reached from some point of a game.
//!
//! It looks for a path on a narrowed board. With none, the target is out of reach. A path that can be played is
//! the answer, and one that cannot shows which facts must be followed as well.

use super::{
    amounts::capped_bounds,
    blame::{self, Doubt, Paths, cost},
    context::Context,
    follow::{Followed, follow},
    game::Game,
    graph::{Graph, MOST_EDGES, Question, To},
    narrowing::{Amendments, narrowed},
    outlook::Outlook,
    playtest::Playtests,
    precision::{self, Precision},
    target::Target,
};
use crate::prove::{limits::Undecided, model::Move};

pub(crate) enum Reach<'a> {
    /// This game gets there. It may hang on a doubt, unless a sure way was asked for.
    Yes(Game<'a>),
    /// The facts that had to be followed to show it.
    No(Precision),
}

/// Whether a way that hangs on something unknown will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Certainty {
    Sure,
    Possible,
}

/// Makes none of the moves that the playtests have banned.
pub(crate) fn search<'a>(
    context: &Context<'a>,
    playtests: &mut Playtests<'a>,
    from: &Game<'a>,
    target: &Target,
    certainty: Certainty,
) -> Result<Reach<'a>, Undecided> {
    let amendments = Amendments { banned: playtests.banned.clone(), ..Amendments::default() };
    let is_banned = |made: &Move| amendments.banned.contains(&made.id);
    let outlook = Outlook::new(context.board, from.place, &from.values, is_banned);
    let mut precision = Precision::default();
    loop {
        let bounds = capped_bounds(context, from, &outlook, &precision.capped)?;
        let board = narrowed(context, &precision, &bounds, target, &amendments)?;
        let question = Question {
            board: &board,
            precision: &precision,
            bounds: &bounds,
            target,
            needs_every_position: false,
            most_edges: MOST_EDGES,
        };
        let graph = Graph::explore(context, question, from)?;
        let is_renewable = playtests.is_renewable.clone();
        let costs = |doubt| blame::cost_of_following(context, &precision, &is_renewable, doubt);
        let path = Paths::new(&graph, 0, &costs, |_| true, |_| false).to(To::Target);
        if path.is_empty() {
            return Ok(Reach::No(precision));
        }

        let mut game = from.clone();
        let blocked_within = match follow(context, playtests, &graph, &path, &mut game)? {
            Followed::Whole => {
                let is_sure = || graph.sure_ways(|to| to == To::Target, false)[0].is_some();
                let has_doubts = game.played[from.played.len()..]
                    .iter()
                    .any(|played| !played.outcome.doubts.is_empty());
                if certainty == Certainty::Possible || !has_doubts || is_sure() {
                    return Ok(Reach::Yes(game));
                }
                path.len()
            }
            Followed::BlockedWithin(edges) => edges,
        };
        let by_edge = Vec::from_iter(
            path[..blocked_within].iter().map(|edge| blame::of_edge(&graph, edge, &costs)),
        );
        // What blocked the game is among the facts of the last doubts, though earlier ones may have led to it.
        let is_curable = |doubt: &&Doubt| costs(**doubt) < cost::HOPELESS;
        let Some(last) =
            by_edge.iter().rfind(|doubts| doubts.iter().any(|doubt| is_curable(&doubt)))
        else {
            let doubts = by_edge.concat();
            return Err(doubts.last().map_or_else(
                || cause_of(context, &game),
                |&doubt| Undecided::HangsOn(blame::in_words(context, doubt)),
            ));
        };
        let curable = Vec::from_iter(last.iter().filter(is_curable).copied());
        for doubt in curable {
            let Doubt::Fact(fact, least) = doubt else { continue };
            if least.is_some()
                && context.model.sources.contains_key(&fact)
                && !precision::is_like_a_flag(context, fact)
                && !is_renewable[fact]
                && !precision.capped.contains(&fact)
            {
                precision.capped.push(fact);
            } else {
                precision.improve(context, fact, false);
            }
        }
    }
}

/// Whether following just these facts shows that no ending can be reached from where a game is.
pub(crate) fn is_surely_stuck(
    context: &Context,
    game: &Game,
    precision: &Precision,
) -> Result<bool, Undecided> {
    let outlook = Outlook::new(context.board, game.place, &game.values, |_| false);
    context.effort.check()?;
    if !outlook.can_end || precision.facts.is_empty() && precision.capped.is_empty() {
        return Ok(!outlook.can_end);
    }
    let bounds = capped_bounds(context, game, &outlook, &precision.capped)?;
    let target = &Target::any_ending();
    let board = narrowed(context, precision, &bounds, target, &Amendments::default())?;
    let question = Question {
        board: &board,
        precision,
        bounds: &bounds,
        target,
        needs_every_position: false,
        most_edges: MOST_EDGES,
    };
    Ok(Graph::explore(context, question, game)?.edges.iter().all(|edge| edge.to != To::Target))
}

/// The first thing that a game hangs on and that the prover cannot know.
pub(crate) fn cause_of(context: &Context, game: &Game) -> Undecided {
    let mut doubts = game.played.iter().flat_map(|played| &played.outcome.doubts);
    let costs = |doubt| u64::from(matches!(doubt, Doubt::Fact(..)));
    let first = doubts.find_map(|&(test, wanted)| {
        blame::of_test(test, wanted, &|fact| game.values[fact], &costs).pop()
    });
    first.map_or(Undecided::TooLarge, |doubt| Undecided::HangsOn(blame::in_words(context, doubt)))
}
