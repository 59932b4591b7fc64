//! Shows that an ending can be reached from wherever the player can get to, or finds a game that is stuck.
//!
//! On a narrowed board, each position at a home (see `escapes`) from which the player cannot be sure of an ending is a suspect. The
//! search settles the cheapest doubt between a suspect and safety, and looks again.
//!
//! Following every fact that an ending needs would multiply the positions. So where a doubt is about something
//! that stays gained, such as a key or a finished quest, a small search of its own first shows that the player can
//! always get it. From then on that milestone is taken for granted, and costs nothing.

use super::{
    amounts,
    blame::Doubt,
    context::Context,
    doom,
    escapes::Escapes,
    game::Game,
    graph::{Graph, MOST_EDGES, MOST_EDGES_ASIDE, Question, To},
    milestones::{self, Milestones},
    narrowing::{Amendments, narrowed},
    outlook::Outlook,
    playtest::Playtests,
    precision::{self, Precision},
    reach::{self, Certainty, Reach},
    suspects::{Finding, Inquiry},
    target::Target,
    waste,
};
use crate::prove::{
    limits::Undecided,
    model::{FactId, Fight, Range},
};
use std::collections::{BTreeSet, HashSet};

/// A milestone's own search is given up after this many looks.
const MOST_LOOKS: usize = 40;
/// The moves that may be tried to learn whether a game that has lost a milestone can still be won.
const ALLOWANCE_ASIDE: usize = 1_000_000;

/// What has been learnt so far. It outlasts a search that runs out of moves.
pub(crate) struct Lessons {
    escapes: Escapes,
    milestones: Milestones,
    /// The amounts that a game has squandered.
    squandered: BTreeSet<FactId>,
    fights: BTreeSet<Fight>,
}

impl Lessons {
    pub(crate) fn new(context: &Context) -> Self {
        Self {
            escapes: Escapes::new(context),
            milestones: Milestones::default(),
            squandered: BTreeSet::new(),
            fights: BTreeSet::new(),
        }
    }

    /// The fights that the player is counted on to win.
    pub(crate) fn fights(&self) -> impl Iterator<Item = &Fight> {
        self.fights.union(&self.escapes.fights)
    }
}

/// Returns a game that is stuck, if there is one.
pub(crate) fn dead_end<'a>(
    context: &'a Context<'a>,
    playtests: &mut Playtests<'a>,
    lessons: &mut Lessons,
) -> Result<Option<Game<'a>>, Undecided> {
    lessons.escapes.find_homes(context, playtests)?;
    let mut solver = Solver { context, playtests, lessons, stuck: None };
    let mut search = Search::new(Target::any_ending(), context.table.outlook.bounds.clone());
    while solver.stuck.is_none() {
        match solver.look(&search)? {
            Finding::Safe => return lessons.escapes.find_endless(context, playtests),
            Finding::Stuck(game) => return Ok(Some(game)),
            Finding::Doubts(doubts) => solver.settle(&doubts, &mut search.precision)?,
            Finding::Beyond(why) => return Err(why),
        }
    }
    Ok(solver.stuck)
}

/// The search for any ending, or one for a milestone.
struct Search {
    target: Target,
    /// The values that each fact can have until the target is reached.
    bounds_before: Vec<Range>,
    precision: Precision,
}

impl Search {
    fn new(target: Target, bounds_before: Vec<Range>) -> Self {
        Self { target, bounds_before, precision: Precision::default() }
    }
}

struct Solver<'a, 's> {
    context: &'a Context<'a>,
    playtests: &'s mut Playtests<'a>,
    lessons: &'s mut Lessons,
    /// A game that has been found to be stuck while a doubt was being settled.
    stuck: Option<Game<'a>>,
}

