//! Turns drafted moves into a board, without the facts that never change or that nothing reads.

use super::{Board, Fact, FactChange, FactInfo, Goal, Move, Position, Test, To, builder::Builder};
use crate::prove::PlayerAction;
use rushlight_content::{Effect, Gear};
use rushlight_sim::{Customs, Rulebook, rules::effects};
use std::collections::BTreeSet;

impl<'a> Builder<'a> {
    pub(super) fn settle(mut self) -> Board<'a> {
        let (start, opening) = self.open();
        let facts = Vec::from_iter(self.facts.all);
        let mut moves = self.moves;
        let mut sites = self.sites;
        let mut activities = vec![Vec::new(); self.activities];
        drop_party_limit(&mut moves, &facts, &start.values);
        drop_constants(&mut moves, &facts, &start.values);
        drop_unread(&mut moves, facts.len());
        make_pauses_final(&mut moves, facts.len());
        let mut facts = Vec::from_iter(facts.into_iter().map(FactInfo::new));
        for (id, drafted) in moves.iter().enumerate() {
            activities[drafted.activity].push(id);
            sites[drafted.from].from_here.push(id);
            if drafted.action == Some(PlayerAction::Leave) {
                sites[drafted.from].way_out = Some(id);
            }
            if let To::Room(site) | To::Within(site) = drafted.to {
                sites[site].to_here.push(id);
            }
            let inputs = drafted.changes.iter().flat_map(FactChange::inputs);
            drafted
                .readings
                .iter()
                .map(|reading| reading.fact)
                .chain(inputs)
                .for_each(|fact| facts[fact].readers.push(id));
            drafted.changes.iter().for_each(|change| facts[change.fact].writers.push(id));
        }
        for (id, info) in facts.iter_mut().enumerate() {
            info.readers.dedup();
            info.writers.dedup();
            info.bound(id, &moves, start.values[id]);
        }
        Board {
            campaign: self.campaign,
            customs: Customs::default(),
            facts,
            sites,
            moves,
            activities,
            start,
            opening,
        }
    }

    fn open(&mut self) -> (Position, Vec<Goal>) {
        let campaign = self.campaign;
        let settings = self.campaign.settings();
        let rules = Rulebook { campaign, customs: &Customs::default() };
        let mut story = effects::opening(rules);
        let forecast = self.forecast(&settings.effects);
        let teleport = |(turn, _): &(Effect, _)| {
            if let Effect::Teleport(region) = turn { Some(region.clone()) } else { None }
        };
        let region =
            forecast.turns.iter().rev().find_map(teleport).unwrap_or(settings.start.clone());
        let seen = [
            &settings.start,
            campaign.host_of(&settings.start),
            &region,
            campaign.host_of(&region),
        ];
        effects::force(rules, &mut story, &seen.map(|region| Effect::Visit(region.clone())));
        // What the hero wears goes in the pack, from where it can be sold.
        for (_, gear) in settings.hero.equipment.worn() {
            if let Gear::Item(item) = gear
                && campaign.item(item).is_some()
            {
                let count = story
                    .count(campaign, item)
                    .min(story.pack().get(item).map_or(1, |packed| packed.saturating_add(1)));
                effects::force(
                    rules,
                    &mut story,
                    &[
                        Effect::TakeItems(item.clone(), count),
                        Effect::GiveItems(item.clone(), count),
                    ],
                );
            }
        }
        let noted = Vec::from_iter(
            self.noted.drain(..).map(|note| FactChange::new(self.facts.id(Fact::Noted(note)), 1)),
        );
        let within = if let To::Within(site) = self.opening { Some(site) } else { None };
        let mut values = vec![0; self.facts.all.len()];
        noted
            .iter()
            .chain(&forecast.changes)
            .for_each(|change| values[change.fact] = change.rises().into());
        for (value, fact) in values.iter_mut().zip(&self.facts.all) {
            *value = fact.measure(rules, &story).unwrap_or(*value);
        }
        let goals = seen
            .into_iter()
            .cloned()
            .map(Goal::Region)
            .chain(forecast.goals.into_iter().map(|(goal, _)| goal))
            .collect();
        (Position { room: self.entrances[&region], within, values, story }, goals)
    }
}

