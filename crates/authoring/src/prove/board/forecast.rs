//! What a list of effects needs, and what it may change. What it does change is left to the story.

use super::{Fact, FactChange, FactId, Facts, Goal, Test, WorldFact, ledger::Ledger};
use rushlight_content::{Effect, Gear, Hero, ItemId, NpcId, QuestId, StageId};
use rushlight_sim::rules::{companions, quests};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(crate) struct Forecast {
    /// All of these must hold for the list to happen.
    pub(crate) needs: Vec<Test>,
    pub(crate) changes: Vec<FactChange>,
    /// Each goal, with the `Ended` facts of the quests that must be open for it to be seen.
    pub(crate) goals: Vec<(Goal, Vec<FactId>)>,
    /// The effects that end the game, move the party, or open a fight or a shop, and when each happens.
    pub(crate) turns: Vec<(Effect, Test)>,
}

impl Forecast {
    /// `companions` are all who can ever be in the party.
    pub(crate) fn of(effects: &[Effect], facts: &mut Facts, companions: &[NpcId]) -> Self {
        let mut forecaster = Forecaster {
            can_be_full: companions.len() >= facts.campaign.settings().rules.party_size,
            facts,
            forecast: Self::default(),
            guard: Guard::default(),
            pending: Vec::from_iter(
                effects.iter().rev().map(|effect| (effect.clone(), Guard::default())),
            ),
            ledger: Ledger::default(),
            in_party: HashMap::new(),
            has_ended: HashMap::new(),
            rewarded: HashSet::new(),
        };
        while let Some((effect, guard)) = forecaster.pending.pop() {
            forecaster.guard = guard;
            forecaster.add(&effect);
        }
        forecaster.forecast
    }
}

/// The facts that keep an effect from happening.
#[derive(Clone, Default)]
struct Guard {
    /// The stages whose reward it is. Each pays only the first time.
    reached: Vec<FactId>,
    /// The quests that must not have ended.
    ended: Vec<FactId>,
    /// The conditions of the `If` effects that it is inside.
    conditions: Vec<Test>,
}

impl Guard {
    fn passes(&self) -> Test {
        Test::none_of(self.reached.iter().chain(&self.ended).copied())
            .and(Test::All(self.conditions.clone()))
    }
}

struct Forecaster<'a, 'b> {
    facts: &'a mut Facts<'b>,
    can_be_full: bool,
    forecast: Forecast,
    /// The guard of the effect in hand.
    guard: Guard,
    /// The effects that are left, the next one last.
    pending: Vec<(Effect, Guard)>,
    ledger: Ledger,
    /// When each NPC whom the list has recruited or dismissed is in the party by now.
    in_party: HashMap<NpcId, Test>,
    /// The quests that the list has ended (`true`) or opened again.
    has_ended: HashMap<QuestId, bool>,
    rewarded: HashSet<(QuestId, StageId)>,
}