impl<'a> Solver<'a, '_> {
    /// Searches once, with the facts that are followed so far.
    fn look(&mut self, search: &Search) -> Result<Finding<'a>, Undecided> {
        let context = self.context;
        let Search { target, bounds_before, precision } = search;
        let Lessons { escapes, milestones, fights, .. } = &mut *self.lessons;
        let is_aside = !target.milestones.is_empty();
        let bounds = &context.table.outlook.bounds;
        let amendments = Amendments {
            added: milestones.granted_forms(context, precision),
            springs: self.playtests.springs.clone(),
            bounds_before,
            ..Amendments::default()
        };
        let board = narrowed(context, precision, bounds, target, &amendments)?;
        let question = Question {
            board: &board,
            precision,
            bounds,
            target,
            needs_every_position: true,
            most_edges: if is_aside { MOST_EDGES_ASIDE } else { MOST_EDGES },
        };
        let graph = &match Graph::explore(context, question, &Game::new(context)) {
            Err(Undecided::TooLarge) => return Ok(Finding::Beyond(Undecided::TooLarge)),
            graph => graph?,
        };

        let is_good = &|to| to == To::Target;
        let sure = &graph.sure_ways(is_good, true);
        let homes = escapes.homes(context, &board);
        let inquiry = Inquiry {
            context,
            graph,
            precision,
            milestones,
            sure,
            is_good,
            takes_shortcuts: true,
            is_aside,
        };
        let finding =
            inquiry.examine(|position| homes[graph.place(position).site], self.playtests)?;
        if let Finding::Safe = finding {
            let edges = sure.iter().flatten().copied().flatten();
            fights.extend(
                edges.filter_map(|&edge| context.label(graph.edges[edge].made).fight.clone()),
            );
        }
        Ok(finding)
    }

    /// Settles each doubt by a milestone if it can, and otherwise by following its fact.
    fn settle(&mut self, doubts: &[Doubt], precision: &mut Precision) -> Result<(), Undecided> {
        let is_granted_before =
            Vec::from_iter(doubts.iter().map(|&doubt| self.lessons.milestones.settles(doubt)));
        let mut settled = HashSet::new();
        for (&doubt, was_granted) in doubts.iter().zip(is_granted_before) {
            let Doubt::Fact(fact, least) = doubt else { continue };
            let milestones = &self.lessons.milestones;
            // Showing one milestone may have shown another on the way.
            if milestones.settles(doubt) && !was_granted
                || self.stuck.is_some()
                || !settled.insert(fact)
            {
                continue;
            }
            match least {
                Some(least)
                    if milestones.may_show(
                        self.context,
                        self.playtests,
                        precision,
                        fact,
                        least,
                    ) =>
                {
                    if !self.show(fact, least)? {
                        // Some other way out may now be the cheapest.
                        break;
                    }
                }
                _ => {
                    self.squander(fact)?;
                    precision.improve(self.context, fact, self.playtests.is_renewable[fact]);
                }
            }
        }
        Ok(())
    }

    /// Tries to show that the player can always bring a fact to `least`, and grants that if so.
    fn show(&mut self, fact: FactId, least: i64) -> Result<bool, Undecided> {
        let context = self.context;
        let milestone = Milestones::named(context, fact, least);
        let mut aims = self.lessons.milestones.aims().to_vec();
        let shown = if milestones::is_counted(context, fact) {
            self.lessons.milestones.begin(milestone, aims);
            self.show_by_sources(fact, least)
        } else {
            // Nothing that lies beyond an aim can have happened yet, which settles many doubts for free. An aim
            // that cannot be passed before the others is of no help.
            aims.push(milestone.clone());
            let (before, passable) = Outlook::short_of(&aims, context.board, &context.model.start);
            aims.retain(|aim| *aim == milestone || passable.contains(aim));
            let search = Search::new(Target::any_ending_or(&aims), before.bounds);
            self.lessons.milestones.begin(milestone, aims);
            self.show_by_search(fact, search)
        };
        self.lessons.milestones.finish(shown.as_ref().ok().copied());
        shown
    }

    fn show_by_search(&mut self, fact: FactId, mut search: Search) -> Result<bool, Undecided> {
        search.precision.follow(self.context, fact);
        for aim in &search.target.milestones {
            for &read in aim.unless.iter().chain([&aim.fact]) {
                search.precision.follow_alone(self.context, read);
            }
        }
        for _ in 0..MOST_LOOKS {
            match self.look(&search)? {
                Finding::Safe => return Ok(true),
                Finding::Stuck(game) => {
                    // The milestone is lost, and so may every ending be.
                    self.keep_if_stuck(game)?;
                    break;
                }
                Finding::Beyond(_) => break,
                Finding::Doubts(doubts) => self.settle(&doubts, &mut search.precision)?,
            }
            if self.stuck.is_some() {
                break;
            }
        }
        Ok(false)
    }

    /// Adds up the gains that the player can always get, less every loss that they could ever suffer.
    fn show_by_sources(&mut self, fact: FactId, least: i64) -> Result<bool, Undecided> {
        let context = self.context;
        let sources = context.only_sources(fact).unwrap_or_default().iter();
        let sources = sources.filter(|source| !context.writers[source.tally].is_empty());
        let (mut gains, losses): (Vec<_>, Vec<_>) =
            sources.copied().partition(|source| source.amount > 0);
        // A late gain may lie behind a door that the early ones open.
        gains.sort_by_cached_key(|gain| self.playtests.first_rise(gain.tally));
        let lost: i64 = losses.iter().map(|loss| -loss.amount).sum();
        let mut lacking = least - context.model.start[fact].low + lost;
        let mut left: i64 = gains.iter().map(|gain| gain.amount).sum();
        for loss in losses {
            if left < lacking || !amounts::works_once(context, loss)? {
                return Ok(false);
            }
        }
        for gain in gains {
            if lacking <= 0 || left < lacking || self.stuck.is_some() {
                break;
            }
            left -= gain.amount;
            let milestones = &self.lessons.milestones;
            if milestones.settles(Doubt::Fact(gain.tally, Some(1)))
                || !milestones.is_in_vain(gain.tally, 1) && self.show(gain.tally, 1)?
            {
                lacking -= gain.amount;
            }
        }
        Ok(lacking <= 0)
    }

    /// Before an amount is followed exactly, which is dear, one game tries to get stuck for want of it. That game
    /// also wastes the others that have been in the way, since one may do instead of another.
    fn squander(&mut self, fact: FactId) -> Result<(), Undecided> {
        let is_dear = |fact: &FactId| {
            !self.playtests.is_renewable[*fact] && !precision::is_like_a_flag(self.context, *fact)
        };
        let mut wasted = self.lessons.squandered.clone();
        wasted.extend(self.lessons.milestones.missed_facts().chain([fact]).filter(is_dear));
        if !is_dear(&fact) || wasted == self.lessons.squandered {
            return Ok(());
        }
        let game = waste::squander(self.context, self.playtests, &wasted)?;
        self.lessons.squandered = wasted;
        if !self.playtests.is_ending_in_sight && !game.is_in_doubt() {
            self.keep_if_stuck(game)?;
        }
        Ok(())
    }

    fn keep_if_stuck(&mut self, game: Game<'a>) -> Result<(), Undecided> {
        let context = self.context;
        let onward = context.effort.within(ALLOWANCE_ASIDE, || {
            reach::search(
                context,
                self.playtests,
                &game,
                &Target::any_ending(),
                Certainty::Possible,
            )
        });
        if matches!(onward, Ok(Reach::No(_))) && !doom::is_doomed(context, &game)? {
            self.stuck = Some(game);
        }
        context.effort.check()
    }
}