/// Where there is room for everyone who can join, the number of free places makes no difference.
fn drop_party_limit(moves: &mut [Move], facts: &[Fact], values: &[i64]) {
    let Some(places) = facts.iter().position(|fact| *fact == Fact::FreePlaces) else { return };
    let joins = |change: &&FactChange| {
        change.rises() && values[change.fact] == 0 && matches!(facts[change.fact], Fact::InParty(_))
    };
    let changes = moves.iter().flat_map(|drafted| &drafted.changes);
    let recruits = BTreeSet::from_iter(changes.filter(joins).map(|change| change.fact));
    if recruits.len() as i64 > values[places] {
        return;
    }
    let has_room = |leaf: &Test| {
        leaf.reading().filter(|reading| reading.fact == places).map(|reading| reading.wants_more)
    };
    for drafted in moves {
        drafted.test = drafted.test.settled(&has_room);
        drafted.changes.retain(|change| change.fact != places);
    }
}

/// Dropping one move can leave another fact with nothing to change it.
fn drop_constants(moves: &mut Vec<Move>, facts: &[Fact], values: &[i64]) {
    const PASSES: usize = 3;
    for _ in 0..PASSES {
        let mut varies = vec![false; facts.len()];
        // Nothing reads what the last move of a game changes.
        let ongoing = moves.iter().filter(|drafted| drafted.to != To::End);
        for change in ongoing.flat_map(|drafted| &drafted.changes) {
            let (least, most) = facts[change.fact].range();
            varies[change.fact] |= values[change.fact] != if change.rises() { most } else { least };
        }
        let known = |leaf: &Test| {
            leaf.reading()
                .filter(|reading| !varies[reading.fact])
                .map(|reading| reading.holds(values))
        };
        for drafted in moves.iter_mut() {
            drafted.test = drafted.test.settled(&known);
            drafted.changes.retain(|change| varies[change.fact]);
            for change in &mut drafted.changes {
                change.depends.retain(|&fact| varies[fact]);
                change.paused_by.retain(|&fact| varies[fact] || values[fact] > 0);
            }
        }
        moves.retain(|drafted| drafted.test != Test::FALSE);
    }
}

/// A pause by a fact that nothing lowers is for ever, and a search can do more with that.
fn make_pauses_final(moves: &mut [Move], facts: usize) {
    let mut can_fall = vec![false; facts];
    for change in moves.iter().flat_map(|drafted| &drafted.changes) {
        can_fall[change.fact] |= !change.rises();
    }
    for change in moves.iter_mut().flat_map(|drafted| &mut drafted.changes) {
        change.unless.extend(change.paused_by.extract_if(.., |fact| !can_fall[*fact]));
    }
}

fn drop_unread(moves: &mut [Move], facts: usize) {
    let mut inputs = vec![Vec::new(); facts];
    let mut pending = Vec::new();
    for drafted in moves.iter_mut() {
        drafted.readings = drafted.test.readings();
        pending.extend(drafted.readings.iter().map(|reading| reading.fact));
        drafted.changes.iter().for_each(|change| inputs[change.fact].extend(change.inputs()));
    }
    let mut is_read = vec![false; facts];
    while let Some(fact) = pending.pop() {
        is_read[fact] = true;
        pending.append(&mut inputs[fact]);
    }
    moves.iter_mut().for_each(|drafted| drafted.changes.retain(|change| is_read[change.fact]));
}

impl FactInfo {
    fn new(fact: Fact) -> Self {
        let (least, most) = fact.range();
        Self { fact, least, most, can_fall: false, readers: Vec::new(), writers: Vec::new() }
    }

    /// Leaves room to make every gain once, and to pass any test after making every loss once.
    fn bound(&mut self, id: usize, moves: &[Move], first: i64) {
        let changes = self
            .writers
            .iter()
            .flat_map(|&writer| &moves[writer].changes)
            .filter(|change| change.fact == id);
        let total = |sign: i64| {
            changes
                .clone()
                .fold(0i64, |total, change| total.saturating_add((change.amount * sign).max(0)))
        };
        let readings = self
            .readers
            .iter()
            .flat_map(|&reader| &moves[reader].readings)
            .filter(|reading| reading.fact == id);
        let thresholds = readings.map(|reading| reading.threshold);
        let lowest = thresholds.clone().min().unwrap_or(1) - 1;
        let highest = thresholds.max().unwrap_or(1);
        let gains = total(1);
        let losses = total(-1);
        let swing = |by: i64, against: i64| if against > 0 { by } else { 0 };
        self.most = self
            .most
            .min(highest.saturating_add(losses).max(first.saturating_add(swing(gains, losses))));
        self.least = self
            .least
            .max(lowest.saturating_sub(gains).min(first.saturating_sub(swing(losses, gains))));
        self.can_fall = losses > 0;
    }
}
