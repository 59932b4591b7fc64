//! Writes out a game as the steps that a player takes.

use super::{
    action::PlayerAction,
    luck::Luck,
    model::{Board, FactId, Label, MoveId, Next, Origin, SiteId, SiteKind, Step, step},
    proof::ProofStep,
    search::{Context, Game, Played},
};
use indexmap::IndexMap;
use rushlight_content::{Campaign, Message};
use rushlight_sim::clock;
use std::collections::HashSet;

/// One of the player's moves, with all that the game then does by itself.
struct Turn<'a, 'b> {
    label: &'a Label,
    played: Vec<&'b Played<'a>>,
    hours: Option<(f32, f32)>,
    /// The compiled site at which it ends, unless the party is free.
    site: Option<SiteId>,
    room: SiteId,
}

/// `locate` gives the file and the line of a record.
pub(super) fn write<'a>(
    campaign: &Campaign,
    context: &Context<'a>,
    game: &Game<'a>,
    locate: impl Fn(&Origin) -> (String, usize),
) -> Vec<ProofStep> {
    let step = |turn: Turn| {
        let luck = luck(context, &turn);
        // Only the first turn can be the game's own.
        let (action, mut words) = match turn.label.action.clone() {
            Some(action) => (action, turn.label.words.clone()),
            None if luck.is_some() => (PlayerAction::Begin, "Begin a game".to_owned()),
            None => return None,
        };
        if matches!(action, PlayerAction::Reply { .. }) {
            // Only the hero's name is the same in every game, so other values stay in braces.
            let value_of = |name: &str| match name {
                "hero" => Message::plain(&campaign.settings().hero.name),
                _ => Message::plain(format!("{{{name}}}")),
            };
            words = Message::filled(String::new(), &words, value_of).to_string();
        }
        if let Some((from, until)) = turn.hours {
            words += &format!(", between {} and {}", clock(from), clock(until));
        }
        match luck.as_ref().map(|luck| luck.checks.last()) {
            Some(Some(true)) => words += ", and pass the check",
            Some(Some(false)) => words += ", and fail the check",
            Some(None) => words += ", with the dice falling so",
            None => {}
        }
        let region = context.model.scenes[turn.room].clone()?;
        Some(ProofStep {
            words,
            action,
            region,
            hours: turn.hours,
            place: turn.label.origin.as_ref().map(&locate),
            luck,
        })
    };
    turns(context, game).into_iter().filter_map(step).collect()
}

fn turns<'a, 'b>(context: &Context<'a>, game: &'b Game<'a>) -> Vec<Turn<'a, 'b>> {
    let compiled = &context.model.board;
    let plain = &context.table.plain;
    let mut turns: Vec<Turn> = Vec::new();
    let mut site = Some(Board::START);
    let mut room = 0;
    let add = |turns: &mut Vec<Turn<'a, 'b>>, id: MoveId, site, room| {
        let label = &context.model.labels[id];
        if label.action.is_some() || turns.is_empty() {
            turns.push(Turn { label, played: Vec::new(), hours: None, site, room });
        }
        let last = turns.len() - 1;
        turns[last].site = site;
        turns[last].room = room;
    };
    // The turn whose hours the clock now stands for, and those hours.
    let mut timed = 0;
    let mut hours = Vec::new();
    for played in &game.played {
        // The plain moves that lead up to this one were left out of the game.
        let offers_it = |site: Option<SiteId>| match site {
            _ if context.board.is_in_room(played.from) => site.is_none(),
            Some(site) => compiled.moves_at(site).any(|made| made.id == played.made.id),
            None => false,
        };
        let mut is_waiting = site.is_none_or(|site| compiled.sites[site].kind >= SiteKind::Waiting);
        for passed in site.map(|site| plain.way(site, offers_it)).unwrap_or_default() {
            if is_waiting {
                timed = turns.len();
            }
            site = passed.to;
            is_waiting = site.is_none_or(|site| compiled.sites[site].kind >= SiteKind::Waiting);
            add(&mut turns, passed.id, site, room);
        }
        if is_waiting {
            timed = turns.len();
        }
        room = played.outcome.entered.unwrap_or(room);
        site = match played.outcome.next {
            Next::Site(next) => Some(next),
            Next::Room => None,
            Next::Stay => site,
        };
        add(&mut turns, played.made.id, site, room);
        let last = turns.len() - 1;
        turns[last].played.push(played);
        hours.extend(played.outcome.clock.start().map(|window| (timed, window)));
    }
    while let Some(automatic) =
        site.filter(|&site| compiled.sites[site].kind == SiteKind::Automatic)
        && let [passed] = plain.from(automatic)
        && context.board.index_of[automatic].is_none()
    {
        site = passed.to;
        add(&mut turns, passed.id, site, room);
    }
    for (turn, window) in hours {
        if let Some(turn) = turns.get_mut(turn) {
            turn.hours = Some(window);
        }
    }
    turns
}

fn luck(context: &Context, turn: &Turn) -> Option<Luck> {
    let mut by_dice = HashSet::new();
    let mut is_first_branch_idle = true;
    for played in &turn.played {
        step::walk(&played.made.steps, &mut |step| {
            let Step::Luck(branches) = step else { return };
            is_first_branch_idle &= branches[0].is_empty();
            for branch in branches {
                step::walk(branch, &mut |step| {
                    if let Step::Change(fact, _) = step {
                        by_dice.insert(*fact);
                    }
                });
            }
        });
    }
    // Loot that the way does not need may as well be found, if it is only more of something.
    let is_mere_amount =
        |&fact: &FactId| context.fact(fact).is_amount() || context.fact(fact).is_incidental();
    let is_least = turn.label.fight.is_some() && by_dice.iter().all(is_mere_amount);
    let mut picks = turn.played.iter().flat_map(|played| &played.outcome.picks);
    if !picks.any(|&pick| pick > 0 || !(is_least && is_first_branch_idle)) {
        return None;
    }

    let mut changes = IndexMap::new();
    for played in &turn.played {
        played.made.write(&mut |fact, _| _ = changes.entry(fact).or_insert(0));
        for (fact, before, after) in played.changes() {
            changes[&fact] += after.low - before.low;
        }
    }
    // The first move hands out what a real game's hero already has.
    if turn.played[0].from == context.board.start() {
        changes.retain(|fact, _| by_dice.contains(fact));
    }
    let changes = changes.into_iter().filter(|(_, change)| *change > 0 || !is_least);
    Some(Luck {
        checks: turn.played.iter().flat_map(|played| played.outcome.checks.clone()).collect(),
        changes: changes.map(|(fact, change)| (context.fact(fact).clone(), change)).collect(),
        prompt: turn.site.and_then(|site| context.model.prompts[site].clone()),
        is_least,
    })
}
