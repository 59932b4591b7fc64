//! Plays whole games as a thorough tester would: it does the nearest thing that it has not done yet.
//!
//! Whatever it comes within sight of is within the player's reach, so few goals are left for a search. It also
//! finds out which amounts never run dry.

use super::{
    context::Context,
    doom,
    game::{Game, Played},
    navigate::{self, Choice, Guide, Sight},
    wishes,
};
use crate::prove::{
    limits::Undecided,
    model::{FactId, Goal, GoalId, Move, MoveId, Next, Step, Truth},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxBuildHasher;
use std::{
    collections::{BTreeMap, HashMap, HashSet},
    hash::BuildHasher,
};

/// A gain that can be had this often in one game is taken to be one that never runs dry.
const REPEATS: u32 = 3;
/// The most gains that are gathered in one go.
const MOST_GATHERED: usize = 3000;
/// After a change to a fact that more moves read than this, the tester does not look which it has opened.
const MOST_READERS: usize = 40;

/// How well a goal has been shown to be within reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sighting {
    #[default]
    None,
    /// Only past a test that was in doubt.
    InDoubt,
    Sure,
}

/// What all the games so far have shown.
pub(crate) struct Playtests<'a> {
    context: &'a Context<'a>,
    dice: ChaCha8Rng,
    pub(crate) goals: Vec<Sighting>,
    sites: Vec<Sighting>,
    /// The games that have been played out.
    pub(super) games: Vec<Game<'a>>,
    /// A game that ends in each ending that has been seen.
    pub(crate) endings: BTreeMap<GoalId, Game<'a>>,
    /// Whether each amount can be gathered without end, and the moves that do so.
    pub(crate) is_renewable: Vec<bool>,
    pub(super) springs: HashSet<MoveId, FxBuildHasher>,
    /// The moves that no game makes.
    pub(crate) banned: HashSet<MoveId, FxBuildHasher>,
    was_possible: Vec<bool>,
    was_made: Vec<bool>,
    /// Whether an ending was in sight when the last game looked about.
    pub(crate) is_ending_in_sight: bool,
}

/// How one game is played, and what has been done in it.
#[derive(Default)]
pub(super) struct Tester {
    /// Whether it sells things, and throws away what another game has thrown away before.
    is_reckless: bool,
    /// Whether it goes on past a test that is in doubt.
    is_hopeful: bool,
    /// Whether it passes some deeds by, and goes out of its way for moves that no game has seen.
    is_curious: bool,
    /// How often each move has made each set of changes.
    times: HashMap<u64, u32, FxBuildHasher>,
    traded: HashSet<(bool, FactId), FxBuildHasher>,
    looked_for: HashSet<MoveId, FxBuildHasher>,
    /// The moves that it makes only once there is nothing else to do.
    put_off: HashSet<MoveId, FxBuildHasher>,
    has_gathered: bool,
}

/// What the tester is after just now.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// Any new deed. One that is found is taken with this chance.
    Deed(f64),
    Move(MoveId),
    /// A gain that never runs dry: of this amount or, with none, one that costs nothing.
    Gain(Option<FactId>),
}

/// Says whether a game may go on to an outcome.
pub(super) type Keeps<'a, 'b> = &'b dyn Fn(&Sight<'a, '_>) -> bool;

impl<'a> Playtests<'a> {
    pub(crate) fn new(context: &'a Context<'a>) -> Self {
        let model = context.model;
        Self {
            context,
            dice: ChaCha8Rng::seed_from_u64(0),
            goals: vec![Sighting::None; model.goals.len()],
            sites: vec![Sighting::None; model.board.sites.len()],
            games: Vec::new(),
            endings: BTreeMap::new(),
            is_renewable: vec![false; model.facts.len()],
            springs: HashSet::default(),
            banned: HashSet::default(),
            was_possible: vec![false; model.labels.len()],
            was_made: vec![false; model.labels.len()],
            is_ending_in_sight: false,
        }
    }

    /// Plays on until there is nothing new to do, and never takes an ending. The number picks its manner.
    pub(crate) fn play_out(&mut self, game: &mut Game<'a>, number: usize) -> Result<(), Undecided> {
        let mut tester = Tester {
            is_reckless: number % 3 == 2,
            is_hopeful: number % 2 == 1,
            is_curious: number > 0,
            ..Tester::default()
        };
        if number > 0 {
            let is_missed = |step: &Step| match *step {
                Step::See(goal) | Step::End(goal) => self.goals[goal] == Sighting::None,
                Step::Go(Next::Site(site)) => self.sites[site] == Sighting::None,
                _ => false,
            };
            let chance = if number < 4 { 1.0 } else { 0.5 };
            tester.put_off = wishes::spoilers(
                self.context,
                &is_missed,
                &self.is_renewable,
                chance,
                &mut self.dice,
            );
            while self.do_more(game, &mut tester, &|_| true)? || doom::undo(self.context, game)? {}
            tester.put_off.clear();
        }
        while self.do_more(game, &mut tester, &|_| true)? || doom::undo(self.context, game)? {}
        self.games.push(game.clone());
        Ok(())
    }

