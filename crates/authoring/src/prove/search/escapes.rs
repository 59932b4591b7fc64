//! Shows, one site at a time, that the party can always get away from it.
//!
//! From most rooms the party can always get back to where it began. The few others are homes: the first room, and
//! the first past each point of no return. If an ending can be reached from every position at a home, it can from
//! everywhere, so no other search need ask how the party gets out of a vault or back through a gate.
//!
//! A conversation or a fight need only be got out of, and to fall is not to be stuck.

use super::{
    blame::Doubt,
    context::Context,
    game::Game,
    graph::{Graph, MOST_EDGES, MOST_EDGES_ASIDE, Question, To},
    milestones::Milestones,
    narrowing::{Amendments, narrowed},
    playtest::Playtests,
    precision::Precision,
    suspects::{Finding, Inquiry},
    target::Target,
};
use crate::prove::{
    limits::Undecided,
    model::{Board, Fight, SiteKind},
};
use std::collections::BTreeSet;

/// A room that is not cleared in this many looks is made a home, which is never wrong.
const MOST_LOOKS: usize = 12;

pub(super) struct Escapes {
    /// For each site of the table.
    standings: Vec<Standing>,
    /// The fights that the player is counted on to win.
    pub(super) fights: BTreeSet<Fight>,
}

/// Sites that a narrowed board has merged stand as the last of theirs does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Unknown,
    CanBeLeft,
    Home,
}

impl Escapes {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            standings: vec![Standing::Unknown; context.board.sites.len()],
            fights: BTreeSet::new(),
        }
    }

    /// Whether each site of a narrowed board is a home.
    pub(super) fn homes(&self, context: &Context, board: &Board) -> Vec<bool> {
        self.standings_on(context, board)
            .into_iter()
            .map(|standing| standing == Standing::Home)
            .collect()
    }

    pub(super) fn find_homes<'a>(
        &mut self,
        context: &'a Context<'a>,
        playtests: &mut Playtests<'a>,
    ) -> Result<(), Undecided> {
        let rooms = nearest_first(context, true);
        if let Some(&first) = rooms.first() {
            self.standings[first] = Standing::Home;
        }
        for room in rooms {
            if !matches!(self.clear(context, playtests, room, MOST_LOOKS)?, Finding::Safe) {
                self.standings[room] = Standing::Home;
            }
        }
        Ok(())
    }

    /// A game that is in a conversation or a fight which can never end, if there is one.
    pub(super) fn find_endless<'a>(
        &mut self,
        context: &'a Context<'a>,
        playtests: &mut Playtests<'a>,
    ) -> Result<Option<Game<'a>>, Undecided> {
        let mut answer = Ok(None);
        for site in nearest_first(context, false) {
            match self.clear(context, playtests, site, usize::MAX)? {
                Finding::Stuck(game) => return Ok(Some(game)),
                Finding::Beyond(why) => answer = Err(why),
                Finding::Safe | Finding::Doubts(_) => {}
            }
        }
        answer
    }

    /// Follows more facts until the party is shown to get away from a site. Each site begins with none, so that
    /// the facts of one do not multiply the positions of another.
    fn clear<'a>(
        &mut self,
        context: &'a Context<'a>,
        playtests: &mut Playtests<'a>,
        site: usize,
        most_looks: usize,
    ) -> Result<Finding<'a>, Undecided> {
        let mut precision = Precision::default();
        while self.standings[site] == Standing::Unknown {
            match self.look(context, playtests, site, &precision)? {
                Finding::Doubts(doubts) if precision.improvements < most_looks => {
                    for doubt in doubts {
                        if let Doubt::Fact(fact, _) = doubt {
                            precision.improve(context, fact, false);
                        }
                    }
                }
                finding => return Ok(finding),
            }
        }
        Ok(Finding::Safe)
    }

    /// Searches once, and clears every site like this one that it can.
    fn look<'a>(
        &mut self,
        context: &'a Context<'a>,
        playtests: &mut Playtests<'a>,
        site: usize,
        precision: &Precision,
    ) -> Result<Finding<'a>, Undecided> {
        let is_room = context.board.sites[site].kind == SiteKind::Room;
        let bounds = &context.table.outlook.bounds;
        let target = &Target::any_ending();
        let board = &narrowed(context, precision, bounds, target, &Amendments::default())?;
        let most_edges = if is_room { MOST_EDGES_ASIDE } else { MOST_EDGES };
        let question =
            Question { board, precision, bounds, target, needs_every_position: true, most_edges };
        let graph = &match Graph::explore(context, question, &Game::new(context)) {
            Err(Undecided::TooLarge) => return Ok(Finding::Beyond(Undecided::TooLarge)),
            graph => graph?,
        };

        let standings = self.standings_on(context, board);
        let is_good = |to| match to {
            To::Position(position) => {
                let place = graph.place(position);
                let is_known = standings[place.site] != Standing::Unknown;
                if is_room {
                    board.is_in_room(place) && is_known
                } else {
                    board.is_in_room(place) || is_known
                }
            }
            To::Target => true,
            To::Over => !is_room,
        };
        let sure = &graph.sure_ways(is_good, false);
        let mut is_in_doubt = vec![false; board.sites.len()];
        for position in graph.positions().filter(|&position| !is_good(To::Position(position))) {
            is_in_doubt[graph.place(position).site] |= sure[position].is_none();
            let edges = sure[position].into_iter().flatten();
            self.fights.extend(
                edges.filter_map(|&edge| context.label(graph.edges[edge].made).fight.clone()),
            );
        }
        for (other, standing) in context.board.sites.iter().zip(&mut self.standings) {
            let is_alike = (other.kind == SiteKind::Room) == is_room;
            if is_alike && board.index_of[other.id].is_none_or(|index| !is_in_doubt[index]) {
                *standing = Standing::CanBeLeft.max(*standing);
            }
        }
        if self.standings[site] != Standing::Unknown {
            return Ok(Finding::Safe);
        }

        let inquiry = Inquiry {
            context,
            graph,
            precision,
            milestones: &Milestones::default(),
            sure,
            is_good: &is_good,
            takes_shortcuts: false,
            is_aside: is_room,
        };
        let own = board.index_of[context.board.sites[site].id];
        inquiry.examine(|position| Some(graph.place(position).site) == own, playtests)
    }

    fn standings_on(&self, context: &Context, board: &Board) -> Vec<Standing> {
        let mut standings = vec![Standing::Unknown; board.sites.len()];
        for (site, &standing) in context.board.sites.iter().zip(&self.standings) {
            if let Some(index) = board.index_of[site.id] {
                standings[index] = standings[index].max(standing);
            }
        }
        standings
    }
}

/// The table's rooms, or its other sites, in the order in which they were first led to.
fn nearest_first(context: &Context, are_rooms: bool) -> Vec<usize> {
    let sites = &context.board.sites;
    let mut wanted = Vec::from_iter(
        (0..sites.len()).filter(|&site| (sites[site].kind == SiteKind::Room) == are_rooms),
    );
    wanted.sort_by_key(|&site| sites[site].id);
    wanted
}
