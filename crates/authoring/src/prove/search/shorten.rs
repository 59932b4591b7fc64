//! Takes the idle moves out of a game.
//!
//! A first pass drops whole visits, and jumps the party from place to place, which is quick. Later ones drop
//! single deeds, or put a deed off until the party is there anyway, and walk every way.

use super::{
    context::Context,
    game::{Game, Played},
    navigate::{self, Choice, Guide, Sight},
};
use crate::prove::{
    limits::Undecided,
    model::{Change, Move, MoveId, Number, Range, SiteKind, Step, Truth},
};

use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// Says whether a game that ends with the same move is still what was wanted.
pub(crate) type IsEnough<'a, 'b> = &'b dyn Fn(&Game<'a>) -> Result<bool, Undecided>;

/// A run of moves that ends in a deed, or in the game's last move.
type Leg<'a, 'b> = &'b [Played<'a>];

/// Shortens a game until no deed can be left out. If the proof must stop, it stays as short as it has got.
pub(crate) fn shorten<'a>(
    context: &Context<'a>,
    game: &mut Game<'a>,
    is_enough: IsEnough<'a, '_>,
) -> Result<(), Undecided> {
    if game.played.is_empty() {
        return Ok(());
    }
    let shortener = Shortener { context, is_enough };
    let needed = shortener.needed_visits(game)?;
    if !shortener.walk_anew(game, &needed)? {
        shortener.walk_anew(game, &game.played.clone())?;
    }
    while shortener.trim_deeds(game)? {}
    shortener.walk_anew(game, &game.played.clone())?;
    Ok(())
}

struct Shortener<'a, 'b> {
    context: &'b Context<'a>,
    is_enough: IsEnough<'a, 'b>,
}