    /// Does one new deed or, with none left, gathers what never runs dry. Says whether it did either.
    pub(super) fn do_more(
        &mut self,
        game: &mut Game<'a>,
        tester: &mut Tester,
        keeps: Keeps<'a, '_>,
    ) -> Result<bool, Undecided> {
        let length = game.played.len();
        let has_done_deed = tester.is_curious
            && self.pursue(game, tester, Aim::Deed(0.7), keeps)?
            || self.pursue(game, tester, Aim::Deed(1.0), keeps)?;
        if has_done_deed {
            tester.has_gathered = false;
            if tester.is_curious {
                self.look_for_opened_moves(game, length, tester, keeps)?;
            }
            return Ok(true);
        }
        if !tester.has_gathered {
            tester.has_gathered = true;
            for fact in 0..game.values.len() {
                if self.is_renewable[fact] {
                    self.gather(game, fact, tester, keeps)?;
                }
            }
        }
        Ok(game.played.len() > length)
    }

    /// Does one new deed that is not among these moves, and says whether there was one.
    pub(super) fn do_deed_but(
        &mut self,
        put_off: &HashSet<MoveId, FxBuildHasher>,
        game: &mut Game<'a>,
        tester: &mut Tester,
    ) -> Result<bool, Undecided> {
        tester.put_off.clone_from(put_off);
        self.pursue(game, tester, Aim::Deed(1.0), &|_| true)
    }

    /// The index of the first move of the first game that raised a fact, or a high number if no game has.
    pub(super) fn first_rise(&self, fact: FactId) -> usize {
        let rises = |played: &Played| {
            played.changes().any(|(own, before, after)| own == fact && after.low > before.low)
        };
        self.games.iter().find_map(|game| game.played.iter().position(rises)).unwrap_or(usize::MAX)
    }

    /// Notes all that a way in which a move can turn out shows.
    pub(super) fn observe(&mut self, sight: &Sight<'a, '_>) {
        let outcome = sight.outcome;
        let sighting = if sight.is_in_doubt || sight.game.is_in_doubt() {
            Sighting::InDoubt
        } else {
            Sighting::Sure
        };
        self.was_possible[sight.made.id] = true;
        if let Some(ending) = outcome.ending {
            self.is_ending_in_sight = true;
            if self.goals[ending] < sighting {
                let mut game = sight.game.clone();
                sight.route().play(self.context, &mut game);
                self.endings.insert(ending, game);
            }
        }
        let mut see = |goal: GoalId| self.goals[goal] = self.goals[goal].max(sighting);
        outcome.seen.iter().chain(&outcome.ending).copied().for_each(&mut see);
        if outcome.is_over() {
            return;
        }
        for site in self.context.board.sites_come_to(outcome.next, outcome.place) {
            let is_new = |site: usize| {
                let is_new = self.sites[site] < sighting;
                self.sites[site] = self.sites[site].max(sighting);
                is_new
            };
            self.context.table.plain.spread(site, is_new, &mut see);
        }
    }

    fn pursue(
        &mut self,
        game: &mut Game<'a>,
        tester: &mut Tester,
        aim: Aim,
        keeps: Keeps<'a, '_>,
    ) -> Result<bool, Undecided> {
        self.is_ending_in_sight = false;
        let context = self.context;
        let pursuit = &mut Pursuit { playtests: self, tester, aim, keeps };
        match aim {
            // To come within sight of it is enough.
            Aim::Move(_) => Ok(navigate::find(context, game, pursuit)?.is_some()),
            Aim::Deed(_) | Aim::Gain(_) => navigate::go(context, game, pursuit),
        }
    }

    /// Looks at each move that no game has seen, and that the moves from `first` on have just made possible.
    /// Another deed might close it again.
    fn look_for_opened_moves(
        &mut self,
        game: &mut Game<'a>,
        first: usize,
        tester: &mut Tester,
        keeps: Keeps<'a, '_>,
    ) -> Result<(), Undecided> {
        let changed = game.played[first..].iter().flat_map(|played| &played.outcome.changes);
        let readers = changed
            .map(|(fact, _)| &self.context.readers[*fact])
            .filter(|readers| readers.len() <= MOST_READERS);
        for made in Vec::from_iter(readers.flatten().copied()) {
            let is_open = matches!(made.steps.first(), Some(Step::Need(test))
                if test.truth(&|fact| game.values[fact], None) != Truth::Known(false));
            if is_open
                && !self.was_possible[made.id]
                && !self.context.is_trade(made)
                && tester.looked_for.insert(made.id)
            {
                self.pursue(game, tester, Aim::Move(made.id), keeps)?;
            }
        }
        Ok(())
    }

