//! Plays a path of a narrowed board as a real game.
//!
//! The path knows nothing of the facts that were not followed. Where one of those is in the way, a tester gets
//! on with the story meanwhile, leaving the followed facts as they are.

use super::{
    context::Context,
    game::Game,
    graph::{Edge, Graph, To},
    navigate::{self, Choice, Guide, Sight},
    playtest::{Playtests, Tester},
    steer,
};
use crate::prove::{
    limits::Undecided,
    model::{Move, SiteKind},
};

/// How many deeds the tester does before the path is tried again.
const DEEDS_BETWEEN_TRIES: usize = 12;

/// Plays as much of `path` as can be played.
pub(super) fn follow<'a>(
    context: &Context<'a>,
    playtests: &mut Playtests<'a>,
    graph: &Graph,
    path: &[&Edge],
    game: &mut Game<'a>,
) -> Result<Followed, Undecided> {
    let mut tester = Tester::helper();
    let mut begun = 0;
    while begun < path.len() {
        let stretch = next_stretch(graph, &path[begun..]);
        begun += stretch.len();
        let keeps = |sight: &Sight| graph.fits(stretch[0].from, |fact| sight.value(fact));
        let mut can_do_more = true;
        let mut may_steer = true;
        loop {
            let mut follower = Follower { context, playtests, graph, stretch, furthest: None };
            if navigate::go(context, game, &mut follower)? {
                break;
            }
            let blocked = follower.furthest.map_or(&[][..], |index| &stretch[index].doubts);
            if may_steer {
                let length = game.played.len();
                let is_open = steer::climb(context, game, blocked, &playtests.banned, &keeps)?;
                if is_open && game.played.len() > length {
                    // If that does not open the way, to do it again will not either.
                    may_steer = false;
                    continue;
                }
                game.take_back_to(length);
            }
            may_steer = true;
            if !can_do_more {
                return Ok(Followed::BlockedWithin(begun));
            }
            for _ in 0..DEEDS_BETWEEN_TRIES {
                can_do_more = can_do_more && playtests.do_more(game, &mut tester, &keeps)?;
            }
        }
    }
    Ok(Followed::Whole)
}

pub(super) enum Followed {
    Whole,
    /// One of this many first edges could not be taken.
    BlockedWithin(usize),
}

/// The first edges, up to where the values have changed and the player can wait.
fn next_stretch<'p, 'g>(graph: &Graph, path: &'p [&'g Edge<'g>]) -> &'p [&'g Edge<'g>] {
    let mut has_changed = false;
    let last = path.iter().position(|edge| {
        let To::Position(to) = edge.to else { return true };
        has_changed |= graph.valuation(to) != graph.valuation(edge.from);
        has_changed && graph.board().sites[graph.place(to).site].kind >= SiteKind::Waiting
    });
    &path[..last.map_or(path.len(), |last| last + 1)]
}

struct Follower<'a, 'b> {
    context: &'b Context<'a>,
    playtests: &'b mut Playtests<'a>,
    graph: &'b Graph<'b>,
    stretch: &'b [&'b Edge<'b>],
    /// The last of its edges whose move has been tried, and has doubts.
    furthest: Option<usize>,
}

impl<'a> Guide<'a> for Follower<'a, '_> {
    fn may_try(&mut self, made: &'a Move, stays: bool) -> bool {
        let own = self.stretch.iter().rposition(|edge| edge.made.id == made.id);
        if own.is_some_and(|index| !self.stretch[index].doubts.is_empty()) {
            self.furthest = self.furthest.max(own);
        }
        own.is_some() || !stays && !self.playtests.banned.contains(&made.id)
    }

    fn judge(&mut self, sight: &Sight<'a, '_>) -> Choice {
        self.playtests.observe(sight);
        let graph = self.graph;
        let value = |fact| sight.value(fact);
        let has_arrived = match self.stretch[self.stretch.len() - 1].to {
            To::Position(end) => {
                let place = graph.board().place_for(self.context.board, sight.outcome.place);
                let wanted = graph.place(end);
                !sight.outcome.is_over()
                    && place.room == wanted.room
                    && place.site == wanted.site
                    && graph.fits(end, value)
            }
            To::Target | To::Over => {
                graph.target().is_hit(self.context.board, sight.made, sight.outcome)
            }
        };
        if has_arrived {
            return Choice::Take;
        }
        let first = graph.valuation(self.stretch[0].from);
        match self.stretch.iter().rfind(|edge| graph.fits(edge.from, value)) {
            Some(edge) if graph.valuation(edge.from) == first => Choice::Pass(0),
            Some(edge) => Choice::Pass(1 + graph.valuation(edge.from)),
            None => Choice::Skip,
        }
    }
}