impl Forecaster<'_, '_> {
    fn add(&mut self, effect: &Effect) {
        match effect.clone() {
            Effect::Set(flag) => self.change(Fact::Flag(flag), 1),
            Effect::Clear(flag) => self.change(Fact::Flag(flag), -1),
            Effect::Learn(ability) => self.change(Fact::Ability(ability), 1),
            Effect::Forget(ability) => self.change(Fact::Ability(ability), -1),
            Effect::Add(name, amount) => self.change(Fact::Counter(name), amount.into()),
            Effect::Reputation(name, amount) => self.change(Fact::Reputation(name), amount.into()),
            Effect::Earn(gold) => self.change(Fact::Gold, gold.into()),
            Effect::Pay(gold) => {
                self.need_amount(Fact::Gold, gold.into());
                self.change(Fact::Gold, -i64::from(gold));
            }
            Effect::PayUpTo(gold) => self.change(Fact::Gold, -i64::from(gold)),
            Effect::Experience(points) => self.change(Fact::Experience, points.into()),
            Effect::ExperienceFor(id, points) if id.as_str() == Hero::ID => {
                self.change(Fact::Experience, points.into())
            }
            Effect::Approve(npc, amount) => self.change(Fact::Approval(npc), amount.into()),
            Effect::Level(_) => self.change_by(Fact::Experience, 1, vec![Fact::Experience]),
            Effect::SetCounter(name, value) => {
                let reach = i64::from(value).abs() + 1;
                self.change(Fact::Counter(name.clone()), reach);
                self.change(Fact::Counter(name), -reach);
            }
            Effect::Give(item) => self.change_items(item, 1),
            Effect::GiveItems(item, count) => self.change_items(item, count.into()),
            Effect::Take(item) => self.add(&Effect::TakeItems(item, 1)),
            Effect::TakeItems(item, count) => {
                self.need_amount(Fact::Carried(item.clone()), count.into());
                self.change_items(item, -i64::from(count));
            }
            Effect::TakeUpTo(item, count) => self.change_items(item, -i64::from(count)),
            Effect::Quest(quest, stage) => self.advance(quest, stage),
            Effect::SetQuest(quest, stage) => self.set_stage(quest, stage),
            Effect::Visit(region) => self.change(Fact::Visited(region), 1),
            Effect::Recruit(npc) => self.change_party(npc, true),
            Effect::Dismiss(npc) => self.change_party(npc, false),
            Effect::Open(object) | Effect::Shut(object) => {
                let amount = if matches!(effect, Effect::Open(_)) { 1 } else { -1 };
                self.change(Fact::Open(object.clone()), amount);
                self.change(Fact::Noted(WorldFact::Ajar(object)), amount);
            }
            Effect::Unlock(way) | Effect::Lock(way) => {
                let amount = if matches!(effect, Effect::Unlock(_)) { 1 } else { -1 };
                self.change(Fact::Noted(WorldFact::Unlocked(way.clone())), amount);
                self.change(Fact::Noted(WorldFact::Closed(way)), -amount);
            }
            Effect::Connect(way) => self.change(Fact::Noted(WorldFact::Present(way)), 1),
            Effect::Disconnect(way) => self.change(Fact::Noted(WorldFact::Present(way)), -1),
            Effect::Fight(npc) => {
                let is_undefeated = self.facts.noted(WorldFact::Defeated(npc.clone()), false);
                let is_outside = self.is_in_party(&npc).not();
                self.need(is_undefeated.and(is_outside));
                self.forecast.turns.push((effect.clone(), self.guard.passes()));
            }
            Effect::If(condition, then, otherwise) => {
                for (effects, wanted) in [(otherwise, false), (then, true)] {
                    let mut guard = self.guard.clone();
                    guard.conditions.push(self.facts.test(&condition, wanted));
                    self.pending
                        .extend(effects.into_iter().rev().map(|effect| (effect, guard.clone())));
                }
            }
            // A move has a form for each way that its own dice can fall. These are the dice of a reward.
            Effect::Chance(_, then, otherwise) => self.add(&Effect::OneOf(vec![then, otherwise])),
            Effect::OneOf(lists) => {
                self.pending.extend(
                    lists.concat().into_iter().rev().map(|effect| (effect, self.guard.clone())),
                );
            }
            Effect::Remove(npc) | Effect::Move(npc, _) | Effect::MoveTo(npc, ..) => {
                let amount = if matches!(effect, Effect::Remove(_)) { 1 } else { -1 };
                self.change(Fact::Noted(WorldFact::Removed(npc.clone())), amount);
                self.change_party(npc, false);
            }
            Effect::Restore(npc) => self.change(Fact::Noted(WorldFact::Removed(npc)), -1),
            Effect::End(_) | Effect::Teleport(_) | Effect::Shop(_) | Effect::Talk(_) => {
                self.forecast.turns.push((effect.clone(), self.guard.passes()));
            }
            // The prover does not follow the clock, wounds, nerves, what counts only in fights, or custom effects.
            Effect::Remark(..)
            | Effect::Spawn(..)
            | Effect::Script(_)
            | Effect::Wait(_)
            | Effect::WaitUntil(_)
            | Effect::ExperienceFor(..)
            | Effect::Teach(..)
            | Effect::Inflict(..)
            | Effect::Cure(_)
            | Effect::Rest
            | Effect::Hurt(_)
            | Effect::Heal(_)
            | Effect::Alarm(_)
            | Effect::Say(_)
            | Effect::Custom(_) => {}
        }
    }

    fn need(&mut self, test: Test) {
        self.forecast.needs.push(Test::Any(vec![self.guard.passes().not(), test]));
    }

    fn need_amount(&mut self, fact: Fact, least: i64) {
        let test = self.ledger.at_least(self.facts.id(fact), least);
        self.need(test);
    }

    fn change(&mut self, fact: Fact, amount: i64) {
        self.ledger.record(self.facts.id(fact.clone()), amount, &self.guard.passes());
        self.change_by(fact, amount, Vec::new());
    }

    fn change_by(&mut self, fact: Fact, amount: i64, depends: Vec<Fact>) {
        if amount == 0 {
            return;
        }
        let asked =
            self.guard.conditions.iter().flat_map(Test::readings).map(|reading| reading.fact);
        self.forecast.changes.push(FactChange {
            fact: self.facts.id(fact),
            amount,
            unless: self.guard.reached.clone(),
            paused_by: self.guard.ended.clone(),
            depends: depends.into_iter().map(|fact| self.facts.id(fact)).chain(asked).collect(),
        });
    }