impl<'a> Shortener<'a, '_> {
    /// The moves of the visits that the game cannot do without. A visit lasts from one room to the next.
    fn needed_visits(&self, whole: &Game<'a>) -> Result<Vec<Played<'a>>, Undecided> {
        let context = self.context;
        let mut visits =
            Vec::from_iter(whole.played.chunk_by(|_, next| !context.board.is_in_room(next.from)));
        let mut kept = Vec::from_iter(visits.pop());
        visits.retain(|visit| {
            is_journey(visit) || visit.iter().any(|played| !played.outcome.changes.is_empty())
        });
        let jump = |game: &mut Game<'a>, visit: &[Played<'a>]| {
            game.place = visit[0].from;
            game.repeat_all(context, visit)
        };

        let mut game = Game::new(context);
        // How many moves the game has after each number of visits.
        let mut lengths = vec![0];
        // The visits are tried from the last, in blocks that grow while they can be dropped.
        let mut block = 1;
        while !visits.is_empty() {
            let first = visits.len().saturating_sub(block);
            lengths.truncate(first + 1);
            game.take_back_to(lengths[lengths.len() - 1]);
            for visit in &visits[lengths.len() - 1..first] {
                jump(&mut game, visit);
                lengths.push(game.played.len());
            }
            // A journey stays, since it shows what had to be done to open its way.
            let (mut rest, dropped): (Vec<_>, Vec<_>) =
                visits[first..].iter().copied().partition(|visit| is_journey(visit));
            rest.extend(&kept);
            let mut works = true;
            if !dropped.is_empty() {
                let made = rest.iter().take_while(|visit| jump(&mut game, visit)).count();
                context.effort.spend(made)?;
                works = made == rest.len() && (self.is_enough)(&game)?;
            }
            if works {
                kept = rest;
                visits.truncate(first);
                block *= 2;
            } else if block > 1 {
                block /= 2;
            } else {
                kept.insert(0, visits.remove(first));
            }
        }
        Ok(kept.concat())
    }

    /// Finds the shortest way to each deed among `moves`, and takes that game if it will do.
    fn walk_anew(&self, game: &mut Game<'a>, moves: &[Played<'a>]) -> Result<bool, Undecided> {
        let mut trial = Game::new(self.context);
        let deeds = Vec::from_iter(legs(self.context, moves).into_iter().map(deed_alone));
        let will_do =
            walk(self.context, &mut trial, &deeds, &|_| true)? && self.will_do(&trial, game)?;
        if will_do {
            *game = trial;
        }
        Ok(will_do)
    }

    /// Tries to do without each deed, the last first, and says whether the game is shorter for it.
    fn trim_deeds(&self, game: &mut Game<'a>) -> Result<bool, Undecided> {
        let size = self.size(game);
        let mut trial = game.clone();
        let mut index = usize::MAX;
        loop {
            let all = legs(self.context, &game.played);
            let mut has_improved = false;
            index = index.min(all.len() - 1);
            while index > 0 && !has_improved {
                index -= 1;
                trial.take_back_to(all[..index].iter().map(|leg| leg.len()).sum());
                let needed_by = first_to_need(&all[index..]);
                has_improved = needed_by.is_none()
                    && self.leave_out(&mut trial, game, &all[index..])?
                    || self.put_off(&mut trial, game, &all[index..], needed_by)?
                    || self.calm(&mut trial, game, &all[index..])?;
            }
            if !has_improved {
                return Ok(self.size(game) < size);
            }
            game.clone_from(&trial);
        }
    }

    /// Plays on from `trial` without the first of `legs`, and says whether that is better than `game`.
    /// If it is not, `trial` is as it was, as with the two below.
    fn leave_out(
        &self,
        trial: &mut Game<'a>,
        game: &Game,
        legs: &[Leg<'a, '_>],
    ) -> Result<bool, Undecided> {
        let context = self.context;
        let length = trial.played.len();
        let deed = &deed_alone(legs[0])[0];
        // What the game does by itself after a deed goes with it, and so does a later deed that undoes it.
        let is_automatic = |leg: &&Leg| {
            leg.iter()
                .all(|played| context.board.sites[played.from.site].kind == SiteKind::Automatic)
        };
        let later = &legs[1 + legs[1..legs.len() - 1].iter().take_while(is_automatic).count()..];
        let undoes_it = |other: &Played| undoes(other, deed);
        let skipped = later[..later.len() - 1]
            .iter()
            .take_while(|leg| undoes_it(&deed_alone(leg)[0]))
            .count();
        // An undoing that comes at once is tried both ways, since it may be what the deed was for.
        for skipped in if skipped > 0 { vec![skipped, 0] } else { vec![0] } {
            let (next, rest) = later[skipped..].split_at(1);
            // A journey that is left out is often made again on the way to the next deed.
            let is_left_out = |trial: &Game| {
                trial.played[length..]
                    .iter()
                    .rev()
                    .skip(1)
                    .all(|played| played.made.id != deed.made.id)
            };
            if walk(context, trial, &[deed_alone(next[0])], &|_| false)?
                && is_left_out(trial)
                && walk(context, trial, rest, &undoes_it)?
                && self.is_shorter(trial, game)?
            {
                return Ok(true);
            }
            trial.take_back_to(length);
        }
        Ok(false)
    }

    /// The same, with the first deed done when the party next comes to its room, if the party went there just for it.
    fn put_off(
        &self,
        trial: &mut Game<'a>,
        game: &Game,
        legs: &[Leg<'a, '_>],
        needed_by: Option<usize>,
    ) -> Result<bool, Undecided> {
        let length = trial.played.len();
        let deed = deed_alone(legs[0]);
        let is_there = |played: &Played| played.from.room == deed[0].from.room;
        // If coming there was a deed too, the game is no shorter until that is left out in turn.
        let has_just_come = trial.played.last().is_some_and(|last| last.outcome.entered.is_some());
        if !(has_just_come || is_journey(legs[0])) || is_journey(deed) || !is_journey(legs[1]) {
            return Ok(false);
        }
        let Some(back) = (2..needed_by.map_or(legs.len(), |last| last + 1))
            .find(|&index| legs[index].iter().any(is_there))
        else {
            return Ok(false);
        };
        let mut order = [&legs[1..back], &[deed], &legs[back..]].concat();
        order[0] = deed_alone(order[0]);
        order[back] = deed_alone(order[back]);
        let is_better = walk(self.context, trial, &order, &|_| false)?
            && if has_just_come {
                self.will_do(trial, game)?
            } else {
                self.is_shorter(trial, game)?
            };
        if !is_better {
            trial.take_back_to(length);
        }
        Ok(is_better)
    }

    /// The same, with the first deed needing no luck.
    fn calm(
        &self,
        trial: &mut Game<'a>,
        game: &Game,
        legs: &[Leg<'a, '_>],
    ) -> Result<bool, Undecided> {
        let length = trial.played.len();
        if deed_alone(legs[0])[0].outcome.picks.iter().all(|&pick| pick == 0) {
            return Ok(false);
        }
        let mut calm = legs[0].to_vec();
        calm[legs[0].len() - 1].outcome.picks.fill(0);
        let order = [&[&calm[..]], &legs[1..]].concat();
        let is_better =
            walk(self.context, trial, &order, &|_| false)? && self.will_do(trial, game)?;
        if !is_better {
            trial.take_back_to(length);
        }
        Ok(is_better)
    }

    fn is_shorter(&self, trial: &Game<'a>, game: &Game) -> Result<bool, Undecided> {
        Ok(self.size(trial) < self.size(game) && self.will_do(trial, game)?)
    }

    /// How many moves a game has, and how many of them are deeds.
    fn size(&self, game: &Game) -> (usize, usize) {
        (
            game.played.len(),
            game.played.iter().filter(|played| played.is_deed(self.context)).count(),
        )
    }

    fn will_do(&self, trial: &Game<'a>, game: &Game) -> Result<bool, Undecided> {
        let is_as_sure = game.is_in_doubt() || !trial.is_in_doubt();
        Ok(trial.played.len() <= game.played.len() && is_as_sure && (self.is_enough)(trial)?)
    }
}