    /// Gathers an amount up to the most that anything asks for.
    fn gather(
        &mut self,
        game: &mut Game<'a>,
        fact: FactId,
        tester: &mut Tester,
        keeps: Keeps<'a, '_>,
    ) -> Result<(), Undecided> {
        let mut misses = 0;
        for _ in 0..MOST_GATHERED {
            if self.context.readers[fact].is_empty()
                || game.values[fact].low >= self.context.largest[fact]
            {
                break;
            }
            // The gain may cost something that has to be gathered first.
            if self.pursue(game, tester, Aim::Gain(Some(fact)), keeps)? {
                misses = 0;
            } else if misses < REPEATS && self.pursue(game, tester, Aim::Gain(None), keeps)? {
                misses += 1;
            } else {
                break;
            }
        }
        Ok(())
    }
}

impl Tester {
    /// One that gets on with the story while a search leads the game somewhere.
    pub(super) fn helper() -> Self {
        Self { is_hopeful: true, ..Self::default() }
    }
}

/// Guides one walk of a tester.
struct Pursuit<'a, 'b> {
    playtests: &'b mut Playtests<'a>,
    tester: &'b mut Tester,
    aim: Aim,
    keeps: Keeps<'a, 'b>,
}

impl<'a> Guide<'a> for Pursuit<'a, '_> {
    fn tries_lists_once(&self) -> bool {
        true
    }

    fn may_try(&mut self, made: &'a Move, _stays: bool) -> bool {
        let playtests = &*self.playtests;
        if playtests.banned.contains(&made.id) {
            return false;
        }
        match (playtests.context.trade(made), self.aim) {
            (None, _) => true,
            (Some(_), Aim::Gain(_)) => playtests.springs.contains(&made.id),
            (Some(_), Aim::Move(_)) => false,
            (Some((is_buying, pack)), Aim::Deed(_)) => {
                self.wants_trade(is_buying, pack) || is_buying && self.is_unseen_ware(made)
            }
        }
    }

    fn judge(&mut self, sight: &Sight<'a, '_>) -> Choice {
        self.playtests.observe(sight);
        if self.aim == Aim::Move(sight.made.id) {
            return Choice::Take;
        } else if sight.outcome.is_over()
            || self.tester.put_off.contains(&sight.made.id)
            || !(self.keeps)(sight)
        {
            return Choice::Skip;
        }
        let may_be_taken = self.tester.is_hopeful || !sight.is_in_doubt;
        if may_be_taken && self.takes(sight) { Choice::Take } else { Choice::Pass(0) }
    }
}

impl<'a> Pursuit<'a, '_> {
    fn wants_trade(&self, is_buying: bool, pack: FactId) -> bool {
        let context = self.playtests.context;
        if self.tester.traded.contains(&(is_buying, pack)) {
            false
        } else if is_buying {
            self.tester.is_reckless || context.is_asked_for[pack]
        } else {
            self.tester.is_reckless || self.playtests.is_renewable[pack]
        }
    }

    fn is_unseen_ware(&self, made: &Move) -> bool {
        let goals = &self.playtests.context.model.goals;
        made.steps.iter().any(|step| {
            matches!(step, Step::See(goal) if self.playtests.goals[*goal] == Sighting::None && matches!(goals[*goal], Goal::Item(_)))
        })
    }

    /// Whether this is what the tester is after. If so, it is noted as done.
    fn takes(&mut self, sight: &Sight<'a, '_>) -> bool {
        let context = self.playtests.context;
        let id = sight.made.id;
        let mut gains = Vec::new();
        let mut losses = Vec::new();
        for (fact, before, after) in
            sight.changes().filter(|(fact, ..)| !context.fact(*fact).is_incidental())
        {
            if after.low > before.low { gains.push(fact) } else { losses.push(fact) }
        }
        let chance = match self.aim {
            Aim::Move(_) => return false,
            Aim::Gain(Some(fact)) => {
                return self.playtests.springs.contains(&id) && gains.contains(&fact);
            }
            Aim::Gain(None) => {
                return self.playtests.springs.contains(&id)
                    && losses.is_empty()
                    && !gains.is_empty();
            }
            Aim::Deed(_) if gains.is_empty() && losses.is_empty() => return false,
            Aim::Deed(chance) => chance,
        };
        let trade = context.trade(sight.made);
        let is_known_loss =
            gains.is_empty() && self.playtests.was_made[id] && !self.tester.is_reckless;
        let is_free =
            !gains.is_empty() && losses.iter().all(|&fact| self.playtests.is_renewable[fact]);
        let limit = if is_free { REPEATS } else { 1 };
        let key = FxBuildHasher.hash_one((id, &gains, &losses));
        let times = self.tester.times.get(&key).copied().unwrap_or(0);
        if times >= limit
            || is_known_loss
            || trade.is_some_and(|(is_buying, pack)| !self.wants_trade(is_buying, pack))
            || !self.playtests.dice.random_bool(chance)
        {
            return false;
        }

        self.playtests.was_made[id] = true;
        self.tester.times.insert(key, times + 1);
        if times + 1 == limit {
            self.tester.traded.extend(trade);
        }
        if times + 1 == REPEATS {
            for fact in gains.into_iter().filter(|&fact| context.fact(fact).is_amount()) {
                self.playtests.is_renewable[fact] = true;
                self.playtests.springs.insert(id);
            }
        }
        true
    }
}