    fn see(&mut self, goal: Goal) {
        self.forecast.goals.push((goal, self.guard.ended.clone()));
    }

    fn change_items(&mut self, item: ItemId, amount: i64) {
        if amount > 0 {
            self.see(Goal::Item(item.clone()));
        }
        self.change(Fact::Packed(item.clone()), amount);
        self.change(Fact::Carried(item), amount);
    }

    fn advance(&mut self, id: QuestId, stage: StageId) {
        let campaign = self.facts.campaign;
        let Some(quest) = campaign.quest(&id) else { return };
        match self.has_ended.get(&id) {
            Some(true) => return,
            Some(false) => {}
            None => self.guard.ended.push(self.facts.id(Fact::Ended(id.clone()))),
        }
        let mut later = Vec::new();
        for other in quest.stages.keys().filter(|other| **other != stage) {
            let is_at_other = Fact::At(id.clone(), other.clone());
            if quests::is_forward(campaign, &id, other, &stage) {
                self.change(is_at_other, -1);
            } else if !quest.stages[other].ends {
                later.push(is_at_other);
            }
        }
        self.change_by(Fact::At(id.clone(), stage.clone()), 1, later);
        self.reach(id, stage);
    }

    fn set_stage(&mut self, id: QuestId, stage: StageId) {
        let Some(quest) = self.facts.campaign.quest(&id) else { return };
        for other in quest.stages.keys() {
            self.change(Fact::At(id.clone(), other.clone()), if *other == stage { 1 } else { -1 });
        }
        if quest.stages.get(&stage).is_some_and(|stage| !stage.ends) {
            self.change(Fact::Ended(id.clone()), -1);
            self.has_ended.insert(id.clone(), false);
        }
        self.reach(id, stage);
    }

    /// Notes that a stage is reached, and puts its rewards next in line.
    fn reach(&mut self, id: QuestId, stage: StageId) {
        let campaign = self.facts.campaign;
        if campaign
            .quest(&id)
            .and_then(|quest| quest.stages.get(&stage))
            .is_some_and(|stage| stage.ends)
        {
            self.change(Fact::Ended(id.clone()), 1);
            self.has_ended.insert(id.clone(), true);
        }
        let reached = Fact::Reached(id.clone(), stage.clone());
        self.change(reached.clone(), 1);
        self.see(Goal::Stage(id.clone(), stage.clone()));
        let rewards = quests::rewards(campaign, &id, &stage);
        if self.rewarded.insert((id, stage)) {
            let mut guard = self.guard.clone();
            guard.reached.push(self.facts.id(reached));
            self.pending.extend(rewards.iter().rev().map(|reward| (reward.clone(), guard.clone())));
        }
    }

    fn is_in_party(&mut self, npc: &NpcId) -> Test {
        let at_first = Test::is(self.facts.id(Fact::InParty(npc.clone())), true);
        self.in_party.get(npc).cloned().unwrap_or(at_first)
    }

    fn change_party(&mut self, npc: NpcId, joins: bool) {
        let was_in = self.is_in_party(&npc);
        let passes = self.guard.passes();
        let amount = if joins { 1 } else { -1 };
        let is_change =
            passes.clone().and(if joins { was_in.clone().not() } else { was_in.clone() });
        let mut depends = vec![Fact::InParty(npc.clone())];
        if self.can_be_full {
            let places = self.facts.id(Fact::FreePlaces);
            if joins {
                let has_room = self.ledger.at_least(places, 1);
                // A companion for whom there is no room waits, so that the rest of the list still happens.
                if !companions::can_be_swapped(self.facts.campaign, &npc) {
                    self.need(Test::Any(vec![was_in.clone(), has_room]));
                }
                depends.push(Fact::FreePlaces);
            }
            self.ledger.record(places, -amount, &is_change);
            self.change_by(Fact::FreePlaces, -amount, vec![Fact::InParty(npc.clone())]);
        }
        self.change_by(Fact::InParty(npc.clone()), amount, depends[1..].to_vec());
        let record = self.facts.campaign.npc(&npc);
        for (_, gear) in record.into_iter().flat_map(|npc| npc.equipment.worn()) {
            if let Gear::Item(item) = gear {
                let carried = Fact::Carried(item.clone());
                self.ledger.record(self.facts.id(carried.clone()), amount, &is_change);
                self.change_by(carried, amount, depends.clone());
            }
        }
        let is_in = if joins { Test::Any(vec![was_in, passes]) } else { was_in.and(passes.not()) };
        self.in_party.insert(npc, is_in.simplified());
    }
}