/// The index of a leg whose deed would plainly be barred without that of the first. It saves playing a trial.
fn first_to_need(legs: &[Leg]) -> Option<usize> {
    let deed = &deed_alone(legs[0])[0];
    // The value that each of the deed's facts has, and by how much it would be less.
    let mut facts = Vec::from_iter(
        deed.changes().map(|(fact, before, after)| (fact, after, after.low - before.low)),
    );
    for (index, leg) in legs.iter().enumerate().skip(1) {
        for played in *leg {
            let without = |wanted| match facts.iter().find(|(fact, ..)| *fact == wanted) {
                Some(&(_, value, less)) => value.plus(Range::only(-less)),
                None => Range::ANY,
            };
            let is_deed = std::ptr::eq(played, &leg[leg.len() - 1]);
            let is_barred = matches!(played.made.steps.first(), Some(Step::Need(test)) if test.truth(&without, None) == Truth::Known(false));
            let is_last = index + 1 == legs.len();
            if is_deed && is_barred && (is_last || !undoes(played, deed)) {
                return Some(index);
            }
            for (changed, _, after) in played.changes() {
                if facts.iter().all(|(fact, ..)| *fact != changed) {
                    continue;
                }
                let mut is_added_to = true;
                played.made.write(&mut |fact, change| {
                    is_added_to &=
                        fact != changed || matches!(change, Change::Add(Number::Constant(_)))
                });
                facts.retain(|(fact, ..)| *fact != changed || is_added_to && !is_barred);
                facts
                    .iter_mut()
                    .filter(|(fact, ..)| *fact == changed)
                    .for_each(|known| known.1 = after);
            }
        }
    }
    None
}

/// Whether one move changes some fact the other way than an earlier one did.
fn undoes(later: &Played, earlier: &Played) -> bool {
    earlier.changes().any(|(fact, before, after)| {
        later
            .changes()
            .any(|(own, from, to)| own == fact && (to.low > from.low) != (after.low > before.low))
    })
}

fn is_journey(moves: &[Played]) -> bool {
    moves.iter().any(|played| played.outcome.entered.is_some())
}

fn legs<'a, 'b>(context: &Context, moves: &'b [Played<'a>]) -> Vec<Leg<'a, 'b>> {
    moves.split_inclusive(|played| played.is_deed(context)).collect()
}

/// A leg without its way to its deed.
fn deed_alone<'a, 'b>(leg: Leg<'a, 'b>) -> Leg<'a, 'b> {
    &leg[leg.len() - 1..]
}

/// Does the deed of each leg, and says whether it could. One that is barred is passed over if it `may_skip` and is
/// not the last. It keeps a leg's own way to its deed where that still leads there.
fn walk<'a>(
    context: &Context<'a>,
    game: &mut Game<'a>,
    legs: &[Leg<'a, '_>],
    may_skip: &dyn Fn(&Played) -> bool,
) -> Result<bool, Undecided> {
    for (index, leg) in legs.iter().enumerate() {
        context.effort.spend(leg.len())?;
        let deed = &leg[leg.len() - 1];
        if game.place == leg[0].from && game.repeat_all(context, leg) {
            continue;
        }
        let is_barred = matches!(deed.made.steps.first(), Some(Step::Need(test))
            if test.truth(&|fact| game.values[fact], None) == Truth::Known(false) && !reads_incidental(context, deed.made));
        if is_barred && index + 1 < legs.len() && may_skip(deed) {
            continue;
        } else if is_barred || !navigate::go(context, game, &mut ToDeed::new(context, deed))? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a move reads a fact that the way to it may change, such as where the party is.
fn reads_incidental(context: &Context, made: &Move) -> bool {
    let mut reads = false;
    made.read(&mut |fact, _| reads |= context.fact(fact).is_incidental());
    reads
}

struct ToDeed<'a, 'b> {
    context: &'b Context<'a>,
    deed: &'b Played<'a>,
    /// The moves from a room to where the deed is done.
    toward: HashSet<MoveId, FxBuildHasher>,
}

impl<'a, 'b> ToDeed<'a, 'b> {
    fn new(context: &'b Context<'a>, deed: &'b Played<'a>) -> Self {
        Self { context, deed, toward: context.links.moves_toward(deed.from.site) }
    }
}

impl<'a> Guide<'a> for ToDeed<'a, '_> {
    fn may_try(&mut self, made: &'a Move, stays: bool) -> bool {
        let Context { links, begins_in_room, .. } = self.context;
        let may_help = !begins_in_room[made.id]
            || links.may_lead_elsewhere(made.id)
            || self.toward.contains(&made.id);
        made.id == self.deed.made.id || !stays && may_help
    }

    fn judge(&mut self, sight: &Sight<'a, '_>) -> Choice {
        let Played { made, from, outcome, .. } = self.deed;
        // An item that was used in a conversation may have had to be.
        let is_in_place = sight.from.site == from.site
            || self.context.board.is_in_room(*from) && self.context.board.is_in_room(sight.from);
        let is_as_sure = sight.outcome.doubts.len() <= outcome.doubts.len();
        if sight.made.id == made.id && is_in_place && is_as_sure && sight.outcome.is_like(outcome) {
            Choice::Take
        } else {
            Choice::Pass(0)
        }
    }
}
